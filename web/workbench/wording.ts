export const MODEL_WRITTEN =
  'This is a model-written sample: a language model wrote the questions, the references and the ' +
  'outputs. No real system or translator is judged here.';

// The metrics that read texts with an encoder. engine/neural.ts measures them.
import { languageName } from '../base/tags.ts';
import { knowsLanguage } from '../encoder/about.ts';
import type { MetricDefinition } from './metric.ts';

export function notKnown(name: string): string {
  return `The meaning model does not know ${name}. Use chrf, or bertscore with a model that does.`;
}

/** Why our model cannot read texts in these languages, if it cannot. */
export function unknownLanguage(...languages: (string | undefined)[]): string | undefined {
  const unknown = languages.find((language) => language !== undefined && !knowsLanguage(language));
  return unknown && notKnown(languageName(unknown));
}

const NEURAL = {
  level: 'neural',
  higherIsBetter: true,
  range: [0, 100],
  options: {},
  cost: 200_000,
  create(): never {
    throw new Error('A neural metric is measured by the encoder.');
  },
} as const;

export const NEURAL_METRICS: MetricDefinition[] = [
  {
    ...NEURAL,
    id: 'meaning',
    label: 'Meaning',
    description:
      'How well the output keeps the meaning of the references, and of the source if there is one, by a model trained on human ratings.',
    needs: ['references'],
    // A source in a language that the model does not know is left out.
    unavailable: ({ language }) => unknownLanguage(language),
  },
  {
    ...NEURAL,
    id: 'meaning-qe',
    label: 'Meaning-QE',
    description: 'How well the output keeps the meaning of the source, without a reference.',
    needs: ['source'],
    unavailable: ({ language, sourceLanguage }) => unknownLanguage(language, sourceLanguage),
  },
  {
    ...NEURAL,
    id: 'bertscore',
    label: 'BERTScore',
    description:
      'How close each piece is to the most similar one of the other text, in an encoder’s vectors.',
    needs: ['references'],
    options: {
      model: {
        help: 'Cotejo’s own encoder, or the BERT, RoBERTa or XLM-R folder that you give',
        values: ['cotejo', 'folder'],
        default: ({ hasBertscoreModel }) => (hasBertscoreModel ? 'folder' : 'cotejo'),
      },
      layer: {
        help: 'The layer whose vectors are matched; usual is the one that bert-score reads',
        default: 'usual',
      },
      measure: { help: 'What to report', values: ['f', 'precision', 'recall'], default: 'f' },
      space: {
        help: 'For RoBERTa, open each text with a space, as bert-score does with transformers 4 and not with 5',
        values: ['true', 'false'],
        default: (_, { model }) => (model === 'folder' ? 'true' : ''),
      },
    },
    unavailable: ({ language }, settings) =>
      settings?.model === 'folder' ? undefined : unknownLanguage(language),
  },
];

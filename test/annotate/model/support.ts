import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createAnnotator } from '../../../src/annotate/model/annotator.ts';
import { readModel } from '../../../src/annotate/model/model-file.ts';
import { toAnnotation } from '../../../src/annotate/model/raw.ts';
import type { Annotation, Span } from '../../../src/model/annotation.ts';

export function modelBytes(language: string) {
  return readFileSync(join(import.meta.dirname, `../../../models/${language}.safetensors`));
}

export async function loadAnnotator(language: string) {
  const annotator = await createAnnotator(readModel(modelBytes(language), language));
  const analyse = (text: string) =>
    toAnnotation(text, annotator.annotate([text])[0], annotator.model.labels);
  return { annotator, analyse };
}

export function spell({ forms }: Pick<Annotation, 'forms'>, spans: Span[]) {
  return spans.map(({ start, end, label }) => `${label} ${forms.slice(start, end).join(' ')}`);
}

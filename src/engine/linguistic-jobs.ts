// The jobs that annotate, and those that score annotated texts.
import type { Annotation } from '../annotate/annotation.ts';
import { createAnnotator, type Annotator } from '../annotate/model/annotator.ts';
import { readModel, type ModelLabels } from '../annotate/model/model-file.ts';
import { toAnnotation, type RawAnnotation } from '../annotate/model/raw.ts';
import type { LookUp } from '../language/lexicon.ts';
import { remember, rememberSuccess } from '../memo.ts';
import { Batch, type BatchTexts } from '../metrics/batch.ts';
import { Structures } from '../metrics/structures/structures.ts';
import { typeSums, type TypeSums } from '../metrics/structures/type-sums.ts';
import type { Comparison } from '../metrics/structures/typed-statistics.ts';
import type { Heap } from '../wasm/heap.ts';
import { measureBatch, weighReferences, type MetricRequest } from './scoring-jobs.ts';
import type { Jobs } from './serve.ts';

/** A model's result, which is small and quick to send, or an imported one. */
export type Analysis = RawAnnotation | Annotation;

export interface BatchAnalyses {
  /** For each text of the batch. A blank or absent one has none. */
  items: (Analysis | undefined)[];
  labels?: ModelLabels;
  language?: string;
  /** The layers to leave out, each as undefined. */
  without?: Partial<Annotation>;
}

const annotators = new Map<string, Promise<Annotator>>();

/** A worker asks for a model's bytes only the first time that it needs them. */
async function annotateTexts(
  _: Heap,
  hash: string,
  texts: string[],
  modelBytes: () => Promise<Uint8Array>,
): Promise<RawAnnotation[]> {
  const annotator = await rememberSuccess(annotators, hash, async () =>
    createAnnotator(readModel(await modelBytes(), hash)),
  );
  return annotator.annotate(texts);
}

function analysedBatch(heap: Heap, texts: BatchTexts, lookUp: LookUp): Batch {
  const { items = [], labels, language, without } = texts.analyses ?? {};
  const known = new Map<Analysis, Annotation | undefined>();
  const annotate = (item: Analysis, text: string): Annotation | undefined => {
    const annotation =
      item instanceof Int32Array ? labels && toAnnotation(text, item, labels) : item;
    return annotation && without ? { ...annotation, ...without } : annotation;
  };
  const annotations = items.map(
    (item, text) => item && remember(known, item, () => annotate(item, texts.texts[text] ?? '')),
  );
  return new Batch(heap, texts, lookUp, (batch) => new Structures(batch, annotations, language));
}

/** For each comparison and system, the sums of each type over a batch. */
function sumTypes(
  heap: Heap,
  texts: BatchTexts,
  comparisons: Comparison[],
): Map<string, TypeSums>[][] {
  const { structures } = analysedBatch(heap, texts, () => Promise.reject(new Error('No lexicon.')));
  return comparisons.map((comparison) => typeSums(structures, comparison));
}

export const LINGUISTIC_JOBS = {
  annotateTexts,
  sumTypes,
  measureBatch: (heap: Heap, texts: BatchTexts, requests: MetricRequest[], lookUp: LookUp) =>
    measureBatch(heap, texts, requests, lookUp, analysedBatch),
  weighReferences: (heap: Heap, batches: BatchTexts[], request: MetricRequest, lookUp: LookUp) =>
    weighReferences(heap, batches, request, lookUp, analysedBatch),
} satisfies Jobs;

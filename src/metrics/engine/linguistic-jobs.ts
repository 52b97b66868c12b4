// The jobs that score annotated texts.
import { toAnnotation } from '../../annotate/model/raw.ts';
import { remember } from '../../base/memo.ts';
import type { Annotation } from '../../model/annotation.ts';
import type { Heap } from '../../runtime/kernels/heap.ts';
import type { Jobs } from '../../runtime/serve.ts';
import { Batch, type Analysis, type BatchTexts } from '../batch.ts';
import type { LookUp } from '../lexicon.ts';
import type { TypedComparison } from '../structures/comparison.ts';
import { structuresOf } from '../structures/of-batch.ts';
import { Structures } from '../structures/structures.ts';
import { typeSums, type TypeSums } from '../structures/type-sums.ts';
import { measureBatch, weighReferences, type MetricRequest } from './scoring-jobs.ts';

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
  const batch = new Batch(heap, texts, lookUp);
  structuresOf(batch, () => new Structures(batch, annotations, language));
  return batch;
}

/** For each comparison and system, the sums of each type over a batch. */
function sumTypes(
  heap: Heap,
  texts: BatchTexts,
  comparisons: TypedComparison[],
): Map<string, TypeSums>[][] {
  const structures = structuresOf(
    analysedBatch(heap, texts, () => Promise.reject(new Error('No lexicon.'))),
  );
  return comparisons.map((comparison) => typeSums(structures, comparison));
}

export const LINGUISTIC_JOBS = {
  sumTypes,
  measureBatch: (heap: Heap, texts: BatchTexts, requests: MetricRequest[], lookUp: LookUp) =>
    measureBatch(heap, texts, requests, lookUp, analysedBatch),
  weighReferences: (heap: Heap, batches: BatchTexts[], requests: MetricRequest[], lookUp: LookUp) =>
    weighReferences(heap, batches, requests, lookUp, analysedBatch),
} satisfies Jobs;

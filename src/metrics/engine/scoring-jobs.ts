import { Numbering } from '../../base/memo.ts';
import { informationWeights } from '../../runtime/kernels/comparisons.ts';
import type { Heap } from '../../runtime/kernels/heap.ts';
import { Sequences, packLists } from '../../runtime/kernels/sequences.ts';
import { Batch, type BatchTexts } from '../batch.ts';
import type { LookUp } from '../lexicon.ts';
import type { Metric } from '../metric.ts';
import { NIST_ORDERS } from '../nist.ts';
import type { Context, Settings } from '../options.ts';
import { findMetric } from '../registry.ts';

/** A metric in a form that can be sent to a worker. */
export interface MetricRequest {
  id: string;
  settings: Settings;
  context: Context;
  /** The information weights of the batch's references, if it needs them. */
  weights?: Float64Array;
}

type BatchMaker = (heap: Heap, texts: BatchTexts, lookUp: LookUp) => Batch;

const plainBatch: BatchMaker = (heap, texts, lookUp) => new Batch(heap, texts, lookUp);

function createMetric({ id, settings, context }: MetricRequest): Metric {
  const definition = findMetric(id);
  if (!definition) throw new Error(`The worker has no metric ${id}.`);
  return definition.create(settings, context);
}

/** Each metric's statistics for a batch. */
export async function measureBatch(
  heap: Heap,
  texts: BatchTexts,
  requests: MetricRequest[],
  lookUp: LookUp,
  makeBatch = plainBatch,
): Promise<Float64Array[]> {
  const batch = makeBatch(heap, texts, lookUp);
  const statistics: Float64Array[] = [];
  for (const request of requests) {
    const metric = createMetric(request);
    if (request.weights) batch.weights.set(metric.weighted, request.weights);
    statistics.push(await metric.statistics(batch));
  }
  return statistics;
}

/** NIST's weights for each batch, from the references of all the batches together. */
export function weighReferences(
  heap: Heap,
  batches: BatchTexts[],
  request: MetricRequest,
  lookUp: LookUp,
  makeBatch = plainBatch,
): Float64Array[] {
  const { weighted } = createMetric(request);
  if (!weighted) return [];
  const numbering = new Numbering();
  const lists: Int32Array[] = [];
  const tokenCounts = batches.map((texts) =>
    heap.scoped(() => {
      const tokens = weighted.tokens(makeBatch(heap, texts, lookUp));
      const ids = tokens.vocabulary().map((token) => numbering.idOf(token));
      const items = tokens.items().map((id) => ids[id]);
      const { starts, count } = tokens;
      for (let i = 0; i < count; i++) lists.push(items.subarray(starts[i], starts[i + 1]));
      return items.length;
    }),
  );
  const falseToken = weighted.falseToken === undefined ? -1 : numbering.idOf(weighted.falseToken);
  const references = Sequences.ofLists(heap, packLists(lists, numbering.size));
  const weights = informationWeights(references, NIST_ORDERS, falseToken);
  let start = 0;
  return tokenCounts.map((count) => weights.slice(start, (start += count * NIST_ORDERS)));
}

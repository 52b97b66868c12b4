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

/** The references of every batch so far, as one metric reads them. */
class ReferenceTokens {
  private readonly numbering = new Numbering();
  private readonly lists: Int32Array[] = [];
  private readonly counts: number[] = [];

  constructor(private readonly weighted: NonNullable<Metric['weighted']>) {}

  add(batch: Batch): void {
    const tokens = this.weighted.tokens(batch);
    const spellings = tokens.vocabulary();
    const ids = new Int32Array(spellings.length).fill(-1);
    const items = tokens
      .items()
      .map((id) => (ids[id] < 0 ? (ids[id] = this.numbering.idOf(spellings[id])) : ids[id]));
    const { starts, count } = tokens;
    for (let i = 0; i < count; i++) this.lists.push(items.subarray(starts[i], starts[i + 1]));
    this.counts.push(items.length);
  }

  weightsByBatch(heap: Heap): Float64Array[] {
    const { numbering, weighted } = this;
    const falseToken = weighted.falseToken === undefined ? -1 : numbering.idOf(weighted.falseToken);
    const references = Sequences.ofLists(heap, packLists(this.lists, numbering.size));
    const weights = informationWeights(references, NIST_ORDERS, falseToken);
    let start = 0;
    return this.counts.map((count) => weights.slice(start, (start += count * NIST_ORDERS)));
  }
}

/** For each metric, NIST's weights for each batch, from the references of all the batches together. */
export function weighReferences(
  heap: Heap,
  batches: BatchTexts[],
  requests: MetricRequest[],
  lookUp: LookUp,
  makeBatch = plainBatch,
): Float64Array[][] {
  const gathered = requests
    .flatMap((request) => createMetric(request).weighted ?? [])
    .map((weighted) => new ReferenceTokens(weighted));
  for (const texts of batches) {
    heap.scoped(() => {
      const batch = makeBatch(heap, texts, lookUp);
      for (const tokens of gathered) tokens.add(batch);
    });
  }
  return gathered.map((tokens) => heap.scoped(() => tokens.weightsByBatch(heap)));
}

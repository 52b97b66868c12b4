import { pacer } from '../../base/pacing.ts';
import type { MeasuredMetric } from '../../metrics/measurements.ts';
import type { TestBed } from '../../model/testbed.ts';
import { segmentLengths } from './lengths.ts';
import { leadColumn, listed, scoreColumn, type Segments } from './scores.ts';

export type Order = 'position' | 'worst' | 'best' | 'lead' | 'loss' | 'longest' | 'shortest';

export interface Listing {
  segments: Int32Array;
  /** By a segment's own number, with NaN where there is no score. */
  scores: Float64Array;
  leads: Float64Array;
}

/** Ties keep their order, and segments without a score come last in either direction. */
export async function listSegments(
  { bed, segments }: { bed: TestBed; segments?: Segments },
  { metric, system, rival }: { metric: MeasuredMetric; system: number; rival: number },
  order: Order,
  signal?: AbortSignal,
): Promise<Listing> {
  const pause = pacer(signal);
  const scores = await scoreColumn(metric, system, pause);
  const leads = await leadColumn(metric, system, rival, pause);
  const unsorted = listed(segments, scores.length);
  if (order === 'position') return { segments: unsorted, scores, leads };

  const byLength = order === 'longest' || order === 'shortest';
  const byLead = order === 'lead' || order === 'loss';
  const values = byLength ? await segmentLengths(bed, pause) : byLead ? leads : scores;
  const highestScore = metric.higherIsBetter ? 'best' : 'worst';
  const sign = order === 'longest' || order === 'lead' || order === highestScore ? -1 : 1;
  const keys = new Float64Array(values).map((key) => (Number.isNaN(key) ? Infinity : sign * key));

  // A sort with a comparison function cannot pause. The built-in numeric one is quick, and then
  // each segment finds its place by bisection.
  const sortedKeys = new Float64Array(unsorted).map((segment) => keys[segment]);
  await pause();
  sortedKeys.sort();
  const sorted = new Int32Array(unsorted.length);
  const ties = new Int32Array(unsorted.length);
  for (let i = 0; i < unsorted.length; i++) {
    if (i % 4096 === 0) await pause();
    const first = firstPlace(sortedKeys, keys[unsorted[i]]);
    sorted[first + ties[first]++] = unsorted[i];
  }
  return { segments: sorted, scores, leads };
}

function firstPlace(sorted: Float64Array, key: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < key) low = middle + 1;
    else high = middle;
  }
  return low;
}

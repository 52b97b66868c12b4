// Typed calls to the kernels that resample segments.
import type { Heap } from './heap.ts';

const SCHEMES = ['with-replacement', 'coin-flips', 'every-subset'] as const;

/** A run of resamples. Each depends only on the scheme, the seed and its own number. */
export interface Draws {
  scheme: (typeof SCHEMES)[number];
  seed: number;
  first: number;
  count: number;
}

/** An even number of rows of 16-bit integers, one for each segment and padded to a multiple of 8. */
export interface DigitRows {
  digits: Int16Array;
  rows: number;
  segments: number;
}

/** For each resample, the weighted sum of each row. The sums are exact. */
export function resampledSums(
  heap: Heap,
  { digits, rows, segments }: DigitRows,
  { scheme, seed, first, count }: Draws,
): Float64Array {
  const sums = heap.kernels.resampledSums(
    heap.put(digits),
    rows,
    segments,
    SCHEMES.indexOf(scheme),
    seed,
    first,
    count,
  );
  return heap.floats(sums, count * rows);
}

export interface SortedPoints {
  /** For each point, in order of x and then of y: its cluster, its x's index and its y's index. */
  points: Int32Array;
  /** The distinct values, in order and with the mean taken off. */
  xs: Float64Array;
  ys: Float64Array;
  clusters: number;
}

/** Pearson's, Spearman's and Kendall's coefficient in each bootstrap resample of the clusters. */
export function resampledCorrelations(
  heap: Heap,
  { points, xs, ys, clusters }: SortedPoints,
  { seed, first, count }: Draws,
): Float64Array[] {
  const address = heap.kernels.resampledCorrelations(
    ...[heap.put(points), points.length / 3, heap.put(xs), heap.put(ys), ys.length],
    ...[clusters, seed, first, count],
  );
  const inTwos = heap.floats(address, 6 * Math.ceil(count / 2));
  return [0, 2, 4].map((at) =>
    Float64Array.from({ length: count }, (_, i) => inTwos[6 * (i >> 1) + at + (i & 1)]),
  );
}

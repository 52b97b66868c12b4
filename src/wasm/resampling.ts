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

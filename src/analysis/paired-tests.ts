// Two-sided tests of the difference between two scores of the same segments. Ties count.
import type { Formula } from '../metrics/metric.ts';
import { studentTail } from './distributions.ts';
import type { FixedPoint } from './fixed-point.ts';
import { expandedAlpha, FEW_UNITS, percentileInterval, type Interval } from './interval.ts';
import { partsOf, type Resampler } from './resampler.ts';

export type Pair = readonly [a: number, b: number];

/** Equal scores can differ by rounding when they are reached by different sums. */
const ROUNDING = 1e-11;
/** So few segments have few enough ways to swap them that all are tried. */
const ALWAYS_ENUMERATED = 12;

/** A count of fewer resamples says little of how small p is. */
const RELIABLE_COUNT = 10;
/** Squares are rounded to parts of this size. Whole numbers add up alike in any order. */
const GRAIN = 2 ** 16;

/** How often resamples were as extreme as what was observed. */
interface Tally {
  extreme: number;
  scored: number;
  /** The sum of the squares of the resampled gaps. */
  squares: number;
}

function fittedTail({ squares, scored }: Tally, gap: number, units: number): number {
  return studentTail(gap / Math.sqrt((squares / scored) * (units / (units - 1))), units - 1);
}

/**
 * Hundreds of comparisons need p-values far below 1 / resamples. With `extrapolate`, those come from
 * Student's t with the resamples' spread.
 */
function pValue(tally: Tally, gap: number, units: number, extrapolate = false): number {
  const { extreme, scored } = tally;
  const counted = (extreme + 1) / (scored + 1);
  // A handful of segments hardly vary when resampled, yet all favour one side this often by chance.
  const unanimous = 2 ** (1 - units);
  if (!extrapolate || extreme >= RELIABLE_COUNT || units < 2) return Math.max(unanimous, counted);
  // The count's word stands where it shows the tail to be heavier.
  return Math.max(unanimous, fittedTail(tally, gap, units), (extreme - 1) / (scored + 1));
}

/** The smallest gap that is at least as wide as the one between `a` and `b`, but for rounding. */
export function observedGap(a: number, b: number): number {
  return Math.abs(a - b) - ROUNDING * Math.max(Math.abs(a), Math.abs(b));
}

export interface Resampled {
  score: number;
  resampled: Float64Array;
}

/** The interval of a − b, and how often a resample strays from a − b by as much as a − b. */
export function pairedBootstrap(
  a: Resampled,
  b: Resampled,
  { segments, alpha, extrapolate }: { segments: number; alpha: number; extrapolate?: boolean },
): { interval: Interval | null; p: number } {
  const observed = a.score - b.score;
  const gap = observedGap(a.score, b.score);
  const differences = new Float64Array(a.resampled.length);
  let [scored, extreme, squares] = [0, 0, 0];
  for (let i = 0; i < differences.length; i++) {
    differences[i] = a.resampled[i] - b.resampled[i];
    const stray = Math.abs(differences[i] - observed);
    if (Number.isNaN(stray)) continue;
    scored++;
    squares += stray * stray;
    if (stray >= gap) extreme++;
  }
  return {
    interval: percentileInterval(differences, alpha),
    p: pValue({ extreme, scored, squares }, gap, segments, extrapolate),
  };
}

export function isEnumerated(segments: number, resamples: number): boolean {
  return segments <= ALWAYS_ENUMERATED || 2 ** segments <= resamples;
}

export function trialCount(segments: number, resamples: number): number {
  return isEnumerated(segments, resamples) ? 2 ** segments : resamples;
}

/** For each pair, how often swapping outputs at random leaves a gap as wide as the real one. */
export async function randomization(
  resampler: Resampler,
  statistics: FixedPoint,
  formula: Formula,
  pairs: readonly Pair[],
  { seed, resamples, extrapolate }: { seed: number; resamples: number; extrapolate?: boolean },
): Promise<number[]> {
  const { width } = formula;
  const totals = partsOf(statistics.totals, width);
  const scores = totals.map((sums) => formula.score(sums) ?? NaN);
  const gaps = pairs.map(([a, b]) => observedGap(scores[a], scores[b]));
  const scored = new Float64Array(pairs.length);
  const extreme = new Float64Array(pairs.length);
  const squares = new Float64Array(pairs.length);
  const mixed = new Float64Array(width);
  const scoreAfterSwap = (kept: number, taken: number, swapped: Float64Array[]): number => {
    const [total, lost, gained] = [totals[kept], swapped[kept], swapped[taken]];
    for (let i = 0; i < width; i++) mixed[i] = total[i] - lost[i] + gained[i];
    return formula.score(mixed) ?? NaN;
  };
  const exact = isEnumerated(statistics.segments, resamples);
  const count = trialCount(statistics.segments, resamples);
  const scheme = exact ? 'every-subset' : 'coin-flips';
  await resampler.each(statistics, width, { scheme, seed, first: 0, count }, (swapped) => {
    for (let pair = 0; pair < pairs.length; pair++) {
      const [a, b] = pairs[pair];
      const gap = Math.abs(scoreAfterSwap(a, b, swapped) - scoreAfterSwap(b, a, swapped));
      if (Number.isNaN(gap)) continue;
      scored[pair]++;
      if (gaps[pair] > 0)
        squares[pair] += Math.round(GRAIN * Math.min(GRAIN, (gap / gaps[pair]) ** 2));
      if (gap >= gaps[pair]) extreme[pair]++;
    }
  });
  return pairs.map((_, pair) => {
    if (exact) return extreme[pair] / scored[pair];
    const tally = { extreme: extreme[pair], scored: scored[pair], squares: squares[pair] / GRAIN };
    return pValue(tally, 1, statistics.segments, extrapolate);
  });
}

/** For figures that cannot be swapped segment by segment: under 30 units, both results allow for their fewness. */
export function cautiousBootstrap(
  a: Resampled,
  b: Resampled,
  units: number,
  alpha: number,
): ReturnType<typeof pairedBootstrap> {
  const found = pairedBootstrap(a, b, { segments: units, alpha: expandedAlpha(alpha, units) });
  const gap = observedGap(a.score, b.score);
  if (units >= FEW_UNITS || units < 2 || gap <= 0) return found;
  const strays = a.resampled
    .map((value, i) => value - b.resampled[i] - (a.score - b.score))
    .filter((stray) => !Number.isNaN(stray));
  const squares = strays.reduce((sum, stray) => sum + stray * stray, 0);
  const tail =
    strays.length > 0 ? fittedTail({ extreme: 0, scored: strays.length, squares }, gap, units) : 1;
  return { ...found, p: Math.max(found.p, tail) };
}

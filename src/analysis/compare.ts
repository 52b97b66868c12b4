// Intervals, paired tests and rank clusters, from the stored statistics.
import { throwIfAborted } from '../base/errors.ts';
import { noticeOf, type Notice } from '../base/notices.ts';
import { plural } from '../base/wording.ts';
import { totalScore, type MeasuredMetric, type Measurements } from '../metrics/measurements.ts';
import { startStage, type WorkOptions } from '../runtime/progress.ts';
import { standings, type Standing } from './clusters.ts';
import type { ComparedScore, CompareResult, Comparison } from './compare-result.ts';
import { toFixedPoint } from './fixed-point.ts';
import { holm } from './holm.ts';
import { percentileInterval } from './interval.ts';
import {
  isEnumerated,
  pairedBootstrap,
  randomization,
  trialCount,
  type Pair,
} from './paired-tests.ts';
import { PRODUCTS_PER_MS, Resampler } from './resampler.ts';
import {
  MAX_RESAMPLES,
  TESTS,
  USUAL_RESAMPLES,
  checkFilter,
  refuseOption,
  resamplingOf,
  type PairedTest,
  type Resampling,
  type ResamplingOptions,
} from './resampling-options.ts';

export type * from './compare-result.ts';

export interface TestOptions extends ResamplingOptions {
  /** By default the paired bootstrap. */
  test?: PairedTest;
  /** The system to compare each of the others with. By default every pair is compared. */
  baseline?: string;
}

export interface ComparisonOptions extends TestOptions, WorkOptions {
  /** Only these segments, counting from 0. */
  segments?: ArrayLike<number>;
}

const RESAMPLES_PER_PAIR = 200;
/** With fewer segments the bootstrap understates how much scores vary. */
const FEW_SEGMENTS = 30;

interface Plan extends Resampling {
  test: PairedTest;
  pairs: Pair[];
  systems: string[];
  filter?: ArrayLike<number>;
  segments: number;
}

function pairsOf(systems: string[], baseline: string | undefined): Pair[] {
  const places = [...systems.keys()];
  if (baseline == null) return places.flatMap((a) => places.slice(a + 1).map((b): Pair => [a, b]));
  const b = systems.indexOf(baseline);
  if (b < 0) {
    refuseOption(`The baseline "${baseline}" is not a system. Choose from ${systems.join(', ')}.`);
  }
  return places.filter((a) => a !== b).map((a) => [a, b]);
}

/** Checks the options, and fills in those that were left out. */
export function planComparison(
  { systems, segments }: Pick<Measurements, 'systems' | 'segments'>,
  options: ComparisonOptions,
  pairs = pairsOf(systems, options.baseline),
): Plan {
  const { test = 'bootstrap', segments: filter } = options;
  if (!TESTS.includes(test)) refuseOption(`test must be ${TESTS.join(' or ')}.`);
  checkFilter(filter, segments);
  const usual = Math.max(USUAL_RESAMPLES, RESAMPLES_PER_PAIR * pairs.length);
  const resampling = resamplingOf(options, Math.min(MAX_RESAMPLES, usual));
  return { ...resampling, test, pairs, systems, filter, segments: filter?.length ?? segments };
}

function swapTrials({ test, pairs, segments, resamples }: Plan): number {
  return test === 'randomization' && pairs.length > 0 ? trialCount(segments, resamples) : 0;
}

function standingsOn(
  { higherIsBetter }: MeasuredMetric,
  scores: (number | null)[],
  comparisons: Comparison[],
  { systems, pairs }: Plan,
): Map<number, Standing> {
  if (pairs.length < (systems.length * (systems.length - 1)) / 2) return new Map();
  const wins = systems.map(() => new Set<number>());
  pairs.forEach(([a, b], pair) => {
    const { better } = comparisons[pair];
    if (better === systems[a]) wins[a].add(b);
    else if (better !== null) wins[b].add(a);
  });
  const ranked = scores
    .flatMap((score, system) => (score === null ? [] : [{ score, system }]))
    .sort((a, b) => (higherIsBetter ? b.score - a.score : a.score - b.score))
    .map(({ system }) => system);
  return standings(ranked, (winner, loser) => wins[winner].has(loser));
}

async function compareOn(
  metric: MeasuredMetric,
  plan: Plan,
  resampler: Resampler,
): Promise<{ scores: ComparedScore[]; comparisons: Comparison[] }> {
  const { systems, pairs, filter, alpha } = plan;
  const { formula, signature, unavailable } = metric;
  const statistics = await toFixedPoint(metric.statistics, formula.width, filter, resampler.pause);
  const resampled = await resampler.bootstrap(statistics, formula, plan);
  const swapped =
    swapTrials(plan) > 0 ? await randomization(resampler, statistics, formula, pairs, plan) : [];
  const scores: (number | null)[] = [];
  for (const system of systems.keys()) {
    await resampler.pause();
    scores.push(plan.segments > 0 ? totalScore(metric, system, filter) : null);
  }

  const tested: Pick<Comparison, 'difference' | 'interval' | 'p'>[] = [];
  for (const [pair, sides] of pairs.entries()) {
    await resampler.pause();
    const [a, b] = sides.map((at) => ({ score: scores[at] ?? NaN, resampled: resampled[at] }));
    const difference = a.score - b.score;
    if (Number.isNaN(difference)) {
      tested.push({ difference: null, interval: null, p: null });
      continue;
    }
    const { interval, p } = pairedBootstrap(a, b, plan);
    tested.push({ difference, interval, p: swapped[pair] ?? p });
  }
  const comparisons = holm(tested.map(({ p }) => p)).map((pAdjusted, pair): Comparison => {
    const [a, b] = pairs[pair].map((system) => systems[system]);
    const leader = (tested[pair].difference ?? 0) > 0 === metric.higherIsBetter ? a : b;
    const better = pAdjusted !== null && pAdjusted <= alpha ? leader : null;
    return { metric: metric.key, a, b, ...tested[pair], pAdjusted, better };
  });

  const places = standingsOn(metric, scores, comparisons, plan);
  return {
    comparisons,
    scores: scores.map((score, system) => ({
      score,
      signature,
      interval: score === null ? null : percentileInterval(resampled[system], alpha),
      ...(places.get(system) ?? { cluster: null, rank: null }),
      ...(unavailable && { unavailable }),
    })),
  };
}

function cautions({ test, pairs, segments, resamples, alpha }: Plan, exact: boolean): Notice[] {
  const found: Notice[] = [];
  if (segments === 0)
    return [noticeOf('no-segments', 'No segment is selected, so there is nothing to compare.')];
  if (segments < FEW_SEGMENTS) {
    const remedy =
      test === 'bootstrap' && pairs.length > 0
        ? ' and its p-values too small. The randomization test holds for any number'
        : '';
    found.push(
      noticeOf(
        'few-segments',
        `With only ${plural(segments, 'segment')}, the bootstrap's intervals are too narrow${remedy}.`,
      ),
    );
  }
  if (!exact && pairs.length / (resamples + 1) > alpha) {
    found.push(
      noticeOf(
        'few-resamples',
        `With ${plural(resamples, 'resample')} and ${plural(pairs.length, 'comparison')}, no ` +
          'difference can be significant. Use more resamples, or compare with a baseline.',
      ),
    );
  }
  return found;
}

async function carryOut(
  measurements: Measurements,
  plan: Plan,
  options: ComparisonOptions,
): Promise<CompareResult> {
  throwIfAborted(options.signal);
  const { systems, metrics } = measurements;
  const { test, resamples, seed, alpha, segments } = plan;
  const draws = resamples + swapTrials(plan);
  const columns = systems.length * metrics.reduce((sum, { formula }) => sum + formula.width, 0);
  const resampler = new Resampler(
    options,
    (draws * segments * columns) / PRODUCTS_PER_MS,
    startStage(options, 'Resampling', draws * metrics.length),
  );
  const compared: Awaited<ReturnType<typeof compareOn>>[] = [];
  for (const metric of metrics) compared.push(await compareOn(metric, plan, resampler));
  const exact = test === 'randomization' && isEnumerated(segments, resamples);
  return {
    systems: systems.map((name, system) => ({
      name,
      scores: Object.fromEntries(metrics.map(({ key }, at) => [key, compared[at].scores[system]])),
    })),
    comparisons: compared.flatMap(({ comparisons }) => comparisons),
    ...{ test, baseline: options.baseline ?? null, resamples, seed, alpha, exact, segments },
    notices: [...measurements.notices, ...cautions(plan, exact)],
  };
}

/** Compares every pair of systems, or each with a baseline. One system gets its intervals. */
export async function compareMeasurements(
  measurements: Measurements,
  options: ComparisonOptions = {},
): Promise<CompareResult> {
  return carryOut(measurements, planComparison(measurements, options), options);
}

/** Each system's intervals, without comparing any. */
export async function estimateIntervals(
  measurements: Measurements,
  options: Omit<ComparisonOptions, 'test' | 'baseline'> = {},
): Promise<CompareResult> {
  return carryOut(measurements, planComparison(measurements, options, []), options);
}

// Intervals, paired tests and rank clusters, from the stored statistics.
import { throwIfAborted } from '../base/errors.ts';
import {
  scoredCount,
  totalScore,
  type MeasuredMetric,
  type Measurements,
} from '../metrics/measurements.ts';
import { slicesOf } from '../model/slices.ts';
import { startStage } from '../runtime/progress.ts';
import { standings, type Standing } from './clusters.ts';
import { cautionsOn, sliceCautions } from './compare-cautions.ts';
import {
  planComparison,
  testFor,
  trialOf,
  type ComparisonOptions,
  type Plan,
  type Trial,
} from './compare-plan.ts';
import type { ComparedScore, ComparedSlice, CompareResult, Comparison } from './compare-result.ts';
import { holm } from './holm.ts';
import { expandedAlpha, percentileInterval } from './interval.ts';
import { isEnumerated, pairedBootstrap, randomization } from './paired-tests.ts';
import { PRODUCTS_PER_MS, Resampler } from './resampler.ts';
import { SEGMENT } from './resampling-options.ts';
import { unitStatistics } from './units.ts';

export type * from './compare-result.ts';
export { checkComparison, type TestOptions } from './compare-plan.ts';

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
  // A system that could be tested against no other has no standing.
  if (ranked.length < Math.min(2, systems.length)) return new Map();
  return standings(ranked, (winner, loser) => wins[winner].has(loser));
}

async function compareOn(
  { metric, segments, units, test, swaps }: Trial,
  plan: Plan,
  resampler: Resampler,
): Promise<{ scores: ComparedScore[]; comparisons: Comparison[] }> {
  const { systems, pairs, alpha, extrapolate } = plan;
  const { formula, signature, unavailable } = metric;
  const statistics = await unitStatistics(metric, segments, plan.drawn, resampler.pause);
  const resampled = await resampler.bootstrap(statistics, formula, plan);
  const swapped = swaps > 0 ? await randomization(resampler, statistics, formula, pairs, plan) : [];
  const scores: (number | null)[] = [];
  const counts: number[] = [];
  for (const system of systems.keys()) {
    await resampler.pause();
    scores.push(units > 0 ? totalScore(metric, system, segments) : null);
    counts.push(scoredCount(metric, system, segments));
  }

  const drawing = { segments: units, alpha: expandedAlpha(alpha, units), extrapolate };
  const tested: Pick<Comparison, 'difference' | 'interval' | 'p' | 'test'>[] = [];
  for (const [pair, sides] of pairs.entries()) {
    await resampler.pause();
    const [a, b] = sides.map((at) => ({ score: scores[at] ?? NaN, resampled: resampled[at] }));
    const difference = a.score - b.score;
    if (Number.isNaN(difference)) {
      tested.push({ difference: null, interval: null, p: null, test: null });
      continue;
    }
    const { interval, p } = pairedBootstrap(a, b, drawing);
    tested.push({ difference, interval, p: swapped[pair] ?? p, test });
  }
  const comparisons = holm(tested.map(({ p }) => p)).map((pAdjusted, pair): Comparison => {
    const [a, b] = pairs[pair].map((system) => systems[system]);
    const leader = (tested[pair].difference ?? 0) > 0 === metric.higherIsBetter ? a : b;
    const better = pAdjusted !== null && pAdjusted <= alpha ? leader : null;
    const shared = Math.min(...pairs[pair].map((system) => counts[system]));
    return { metric: metric.key, a, b, ...tested[pair], pAdjusted, better, segments: shared };
  });

  const places = standingsOn(metric, scores, comparisons, plan);
  return {
    comparisons,
    scores: scores.map((score, system) => ({
      score,
      signature,
      scored: counts[system],
      interval: score === null ? null : percentileInterval(resampled[system], drawing.alpha),
      ...(places.get(system) ?? { cluster: null, rank: null }),
      ...(unavailable && { unavailable }),
    })),
  };
}

async function compareAll(
  trials: Trial[],
  plan: Plan,
  resampler: Resampler,
): Promise<Pick<CompareResult, 'systems' | 'comparisons'>> {
  const compared: Awaited<ReturnType<typeof compareOn>>[] = [];
  for (const trial of trials) compared.push(await compareOn(trial, plan, resampler));
  return {
    systems: plan.systems.map((name, system) => ({
      name,
      scores: Object.fromEntries(
        trials.map(({ metric }, at) => [metric.key, compared[at].scores[system]]),
      ),
    })),
    comparisons: compared.flatMap(({ comparisons }) => comparisons),
  };
}

async function carryOut(
  measurements: Measurements,
  plan: Plan,
  options: ComparisonOptions,
): Promise<CompareResult> {
  throwIfAborted(options.signal);
  const { systems, metrics, filter } = measurements;
  const { resamples, seed, alpha, segments, sliced, drawn } = plan;
  const groups = sliced ? [...slicesOf(sliced, segments)] : [];
  const [whole, ...parts] = [segments, ...groups.map(([, own]) => own)].map((chosen) =>
    metrics.map((metric) => trialOf(metric, plan, chosen)),
  );
  let [draws, products] = [0, 0];
  for (const { swaps, units, metric } of [whole, ...parts].flat()) {
    draws += resamples + swaps;
    products += (resamples + swaps) * units * systems.length * metric.formula.width;
  }
  const advance = startStage(options, 'Resampling', draws);
  const resampler = new Resampler(options, products / PRODUCTS_PER_MS, advance);

  const overall = await compareAll(whole, plan, resampler);
  const slices: ComparedSlice[] = [];
  for (const [at, [value, own]] of groups.entries()) {
    const slice = { column: sliced?.name ?? '', value, segments: own.length };
    slices.push({ ...slice, ...(await compareAll(parts[at], plan, resampler)) });
  }
  const units = Math.max(0, ...whole.map((one) => one.units));
  const test = testFor(plan, units);
  return {
    ...overall,
    ...(sliced && { slices }),
    ...(filter && { filter: filter.text }),
    ...{ test, baseline: options.baseline ?? null, resamples, seed, alpha },
    resampleBy: drawn?.name ?? SEGMENT,
    exact: test === 'randomization' && isEnumerated(units, resamples),
    segments: segments.length,
    notices: [
      ...measurements.notices,
      ...cautionsOn(plan, whole, overall.comparisons),
      ...sliceCautions(plan, parts, slices),
    ],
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

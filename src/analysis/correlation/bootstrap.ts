// Coefficients in each bootstrap resample. All the outputs of a source segment are drawn together.
import { meanStatistics, type MeasuredMetric } from '../../metrics/measurements.ts';
import { MEAN } from '../../metrics/metric.ts';
import type { Draws, SortedPoints } from '../../runtime/kernels/resampling.ts';
import { splitDraws, type Resampler } from '../resampler.ts';
import type { Resampling } from '../resampling-options.ts';
import { unitStatistics } from '../units.ts';
import {
  COEFFICIENTS,
  coefficients,
  eachCoefficient,
  mean,
  type Coefficient,
  type Coefficients,
} from './coefficients.ts';
import { ratingsWithScores, type Judged, type Points } from './points.ts';
import { jointOrder, ranked } from './ranks.ts';

/** Roughly, how many points the kernel weighs in a millisecond. */
export const POINTS_PER_MS = 200_000;
const POINTS_PER_RUN = 40 * POINTS_PER_MS;
const SHORTEST_RUN = 16;
const RESAMPLES_PER_PAUSE = 256;

export interface Bootstrapped {
  values: Coefficients;
  /** NaN for a resample that has none. */
  resampled: Record<Coefficient, Float64Array>;
}

function noneYet(resamples: number): Bootstrapped['resampled'] {
  return eachCoefficient(() => new Float64Array(resamples).fill(NaN));
}

/** Resamples the `units` segments or documents that the points belong to. */
export async function bootstrapPoints(
  points: Points,
  units: number,
  { seed, resamples }: Resampling,
  { runner, pause, advance }: Resampler,
): Promise<Bootstrapped> {
  const metric = ranked(points.metric);
  await pause();
  const human = ranked(points.human);
  await pause();
  const values = coefficients(points.metric, points.human, [metric, human]);
  const resampled = noneYet(resamples);
  if (values.pearson === null || units < 2) {
    advance(resamples);
    return { values, resampled };
  }

  // The coefficients are symmetric, and the kernel is quicker the fewer values y takes.
  const [x, y] = [metric, human].sort((a, b) => b.distinct.length - a.distinct.length);
  const [xs, ys] = [x, y].map((side) => {
    const centre = mean(side === metric ? points.metric : points.human);
    return side.distinct.map((value) => value - centre);
  });
  const sorted: SortedPoints = {
    points: new Int32Array(3 * x.ranks.length),
    xs,
    ys,
    clusters: units,
  };
  jointOrder(x, y).forEach((point, place) => {
    sorted.points[3 * place] = points.unit[point];
    sorted.points[3 * place + 1] = x.ranks[point];
    sorted.points[3 * place + 2] = y.ranks[point];
  });
  const draws: Draws = { scheme: 'with-replacement', seed, first: 0, count: resamples };
  const fitting = Math.floor(POINTS_PER_RUN / (x.ranks.length + units));
  const size = Math.max(SHORTEST_RUN, Math.min(fitting, Math.ceil(resamples / 4)));
  await runner.each(splitDraws(draws, size), async (run) => {
    const found = await runner.run('resampledCorrelations', sorted, run);
    COEFFICIENTS.forEach((name, index) => resampled[name].set(found[index], run.first));
    advance(run.count);
  });
  return { values, resampled };
}

/** Each system's score and mean rating in each resample, both over the outputs that have both. */
async function resampledTotals(
  metric: MeasuredMetric,
  judged: Judged,
  resampling: Resampling,
  resampler: Resampler,
): Promise<Float64Array[][]> {
  const ratings = ratingsWithScores(metric, judged);
  const { formula } = metric;
  const statistics = metric.statistics.map((rows, system) =>
    rows.map((value, at) => (ratings[system][Math.floor(at / formula.width)] === null ? 0 : value)),
  );
  const totals: Float64Array[][] = [];
  for (const side of [
    { statistics, formula },
    { statistics: ratings.map(meanStatistics), formula: MEAN },
  ]) {
    const fixed = await unitStatistics(side, judged.segments, judged.drawn, resampler.pause);
    totals.push(await resampler.bootstrap(fixed, side.formula, resampling));
  }
  return totals;
}

/** The systems stay, and their scores and ratings move with the resampled segments. */
export async function bootstrapSystems(
  points: Points,
  metric: MeasuredMetric,
  judged: Judged,
  resampling: Resampling,
  resampler: Resampler,
): Promise<Bootstrapped> {
  const { pause } = resampler;
  const [scores, ratings] = await resampledTotals(metric, judged, resampling, resampler);
  const values = coefficients(points.metric, points.human);
  const resamples = scores[0].length;
  const resampled = noneYet(resamples);
  for (let i = 0; i < resamples && values.pearson !== null; i++) {
    if (i % RESAMPLES_PER_PAUSE === 0) await pause();
    const present = points.system.filter((at) => !Number.isNaN(scores[at][i] + ratings[at][i]));
    const found = coefficients(
      present.map((system) => scores[system][i]),
      present.map((system) => ratings[system][i]),
    );
    for (const name of COEFFICIENTS) resampled[name][i] = found[name] ?? NaN;
  }
  return { values, resampled };
}

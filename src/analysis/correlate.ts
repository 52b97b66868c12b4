// Meta-evaluation: how well each metric follows human scores.
import { throwIfAborted } from '../base/errors.ts';
import { noticeOf, type Notice } from '../base/notices.ts';
import type { HumanScores } from '../import/ratings/scores.ts';
import type { MeasuredMetric, Measurements } from '../metrics/measurements.ts';
import { startStage, type WorkOptions } from '../runtime/progress.ts';
import { pairwiseAccuracy, tieCalibratedAccuracy } from './correlation/accuracy.ts';
import {
  POINTS_PER_MS,
  bootstrapPoints,
  bootstrapSystems,
  ratingsAsMetric,
  resampledTotals,
  type Bootstrapped,
} from './correlation/bootstrap.ts';
import { COEFFICIENTS, coefficients, eachCoefficient } from './correlation/coefficients.ts';
import { criticalValue, fisherInterval } from './correlation/fisher.ts';
import {
  GRAINS,
  judgedOf,
  meanRating,
  pointsOf,
  pointsOfSystem,
  type Grain,
  type Judged,
  type Points,
} from './correlation/points.ts';
import type {
  CorrelateResult,
  Correlation,
  MetricComparison,
  MetricCorrelations,
} from './correlation/result.ts';
import { searchCombination } from './correlation/search.ts';
import { findMeasured } from './find-measured.ts';
import { percentileInterval } from './interval.ts';
import { pairedBootstrap, type Resampled } from './paired-tests.ts';
import { Resampler } from './resampler.ts';
import {
  checkFilter,
  resamplingOf,
  type Resampling,
  type ResamplingOptions,
} from './resampling-options.ts';

export type * from './correlation/result.ts';
export { judgedOf, pointsOf, type Grain, type Points } from './correlation/points.ts';

export interface MetaEvaluationOptions extends ResamplingOptions {
  /** Also search for the set of metrics whose mean follows people best. */
  search?: boolean;
  /** The metric to test each of the others against. By default the best at segment level. */
  baseline?: string;
}

export interface CorrelationOptions extends MetaEvaluationOptions, WorkOptions {
  /** Each segment's document. */
  documents?: readonly string[];
  /** Only these segments, counting from 0. */
  segments?: ArrayLike<number>;
}

/** With fewer, a system-level correlation is mostly chance. */
const FEW_SYSTEMS = 5;

interface Setting {
  systems: string[];
  judged: Judged;
  resampling: Resampling;
  resampler: Resampler;
  /** Each system's mean rating in each resample. */
  ratings: Float64Array[];
}

interface Evaluated {
  key: string;
  /** −1 where lower is better. */
  direction: number;
  summary: MetricCorrelations;
  bootstrapped: Partial<Record<Grain, Bootstrapped>>;
}

function unitsAt(grain: Grain, { documents, segments }: Judged): number {
  return grain === 'document' ? documents.size : segments.length;
}

/** Within one system no two points share a source, so Fisher's intervals apply. */
function withinSystem(points: Points, system: number, critical: number): Correlation {
  const { metric, human } = pointsOfSystem(points, system);
  const values = coefficients(metric, human);
  const intervals = eachCoefficient((name) =>
    fisherInterval(name, values[name], metric.length, critical),
  );
  return { ...values, points: metric.length, intervals };
}

async function evaluate(metric: MeasuredMetric, setting: Setting): Promise<Evaluated> {
  const { systems, judged, resampling, resampler, ratings } = setting;
  const { key, signature, higherIsBetter, unavailable } = metric;
  const direction = higherIsBetter ? 1 : -1;
  const bootstrapped: Evaluated['bootstrapped'] = {};
  const pooled = async (grain: Grain): Promise<{ points: Points; overall: Correlation }> => {
    await resampler.pause();
    const points = pointsOf(metric, judged, grain);
    const scores =
      grain === 'system' && (await resampledTotals(metric, judged, resampling, resampler));
    const { values, resampled } = (bootstrapped[grain] = await (scores
      ? bootstrapSystems(points, scores, ratings, resampler)
      : bootstrapPoints(points, unitsAt(grain, judged), resampling, resampler)));
    const intervals = eachCoefficient((name) =>
      percentileInterval(resampled[name], resampling.alpha),
    );
    return { points, overall: { ...values, points: points.metric.length, intervals } };
  };
  const segment = await pooled('segment');
  const document = judged.documents.size > 0 ? await pooled('document') : undefined;
  const system = await pooled('system');

  const critical = criticalValue(resampling.alpha);
  const bySystem: [string, MetricCorrelations['bySystem'][string]][] = [];
  for (const [index, name] of systems.entries()) {
    await resampler.pause();
    const own = ({ points }: typeof segment): Correlation => withinSystem(points, index, critical);
    bySystem.push([name, { segment: own(segment), ...(document && { document: own(document) }) }]);
  }
  const summary: MetricCorrelations = {
    signature,
    higherIsBetter,
    segment: segment.overall,
    ...(document && { document: document.overall }),
    system: system.overall,
    bySystem: Object.fromEntries(bySystem),
    pairwiseAccuracy: pairwiseAccuracy(system.points, direction),
    tieCalibrated: await tieCalibratedAccuracy(segment.points, direction, resampler.pause),
    ...(unavailable && { unavailable }),
  };
  return { key, direction, summary, bootstrapped };
}

function pairedTests(
  a: Evaluated,
  b: Evaluated,
  { judged, resampling }: Setting,
): MetricComparison[] {
  return GRAINS.flatMap((level) =>
    COEFFICIENTS.flatMap((coefficient) => {
      const [first, second] = [a, b].map(({ direction, bootstrapped }): Resampled | undefined => {
        const { values, resampled } = bootstrapped[level] ?? {};
        if (values?.[coefficient] == null || !resampled) return undefined;
        const turned = resampled[coefficient].map((value) => direction * value);
        return { score: direction * values[coefficient], resampled: turned };
      });
      if (!first || !second) return [];
      const over = { segments: unitsAt(level, judged), alpha: resampling.alpha };
      const { interval, p } = pairedBootstrap(first, second, over);
      const difference = first.score - second.score;
      return { a: a.key, b: b.key, level, coefficient, difference, interval, p: interval && p };
    }),
  );
}

function merit({ direction, summary }: Evaluated): number {
  return direction * (summary.segment.pearson ?? NaN);
}

function cautions(systems: CorrelateResult['systems']): Notice[] {
  const unrated = systems.filter(({ rated }) => rated === 0).map(({ name }) => name);
  const count = systems.length - unrated.length;
  if (count === 0) return [];
  return [
    ...(unrated.length > 0
      ? [noticeOf('unrated-systems', `Left out, having no ratings: ${unrated.join(', ')}.`)]
      : []),
    ...(count >= 3 && count < FEW_SYSTEMS
      ? [
          noticeOf(
            'few-systems',
            `With only ${count} systems, correlations at system level are mostly chance.`,
          ),
        ]
      : []),
  ];
}

export async function correlateMeasurements(
  measurements: Measurements,
  human: HumanScores,
  options: CorrelationOptions = {},
): Promise<CorrelateResult> {
  throwIfAborted(options.signal);
  checkFilter(options.segments, measurements.segments);
  const { systems, metrics } = measurements;
  const resampling = resamplingOf(options);
  const named = options.baseline == null ? undefined : findMeasured(measurements, options.baseline);
  const judged = judgedOf(human, options);
  const { resamples } = resampling;
  const levels = judged.documents.size > 0 ? 3 : 2;
  const resampler = new Resampler(
    options,
    (resamples * metrics.length * systems.length * judged.segments.length) / POINTS_PER_MS,
    startStage(options, 'Correlating', resamples * (1 + levels * metrics.length)),
  );
  const ratings = await resampledTotals(ratingsAsMetric(judged), judged, resampling, resampler);
  const setting: Setting = { systems, judged, resampling, resampler, ratings };

  const evaluated: Evaluated[] = [];
  for (const metric of metrics) evaluated.push(await evaluate(metric, setting));
  const ranking = evaluated
    .filter((one) => !Number.isNaN(merit(one)))
    .sort((a, b) => merit(b) - merit(a));
  const baseline = named ? evaluated[metrics.indexOf(named)] : ranking.at(0);
  const comparisons: MetricComparison[] = [];
  for (const other of evaluated) {
    await resampler.pause();
    if (baseline && other !== baseline) comparisons.push(...pairedTests(other, baseline, setting));
  }
  const summaries = systems.map((name, system) => ({
    name,
    human: meanRating(human[system], judged.segments),
    rated: judged.segments.filter((segment) => human[system][segment] !== null).length,
  }));
  return {
    metrics: Object.fromEntries(evaluated.map(({ key, summary }) => [key, summary])),
    ranking: ranking.map(({ key }) => key),
    baseline: baseline?.key ?? null,
    comparisons,
    ...(options.search && { search: await searchCombination(metrics, judged, resampler.pause) }),
    systems: summaries,
    ...resampling,
    notices: [...measurements.notices, ...cautions(summaries)],
  };
}

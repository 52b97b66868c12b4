// Meta-evaluation: how well each metric follows human scores.
import { throwIfAborted } from '../base/errors.ts';
import { noticeOf, type Notice } from '../base/notices.ts';
import type { HumanScores } from '../import/ratings/scores.ts';
import type { MeasuredMetric, Measurements } from '../metrics/measurements.ts';
import { slicesOf } from '../model/slices.ts';
import { startStage, type WorkOptions } from '../runtime/progress.ts';
import {
  pairwiseAccuracy,
  segmentAccuracy,
  tieCalibratedAccuracy,
} from './correlation/accuracy.ts';
import {
  POINTS_PER_MS,
  bootstrapPoints,
  bootstrapSystems,
  type Bootstrapped,
} from './correlation/bootstrap.ts';
import { COEFFICIENTS, coefficients, eachCoefficient } from './correlation/coefficients.ts';
import { fisherInterval } from './correlation/fisher.ts';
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
import { softPairwiseAccuracy } from './correlation/soft-accuracy.ts';
import { criticalValue } from './distributions.ts';
import { findMeasured } from './find-measured.ts';
import { expandedAlpha, percentileInterval } from './interval.ts';
import { cautiousBootstrap, type Resampled } from './paired-tests.ts';
import { Resampler } from './resampler.ts';
import {
  checkFilter,
  resamplingOf,
  type Resampling,
  SEGMENT,
  type DrawingOptions,
} from './resampling-options.ts';
import { resampledColumn } from './units.ts';

export type * from './correlation/result.ts';
export { judgedOf, pointsOf, type Grain, type Points } from './correlation/points.ts';

export interface MetaEvaluationOptions extends DrawingOptions {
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
  /** For the permutations, whose number the progress does not count. */
  permuter: Resampler;
}

interface Evaluated {
  key: string;
  /** −1 where lower is better. */
  direction: number;
  summary: MetricCorrelations;
  bootstrapped: Partial<Record<Grain, Bootstrapped>>;
}

function unitsAt(grain: Grain, { documents, segments, drawn }: Judged): number {
  if (grain === 'document') return documents.size;
  return drawn ? slicesOf(drawn, segments).size : segments.length;
}

/** Where groups are resampled, each segment's point is drawn with its group. */
function asDrawn(points: Points, grain: Grain, { segments, drawn }: Judged): Points {
  if (grain !== 'segment' || !drawn) return points;
  const groups = [...slicesOf(drawn, segments).values()];
  const groupOf = new Map(groups.flatMap((own, group) => own.map((segment) => [segment, group])));
  return { ...points, unit: points.unit.map((place) => groupOf.get(segments[place]) ?? 0) };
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
  const { systems, judged, resampling, resampler, permuter } = setting;
  const { key, signature, higherIsBetter, unavailable } = metric;
  const direction = higherIsBetter ? 1 : -1;
  const bootstrapped: Evaluated['bootstrapped'] = {};
  const pooled = async (grain: Grain): Promise<{ points: Points; overall: Correlation }> => {
    await resampler.pause();
    const points = pointsOf(metric, judged, grain);
    const units = unitsAt(grain, judged);
    const { values, resampled } = (bootstrapped[grain] = await (grain === 'system'
      ? bootstrapSystems(points, metric, judged, resampling, resampler)
      : bootstrapPoints(asDrawn(points, grain, judged), units, resampling, resampler)));
    const intervals = eachCoefficient((name) =>
      percentileInterval(resampled[name], expandedAlpha(resampling.alpha, units)),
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
    softPairwiseAccuracy: await softPairwiseAccuracy(
      segment.points,
      judged.segments.length,
      direction,
      resampling,
      permuter,
    ),
    accuracy: await segmentAccuracy(segment.points, direction, resampler.pause),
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
      const units = unitsAt(level, judged);
      const { interval, p } = cautiousBootstrap(first, second, units, resampling.alpha);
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
  const drawn = resampledColumn(measurements, options.resampleBy);
  const judged = { ...judgedOf(human, options), drawn };
  const { resamples } = resampling;
  const rounds = judged.documents.size > 0 ? 4 : 3;
  const expectedMs =
    (resamples * metrics.length * systems.length * judged.segments.length) / POINTS_PER_MS;
  const advance = startStage(options, 'Correlating', resamples * rounds * metrics.length);
  const resampler = new Resampler(options, expectedMs, advance);
  const permuter = new Resampler(options, expectedMs, () => undefined);
  const setting: Setting = { systems, judged, resampling, resampler, permuter };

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
    resampleBy: drawn?.name ?? SEGMENT,
    ...(measurements.filter && { filter: measurements.filter.text }),
    notices: [...measurements.notices, ...cautions(summaries)],
  };
}

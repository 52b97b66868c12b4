// What a resample draws: single segments, or the whole groups of a column such as the document.
import type { Pause } from '../base/pacing.ts';
import { sumStatistics, type MeasuredMetric, type Measurements } from '../metrics/measurements.ts';
import { findColumn, slicesOf } from '../model/slices.ts';
import type { Column } from '../model/testbed.ts';
import { toFixedPoint, type FixedPoint } from './fixed-point.ts';
import { SEGMENT } from './resampling-options.ts';

type Scored = Pick<MeasuredMetric, 'statistics' | 'formula'>;

export function resampledColumn(
  { columns = [] }: Pick<Measurements, 'columns'>,
  resampleBy = SEGMENT,
): Column | undefined {
  return resampleBy === SEGMENT ? undefined : findColumn(columns, resampleBy);
}

/** The segments that add something to some system's score. */
export function countedSegments(
  { statistics, formula }: Scored,
  segments: readonly number[],
): readonly number[] {
  const { width } = formula;
  if (formula.score(new Float64Array(width)) !== null) return segments;
  return segments.filter((segment) =>
    statistics.some((rows) => {
      for (let at = segment * width; at < (segment + 1) * width; at++) if (rows[at]) return true;
      return false;
    }),
  );
}

/** The statistics with a row for each unit. */
export function unitStatistics(
  metric: Scored,
  segments: readonly number[],
  column: Column | undefined,
  pause: Pause,
): Promise<FixedPoint> {
  const { width } = metric.formula;
  if (!column) return toFixedPoint(metric.statistics, width, segments, pause);
  const groups = [...slicesOf(column, segments).values()];
  const tables = metric.statistics.map((_, system) => {
    const table = new Float64Array(groups.length * width);
    groups.forEach((group, at) => table.set(sumStatistics(metric, system, group), at * width));
    return table;
  });
  return toFixedPoint(tables, width, undefined, pause);
}

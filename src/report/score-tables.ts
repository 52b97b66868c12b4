import type { CompareResult } from '../analysis/compare-result.ts';
import {
  backedOffSegments,
  scoredCount,
  segmentScores,
  totalScore,
  type MeasuredMetric,
  type Measurements,
} from '../metrics/measurements.ts';
import { intervalNote, signatureNote } from './compare-tables.ts';
import { digitsFor } from './numbers.ts';
import { markBest, type Cell, type Table } from './table.ts';

function footnotes({ systems, segments, metrics }: Measurements): string[] {
  return metrics.map((metric) => {
    const fewest = Math.min(...systems.map((_, system) => scoredCount(metric, system)));
    const isPartial = fewest < segments && !metric.unavailable;
    const coverage = isPartial ? ` (as few as ${fewest} of ${segments} segments have a score)` : '';
    const most = Math.max(...systems.map((_, system) => backedOffSegments(metric, system).length));
    const backOff = most > 0 ? ` (up to ${most} of ${segments} segments backed off to Ol)` : '';
    return signatureNote(metric) + coverage + backOff;
  });
}

function headingOf({ key, partial }: MeasuredMetric): string {
  return partial ? `${key} (partial)` : key;
}

/** A row for each system, and a column for each metric. */
export function systemTable(
  measurements: Measurements,
  digits?: number,
  intervals?: CompareResult,
): Table {
  const { systems, metrics } = measurements;
  const columns = metrics.map((metric) =>
    markBest(
      systems.map((_, system) => ({
        value: totalScore(metric, system),
        digits: digits ?? digitsFor(metric),
        ...(intervals && { interval: intervals.systems[system].scores[metric.key].interval }),
      })),
      metric.higherIsBetter,
    ),
  );
  return {
    title: 'Scores',
    header: ['system', ...metrics.map(headingOf)],
    rows: systems.map((name, system) => [name, ...columns.map((column) => column[system])]),
    notes: [...(intervals ? [intervalNote(intervals)] : []), ...footnotes(measurements)],
  };
}

/** A row for each system and segment. Segments count from 1. */
export function segmentTable({ systems, segments, metrics }: Measurements, digits?: number): Table {
  const rows: Cell[][] = [];
  systems.forEach((name, system) => {
    const columns = metrics.map((metric) => segmentScores(metric, system));
    for (let segment = 0; segment < segments; segment++) {
      const figures = metrics.map((metric, column) => ({
        value: columns[column][segment],
        digits: digits ?? digitsFor(metric),
      }));
      rows.push([name, { value: segment + 1, digits: 0 }, ...figures]);
    }
  });
  return {
    title: 'Segments',
    header: ['system', 'segment', ...metrics.map(headingOf)],
    rows,
  };
}

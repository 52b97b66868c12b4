import type { CompareResult } from '../analysis/compare-result.ts';
import {
  backedOffSegments,
  scoredCount,
  segmentScores,
  sumStatistics,
  totalScore,
  type MeasuredMetric,
  type Measurements,
} from '../metrics/measurements.ts';
import { intervalNote, signatureNote } from './method-notes.ts';
import { digitsFor, formatNumber } from './numbers.ts';
import { markBest, type Cell, type Table } from './table.ts';

function footnotes({ systems, segments, metrics }: Measurements): string[] {
  return metrics.map((metric) => {
    const scored = Math.max(...systems.map((_, system) => scoredCount(metric, system)));
    const isPartial = scored < segments && !metric.unavailable;
    const coverage = isPartial ? ` (${scored} of ${segments} segments have a score)` : '';
    const most = Math.max(...systems.map((_, system) => backedOffSegments(metric, system).length));
    const backOff = most > 0 ? ` (up to ${most} of ${segments} segments backed off to Ol)` : '';
    return signatureNote(metric) + coverage + backOff;
  });
}

/** BLEU's precisions, brevity penalty and lengths. */
function partsNotes({ systems, metrics }: Measurements): string[] {
  return metrics.flatMap((metric) =>
    systems.flatMap((name, system) => {
      const parts = metric.formula.parts?.(sumStatistics(metric, system));
      if (!parts) return [];
      const precisions = parts.precisions.map((share) => formatNumber(share, 1)).join('/');
      return `${metric.label} of ${name}: precisions ${precisions}, brevity penalty ${formatNumber(parts.brevityPenalty, 3)}, lengths ${parts.outputLength}/${parts.referenceLength}`;
    }),
  );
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
        ...(metric.withGaps && { scored: scoredCount(metric, system) }),
        ...(intervals && { interval: intervals.systems[system].scores[metric.key].interval }),
      })),
      metric.higherIsBetter,
    ),
  );
  return {
    title: 'Scores',
    header: ['system', ...metrics.map(headingOf)],
    rows: systems.map((name, system) => [name, ...columns.map((column) => column[system])]),
    notes: [
      ...(intervals ? [intervalNote(intervals)] : []),
      ...footnotes(measurements),
      ...partsNotes(measurements),
    ],
  };
}

/** A row for each system and segment. Segments count from 1, in the whole bed. */
export function segmentTable(
  { systems, segments, metrics, filter }: Measurements,
  digits?: number,
): Table {
  const rows: Cell[][] = [];
  systems.forEach((name, system) => {
    const columns = metrics.map((metric) => segmentScores(metric, system));
    for (let segment = 0; segment < segments; segment++) {
      const figures = metrics.map((metric, column) => ({
        value: columns[column][segment],
        digits: digits ?? digitsFor(metric),
      }));
      rows.push([
        name,
        { value: (filter?.segments[segment] ?? segment) + 1, digits: 0 },
        ...figures,
      ]);
    }
  });
  return {
    title: 'Segments',
    header: ['system', 'segment', ...metrics.map(headingOf)],
    rows,
  };
}

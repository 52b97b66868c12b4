import type { CompareResult } from '../analysis/compare-result.ts';
import { scoresOf } from '../analysis/score-result.ts';
import type { Measurements } from '../metrics/measurements.ts';
import { breakdownTable } from './breakdown-table.ts';
import type { Format } from './export.ts';
import type { Report } from './report.ts';
import { resultsTable } from './results-table.ts';
import { segmentTable, systemTable } from './score-tables.ts';
import { partRecords, partsForPaper, partTables, slicedParts } from './side-by-side.ts';
import { withSpans } from './span-columns.ts';
import { fittedToPage } from './table.ts';

export interface ScoreLayout {
  segments?: boolean;
  breakdown?: boolean;
  by?: string;
  digits?: number;
}

/** Holds only what `format` shows, since a table of every segment is large. */
export function scoreReport(
  measurements: Measurements,
  intervals: CompareResult | undefined,
  { segments, breakdown, by, digits }: ScoreLayout,
  format: Format,
): Report {
  const { metrics, filter } = measurements;
  const common = {
    title: 'Scores',
    notices: (intervals ?? measurements).notices,
    filter: filter?.text,
  };
  if (format === 'json')
    return { ...common, tables: [], data: scoresOf(measurements, { segments, by }, intervals) };
  const totals = systemTable(measurements, digits, intervals);
  const details = segments ? [withSpans(segmentTable(measurements, digits), measurements)] : [];
  if (breakdown) details.unshift(breakdownTable(measurements, digits));
  const report = {
    ...common,
    tables: [...details, fittedToPage(totals)],
    records: details[0] ?? totals,
    data: null,
  };
  if (by === undefined && format !== 'latex') return report;

  const result = scoresOf(measurements, { by }, intervals);
  const showing = { digits, tested: intervals, intervals: intervals !== undefined };
  const subject = result.slices?.[0]?.column;
  if (subject === undefined)
    return {
      ...report,
      paper: [resultsTable(result, metrics, measurements.segments, showing), ...details],
    };
  const parts = slicedParts(result);
  return {
    ...report,
    tables: [...report.tables, ...partTables(parts, metrics, subject, showing)],
    paper: [...partsForPaper(parts, metrics, subject, showing), ...details],
    records: details[0] ?? partRecords(parts, metrics, subject, showing),
  };
}

import type { Measurements, TextSpan } from '../metrics/measurements.ts';
import type { Table } from './table.ts';

const wordsOf = (spans: TextSpan[] = []): string => spans.map(({ text }) => text).join(' … ');

/** Adds the words behind the meaning scores to a table with a row for each system and segment. */
export function withSpans(table: Table, { metrics }: Measurements): Table {
  const spans = metrics.find((metric) => metric.spans)?.spans?.flat();
  if (!spans) return table;
  return {
    ...table,
    header: [...table.header, 'unsupported', 'unrendered'],
    rows: table.rows.map((row, at) => [
      ...row,
      wordsOf(spans[at]?.output),
      wordsOf(spans[at]?.source ?? spans[at]?.reference),
    ]),
  };
}

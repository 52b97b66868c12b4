import { eachSegment, listed, scoresOfSegment, type Segments } from '../analysis/explore/scores.ts';
import { pacer } from '../base/pacing.ts';
import type { Measurements } from '../metrics/measurements.ts';
import type { TestBed } from '../model/testbed.ts';
import { digitsFor } from './numbers.ts';
import type { Cell, Table } from './table.ts';

/** A row for each segment and system, with its texts and scores. Segments count from 1. */
export async function segmentRecords(
  {
    bed,
    measurements,
    segments,
  }: { bed: TestBed; measurements: Measurements; segments?: Segments },
  signal?: AbortSignal,
): Promise<Table> {
  const { metrics } = measurements;
  const context = [
    ...Object.entries({ id: bed.ids, document: bed.documents, source: bed.source }).flatMap(
      ([name, column]) => (column ? { name, lines: column.lines } : []),
    ),
    ...(bed.labels ?? []),
    ...bed.references,
  ];
  const rows: Cell[][] = [];
  await eachSegment(listed(segments, measurements.segments), pacer(signal), (segment) => {
    const scores = metrics.map((metric) => scoresOfSegment(metric, segment));
    bed.systems.forEach(({ name, lines }, system) => {
      rows.push([
        { value: segment + 1, digits: 0 },
        ...context.map((column) => column.lines[segment] ?? ''),
        name,
        lines[segment],
        ...metrics.map((metric, i) => ({ value: scores[i][system], digits: digitsFor(metric) })),
      ]);
    });
  });
  const names = context.map(({ name }) => name);
  const header = ['segment', ...names, 'system', 'output', ...metrics.map(({ key }) => key)];
  return { title: 'Segments', header, rows };
}

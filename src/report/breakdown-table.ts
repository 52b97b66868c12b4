import type { Measurements } from '../metrics/measurements.ts';
import { digitsFor } from './numbers.ts';
import type { Table } from './table.ts';

/** A row for each typed metric, system and type. */
export function breakdownTable({ systems, metrics }: Measurements, digits?: number): Table {
  return {
    title: 'Breakdown by type',
    header: [
      'metric',
      'system',
      'type',
      'score',
      'segments',
      'matched',
      'in output',
      'in reference',
    ],
    rows: metrics.flatMap((metric) =>
      (metric.breakdown ?? []).flatMap((types, system) =>
        types.map(({ type, score, scored, matched, inOutput, inReference }) => [
          metric.key,
          systems[system],
          type,
          { value: score, digits: digits ?? digitsFor(metric) },
          ...[scored, matched, inOutput, inReference].map((value) => ({ value, digits: 0 })),
        ]),
      ),
    ),
  };
}

import { segmentScores, totalScore, type Measurements } from '../analysis/measurements.ts';
import { digitsFor } from './numbers.ts';
import type { Cell, Table } from './table.ts';

/** A row for each system, and a column for each metric. */
export function systemTable({ systems, metrics }: Measurements, digits?: number): Table {
  return {
    header: ['system', ...metrics.map(({ key }) => key)],
    rows: systems.map((name, system) => [
      name,
      ...metrics.map((metric) => ({
        value: totalScore(metric, system),
        digits: digits ?? digitsFor(metric),
      })),
    ]),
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
  return { header: ['system', 'segment', ...metrics.map(({ key }) => key)], rows };
}

import { formatNumber } from './numbers.ts';

/** A number, with how many decimals people are shown. Formats for programs keep them all. */
export interface Figure {
  value: number | null;
  digits: number;
}

/** A string is always text, whatever it looks like. */
export type Cell = string | Figure;

export interface Table {
  header: string[];
  rows: Cell[][];
}

export function cellText(cell: Cell): string {
  return typeof cell === 'string' ? cell : formatNumber(cell.value, cell.digits);
}

export function isNumericColumn({ rows }: Table, column: number): boolean {
  return rows.some((row) => typeof row[column] === 'object');
}

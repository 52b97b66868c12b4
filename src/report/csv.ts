import Papa from 'papaparse';
import { withoutFormula } from '../files/csv/formulas.ts';
import { flattened, type Cell, type Table } from './table.ts';

function field(cell: Cell): string | number | null {
  return typeof cell === 'string' ? withoutFormula(cell) : cell.value;
}

/** RFC 4180, with every decimal. A score that does not exist is an empty field. */
export function csvTable(table: Table): string {
  const { header, rows } = flattened(table);
  const fields = [header, ...rows].map((row) => row.map(field));
  // Where spreadsheets split at semicolons or tabs, what follows one must not start a cell.
  const quotes = (value: unknown): boolean => typeof value === 'string' && /[;\t]/.test(value);
  return `${Papa.unparse(fields, { quotes })}\r\n`;
}

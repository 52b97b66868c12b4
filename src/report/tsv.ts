import { withoutFormula } from '../files/csv/formulas.ts';
import { flattened, type Cell, type Table } from './table.ts';
import { printable } from './terminal.ts';

function field(cell: Cell): string {
  return typeof cell === 'string' ? withoutFormula(printable(cell)) : String(cell.value ?? '');
}

/** Without quoting, and with every decimal. A score that does not exist is an empty field. */
export function tsvTable(table: Table): string {
  const { header, rows } = flattened(table);
  return [header, ...rows].map((row) => `${row.map(field).join('\t')}\n`).join('');
}

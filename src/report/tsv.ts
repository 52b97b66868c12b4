import { flattened, type Cell, type Table } from './table.ts';
import { printable } from './terminal.ts';

/** A spreadsheet would run text that starts like a formula. An apostrophe keeps it text. */
export function withoutFormula(text: string): string {
  return /^\s*[=+\-@]/.test(text) ? `'${text}` : text;
}

function field(cell: Cell): string {
  return typeof cell === 'string' ? withoutFormula(printable(cell)) : String(cell.value ?? '');
}

/** Without quoting, and with every decimal. A score that does not exist is an empty field. */
export function tsvTable(table: Table): string {
  const { header, rows } = flattened(table);
  return [header, ...rows].map((row) => `${row.map(field).join('\t')}\n`).join('');
}

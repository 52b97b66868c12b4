import { cellText, isNumericColumn, type Cell, type Table } from './table.ts';

/** Spells out control characters, which a terminal would obey. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60]/g;

function widthOf(text: string): number {
  return text.replace(/\p{M}/gu, '').replace(WIDE, '..').length;
}

/** Aligned columns, for people. */
export function terminalTable(table: Table): string {
  const isMarked = (cell: Cell): boolean => typeof cell === 'object' && cell.mark !== undefined;
  const hasMarks = table.header.map((_, column) => table.rows.some((row) => isMarked(row[column])));
  const rows = [table.header, ...table.rows].map((row) =>
    row.map(
      (cell, column) =>
        printable(cellText(cell)) + (hasMarks[column] && !isMarked(cell) ? ' ' : ''),
    ),
  );
  const widths = table.header.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, widthOf(row[column])), 0),
  );
  const numeric = widths.map((_, column) => isNumericColumn(table, column));
  const pad = (text: string, column: number): string => {
    const gap = ' '.repeat(widths[column] - widthOf(text));
    return numeric[column] ? gap + text : text + gap;
  };
  rows.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return rows.map((row) => `${row.map(pad).join('  ').trimEnd()}\n`).join('');
}

// What sheets and delimited files share: rows of cells as a table of units, and edits by cell.
import { remember } from '../base/memo.ts';
import type { Edits, TextDocument, TextUnit, UnitTable } from '../model/document.ts';
import type { Row } from './grid.ts';

/** By a row's number, then by column from 0, with gaps. */
export type CellEdits = ReadonlyMap<number, readonly (string | undefined)[]>;

/** From 0: "A", and after "Z", "AA". */
export function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnLetters(Math.floor(column / 26) - 1) + letter;
}

export function cellPlace(table: string, row: number, column: number): string {
  return `${table ? `${table}, row` : 'Row'} ${row}, column ${columnLetters(column)}`;
}

/** `table` is its index in the document. */
export function cellTable(table: number, name: string, rows: readonly Row[]): UnitTable {
  const filled = rows.filter(({ cells }) => cells.some((text) => text.trim() !== ''));
  const indices = new Map(filled.map(({ number }, row) => [number, row]));
  const unitAt = (number: number, column: number, text: string): TextUnit => ({
    address: cellAddress(table, number, column),
    place: cellPlace(name, number, column),
    text,
    kind: 'cell',
    cell: { table, row: indices.get(number) as number, column },
  });
  return {
    name,
    rows: filled.map(({ number, cells }) => ({
      number,
      cells: cells.map((text, column) =>
        text.trim() ? [unitAt(number, column, text)] : undefined,
      ),
    })),
    rowName: ({ number }) => `row ${number}`,
    columnName: columnLetters,
    blank: ({ number }, column) => unitAt(number, column, ''),
  };
}

/** A merged cell is in each of its rows, and among the units once. */
export function documentOf(tables: UnitTable[], rest: Partial<TextDocument> = {}): TextDocument {
  const units = new Set<TextUnit>();
  for (const { cells } of tables.flatMap(({ rows }) => rows))
    for (const cell of cells) cell?.forEach((unit) => units.add(unit));
  return { units: [...units], tables, unread: [], notices: [], ...rest };
}

export function cellAddress(table: number, row: number, column: number): string {
  return `${table}:${row}:${column}`;
}

export function cellAt(address: string): [table: number, row: number, column: number] {
  const [table, row, column] = address.split(':').map(Number);
  return [table, row, column];
}

/** By the table's index. */
export function cellEdits({ texts }: Edits): Map<number, CellEdits> {
  const tables = new Map<number, Map<number, string[]>>();
  for (const [address, text] of texts) {
    const [table, row, column] = cellAt(address);
    const rows = remember(tables, table, () => new Map<number, string[]>());
    remember(rows, row, () => [])[column] = text;
  }
  return tables;
}

// Which table, row and cell of a translation stands for which of its original.
import type { TableRow, TextDocument, TextUnit, UnitTable } from '../../model/document.ts';
import { pairInOrder, type Match } from './likeness.ts';

export type Cell = readonly TextUnit[];

export interface TableMatch {
  source: UnitTable;
  target: UnitTable;
  rows: { rows: Match<TableRow>; cells: Match<Cell>[] }[];
}

function cellText(cell: Cell | undefined): string {
  return cell?.map(({ text }) => text).join(' ') ?? '';
}

function rowText({ cells }: TableRow): string {
  return cells.map(cellText).join(' ');
}

function widthOf({ rows }: UnitTable): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
}

function cellsOf(table: UnitTable, row: TableRow | undefined, width: number): Cell[] {
  const { blank } = table;
  if (!row || !blank) return row?.cells.filter((cell) => cell !== undefined) ?? [];
  return Array.from({ length: width }, (_, column) => row.cells[column] ?? [blank(row, column)]);
}

function matchTable(source: UnitTable, target: UnitTable): TableMatch {
  const width = Math.max(widthOf(source), widthOf(target));
  const rows = pairInOrder(source.rows, target.rows, rowText).map((both) => {
    const [from, to] = [cellsOf(source, both[0], width), cellsOf(target, both[1], width)];
    // The column is part of what a cell says, so equal rows are never paired by their texts.
    const cells =
      from.length === to.length
        ? from.map((cell, i): Match<Cell> => [cell, to[i]])
        : pairInOrder(from, to, cellText);
    return { rows: both, cells };
  });
  return { source, target, rows };
}

export function matchTables(source: TextDocument, target: TextDocument): TableMatch[] {
  const [from, to] = [source, target].map(({ tables }) =>
    tables.filter(({ rows }) => rows.length > 0),
  );
  // The width is given as a number, which weighs as a dose does.
  const textOf = (table: UnitTable): string =>
    `${9000 + widthOf(table)} ${table.rows.slice(0, 20).map(rowText).join(' ')}`;
  return pairInOrder(from, to, textOf).flatMap(([one, other]) =>
    one && other ? matchTable(one, other) : [],
  );
}

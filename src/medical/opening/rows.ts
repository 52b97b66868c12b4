// The rows of linked columns as pairs, and every unit that is in none of them.
import {
  holdsText,
  type TableRow,
  type TextDocument,
  type TextUnit,
  type Unchecked,
} from '../../model/document.ts';
import type { Pair } from '../pairs.ts';
import type { Sentence } from '../sentences.ts';
import { cellText, type Column } from './columns.ts';
import type { Link } from './links.ts';

export interface Layout {
  document: TextDocument;
  columns: Column[];
  headers: TableRow[];
}

function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** Ids that only count the rows say less than the row's own number. */
function idColumnOf(columns: readonly Column[], { block }: Column): Column | undefined {
  const isCounter = ({ index }: Column): boolean =>
    block.rows.every(
      ({ cells }) =>
        !/^\d+$/.test(cellText(cells[index])) ||
        Number(cellText(cells[index])) <= block.rows.length + 1,
    ) && block.rows.some(({ cells }) => cellText(cells[index]) === '1');
  return columns.find((one) => one.block === block && one.role === 'id' && !isCounter(one));
}

/** Each row's two cells. Above the header, only a row that has both is part of the table. */
function rowsOf({ source, target }: Link<Column>): [TableRow | undefined, TableRow | undefined][] {
  const { above, rows } = source.block;
  if (source.block === target.block) {
    const hasBoth = ({ cells }: TableRow): boolean =>
      !!cellText(cells[source.index]) && !!cellText(cells[target.index]);
    return [...above.filter(hasBoth), ...rows].map((row) => [row, row]);
  }
  const [from, to] = [rows, target.block.rows].map(
    (all) => new Map(all.map((row) => [row.number, row])),
  );
  const numbers = [...new Set([...from.keys(), ...to.keys()])].sort((a, b) => a - b);
  return numbers.map((number) => [from.get(number), to.get(number)]);
}

/** `links` are all that are checked, which decides how much a place has to say. */
export function pairsOfLink(
  { columns }: Layout,
  link: Link<Column>,
  links: readonly Link<Column>[],
): Pair[] {
  const { source, target } = link;
  const { table } = target.block;
  const hasTables =
    links.some((other) => other.target.block.table.name !== table.name) ||
    table.name.startsWith('Table');
  const hasColumns = links.some((other) => other !== link && other.target.block === target.block);
  const ids = idColumnOf(columns, source);
  const pairs: Pair[] = [];
  let last: (TextUnit | undefined)[] = [];
  for (const [from, to] of rowsOf(link)) {
    const cells = [from?.cells[source.index], to?.cells[target.index]];
    const isEmpty = cells.map((cell) => !cell?.some(holdsText));
    const isRepeat = cells.every((cell, side) => cell?.[0] === last[side]);
    const isHeading = cells.some(
      (cell, side) => cell?.[0]?.isWide && isEmpty[1 - side] && !cells[1 - side],
    );
    last = cells.map((cell) => cell?.[0]);
    if (isEmpty.every(Boolean) || isRepeat || isHeading) continue;
    const row = (to ?? from) as TableRow;
    const address = [
      hasTables && table.name,
      table.rowName(row),
      hasColumns && `column ${table.columnName(target.index)}`,
    ];
    const where = capitalised(address.filter(Boolean).join(', '));
    const own = row.id ?? (ids && cellText(from?.cells[ids.index]));
    const id = own && !/\s/.test(own) ? own : row.id;
    const sentences = (units: readonly TextUnit[]): Sentence[] =>
      units.map(({ text, address, isDate }) => ({
        text,
        address,
        block: pairs.length,
        start: 0,
        where,
        ...(id && { id: hasTables || hasColumns ? `${id} (${where})` : id }),
        ...(isDate && { isDate }),
      }));
    const blank =
      cells[1]?.slice(0, 1) ?? (to && table.blank ? [table.blank(to, target.index)] : []);
    const [sources = [], targets = []] = cells.map((cell) => cell?.filter(holdsText));
    pairs.push({ source: sentences(sources), target: sentences(isEmpty[1] ? blank : targets) });
  }
  return pairs;
}

function reasonFor(
  unit: TextUnit,
  column: Column | undefined,
  isLeftOut: (column: Column) => boolean,
): string | undefined {
  if (unit.kind !== 'cell') return 'It stands outside the table of the two languages.';
  if (!column) return 'It stands above the table, with no translation beside it.';
  const isLabel =
    column.role === 'document' ? !/\d\s?\p{L}|[.?!]$/u.test(unit.text) : !/\S\s+\S/.test(unit.text);
  if ((column.role === 'id' || column.role === 'document') && isLabel) return undefined;
  if (isLeftOut(column)) return 'It is in another language than the one chosen.';
  if (column.role === 'ignore') return 'Its column was left out.';
  if (column.role === 'reference') return 'Its column is a reference.';
  return unit.isWide
    ? 'It spans the columns, with no translation beside it.'
    : 'No column beside it is its original or its translation.';
}

/** `leftOut` are the links of languages that were not chosen. */
export function uncheckedOf(
  { document, columns, headers }: Layout,
  pairs: readonly Pair[],
  leftOut: readonly Link<Column>[],
): Unchecked[] {
  const read = new Set(
    pairs.flatMap(({ source, target }) => [...source, ...target].map(({ address }) => address)),
  );
  for (const { cells } of headers) for (const unit of cells.flat()) read.add(unit?.address);
  const homes = new Map<TextUnit, Column>();
  for (const column of columns)
    for (const { cells } of column.block.rows)
      cells[column.index]?.forEach((unit) => homes.set(unit, column));
  const isLeftOut = ({ key }: Column): boolean =>
    leftOut.some(({ source, target }) => source.key === key || target.key === key);
  return document.units.flatMap((unit) => {
    if (read.has(unit.address) || !holdsText(unit)) return [];
    const reason = reasonFor(unit, homes.get(unit), isLeftOut);
    return reason ? { place: unit.place, reason } : [];
  });
}

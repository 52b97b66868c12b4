// From the cells of a sheet or a delimited file to a header and rows.
import { noticeOf, type Notice } from '../base/notices.ts';
import { listed, plural } from '../base/wording.ts';
import type { Dialect } from '../model/draft.ts';
import { FileError, MAX_COLUMNS } from './limits.ts';

export interface Row {
  /** From 1, as a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

export interface TableOptions {
  /** A workbook's sheet, by name or by number from 1. */
  sheet?: string;
  encoding?: string;
  /** Whether a row names the columns. Left out, it is judged from the cells. */
  header?: boolean;
  /** Recognises the headers that the caller expects, which finds them under titles and in sheets. */
  knows?: (header: string) => boolean;
}

export interface Grid {
  /** Trimmed. Each is empty where the table has no header. */
  header: string[];
  /** The header's row, from 1. */
  headerRow?: number;
  /** Each as wide as the header. */
  rows: string[][];
  /** The row, or the line of JSON, that each of `rows` came from, counting from 1. */
  rowNumbers: number[];
  dialect?: Dialect;
  notices: Notice[];
}

/** How far down a header is looked for. */
export const HEAD_ROWS = 30;
const MAX_SHEET_ROWS = 2 ** 20;

export function filledCount(cells: readonly string[]): number {
  return cells.reduce((count, cell) => count + (cell.trim() === '' ? 0 : 1), 0);
}

/** Short, and no sentence or number: "Ref. 2" or "Source text", but not "Stop now." */
export function isNameLike(cell: string): boolean {
  const name = cell.trim();
  if (name.length > 60 || name.split(/\s+/).length > 5 || /^[-+\d.,]+$/.test(name)) return false;
  return !/[.?!。？！]["”]?$/.test(name) || /^(ref|no|n[uú]m|seg|doc|src|orig|trad)\.$/i.test(name);
}

function knownCount({ cells }: Row, { knows }: TableOptions): number {
  return cells.filter((cell) => cell.trim() !== '' && isNameLike(cell) && knows?.(cell.trim()))
    .length;
}

/** The row that is most like a header, and how many expected names it has. */
export function findHeader(rows: readonly Row[], options: TableOptions): [number, number] {
  const head = rows.slice(0, HEAD_ROWS);
  const counts = head.map(({ cells }) => filledCount(cells));
  const usual = counts.toSorted((a, b) => a - b)[Math.floor(counts.length * 0.75)];
  // Titles and notes are narrower than the table under them.
  const first = Math.max(
    0,
    counts.findIndex((count) => count >= Math.min(2, usual) && count >= usual / 2),
  );
  let best: [number, number] = [first, head[first] ? knownCount(head[first], options) : 0];
  for (let index = 0; index < head.length; index++) {
    const known = knownCount(head[index], options);
    const mayFollow = best[1] < 2 || counts[index] > counts[best[0]];
    if (known >= 2 && known > best[1] && mayFollow) best = [index, known];
    // Under a row of sentences the table has begun, and "Date, Fecha" is one more row.
    const sentences = head[index].cells.filter((cell) => /\p{L} .*[.?!]$|[。？！]$/u.test(cell));
    if (sentences.length > 1 && counts[index] >= usual) break;
  }
  return best;
}

function namesColumns(rows: readonly Row[], at: number, known: number): boolean {
  const names = rows[at].cells.filter((cell) => cell.trim() !== '');
  if (known >= 2) return true;
  if (!names.every(isNameLike)) return false;
  if (known === 1) return true;
  // Unknown names count only over cells of another kind, such as sentences or numbers.
  const below = rows.slice(at + 1, at + HEAD_ROWS).flatMap(({ cells }) => cells);
  return names.length > 1 && below.filter((cell) => !isNameLike(cell)).length > below.length / 2;
}

/** In delimited text, a row of another width than the header is a sign of a stray separator. */
export function checkWidths(path: string, body: readonly Row[], width: number): Notice[] {
  const wide = body.find(({ cells }) => filledCount(cells.slice(width)) > 0);
  if (wide) {
    throw new FileError(
      'bad-file',
      path,
      `this row has ${plural(wide.cells.length, 'cell')}, but the first has ${width}. Put ` +
        'quotation marks around a cell that holds the separator, or save the table as XLSX.',
      `row ${wide.number}`,
    );
  }
  const short = body.filter(({ cells }) => cells.length < width).map(({ number }) => number);
  if (short.length === 0 || short.length === body.length) return [];
  return [
    noticeOf(
      'short-rows',
      `${path}: fewer cells than columns in row ${listed(short)}. The rest count as empty.`,
    ),
  ];
}

/** In a lone column, as in plain text, an empty cell is a segment. */
function withGaps(body: readonly Row[], first: number): Row[] {
  const cells = new Map(body.map((row) => [row.number, row.cells]));
  const length = Math.min((body.at(-1)?.number ?? 0) - first + 1, body.length + MAX_SHEET_ROWS);
  return Array.from({ length }, (_, i) => ({
    number: first + i,
    cells: cells.get(first + i) ?? [''],
  }));
}

export function checkColumnCount(path: string, width: number): void {
  if (width <= MAX_COLUMNS) return;
  const problem = `a table may have ${plural(MAX_COLUMNS, 'column')}, and this one has more. Remove some.`;
  throw new FileError('too-large', path, problem);
}

export function gridOf(
  path: string,
  all: readonly Row[],
  options: TableOptions,
  isDelimited: boolean,
): Grid {
  const filled = all.filter(({ cells }) => cells.some((cell) => cell.trim() !== ''));
  if (filled.length === 0) throw new FileError('bad-file', path, 'this is empty. Give a table.');
  const [at, known] = findHeader(filled, options);
  const hasHeader = options.header ?? (!options.knows || namesColumns(filled, at, known));
  const top = filled[at];
  let body = filled.slice(hasHeader ? at + 1 : 0);
  const width = isDelimited
    ? top.cells.length
    : body.reduce((most, { cells }) => Math.max(most, cells.length), top.cells.length);
  checkColumnCount(path, width);
  const notices = isDelimited ? checkWidths(path, body, width) : [];
  const padded = (cells: string[]): string[] =>
    cells.length === width ? cells : Array.from({ length: width }, (_, i) => cells[i] ?? '');
  const header = padded(hasHeader ? top.cells.map((cell) => cell.trim()) : []);
  if (hasHeader && width > 1) {
    // Joined exports and printed pages repeat the header.
    body = body.filter(({ cells }) => header.some((name, i) => name !== (cells[i] ?? '').trim()));
  }
  if (width === 1) body = withGaps(body, hasHeader ? top.number + 1 : top.number);
  return {
    header,
    ...(hasHeader && { headerRow: top.number }),
    rows: body.map(({ cells }) => padded(cells)),
    rowNumbers: body.map(({ number }) => number),
    notices,
  };
}

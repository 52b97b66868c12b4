// A table's columns, each with what its header and its cells say that it is.
import { sameLanguage } from '../../base/tags.ts';
import { isNameLike } from '../../files/grid.ts';
import { guessLanguage } from '../../language/guess.ts';
import { holdsText, type TableRow, type TextUnit, type UnitTable } from '../../model/document.ts';
import { headingOf, isHeaderRow, type Heading } from './headers.ts';

/** A document, a column, or one language of a file. */
export interface Text {
  /** Stays the same when the same files are read again. */
  key: string;
  label: string;
  /** Its file's index. */
  file: number;
  /** Up to a few hundred of its texts, without empty ones. */
  sample: string[];
  /** Where a header or the file names it, or the text leaves no doubt. */
  lang?: string;
  /** The same, or else the best guess. */
  likelyLang?: string;
  /** How many of its words point to each language. */
  votes: ReadonlyMap<string, number>;
  role?: Heading['role'] | 'ignore';
}

export interface Column extends Text {
  block: Block;
  index: number;
  header: string;
  subject: string;
  /** A header, the file or the user has said what it is. */
  isStated: boolean;
  isChosen?: boolean;
}

/** The rows under one header. */
export interface Block {
  table: UnitTable;
  header?: TableRow;
  rows: TableRow[];
  /** What stands above the table, such as a title. */
  above: TableRow[];
}

const SAMPLE_SIZE = 300;
/** As "msg_dose", "A-12" and "7", but not "5mg". */
const KEY = /^(\d+|\p{L}[\p{L}\d]*([_.:/#-][\p{L}\d]+)+|\p{L}+\d+)$/u;

export function cellText(cell: readonly TextUnit[] | undefined): string {
  return (
    cell
      ?.map(({ text }) => text)
      .join(' ')
      .trim() ?? ''
  );
}

export function sampled<T>(items: readonly T[], size = SAMPLE_SIZE): T[] {
  const step = Math.ceil(items.length / size);
  return items.filter((_, i) => i % step === 0);
}

export function languagesOf(
  sample: readonly string[],
  stated?: string,
): Pick<Text, 'lang' | 'likelyLang' | 'votes'> {
  const { code, isSure, votes } = guessLanguage(sample);
  return { lang: stated ?? (isSure ? code : undefined), likelyLang: stated ?? code, votes };
}

export function isIn({ likelyLang }: Text, lang: string | undefined): boolean {
  return sameLanguage(likelyLang, lang);
}

/** Without a header, titles are the lone cells at the top that an empty row parts from the table. */
function titleCount(rows: readonly TableRow[]): number {
  const first = rows.findIndex(({ cells }) => cells.filter(cellText).length > 1);
  return rows.findLastIndex((row, i) => i < first && rows[i + 1].number > row.number + 1) + 1;
}

/** `header` is the user's word on whether the first row of several cells names the columns. */
export function blocksOf(
  table: UnitTable,
  header?: boolean,
): { blocks: Block[]; headers: TableRow[] } {
  const blocks: Block[] = [{ table, rows: [], above: [] }];
  const headers: TableRow[] = [];
  const textsOf = (row: TableRow): string[] => Array.from(row.cells, cellText);
  let isAtTop = true;
  for (const row of table.rows) {
    const [block, texts] = [blocks[blocks.length - 1], textsOf(row)];
    const filled = texts.filter(Boolean);
    // Under a row as wide, one known name is a word of the text, as in "Spanish, Espagnol".
    const isWidest =
      isAtTop && block.rows.every(({ cells }) => cells.filter(cellText).length < filled.length);
    const isChosen = header && headers.length === 0 && filled.length > 1;
    if (table.columns || header === false || !(isChosen || isHeaderRow(texts, isWidest))) {
      block.rows.push(row);
      isAtTop &&=
        filled.length < 2 ||
        (block.rows.length < 10 && filled.filter((text) => !isNameLike(text)).length < 2);
      continue;
    }
    headers.push(row);
    if (isAtTop) Object.assign(block, { header: row, above: block.rows, rows: [] });
    // Joined exports and printed pages repeat the header.
    else if (String(block.header && textsOf(block.header)) !== String(texts))
      blocks.push({ table, header: row, rows: [], above: [] });
    isAtTop = false;
  }
  if (!blocks[0].header && !table.columns)
    blocks[0].above = blocks[0].rows.splice(0, titleCount(blocks[0].rows));
  return { blocks: blocks.filter(({ rows, above }) => rows.length + above.length > 0), headers };
}

function mostly(sample: readonly string[], test: (text: string, i: number) => boolean): boolean {
  return sample.filter(test).length >= 0.7 * sample.length;
}

/** "Item" and "Unit" head texts as often as ids, so the cells have the last word. */
function roleOf(
  { role }: Heading,
  sample: readonly string[],
  isFirstOfMany: boolean,
): Text['role'] {
  const isDistinct = new Set(sample).size >= 0.8 * sample.length;
  if (role === 'id') {
    const isId = mostly(sample, (text) => KEY.test(text) || (isDistinct && !/\s/.test(text)));
    return isId ? role : undefined;
  }
  const isKey = (text: string, i: number): boolean =>
    KEY.test(text) && !(Number(text) <= Number(sample[i - 1]));
  return role ?? (isFirstOfMany && isDistinct && mostly(sample, isKey) ? 'id' : undefined);
}

/** A merged header, such as "Spanish" over a medicine and its dose, heads the columns under it. */
function headerOver({ header, rows }: Block, index: number): string {
  const nearest = header?.cells.slice(0, index + 1).findLast(cellText);
  const isUnder = nearest?.[0].isWide && rows.some(({ cells }) => cellText(cells[index]));
  return cellText(isUnder ? nearest : header?.cells[index]);
}

export function columnsOf(block: Block, file: number): Column[] {
  const { table, rows } = block;
  const all = block.header ? [block.header, ...rows] : rows;
  const width = all.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const filled = Array.from({ length: width }, (_, index) => ({
    index,
    header: table.columns?.[index].label ?? headerOver(block, index),
    cells: rows.flatMap(({ cells }) => (cells[index]?.some(holdsText) ? [cells[index]] : [])),
  })).filter(({ header, cells }) => header !== '' || cells.length > 0);
  return filled.map(({ index, header, cells }, rank) => {
    const sample = sampled(cells).map(cellText);
    const heading = table.columns ? { ...table.columns[index], subject: '' } : headingOf(header);
    const role = roleOf(heading, sample, rank === 0 && filled.length > 2 && !heading.lang);
    return {
      key: `${table.name}|${table.columns?.[1]?.lang}|${all[0]?.number}|${index}`,
      label: header || `Column ${table.columnName(index)}`,
      file,
      sample,
      ...languagesOf(sample, heading.lang),
      role,
      block,
      index,
      header,
      subject: heading.subject,
      isStated: heading.lang !== undefined || role === 'source' || role === 'translation',
    };
  });
}

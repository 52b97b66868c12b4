// A workbook's sheets and cells. The zip and XML readers read it, so that their limits hold.
import type { InputFile } from '../../model/draft.ts';
import type { Row } from '../grid.ts';
import { FileError, MAX_COLUMNS } from '../limits.ts';
import { OfficeFile } from '../office.ts';
import { childOf, childrenOf, descendantsOf, textOf, type XmlElement } from '../xml/read.ts';
import { dateText, formattedText, numberFormat, numberText, type NumberFormat } from './numbers.ts';
import { fontOf, runsOf, shownRuns, type Font, type StringRun } from './strings.ts';

export interface SheetEntry {
  name: string;
  /** Its XML file in the archive. */
  entry: string;
  isHidden: boolean;
}

export interface Workbook {
  office: OfficeFile;
  entry: string;
  sheets: SheetEntry[];
  strings: StringRun[][];
  styles: { format: NumberFormat; font: Font }[];
  countsFrom1904: boolean;
}

/** Rows count from 1 and columns from 0. */
export interface Merge {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export interface Sheet {
  /** Those with text. A cell that is merged downwards is in each of its rows. */
  rows: Row[];
  merges: Merge[];
  hidden: number[];
  dates: [row: number, column: number][];
  /** Formulas without a result. */
  failures: [row: number, column: number][];
  /** What is left of the XML without its rows. */
  rest?: XmlElement;
}

const TRUE = /^(1|true)$/;
const PLAIN = { format: numberFormat(0, undefined), font: {} };

export async function openWorkbook(file: InputFile, office = xmlPartsOf(file)): Promise<Workbook> {
  const entry = office.linked('', 'officeDocument') ?? 'xl/workbook.xml';
  const book = await office.parse(entry);
  const links = office.links(entry);
  const sheets = descendantsOf(book, 'sheet').map(({ attributes: { name = '', id, state } }) => ({
    name,
    entry: links.find((link) => link.id === id)?.entry ?? '',
    isHidden: /hidden/i.test(state ?? ''),
  }));
  if (sheets.length === 0 || sheets.some((sheet) => !office.has(sheet.entry)))
    throw new FileError('bad-file', file.path, 'this is no whole workbook. Save it again as XLSX.');
  const strings: StringRun[][] = [];
  await office.parse(
    stringsEntryOf(office, entry),
    (element) => element.name === 'si' && strings.push(runsOf(element)) > 0,
  );
  const sheet = await office.parse(office.linked(entry, 'styles'));
  const custom = childrenOf(childOf(sheet, 'numfmts'), 'numfmt');
  const codes = new Map(
    custom.map(({ attributes }) => [attributes.numfmtid, attributes.formatcode]),
  );
  const fonts = childrenOf(childOf(sheet, 'fonts'), 'font').map(fontOf);
  const styles = childrenOf(childOf(sheet, 'cellxfs'), 'xf').map(
    ({ attributes: { numfmtid = '0', fontid } }) => ({
      format: numberFormat(Number(numfmtid), codes.get(numfmtid)),
      font: fonts[Number(fontid)] ?? {},
    }),
  );
  const countsFrom1904 = TRUE.test(childOf(book, 'workbookpr')?.attributes.date1904 ?? '');
  return { office, entry, sheets, strings, styles, countsFrom1904 };
}

function xmlPartsOf(file: InputFile): OfficeFile {
  return new OfficeFile(file, (name) => /\.(xml|rels)$/i.test(name));
}

export function stringsEntryOf(office: OfficeFile, book: string): string {
  return office.linked(book, 'sharedStrings') ?? 'xl/sharedStrings.xml';
}

export function styleOf({ styles }: Workbook, cell: XmlElement): Workbook['styles'][number] {
  return styles[Number(cell.attributes.s ?? 0)] ?? PLAIN;
}

function cellText(cell: XmlElement, book: Workbook, isRounded: boolean): string {
  const { t: type } = cell.attributes;
  const { format, font } = styleOf(book, cell);
  const value = textOf(childOf(cell, 'v'));
  const worded = (runs: readonly StringRun[]): string =>
    formattedText(shownRuns(runs, font).join(''), format);
  if (type === 'inlineStr') return worded(runsOf(childOf(cell, 'is')));
  if (value === '' || type === 'e') return value;
  if (type === 's') return worded(book.strings[Number(value)] ?? []);
  if (font.isStruck) return '';
  if (type === 'str' || type === 'd') return worded([{ text: value }]);
  if (type === 'b') return TRUE.test(value) ? 'TRUE' : 'FALSE';
  if (format.isDate) return dateText(Number(value), book.countsFrom1904);
  return numberText(Number(value), format, isRounded);
}

/** From 0, for an address such as "AB12". */
export function columnOf(address: string): number {
  const letters = [...address.replace(/\d+$/, '').toUpperCase()];
  return letters.reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function mergeOf({ attributes: { ref = '' } }: XmlElement): Merge {
  const [from, to = from] = ref.replaceAll('$', '').split(':');
  const [top, bottom] = [from, to].map((address) => Number(/\d+$/.exec(address)?.[0]));
  return { top, bottom, left: columnOf(from), right: columnOf(to) };
}

/** The cells under a merged one are not shown, whatever they still hold. */
function applyMerges({ rows, merges }: Sheet): void {
  const indices = new Map(rows.map(({ number }, index) => [number, index]));
  for (const { top, bottom, left, right } of merges) {
    const first = indices.get(top);
    const text = rows[first ?? -1]?.cells[left];
    if (first === undefined || !text) continue;
    for (let at = first; at < rows.length && rows[at].number <= bottom; at++) {
      const { cells } = rows[at];
      while (cells.length <= left) cells.push('');
      cells.fill('', left, right + 1)[left] = text;
    }
  }
}

/** With `isRounded`, every number is as its format shows it. */
export async function readSheet(book: Workbook, entry: string, isRounded = false): Promise<Sheet> {
  const sheet: Sheet = { rows: [], merges: [], hidden: [], dates: [], failures: [] };
  let number = 0;
  sheet.rest = await book.office.parse(entry, (row, { length: depth }) => {
    if (row.name === 'mergecell') return sheet.merges.push(mergeOf(row)) > 0;
    if (row.name !== 'row' || depth > 2) return false;
    number = Number(row.attributes.r ?? number + 1);
    const cells: string[] = [];
    let column = -1;
    for (const cell of childrenOf(row, 'c')) {
      const { r: address, t: type = 'n' } = cell.attributes;
      column = Math.min(address ? columnOf(address) : column + 1, MAX_COLUMNS);
      const text = cellText(cell, book, isRounded);
      if (text !== '') cells[column] = text;
      if (type === 'e' || (text === '' && type !== 'str' && childOf(cell, 'f')))
        sheet.failures.push([number, column]);
      else if (type === 'd' || (type === 'n' && text !== '' && styleOf(book, cell).format.isDate))
        sheet.dates.push([number, column]);
    }
    if (cells.every((cell) => cell.trim() === '')) return true;
    sheet.rows.push({ number, cells: Array.from(cells, (cell) => cell ?? '') });
    if (TRUE.test(row.attributes.hidden ?? '')) sheet.hidden.push(number);
    return true;
  });
  applyMerges(sheet);
  return sheet;
}

/** By its name, or by its number from 1. */
export function sheetCalled<One extends { name: string }>(
  sheets: readonly One[],
  wanted: string,
  path: string,
): One {
  const chosen =
    sheets.find(({ name }) => name.trim().toLowerCase() === wanted.trim().toLowerCase()) ??
    sheets[Number(wanted) - 1];
  if (chosen) return chosen;
  const names = sheets.map(({ name }) => name).join(', ');
  throw new FileError('bad-option', path, `there is no sheet "${wanted}". Choose from ${names}.`);
}

// Workbooks are read with the zip and XML readers, so that their limits hold and hidden rows show.
import { noticeOf, type Message, type Notice } from '../../base/notices.ts';
import { listed, plural } from '../../base/wording.ts';
import type { InputFile } from '../../model/draft.ts';
import { findHeader, gridOf, type Grid, type Row, type TableOptions } from '../grid.ts';
import { FileError, MAX_COLUMNS } from '../limits.ts';
import { OfficeFile } from '../office.ts';
import {
  childOf,
  childrenOf,
  descendantsOf,
  textOf,
  walkXml,
  type Visitor,
  type XmlElement,
} from '../xml/read.ts';

export interface SheetGrid extends Grid {
  sheet: string;
  sheets: string[];
  /** The sheet's XML file in the archive. */
  entry: string;
  /** Set where no sheet was chosen, and several could be meant. */
  doubt?: Message;
}

interface Workbook {
  sheets: { name: string; entry: string; isHidden: boolean }[];
  strings: string[];
  /** The number format of each cell style. */
  formats: string[];
  countsFrom1904: boolean;
  walk(entry: string | undefined, visit?: Visitor): XmlElement | undefined;
}

interface Sheet {
  rows: Row[];
  hidden: number[];
  /** Cells' addresses. */
  dates: string[];
  failures: string[];
}

export const BOOK = 'xl/workbook.xml';
const TRUE = /^(1|true)$/;

/** Without phonetic guides, and with Excel's escapes such as _x000D_ undone. */
export function richText(element: XmlElement | undefined): string {
  return [element, ...childrenOf(element, 'r')]
    .map((run) => textOf(childOf(run, 't')))
    .join('')
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replaceAll('\r\n', '\n');
}

function builtInFormat(id: number): string {
  if (id === 9 || id === 10) return id === 9 ? '0%' : '0.00%';
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 58) ? 'ymd' : '';
}

function openWorkbook(file: InputFile): Workbook {
  const office = new OfficeFile(file, (name) => /\.(xml|rels)$/i.test(name));
  const walk: Workbook['walk'] = (entry, visit) => {
    const xml = office.read(entry);
    return xml === undefined ? undefined : walkXml(xml, file.path, visit);
  };
  const book = walk(BOOK);
  const links = office.links(BOOK);
  const sheets = descendantsOf(book, 'sheet').map(({ attributes: { name = '', id, state } }) => ({
    name,
    entry: links.find((link) => link.id === id)?.entry ?? '',
    isHidden: /hidden/i.test(state ?? ''),
  }));
  if (sheets.length === 0 || sheets.some(({ entry }) => !office.has(entry)))
    throw new FileError('bad-file', file.path, 'this is no whole workbook. Save it again as XLSX.');
  const strings: string[] = [];
  walk(
    office.linked(BOOK, 'sharedStrings'),
    (element) => element.name === 'si' && strings.push(richText(element)) > 0,
  );
  const styles = walk(office.linked(BOOK, 'styles'));
  const custom = childrenOf(childOf(styles, 'numfmts'), 'numfmt');
  const formats = childrenOf(childOf(styles, 'cellxfs'), 'xf').map(({ attributes: { numfmtid } }) =>
    (
      custom.find(({ attributes }) => attributes.numfmtid === numfmtid)?.attributes.formatcode ??
      builtInFormat(Number(numfmtid))
    ).replace(/"[^"]*"|\[[^\]]*\]|\\./g, ''),
  );
  const countsFrom1904 = TRUE.test(childOf(book, 'workbookpr')?.attributes.date1904 ?? '');
  return { sheets, strings, formats, countsFrom1904, walk };
}

function dateText(days: number, countsFrom1904: boolean): string {
  const seconds = Math.round((days - (countsFrom1904 ? 24107 : 25569)) * 86400);
  const [date, time] = (new Date(seconds * 1000).toJSON() ?? `${days}T`).split('T');
  const clock = time.replace(/(:00)?\.000Z$/, '');
  if (Number.isInteger(days)) return date;
  return days < 1 ? clock : `${date} ${clock}`;
}

function cellText(cell: XmlElement, address: string, book: Workbook, sheet: Sheet): string {
  const { t: type, s: style } = cell.attributes;
  if (type === 'inlineStr') return richText(childOf(cell, 'is'));
  const value = textOf(childOf(cell, 'v'));
  if (type === 'e' || (value === '' && type !== 'str' && childOf(cell, 'f')))
    sheet.failures.push(address);
  if (value === '' || type === 'e' || type === 'str') return value;
  if (type === 's') return book.strings[Number(value)] ?? '';
  if (type === 'b') return TRUE.test(value) ? 'TRUE' : 'FALSE';
  const format = book.formats[Number(style ?? 0)] ?? '';
  if (type === 'd' || /[ymdhs]/i.test(format)) {
    sheet.dates.push(address);
    return type === 'd' ? value : dateText(Number(value), book.countsFrom1904);
  }
  // Spreadsheets show 15 digits, and store 0.1 + 0.2 with more.
  const shown = (number: number): string => String(Number(number.toPrecision(15)));
  return format.includes('%') ? `${shown(Number(value) * 100)}%` : shown(Number(value));
}

/** From 0, for an address such as "AB12". */
export function columnOf(address: string): number {
  const letters = [...address.replace(/\d+$/, '').toUpperCase()];
  return letters.reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function readSheet(book: Workbook, entry: string): Sheet {
  const sheet: Sheet = { rows: [], hidden: [], dates: [], failures: [] };
  let number = 0;
  book.walk(entry, (row) => {
    if (row.name !== 'row') return false;
    number = Number(row.attributes.r ?? number + 1);
    const cells: string[] = [];
    let column = -1;
    for (const cell of childrenOf(row, 'c')) {
      const address = cell.attributes.r;
      column = Math.min(address ? columnOf(address) : column + 1, MAX_COLUMNS);
      const text = cellText(cell, address ?? `row ${number}`, book, sheet);
      if (text !== '') cells[column] = text;
    }
    if (cells.every((cell) => cell.trim() === '')) return true;
    sheet.rows.push({ number, cells: Array.from(cells, (cell) => cell ?? '') });
    if (TRUE.test(row.attributes.hidden ?? '')) sheet.hidden.push(number);
    return true;
  });
  return sheet;
}

function noticesOf(where: string, { hidden, dates, failures }: Sheet, grid: Grid): Notice[] {
  const inBody = (address: string): boolean =>
    Number(/\d+$/.exec(address)?.[0]) > (grid.headerRow ?? 0);
  const [dated, failed] = [dates.filter(inBody), failures.filter(inBody)];
  return [
    hidden.length > 0 &&
      noticeOf(
        'hidden-rows',
        `${where}: ${plural(hidden.length, 'hidden row')} (${listed(hidden)}) read like the others. ` +
          'Delete rows to leave them out.',
      ),
    dated.length > 0 &&
      noticeOf(
        'date-cells',
        `${where}: a date or time in ${listed(dated)}. If it was typed as text, such as "1/2", the ` +
          'spreadsheet changed it: format the column as text and type it again.',
      ),
    failed.length > 0 &&
      noticeOf(
        'failed-formulas',
        `${where}: a formula without a result in ${listed(failed)}. Text that starts with "=" or "-" needs a ` +
          'cell formatted as text.',
      ),
  ].filter((notice) => notice !== false);
}

export function readWorkbook(file: InputFile, options: TableOptions): SheetGrid {
  const book = openWorkbook(file);
  const sheets = book.sheets.map(({ name }) => name);
  let candidates = book.sheets.filter(({ isHidden }) => !isHidden);
  if (options.sheet !== undefined) {
    const wanted = options.sheet.trim().toLowerCase();
    const chosen =
      book.sheets.find(({ name }) => name.trim().toLowerCase() === wanted) ??
      book.sheets[Number(wanted) - 1];
    const problem = `there is no sheet "${options.sheet}". Choose from ${sheets.join(', ')}.`;
    if (!chosen) throw new FileError('bad-option', file.path, problem);
    candidates = [chosen];
  }
  const read = candidates
    .map(({ name, entry }) => ({ name, entry, ...readSheet(book, entry) }))
    .filter(({ rows }) => rows.length > 0);
  if (read.length === 0)
    throw new FileError('bad-file', file.path, 'the sheet is empty. Choose another.', undefined, {
      sheet: true,
    });
  const likely = [
    read.filter(({ rows }) => findHeader(rows, options)[1] >= 2),
    read.filter(({ rows }) => rows.filter(({ cells }) => cells.length > 1).length > 1),
    read,
  ].find(({ length }) => length > 0) as typeof read;
  const [sheet] = likely;
  const grid = gridOf(file.path, sheet.rows, options, false);
  const names = likely.map(({ name }) => `"${name}"`).join(', ');
  return {
    ...grid,
    sheet: sheet.name,
    sheets,
    entry: sheet.entry,
    notices: noticesOf(`${file.path}, sheet "${sheet.name}"`, sheet, grid),
    ...(likely.length > 1 && {
      doubt: {
        message: `${file.path} has a table in each of the sheets ${names}. Choose one.`,
        remedy: { sheet: true },
      },
    }),
  };
}

// The one table of a workbook that a test bed is read from.
import { noticeOf, type Notice } from '../../base/notices.ts';
import { listed, plural } from '../../base/wording.ts';
import type { InputFile } from '../../model/draft.ts';
import { columnLetters } from '../cells.ts';
import type { FileTable } from '../format.ts';
import { findHeader, gridOf, type TableOptions } from '../grid.ts';
import { FileError } from '../limits.ts';
import { openWorkbook, readSheet, sheetCalled, type Sheet } from './workbook.ts';

function sheetNotices(where: string, sheet: Sheet, headerRow = 0): Notice[] {
  const { hidden, dates, failures } = sheet;
  const [dated, failed] = [dates, failures].map((cells) =>
    cells.flatMap(([row, column]) => (row > headerRow ? columnLetters(column) + row : [])),
  );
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

export async function readWorkbook(
  file: InputFile,
  options: TableOptions,
): Promise<Omit<FileTable, 'format'>> {
  const book = await openWorkbook(file);
  const sheets = book.sheets.map(({ name }) => name);
  const candidates =
    options.sheet === undefined
      ? book.sheets.filter(({ isHidden }) => !isHidden)
      : [sheetCalled(book.sheets, options.sheet, file.path)];
  const read: (Sheet & { name: string })[] = [];
  for (const { name, entry } of candidates) {
    const sheet = await readSheet(book, entry);
    if (sheet.rows.length > 0) read.push({ name, ...sheet });
  }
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
    notices: sheetNotices(`${file.path}, sheet "${sheet.name}"`, sheet, grid.headerRow),
    ...(likely.length > 1 && {
      doubt: {
        message: `${file.path} has a table in each of the sheets ${names}. Choose one.`,
        remedy: { sheet: true },
      },
    }),
  };
}

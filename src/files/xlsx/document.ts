// Every sheet of a workbook, hidden ones too.
import type { TextDocument, Unchecked, UnitTable } from '../../model/document.ts';
import type { InputFile } from '../../model/draft.ts';
import { cellPlace, cellTable, documentOf } from '../cells.ts';
import { checkColumnCount, type TableOptions } from '../grid.ts';
import { childOf, descendantsOf, textOf } from '../xml/read.ts';
import { columnOf, openWorkbook, readSheet, sheetCalled } from './workbook.ts';
import type { Merge, Sheet, Workbook } from './workbook.ts';

export { write } from './write.ts';

/** The rows of a merged cell share its unit, so that a correction goes to the cell that is shown. */
function shareMerged({ rows }: UnitTable, merges: readonly Merge[]): void {
  const indices = new Map(rows.map(({ number }, index) => [number, index]));
  for (const { top, bottom, left, right } of merges) {
    const first = indices.get(top) ?? -1;
    const cell = rows[first]?.cells[left];
    if (!cell) continue;
    cell[0].isWide = right > left;
    for (let at = first; at < rows.length && rows[at].number <= bottom; at++)
      rows[at].cells[left] = cell;
  }
}

/** Text that stands beside the cells. */
async function unreadOf(
  { office }: Workbook,
  entry: string,
  name: string,
  { failures, rows, rest }: Sheet,
): Promise<Unchecked[]> {
  const cells = new Map(rows.map((row) => [row.number, row.cells]));
  // Beside a text, such a cell is a missing translation.
  const unread = failures
    .filter(([row]) => !cells.get(row)?.some((text) => /\p{L} /u.test(text)))
    .map(([row, column]) => ({
      place: cellPlace(name, row, column),
      reason: 'A formula without a result.',
    }));
  const margins = textOf(childOf(rest, 'headerfooter')).replace(
    /&"[^"]*"|&K\w{6}|&\w|Page|of/g,
    '',
  );
  if (/\p{L}/u.test(margins))
    unread.push({ place: `${name}, header or footer`, reason: 'Text in the printed margin.' });
  for (const link of office.links(entry)) {
    if (!/^(comments|drawing)$/.test(link.type)) continue;
    const part = await office.parse(link.entry);
    for (const { attributes } of descendantsOf(part, 'comment')) {
      const { ref = 'A1' } = attributes;
      const place = cellPlace(name, Number(/\d+$/.exec(ref)?.[0]), columnOf(ref));
      unread.push({ place, reason: 'A comment on the cell.' });
    }
    descendantsOf(part, 'txbody')
      .filter((box) => textOf(box).trim() !== '')
      .forEach((_, i) =>
        unread.push({ place: `${name}, text box ${i + 1}`, reason: 'A text box.' }),
      );
    if (descendantsOf(part, 'graphicframe').length > 0)
      unread.push({ place: `${name}, chart`, reason: 'A chart or a diagram.' });
  }
  return unread;
}

export async function read(file: InputFile, options: TableOptions): Promise<TextDocument> {
  const book = await openWorkbook(file);
  const wanted = options.sheet && sheetCalled(book.sheets, options.sheet, file.path);
  const [tables, unread]: [UnitTable[], Unchecked[][]] = [[], []];
  for (const [index, one] of book.sheets.entries()) {
    const sheet = await readSheet(book, one.entry, true);
    for (const { cells } of sheet.rows) checkColumnCount(file.path, cells.length);
    const name = `Sheet "${one.name}"`;
    const table = { ...cellTable(index, name, sheet.rows), sheet: one.name };
    const dates = new Set(sheet.dates.map(([row, column]) => cellPlace(name, row, column)));
    if (dates.size > 0)
      for (const unit of documentOf([table]).units) unit.isDate = dates.has(unit.place);
    shareMerged(table, sheet.merges);
    unread.push(await unreadOf(book, one.entry, name, sheet));
    if (wanted && wanted !== one) {
      const reason = 'Another sheet was chosen.';
      unread.push(documentOf([table]).units.map(({ place }) => ({ place, reason })));
      table.rows = [];
    }
    tables.push(table);
  }
  return documentOf(tables, { unread: unread.flat() });
}

import writeExcelFile, {
  type Cell as SheetCell,
  type CellObject,
  type Feature,
} from 'write-excel-file/universal';
import * as markup from 'write-excel-file/utility';
import { CotejoError } from '../base/errors.ts';
import { messagesOf } from '../base/notices.ts';
import type { Report } from './report.ts';
import { cellText, flattened, type Cell, type Table } from './table.ts';

// Excel's limits. It calls a workbook that passes one damaged.
const MAX_ROWS = 1_048_576;
const MAX_CELL_LENGTH = 32_767;
const MAX_NAME_LENGTH = 31;

const WIDEST_COLUMN = 60;
const ROWS_MEASURED = 100;

function textCell(text: string): CellObject {
  if (text.length > MAX_CELL_LENGTH) refuse(`a cell holds ${MAX_CELL_LENGTH} characters`);
  // Excel reads "_x000A_" as an escape, and the text format stops editing from making a formula.
  return { type: String, value: text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_'), format: '@' };
}

function sheetCell(cell: Cell): SheetCell {
  if (typeof cell === 'string') return textCell(cell);
  if (cell.value === null) return null;
  const format = (0).toFixed(cell.digits);
  return { type: Number, value: cell.value, format, ...(cell.best && { fontWeight: 'bold' }) };
}

function refuse(limit: string): never {
  throw new CotejoError('too-large', `In XLSX, ${limit} at most. Export CSV instead.`);
}

function sheetName(title: string, earlier: string[]): string {
  const name = title
    .replace(/[[\]:*?/\\'\p{Cc}]/gu, ' ')
    .slice(0, MAX_NAME_LENGTH)
    .trim();
  const isTaken = earlier.some((other) => other.toLowerCase() === name.toLowerCase());
  return name && !isTaken ? name : `Sheet ${earlier.length + 1}`;
}

function notesTable({ tables, notices = [], command }: Report): Table[] {
  const notes = [...tables.flatMap((table) => table.notes ?? []), ...messagesOf(notices)];
  const rows = [...notes, ...(command ? [command] : [])].map((note) => [note]);
  return rows.length > 0 ? [{ title: 'Notes', header: ['note'], rows }] : [];
}

/** A sheet for each table, and one for the notes. Text is stored as text, never as a formula. */
export async function xlsxReport(report: Report): Promise<Uint8Array<ArrayBuffer>> {
  const names: string[] = [];
  const sheets = [...report.tables, ...notesTable(report)].map((table) => {
    const { title = '', header, rows } = flattened(table);
    if (rows.length >= MAX_ROWS) refuse(`a sheet holds ${MAX_ROWS} rows`);
    const sheet = sheetName(title, names);
    names.push(sheet);
    const measured = [header, ...rows.slice(0, ROWS_MEASURED)];
    const columns = header.map((_, column) => {
      const lengths = measured.map((row) => cellText(row[column]).length);
      return { width: Math.min(WIDEST_COLUMN, Math.max(...lengths) + 2) };
    });
    const top = header.map((value): SheetCell => ({ type: String, value, fontWeight: 'bold' }));
    const data = [top, ...rows.map((row) => row.map(sheetCell))];
    return { sheet, columns, data, stickyRowsCount: 1 };
  });
  const blob = await writeExcelFile(sheets).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

/** A table to fill in, with a drop-down in one column, and a second sheet that explains it. */
export interface Form {
  name: string;
  columns: { header: string; width: number }[];
  /** The cells that are given. The rest of each row is to be filled in. */
  rows: string[][];
  /** Each option is its name, and then cells that explain it. */
  choice: { column: number; options: string[][]; prompt: string };
  guide: { name: string; title: string; paragraphs: string[] };
}

const GUIDE_WIDTHS = [24, 60, 44, 10];
const LINE_HEIGHT = 16;
const SHEET_FILE = 'xl/worksheets/sheet{id}.xml';

/** Its options are cells of the guide, since a list of its own could hold no comma. */
function dropDown({ rows, choice, guide }: Form, firstOption: number): Feature<Blob> {
  const [top, bottom] = [1, Math.max(1, rows.length)].map((row) =>
    markup.getCellAddress(row, choice.column),
  );
  const options = `'${guide.name}'!$A$${firstOption}:$A$${firstOption + choice.options.length - 1}`;
  const opening = markup.getOpeningTagMarkup('dataValidation', {
    ...{ type: 'list', errorStyle: 'warning', allowBlank: 1, sqref: `${top}:${bottom}` },
    ...{ showInputMessage: 1, prompt: choice.prompt, showErrorMessage: 1, error: choice.prompt },
  });
  const rule = `${opening}<formula1>${markup.sanitizeTextContent(options)}</formula1></dataValidation>`;
  const inserted = (xml: string): string =>
    markup.insertElementMarkupAccordingToOrderOfSiblings(
      xml,
      `<dataValidations count="1">${rule}</dataValidations>`,
      markup.getOrderOfSiblings(SHEET_FILE, 'worksheet') ?? [],
      'worksheet',
    );
  return {
    files: {
      transform: {
        [SHEET_FILE]: {
          transform: (xml, _, { sheetIndex }) => (sheetIndex === 0 ? inserted(xml) : xml),
        },
      },
    },
  };
}

export async function xlsxForm(form: Form): Promise<Uint8Array<ArrayBuffer>> {
  const { name, columns, rows, choice, guide } = form;
  const wrapped = (text: string, style?: CellObject): CellObject => ({
    ...textCell(text),
    ...{ wrap: true, alignVertical: 'top', ...style },
  });
  const table = [
    columns.map(({ header }) => wrapped(header, { fontWeight: 'bold' })),
    ...rows.map((row) =>
      columns.map((_, at) =>
        wrapped(row[at] ?? '', {
          ...{ wrap: at > 0, bottomBorderStyle: 'thin', bottomBorderColor: '#cccccc' },
          ...(at < row.length && { backgroundColor: '#f3f1ea' }),
        }),
      ),
    ),
  ];
  // Spreadsheets do not fit a row to merged cells.
  const across = GUIDE_WIDTHS.reduce((a, b) => a + b) * 0.9;
  const paragraph = (text: string): CellObject[] => {
    const height = LINE_HEIGHT * (Math.ceil(text.length / across) + 0.5);
    return [wrapped(text, { columnSpan: GUIDE_WIDTHS.length, height })];
  };
  const opening = [
    [wrapped(guide.title, { fontWeight: 'bold', fontSize: 14, wrap: false })],
    ...guide.paragraphs.flatMap((text) => text.split(/\s*\n\s*/)).map(paragraph),
  ];
  const options = choice.options.map((cells) =>
    cells.map((text, at) => wrapped(text, at === 0 ? { fontWeight: 'bold' } : {})),
  );
  const sheets = [
    {
      sheet: name,
      data: table,
      columns: columns.map(({ width }) => ({ width })),
      stickyRowsCount: 1,
    },
    {
      sheet: guide.name,
      data: [...opening, ...options],
      columns: GUIDE_WIDTHS.map((width) => ({ width })),
    },
  ];
  const blob = await writeExcelFile(sheets, {
    features: [dropDown(form, opening.length + 1)],
  }).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

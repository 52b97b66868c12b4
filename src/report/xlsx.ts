import writeExcelFile, {
  type Cell as SheetCell,
  type CellObject,
} from 'write-excel-file/universal';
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

export function textCell(text: string): CellObject {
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

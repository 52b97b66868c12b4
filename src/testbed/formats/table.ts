import type { InputFile } from '../draft.ts';
import { FileError } from '../limits.ts';
import { decodeText } from '../text.ts';
import { formatOf } from './format.ts';
import type { Grid, TableOptions } from './grid.ts';
import type { JsonGrid } from './jsonl.ts';
import type { SheetGrid } from './xlsx.ts';

export type { TableOptions };

export interface FileTable extends Grid, Partial<Omit<SheetGrid & JsonGrid, keyof Grid>> {
  format: 'csv' | 'tsv' | 'xlsx' | 'jsonl';
}

/**
 * Reads CSV, TSV, XLSX or JSON Lines as strings, without titles and empty rows. A file with another
 * extension is read as delimited text. Pass on the result's `warnings`, and stop at its `doubt`.
 */
export async function readTable(file: InputFile, options: TableOptions = {}): Promise<FileTable> {
  const format = formatOf(file);
  if (format === 'xml' || format === 'zip')
    throw new FileError('bad-file', file.path, 'give a table: CSV, TSV, XLSX or JSON Lines.');
  if (format === 'xlsx')
    return { format, ...(await import('./xlsx.ts')).readWorkbook(file, options) };
  const text = decodeText(file.bytes, file.path, options.encoding);
  if (format === 'jsonl')
    return { format, ...(await import('./jsonl.ts')).readJsonLines(text, file.path) };
  const { readDelimited } = await import('./delimited.ts');
  const grid = readDelimited(text, file.path, format === 'csv' ? ',' : '\t', options);
  return { format: format === 'csv' ? 'csv' : 'tsv', ...grid };
}

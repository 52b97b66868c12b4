// What a format's folder offers.
import type { Message } from '../base/notices.ts';
import type { InputFile } from '../model/draft.ts';
import type { Grid, TableOptions } from './grid.ts';
import type { Units, WantedLanguages } from './units.ts';

export interface FileTable extends Grid {
  format: string;
  /** In a workbook: the sheet that was read, and all that there are. */
  sheet?: string;
  sheets?: string[];
  /** Set where no sheet was chosen, and several could be meant. */
  doubt?: Message;
  /** In JSON: for each column, the rows from 0 that lack the field or have null. */
  absent?: number[][];
}

export interface TableFormat {
  extensions: RegExp;
  readTable(file: InputFile, options: TableOptions): Promise<Omit<FileTable, 'format'>>;
}

/** These share their extensions, and are told apart by their root element. */
export interface XmlFormat {
  root: string;
  readUnits(text: string, path: string, wanted: WantedLanguages): Promise<Units>;
}

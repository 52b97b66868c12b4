// What a format's folder offers.
import type { Message } from '../base/notices.ts';
import type { Edits, TextDocument } from '../model/document.ts';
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
  document?: LoadDocument;
}

/** These share their extensions, and are told apart by their root element. */
export interface XmlFormat {
  root: string;
  readUnits(text: string, path: string, wanted: WantedLanguages): Promise<Units>;
  document?: LoadDocument;
}

export interface WriteOptions extends TableOptions {
  /** Who made the corrections, where the format tracks changes. Without one it gives a clean copy. */
  author?: string;
  /** The file whose units are the models of additions. */
  original?: InputFile;
}

/** A format's `document.ts`: every unit of a file, with no guess at headers, totals or sheets. */
export interface DocumentFormat {
  read(file: InputFile, options: TableOptions): Promise<TextDocument>;
  /** Absent where corrections cannot be written back. */
  write?(file: InputFile, edits: Edits, options: WriteOptions): Promise<Uint8Array>;
  /** A correction as it reads once it is written, where that differs. */
  asWritten?(text: string): string;
}

export type LoadDocument = () => Promise<DocumentFormat>;

/** Running text, which the medical check reads and a test bed does not. */
export interface ProseFormat {
  extensions: RegExp;
  document: LoadDocument;
}

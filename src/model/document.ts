// A document is units with addresses. Reading, pairing, coverage and writing back all use them.
import type { Notice } from '../base/notices.ts';

/** A paragraph, a cell or a translation unit's text. */
export interface TextUnit {
  /** Finds it again when the same file is read again. */
  address: string;
  /** For people, as in "Table 1, row 3, column 2". */
  place: string;
  /** As a reader sees it. An inline tag that stands for a value is `{name}`. */
  text: string;
  /** The tags in the text, each with its braces. */
  placeholders?: readonly string[];
  kind: 'paragraph' | 'heading' | 'item' | 'cell';
  /** The run of text that it belongs to, such as the body, one footnote or one text box. */
  flow?: string;
  /** Units of one document that look alike have the same. */
  style?: string;
  /** Indices into the document's tables, their rows and their cells. */
  cell?: { table: number; row: number; column: number };
  /** A merged cell that reaches into the next column. */
  isWide?: boolean;
  /** A spreadsheet's date, which may have been typed as something else. */
  isDate?: boolean;
}

export interface TableRow {
  /** From 1, as the file's own program counts. */
  number: number;
  /** The file's own name for the row, such as a translation unit's id. */
  id?: string;
  /** By column, with gaps. A cell in Word may have several paragraphs. */
  cells: (readonly TextUnit[] | undefined)[];
}

/** What a format itself says of a column. */
export interface StatedColumn {
  label: string;
  lang?: string;
  role?: 'source' | 'translation' | 'reference' | 'remark';
}

/** A sheet, a table in a text, or a bilingual file's units with a column for each language. */
export interface UnitTable {
  /** As in `Sheet "Doses"`. Empty where the file has no other. */
  name: string;
  sheet?: string;
  rows: TableRow[];
  /** Where the format names the columns, no row is a header. */
  columns?: StatedColumn[];
  rowName(row: TableRow): string;
  columnName(column: number): string;
  /** An empty cell that a translation can be written into. */
  blank?(row: TableRow, column: number): TextUnit;
}

/** Text that no check has seen. */
export interface Unchecked {
  place: string;
  reason: string;
}

export interface TextDocument {
  /** In reading order, those in tables too. */
  units: TextUnit[];
  tables: UnitTable[];
  /** Text that is in no unit, such as comments. */
  unread: Unchecked[];
  notices: Notice[];
}

export interface AddedUnit {
  text: string;
  /** The unit of the original that it translates. */
  model: TextUnit;
  /** The address of a unit of this file that translates one in the model's style. */
  twin?: string;
}

/** New paragraphs, or a new row or table, whose units take their cells from their models. */
export interface Addition {
  shape: 'paragraphs' | 'row' | 'table';
  side: 'before' | 'after';
  /** The address of the unit that it goes beside. A row goes beside that unit's row. */
  beside: string;
  /** It goes beside the whole table that holds that unit. */
  isOutside?: boolean;
  units: AddedUnit[];
}

export interface Edits {
  /** By address. A paragraph that is emptied goes. */
  texts: ReadonlyMap<string, string>;
  /** In the order in which they are to stand. */
  additions: readonly Addition[];
  /** For an empty cell that gets a text: the address of its original, where that is in the same file. */
  originals?: ReadonlyMap<string, string>;
}

/** Finds placeholders, and keeps them when it splits a text. */
export const PLACEHOLDER = /(\{\{[^{}\n]+\}\}|\{[^{}\n]+\})/g;

export function holdsText({ text }: Pick<TextUnit, 'text'>): boolean {
  return /[^\s\p{Cf}]/u.test(text);
}

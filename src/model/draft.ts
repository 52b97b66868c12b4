// What was found in a user's files, with a guess at the role of each part, before it is a test bed.
import type { Message, Notice } from '../base/notices.ts';
import type { Annotation } from './annotation.ts';

export interface InputFile {
  /** With its folders, which hint at its role, as in "bed/refs/refA.txt". */
  path: string;
  bytes: Uint8Array;
  /** What the user gave it as. Such files replace the other files' parts of that role. */
  role?: Role;
  /** For outside scores: the metric's name, where the user gave one. */
  metric?: string;
}

export const ROLES = [
  'source',
  'reference',
  'system',
  'document',
  'id',
  'label',
  'score',
  'ignore',
] as const;

export type Role = (typeof ROLES)[number];

/** Where each line of a part stands in its file. A line of plain text has no need of one. */
export type Place =
  /** Rows and the column count from 1, as in a spreadsheet. */
  | {
      kind: 'cells';
      sheet?: string;
      column: number;
      header: string;
      rows: readonly number[];
      dialect?: Dialect;
    }
  | { kind: 'elements'; spans: readonly (Span | undefined)[] };

/** How delimited text was written. Corrections are written the same way. */
export interface Dialect {
  separator: string;
  isQuoted: boolean;
}

/** An XML element with its tags, as offsets into the decoded file. */
export interface Span {
  start: number;
  end: number;
}

/** A text file, a table's column, or one language of an XML file. */
export interface Part {
  /** Stays the same when the same files are read again. */
  key: string;
  /** The file and column, for people. */
  origin: string;
  role: Role;
  /** The name of the system, the reference or the outside metric. */
  name: string;
  lines: readonly string[];
  /** For outside scores: whose they are, and which way is better. */
  system?: string;
  higherIsBetter?: boolean;
  /** For outside scores whose file has them: the output that each was given to. */
  scored?: readonly string[];
  /** The path of its file. */
  path?: string;
  /** The column's header, or the like, in a file of several parts. */
  label?: string;
  lang?: string;
  /** The id of each line, by which files are aligned. */
  ids?: readonly string[];
  /** The lines, from 0, for which the file has nothing, such as untranslated units. */
  absent?: readonly number[];
  place?: Place;
  /** For each line, where the file is CoNLL-U or bracketed trees. */
  annotations?: readonly Annotation[];
  /** Why the role needs the user's word. The command and the library stop at it. */
  doubt?: Message;
}

export interface FileReading {
  path: string;
  format: string;
  /** Present where the encoding can be chosen. */
  encoding?: string;
  /** Present for a workbook. */
  sheets?: string[];
  sheet?: string;
  /** Present for a table: whether a row was taken for the columns' names. */
  header?: boolean;
  /** Why the sheet needs the user's word. */
  doubt?: Message;
}

export type FileChoices = Pick<FileReading, 'encoding' | 'sheet' | 'header'>;

/** The user's corrections. */
export interface Choices extends FileChoices {
  /** By a file's path. The same settings at the top are for all other files. */
  files?: Record<string, FileChoices>;
  /** Roles by a column's header or number, in any letter case. The other guesses follow them. */
  columns?: Readonly<Record<string, Role>>;
  /** The languages, where the user knows them: they choose among a file's own. */
  lang?: string;
  sourceLang?: string;
  /** How many tab-separated references each line of a plain reference file holds. */
  referencesPerLine?: number;
  /** With "check", a bilingual file's target is what is judged, whatever alternatives it lists. */
  purpose?: 'score' | 'check';
  /** By a part's key. */
  parts?: Record<string, Partial<Pick<Part, 'role' | 'name' | 'system' | 'higherIsBetter'>>>;
}

export interface Draft {
  files: FileReading[];
  parts: Part[];
  /** The languages, where a file names them. */
  lang?: string;
  sourceLang?: string;
  notices: Notice[];
  /** Files that hold no texts, such as a bed's README.md and human.tsv. They were not read. */
  extras?: InputFile[];
}

/**
 * A role, or what stands in for one until the other parts are known. A "target" leans to a
 * reference and a "translation" to a system; a "language" is a source or a target; an
 * "alternative" is an XLIFF proposal; "unknown" is a system unless something speaks against it.
 */
export type Hint = Role | 'target' | 'translation' | 'language' | 'alternative' | 'unknown';

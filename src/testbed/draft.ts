// What was found in a user's files, with a guess at the role of each part, before it is a test bed.

export interface InputFile {
  /** With its folders, which hint at its role, as in "bed/refs/refA.txt". */
  path: string;
  bytes: Uint8Array;
}

export type Role = 'source' | 'reference' | 'system' | 'document' | 'id' | 'score' | 'ignore';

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
}

export interface FileReading {
  path: string;
  format: string;
  /** Present where the encoding can be chosen. */
  encoding?: string;
  /** Present for a workbook. */
  sheets?: string[];
  sheet?: string;
}

/** The user's corrections. */
export interface Choices {
  /** By a file's path. */
  files?: Record<string, Pick<FileReading, 'encoding' | 'sheet'>>;
  /** By a part's key. */
  parts?: Record<string, Partial<Pick<Part, 'role' | 'name' | 'system' | 'higherIsBetter'>>>;
}

export interface Draft {
  files: FileReading[];
  parts: Part[];
  /** The languages, where a file names them. */
  lang?: string;
  sourceLang?: string;
  warnings: string[];
}

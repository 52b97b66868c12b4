import type { Role } from './testbed/draft.ts';
import type { ReadBed } from './testbed/settled.ts';

/** A file's content under its name or path. Without a role, the name and the headers decide. */
export interface BedFile {
  name: string;
  content: string | Uint8Array | ArrayBuffer | Blob;
  role?: 'source' | 'reference' | 'system' | 'score';
}

export interface ReadOptions {
  /** Roles by a column's header, its number from 1, or a text file's name. */
  columns?: Readonly<Record<string, Role>>;
  /** A workbook's sheet, by name. */
  sheet?: string;
  /** For text that is given as bytes and does not state its own. By default UTF-8. */
  encoding?: string;
  /** The target language, which chooses among those of a multilingual file. */
  lang?: string;
}

/** Reads a test bed from files in any supported format. Give the result in place of records. */
export async function readBed(
  files: Iterable<BedFile | File>,
  options: ReadOptions = {},
): Promise<ReadBed> {
  return (await import('./testbed/given.ts')).readGiven(files, options);
}

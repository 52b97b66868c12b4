// Files as a program hands them to the library.
import type { Role } from '../model/draft.ts';

/** A file's content under its name or path. Without a role, the name and the headers decide. */
export interface BedFile {
  name: string;
  content: string | Uint8Array | ArrayBuffer | Blob;
  /** For bytes that are not UTF-8 and have no byte-order mark. */
  encoding?: string;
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

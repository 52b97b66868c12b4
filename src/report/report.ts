import type { Notice } from '../base/notices.ts';
import type { Table } from './table.ts';

/** What a command prints and the page exports, in no format yet. */
export interface Report {
  title: string;
  tables: Table[];
  /** The one table that CSV and TSV hold. By default the first. */
  records?: Table;
  /** What LaTeX holds, in place of `tables`. */
  paper?: Table[];
  /** Which segments it covers, if not all. Every format gives this, and the notices. */
  filter?: string;
  /** What JSON holds: the library's result. */
  data: unknown;
  notices?: readonly Notice[];
  /** For the HTML report. Each `svg` is a whole SVG document. */
  charts?: readonly { title: string; svg: string }[];
  /** The command line that gives the same results. */
  command?: string;
}

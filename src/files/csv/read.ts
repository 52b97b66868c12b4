// CSV, TSV and cells pasted from a spreadsheet.
import Papa from 'papaparse';
import { noticeOf, type Notice } from '../../base/notices.ts';
import type { Dialect } from '../../model/draft.ts';
import {
  filledCount,
  findHeader,
  gridOf,
  HEAD_ROWS,
  type Grid,
  type Row,
  type TableOptions,
} from '../grid.ts';
import { FileError } from '../limits.ts';
import { withoutFence } from '../text/decode.ts';
import { shapeOf, tabbedCells } from './tabbed.ts';

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
}

function numbered(rows: string[][]): Row[] {
  return rows.map((cells, index) => ({ number: index + 1, cells }));
}

interface Separation {
  separator: string;
  /** Typed by hand, as in "source, reference". */
  isSpaced?: boolean;
}

/** The separator that shows the expected headers, or else that gives rows of one width. */
function separatorOf(text: string, usual: string, options: TableOptions): Separation {
  const head = text.slice(0, 1_000_000);
  const [best] = [...new Set([usual, '\t', ';', ',', '|'])]
    .map((separator) => {
      const rows = parse(head, separator, HEAD_ROWS).data.filter((cells) => filledCount(cells) > 0);
      const [at, known] = findHeader(numbered(rows), options);
      const { width, irregular, count } = shapeOf(rows.slice(at));
      const isSplit = (rows[at]?.length ?? 0) > 1;
      // Sentences hold commas, so in a TSV file even rows alone prove nothing.
      const mayDiffer = separator === usual || usual !== '\t' || !options.knows;
      const evenness =
        width > 1 && isSplit && mayDiffer ? 1 - (irregular + at / 2) / (count + at) : 0;
      const isSpaced = known >= 2 && rows[at].slice(1).every((cell) => /^ \S/.test(cell));
      return { separator, isSpaced, merit: (known >= 2 ? known : 0) + evenness };
    })
    .sort((a, b) => b.merit - a.merit);
  return best;
}

function quotedCells(text: string, path: string, { separator, isSpaced }: Separation): string[][] {
  const tight = isSpaced
    ? text.replace(new RegExp(`(^|[${separator}\\n]) *("[^"]*(?:""[^"]*)*")?`, 'g'), '$1$2')
    : text;
  const { data, errors } = parse(tight, separator);
  if (errors.length === 0) return data;
  throw new FileError(
    'bad-file',
    path,
    'a quotation mark opens a cell and does not close it. Put the whole cell in quotation marks ' +
      'and double those inside it, or save the table as XLSX.',
    `row ${(errors[0].row ?? 0) + 1}`,
  );
}

/** Every row, with nothing taken for a header or a title. */
export function delimitedRows(
  original: string,
  path: string,
  usual: ',' | '\t',
  options: TableOptions,
): { rows: Row[]; dialect: Dialect; notices: Notice[] } {
  // Excel's own first line, "sep=;", names the separator.
  const [hint = '', stated] = /^"?sep=(.)"?[,;\t]*(?=[\r\n])/i.exec(original) ?? [];
  const rest = withoutFence(original.slice(hint.length));
  const text = rest.replace(rest.includes('\n') ? /\r\n/g : /\r/g, '\n');
  const separation = stated ? { separator: stated } : separatorOf(text, usual, options);
  const { separator } = separation;
  const { cells, isQuoted, isUnsure } =
    separator === '\t'
      ? tabbedCells(text)
      : { cells: quotedCells(text, path, separation), isQuoted: true, isUnsure: false };
  const unquoted = noticeOf(
    'quotes-removed',
    `${path}: the quotation marks around cells with commas were taken for a spreadsheet's, and ` +
      'removed. If they belong to the text, save the table as CSV or XLSX.',
  );
  return {
    rows: numbered(cells),
    dialect: { separator, isQuoted },
    notices: isUnsure ? [unquoted] : [],
  };
}

export function readDelimited(
  text: string,
  path: string,
  usual: ',' | '\t',
  options: TableOptions,
): Grid {
  const { rows, dialect, notices } = delimitedRows(text, path, usual, options);
  const grid = gridOf(path, rows, options, true);
  return { ...grid, dialect, notices: [...grid.notices, ...notices] };
}

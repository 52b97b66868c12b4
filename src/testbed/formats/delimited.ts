// CSV, TSV and cells pasted from a spreadsheet.
import Papa from 'papaparse';
import { FileError } from '../limits.ts';
import {
  filledCount,
  findHeader,
  gridOf,
  HEAD_ROWS,
  type Grid,
  type Row,
  type TableOptions,
} from './grid.ts';

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
}

function numbered(rows: string[][]): Row[] {
  return rows.map((cells, index) => ({ number: index + 1, cells }));
}

/** The commonest width, and how many rows have another. */
function shapeOf(rows: readonly string[][]): { width: number; irregular: number; count: number } {
  const widths = new Map<number, number>();
  let count = 0;
  for (const cells of rows) {
    if (cells.length === 1 && cells[0].trim() === '') continue;
    widths.set(cells.length, (widths.get(cells.length) ?? 0) + 1);
    count++;
  }
  const [width, regular] = [...widths].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [0, 0];
  return { width, irregular: count - regular, count };
}

/** The separator that shows the expected headers, or else that gives rows of one width. */
function separatorOf(text: string, usual: string, options: TableOptions): string {
  const head = text.slice(0, 1_000_000);
  const [best] = [...new Set([usual, '\t', ';', ',', '|'])]
    .map((separator) => {
      const rows = parse(head, separator, HEAD_ROWS).data.filter((cells) => filledCount(cells) > 0);
      const [at, known] = findHeader(numbered(rows), options);
      const { width, irregular, count } = shapeOf(rows.slice(at));
      const isSplit = (rows[at]?.length ?? 0) > 1;
      // Sentences hold commas, so in a TSV file even rows alone prove nothing.
      const mayDiffer = separator === usual || usual !== '\t' || !options.knows;
      const evenness = width > 1 && isSplit && mayDiffer ? 1 - irregular / count : 0;
      const isSpaced = isSplit && rows[at].slice(1).every((cell) => /^ \S/.test(cell));
      return {
        separator: isSpaced && known >= 2 && separator !== '\t' ? `${separator} ` : separator,
        merit: (known >= 2 ? known : 0) + evenness,
      };
    })
    .sort((a, b) => b.merit - a.merit);
  return best.separator;
}

/** Whether quotation marks around whole cells are a writer's, in rows that split alike either way. */
function looksQuoted(rows: readonly string[][]): boolean {
  const cells = rows.flat().filter((cell) => cell !== '');
  const quoted = cells.filter((cell) => cell.startsWith('"'));
  const bare = cells.filter((cell) => !cell.startsWith('"'));
  if (bare.some((cell) => cell.includes('"'))) return false;
  if (quoted.some((cell) => cell.slice(1, -1).includes('""'))) return true;
  // Some writers quote all text, headers too, and Excel quotes every cell that has a comma.
  const top = rows.find((row) => filledCount(row) > 1) ?? [];
  if (top.length > 0 && top.every((cell) => /^("|[-\d.,]*$)/.test(cell))) return true;
  const hasComma = (cell: string): boolean => cell.includes(',');
  return quoted.length > 1 && quoted.every(hasComma) && !bare.some(hasComma);
}

/** Researchers' TSV has no quoting, and a spreadsheet's has. The reading that fits is taken. */
export function tabbedCells(text: string): string[][] {
  const plain = text.split('\n').map((line) => line.split('\t'));
  if (!/(^|[\t\n])"/.test(text)) return plain;
  const { data: quoted, errors } = parse(text, '\t');
  if (errors.length > 0) return plain;
  const [asPlain, asQuoted] = [shapeOf(plain), shapeOf(quoted)];
  if (asPlain.irregular !== asQuoted.irregular)
    return asPlain.irregular < asQuoted.irregular ? plain : quoted;
  if (plain.length !== quoted.length) return asPlain.width > 1 ? plain : quoted;
  return looksQuoted(plain) ? quoted : plain;
}

function quotedCells(text: string, path: string, separator: string): string[][] {
  const { data, errors } = parse(text, separator);
  if (errors.length === 0) return data;
  throw new FileError(
    'bad-file',
    path,
    'a quotation mark opens a cell and does not close it. Put the whole cell in quotation marks ' +
      'and double those inside it, or save the table as XLSX.',
    `row ${(errors[0].row ?? 0) + 1}`,
  );
}

export function withPlainLineEnds(text: string): string {
  return text.replace(text.includes('\n') ? /\r+\n/g : /\r/g, '\n');
}

export function readDelimited(
  original: string,
  path: string,
  usual: ',' | '\t',
  options: TableOptions,
): Grid {
  // Excel's own first line, "sep=;", names the separator.
  const [hint = '', stated] = /^"?sep=(.)"?[,;\t]*(?=[\r\n])/i.exec(original) ?? [];
  const text = withPlainLineEnds(original.slice(hint.length));
  const separator = stated ?? separatorOf(text, usual, options);
  const cells = separator === '\t' ? tabbedCells(text) : quotedCells(text, path, separator);
  return gridOf(path, numbered(cells), options, true);
}

// Researchers' TSV has no quoting, a saved spreadsheet quotes every cell that has a quotation mark,
// and the clipboard only those with a tab or a line break. The reading that fits the text is taken.
import { filledCount } from '../grid.ts';

const QUOTED = /^"[^"]*(?:""[^"]*)*"$/;

export interface Shape {
  /** The commonest number of cells. */
  width: number;
  /** How many rows have another. */
  irregular: number;
  count: number;
}

export function shapeOf(rows: readonly string[][]): Shape {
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

/** Cells as they are written, where one in quotation marks may span tabs and lines. */
function spanningCells(text: string): string[][] {
  const rows: string[][] = [[]];
  for (const [, cell, end] of text.matchAll(/("[^"]*(?:""[^"]*)*"|[^\t\n]*)(\t|\n|$)/gy)) {
    rows[rows.length - 1].push(cell);
    if (end === '') break;
    if (end === '\n') rows.push([]);
  }
  return rows;
}

/** What shows that the quotation marks around whole cells are a writer's, if anything does. */
function quotingSign(rows: readonly string[][]): 'sure' | 'commas' | undefined {
  const cells = rows.flat().filter((cell) => !/[\t\n]/.test(cell));
  const quoted = cells.filter((cell) => QUOTED.test(cell));
  const bare = cells.filter((cell) => !QUOTED.test(cell));
  if (quoted.length === 0 || bare.some((cell) => cell.includes('"'))) return undefined;
  if (quoted.some((cell) => cell.slice(1, -1).includes('""'))) return 'sure';
  // Some writers quote all text, headers too, and Excel quotes every cell that has a comma.
  const top = rows.find((row) => filledCount(row) > 1);
  if (top?.every((cell) => /^("|[-\d.,]*$)/.test(cell))) return 'sure';
  if (quoted.every((cell) => cell === '""')) return 'sure';
  const hasComma = (cell: string): boolean => cell.includes(',');
  return quoted.every(hasComma) && !bare.some(hasComma) ? 'commas' : undefined;
}

export function tabbedCells(text: string): {
  cells: string[][];
  isQuoted: boolean;
  isUnsure?: boolean;
} {
  const plain = text.split('\n').map((line) => line.split('\t'));
  if (!/(^|[\t\n])"/.test(text)) return { cells: plain, isQuoted: true };
  const spanning = spanningCells(text);
  const [asPlain, asSpanning] = [shapeOf(plain), shapeOf(spanning)];
  // A quotation that runs over several rows must not swallow them.
  const spans = asSpanning.irregular < asPlain.irregular || asPlain.width === 1;
  const rows = spans ? spanning : plain;
  const sign = quotingSign(rows);
  const unquoted = (cell: string): string =>
    (sign && QUOTED.test(cell)) || /[\t\n]/.test(cell)
      ? cell.slice(1, -1).replaceAll('""', '"')
      : cell;
  return {
    cells: rows.map((cells) => cells.map(unquoted)),
    isQuoted: spans || sign !== undefined,
    isUnsure: sign === 'commas',
  };
}

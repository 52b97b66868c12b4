// Writes corrections into CSV or TSV, leaving titles, quoting and line ends as they were.
import type { Dialect } from '../../model/draft.ts';
import { spliced, type Splice } from '../xml/write.ts';
import { withoutFormula } from './formulas.ts';

/** Each cell with its place, which the CSV library does not give. */
function cellsOf(text: string, { separator, isQuoted }: Dialect): Splice[][] {
  const quoted = isQuoted ? ' *"[^"]*(?:""[^"]*)*" *|' : '';
  const lineEnd = text.includes('\n') ? '\\r?\\n' : '\\r';
  const cell = new RegExp(`(${quoted}[^${separator}\\n]*?)([${separator}]|${lineEnd}|$)`, 'gy');
  const rows: Splice[][] = [[]];
  for (const { 1: raw, 2: end, index } of text.matchAll(cell)) {
    rows[rows.length - 1].push({ start: index, end: index + raw.length, text: raw });
    if (end === '') break;
    if (end !== separator) rows.push([]);
  }
  return rows;
}

/** `texts` are by row. Rows and the column count from 1. */
export function patchDelimited(
  text: string,
  column: number,
  dialect: Dialect,
  texts: ReadonlyMap<number, string>,
): string {
  const { separator, isQuoted } = dialect;
  const rows = cellsOf(text, dialect);
  const splices = [...texts].flatMap(([number, corrected]): Splice[] => {
    const cells = rows[number - 1];
    if (!cells) return [];
    const cell = cells[column - 1];
    const plain = withoutFormula(corrected);
    const needsQuotes =
      (separator === '\t' ? /[\t\r\n]/ : /[",;|\t\r\n]/).test(plain) ||
      (isQuoted && cell !== undefined && text.slice(cell.start, cell.end).trim().startsWith('"'));
    const written = needsQuotes ? `"${plain.replaceAll('"', '""')}"` : plain;
    if (cell) return [{ ...cell, text: written }];
    const { end } = cells[cells.length - 1];
    return [{ start: end, end, text: separator.repeat(column - cells.length) + written }];
  });
  return spliced(text, splices);
}

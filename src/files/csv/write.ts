// Writes corrections into CSV or TSV, leaving titles, quoting and line ends as they were.
import type { Dialect } from '../../model/draft.ts';
import type { CellEdits } from '../cells.ts';
import { insertion, spliced, type Splice } from '../xml/write.ts';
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

export function patchDelimited(text: string, dialect: Dialect, edits: CellEdits): string {
  const { separator, isQuoted } = dialect;
  const rows = cellsOf(text, dialect);
  const written = (corrected: string, old = ''): string => {
    const plain = withoutFormula(corrected);
    const needsQuotes =
      (separator === '\t' ? /[\t\r\n]/ : /[",;|\t\r\n]/).test(plain) ||
      (isQuoted && old.trim().startsWith('"'));
    return needsQuotes ? `"${plain.replaceAll('"', '""')}"` : plain;
  };
  const splices = [...edits].flatMap(([number, texts]) => {
    const cells = rows[number - 1];
    const changed = cells.flatMap((cell, column) =>
      texts[column] === undefined ? [] : { ...cell, text: written(texts[column], cell.text) },
    );
    const more = Array.from(texts.slice(cells.length), (one = '') => separator + written(one));
    return [...changed, insertion(cells[cells.length - 1].end, more.join(''))];
  });
  return spliced(text, splices);
}

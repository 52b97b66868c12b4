// Writes corrections into CSV or TSV, leaving titles, quoting and line ends as they were.
import { withoutFormula } from '../../../report/tsv.ts';
import { spliced, type Splice } from './markup.ts';

interface Layout {
  separator: string;
  isQuoted: boolean;
  rows: Splice[][];
}

/** Each cell with its place, which the CSV library does not give. */
function layoutOf(text: string, separator: string, isQuoted: boolean): Layout {
  const quoted = isQuoted ? ' *"[^"]*(?:""[^"]*)*" *|' : '';
  const lineEnd = text.includes('\n') ? '\\r?\\n' : '\\r';
  const cell = new RegExp(`(${quoted}[^${separator}\\n]*?)([${separator}]|${lineEnd}|$)`, 'gy');
  const rows: Splice[][] = [[]];
  for (const { 1: raw, 2: end, index } of text.matchAll(cell)) {
    const [, inner] = (isQuoted && /^ *"([^]*)" *$/.exec(raw)) || [];
    const content = inner?.replaceAll('""', '"').replaceAll('\r\n', '\n') ?? raw;
    rows[rows.length - 1].push({ start: index, end: index + raw.length, text: content });
    if (end === '') break;
    if (end !== separator) rows.push([]);
  }
  return { separator, isQuoted, rows };
}

export interface ReadColumn {
  /** From 1, as the rows are. */
  column: number;
  rows: readonly number[];
  lines: readonly string[];
}

/** `read` is what the reader found, by which its separator and quoting are known again. */
export function patchDelimited(
  text: string,
  read: { source: ReadColumn; target: ReadColumn },
  texts: ReadonlyMap<number, string>,
): string {
  const agreement = ({ rows }: Layout): number =>
    [read.source, read.target].flatMap(({ column, rows: numbers, lines }) =>
      lines.filter((line, i) => rows[numbers[i] - 1]?.[column - 1]?.text.trim() === line.trim()),
    ).length;
  const [{ separator, isQuoted, rows }] = [...',;\t|']
    .map((one) => layoutOf(text, one, true))
    .concat(layoutOf(text, '\t', false))
    .map((layout) => ({ ...layout, merit: agreement(layout) }))
    .sort((a, b) => b.merit - a.merit);
  const splices = [...texts].flatMap(([number, corrected]): Splice[] => {
    const cells = rows[number - 1];
    if (!cells) return [];
    const cell = cells[read.target.column - 1];
    const plain = withoutFormula(corrected);
    const needsQuotes =
      (separator === '\t' ? /[\t\r\n]/ : /[",;|\t\r\n]/).test(plain) ||
      (isQuoted && cell !== undefined && text.slice(cell.start, cell.end).trim().startsWith('"'));
    const written = needsQuotes ? `"${plain.replaceAll('"', '""')}"` : plain;
    if (cell) return [{ ...cell, text: written }];
    const { end } = cells[cells.length - 1];
    return [
      { start: end, end, text: separator.repeat(read.target.column - cells.length) + written },
    ];
  });
  return spliced(text, splices);
}

import { formatNumber } from './numbers.ts';
import type { Report } from './report.ts';
import { intervalText, isNumericColumn, type Cell, type Table } from './table.ts';
import { printable } from './terminal.ts';

const ESCAPES: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '`': '\\textasciigrave{}',
  "'": '\\textquotesingle{}',
  '"': '\\texttt{\\char34}',
  // At the start of a row, these would be read as arguments of the row before.
  '[': '{[}',
  '*': '{*}',
  // A run of these would become a dash.
  '-': '-{}',
  '−': '$-$',
};

export function latexText(text: string): string {
  return printable(text.replace(/[\r\n\t]+/g, ' ')).replace(
    /[\\~^<>|`'"[*−&%$#_{}]|-(?=-)/g,
    (mark) => ESCAPES[mark] ?? `\\${mark}`,
  );
}

function withMinusSigns(numbers: string): string {
  return numbers.replaceAll('-', '$$-$$');
}

function latexCell(cell: Cell): string {
  if (typeof cell === 'string') return latexText(cell);
  const value = withMinusSigns(formatNumber(cell.value, cell.digits));
  return [
    cell.best ? `\\textbf{${value}}` : value,
    cell.interval ? ` {\\scriptsize${withMinusSigns(intervalText(cell))}}` : '',
    cell.cluster ? ` {\\scriptsize(${cell.cluster})}` : '',
  ].join('');
}

/** A signature is one long word, so lines may break after its separators. */
function latexNote(note: string): string {
  return latexText(note).replace(/(\\textbar\{\}|[,+])(?=\S)/g, '$1\\allowbreak{}');
}

/** A float for a paper, which needs the booktabs package. */
function latexTable(table: Table): string {
  const { title, header, rows, notes = [] } = table;
  const line = (cells: Cell[]): string => `    ${cells.map(latexCell).join(' & ')} \\\\`;
  const alignment = header.map((_, column) => (isNumericColumn(table, column) ? 'r' : 'l'));
  return [
    '\\begin{table*}',
    '  \\centering\\small',
    `  \\begin{tabular}{${alignment.join('')}}`,
    '    \\toprule',
    line(header),
    '    \\midrule',
    ...rows.map(line),
    '    \\bottomrule',
    '  \\end{tabular}',
    ...(title ? [`  \\caption{${latexText(title)}}`] : []),
    ...notes.map((note) => `  {\\raggedright\\scriptsize ${latexNote(note)}\\par}`),
    '\\end{table*}\n',
  ].join('\n');
}

export function latexReport({ tables }: Report): string {
  return ['% Needs \\usepackage{booktabs}\n', ...tables.map(latexTable)].join('\n');
}

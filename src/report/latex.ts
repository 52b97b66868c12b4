import { messagesOf } from '../base/notices.ts';
import { filterNote } from './cautions.ts';
import { formatNumber } from './numbers.ts';
import type { Report } from './report.ts';
import { cellText, intervalText, isNumericColumn, type Cell, type Table } from './table.ts';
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
  '↓': '$\\downarrow$',
  '†': '$\\dagger$',
  '‡': '$\\ddagger$',
  '≥': '$\\geq$',
  '≤': '$\\leq$',
};

export function latexText(text: string): string {
  return printable(text.replace(/[\r\n\t]+/g, ' ')).replace(
    /[\\~^<>|`"[*−↓†‡≥≤&%$#_{}]|-(?=-)|(?<![a-z])'/g,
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
    cell.mark ? `\\rlap{$^\\${cell.mark === '†' ? 'dagger' : 'ddagger'}$}` : '',
    cell.interval ? `\\enspace{\\scriptsize${withMinusSigns(intervalText(cell))}}` : '',
    cell.cluster ? ` {\\scriptsize(${cell.cluster})}` : '',
  ].join('');
}

/** A signature is one long word, so lines may break after its separators. */
function latexNote(note: string): string {
  return latexText(note).replace(/(\\textbar\{\}|[,+=])(?=\S)/g, '$1\\allowbreak{}');
}

/** TeX sets a caption on one line first, and cannot measure one much longer. */
const LONGEST_CAPTION = 2000;
/** What a row of the table leaves less of the page for. */
const CAPTION_PER_ROW = 30;
/** How many characters fit across a page in each size. */
const SIZES = [
  ['\\small', 95],
  ['\\footnotesize\\setlength{\\tabcolsep}{4pt}', 115],
  ['\\scriptsize\\setlength{\\tabcolsep}{3pt}', 140],
] as const;

function sizeOf({ header, rows }: Table): string {
  const widest = (column: number): number =>
    rows.reduce((most, row) => Math.max(most, cellText(row[column]).length), header[column].length);
  const width = header.reduce((sum, _, column) => sum + widest(column) + 2.5, 0);
  return SIZES.find(([, most]) => width <= most)?.[0] ?? '\\tiny\\setlength{\\tabcolsep}{2pt}';
}

function spanLines({ spans = [], header }: Table): string[] {
  if (spans.length === 0) return [];
  const size = (header.length - 1) / spans.length;
  return [
    `     & ${spans.map((name) => `\\multicolumn{${size}}{c}{${latexText(name)}}`).join(' & ')} \\\\`,
    `    ${spans.map((_, at) => `\\cmidrule(lr){${2 + at * size}-${1 + (at + 1) * size}}`).join('')}`,
  ];
}

/** A float for a paper, which needs the booktabs package. */
function latexTable(table: Table, warnings: readonly string[]): string {
  const { title = '', header, rows, notes = [], caption = [], rules = [] } = table;
  const line = (cells: Cell[]): string => `    ${cells.map(latexCell).join(' & ')} \\\\`;
  const alignment = header.map((_, column) => (isNumericColumn(table, column) ? 'r' : 'l'));
  const room = Math.max(LONGEST_CAPTION / 2, LONGEST_CAPTION - CAPTION_PER_ROW * rows.length);
  let length = 0;
  const fitting = caption.filter((sentence) => (length += sentence.length) <= room);
  const text = fitting.length > 0 ? [`${title}.`, ...fitting].map(latexNote).join(' ') : '';
  const small = (note: string): string => `  {\\raggedright\\scriptsize ${latexNote(note)}\\par}`;
  const rest = caption.slice(fitting.length).map(small);
  return [
    '\\begin{table*}',
    `  \\centering${sizeOf(table)}`,
    `  \\begin{tabular}{${alignment.join('')}}`,
    '    \\toprule',
    ...spanLines(table),
    line(header),
    '    \\midrule',
    ...rows.flatMap((row, at) => [...(rules.includes(at) ? ['    \\midrule'] : []), line(row)]),
    '    \\bottomrule',
    '  \\end{tabular}',
    ...(title ? [`  \\sloppy\\caption{${text || latexText(title)}}`] : []),
    ...[...notes, ...warnings].map(small),
    // Dozens of signatures would push the table off its page.
    ...(rest.length > 0 ? ['\\end{table*}', '\\begin{table*}', ...rest] : []),
    '\\end{table*}\n',
  ].join('\n');
}

export function latexReport(report: Report): string {
  const { tables, paper, notices = [] } = report;
  const floats = paper?.map((table) => ({
    ...table,
    caption: [...filterNote(report), ...(table.caption ?? [])],
  }));
  const warnings = messagesOf(notices);
  const written = (floats ?? tables).map((table) => latexTable(table, warnings));
  return ['% Needs \\usepackage{booktabs}\n', ...written].join('\n');
}

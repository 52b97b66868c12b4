// The two layouts of Python's tabulate that sacreBLEU prints. The first row is the header.
import { stripVTControlCharacters } from 'node:util';

const HEADER_MARGIN = 2;

const LATEX: Readonly<Record<string, string>> = {
  '^': '\\^{}',
  '~': '\\textasciitilde{}',
  '\\': '\\textbackslash{}',
  '<': '\\ensuremath{<}',
  '>': '\\ensuremath{>}',
};

function widthOf(text: string): number {
  return Math.max(
    ...stripVTControlCharacters(text)
      .split('\n')
      .map((line) => [...line].length),
  );
}

function widthsOf(rows: string[][]): number[] {
  return rows[0].map((header, at) =>
    Math.max(widthOf(header) + HEADER_MARGIN, ...rows.map((row) => widthOf(row[at]))),
  );
}

/** The first column is set to the right, and the others in the middle. */
function aligned(cells: string[], widths: number[]): string[] {
  return cells.map((text, at) => {
    const spare = widths[at] - widthOf(text);
    const left = at === 0 ? spare : spare >> 1;
    return ` ${' '.repeat(left)}${text}${' '.repeat(spare - left)} `;
  });
}

export function gridTable(rows: string[][]): string[] {
  const widths = widthsOf(rows);
  const rule = ([left, line, joint, right]: string): string =>
    left + widths.map((width) => line.repeat(width + 2)).join(joint) + right;
  const lines = rows.flatMap((row, at) => {
    const cells = row.map((cell) => cell.split('\n'));
    const height = Math.max(...cells.map(({ length }) => length));
    return [
      rule(['╒═╤╕', '╞═╪╡'][at] ?? '├─┼┤'),
      ...Array.from(
        { length: height },
        (_, line) =>
          `│${aligned(
            cells.map((cell) => cell[line] ?? ''),
            widths,
          ).join('│')}│`,
      ),
    ];
  });
  return [...lines, rule('╘═╧╛')];
}

export function latexTable(rows: string[][]): string[] {
  const widths = widthsOf(rows);
  const escaped = (cell: string): string =>
    cell.replace(/[&%$#_{}^~\\<>]/g, (mark) => LATEX[mark] ?? `\\${mark}`);
  const [header, ...body] = rows.map((row) => `${aligned(row, widths).map(escaped).join('&')}\\\\`);
  return [
    `\\begin{tabular}{r${'c'.repeat(widths.length - 1)}}`,
    '\\toprule',
    header,
    '\\midrule',
    ...body,
    '\\bottomrule',
    '\\end{tabular}',
  ];
}

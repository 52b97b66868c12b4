import { formatNumber } from './numbers.ts';

/** A number, with how many decimals people are shown. Formats for programs keep them all. */
export interface Figure {
  value: number | null;
  digits: number;
  interval?: readonly [number, number] | null;
  cluster?: number | null;
  /** The best of its column, which is shown in bold. */
  best?: boolean;
  /** Significantly better or worse than a baseline. */
  mark?: '†' | '‡';
  /** How many segments it is over, where gaps leave some out. */
  scored?: number;
}

/** A string is always text, whatever it looks like. */
export type Cell = string | Figure;

export interface Table {
  header: string[];
  rows: Cell[][];
  title?: string;
  /** Lines to show under it. CSV and TSV have no place for them. */
  notes?: string[];
  /** For LaTeX: more sentences of the caption, headings over equal runs of the columns after the first, and the rows with a rule above. */
  caption?: string[];
  spans?: string[];
  rules?: number[];
}

export function intervalText({ interval, digits }: Figure): string {
  return interval ? `[${interval.map((end) => formatNumber(end, digits)).join(', ')}]` : '';
}

/** What follows a figure's value, as in " [42.63, 46.15] (2)". */
export function detailText(figure: Figure): string {
  const details = [intervalText(figure), figure.cluster && `(${figure.cluster})`];
  return (figure.mark ?? '') + details.map((detail) => (detail ? ` ${detail}` : '')).join('');
}

export function cellText(cell: Cell): string {
  return typeof cell === 'string' ? cell : formatNumber(cell.value, cell.digits) + detailText(cell);
}

export function isNumericColumn({ rows }: Table, column: number): boolean {
  return rows.some((row) => typeof row[column] === 'object');
}

/** Marks the best of some figures, and any that look the same when rounded. */
export function markBest(figures: Figure[], higherIsBetter: boolean): Figure[] {
  const values = figures.flatMap(({ value }) => value ?? []);
  if (values.length < 2) return figures;
  const top = values.reduce((a, b) => (higherIsBetter ? Math.max(a, b) : Math.min(a, b)));
  return figures.map((figure) =>
    formatNumber(figure.value, figure.digits) === formatNumber(top, figure.digits)
      ? { ...figure, best: true }
      : figure,
  );
}

const PARTS = [
  { suffix: 'low', field: 'interval', of: ({ interval }: Figure) => interval?.[0] },
  { suffix: 'high', field: 'interval', of: ({ interval }: Figure) => interval?.[1] },
  { suffix: 'cluster', field: 'cluster', of: ({ cluster }: Figure) => cluster },
  { suffix: 'segments', field: 'scored', of: ({ scored }: Figure) => scored },
] as const;

/** One number to a cell, for programs: intervals and clusters get columns of their own. */
export function flattened(table: Table): Table {
  const parts = table.header.map((_, column) =>
    PARTS.filter(({ field }) =>
      table.rows.some(({ [column]: cell }) => typeof cell === 'object' && field in cell),
    ),
  );
  if (parts.flat().length === 0) return table;
  const spread = (cell: Cell, column: number): Cell[] => {
    if (typeof cell === 'string') return [cell, ...parts[column].map(() => '')];
    const { value, digits, best } = cell;
    const extras = parts[column].map(({ field, of }) => ({
      value: of(cell) ?? null,
      digits: field === 'interval' ? digits : 0,
    }));
    return [{ value, digits, best }, ...extras];
  };
  return {
    ...table,
    header: table.header.flatMap((name, column) => [
      name,
      ...parts[column].map(({ suffix }) => `${name} ${suffix}`),
    ]),
    rows: table.rows.map((row) => row.flatMap(spread)),
  };
}

/** More metrics than this read better down the page than across it. */
const MAX_METRICS_ACROSS = 8;

/** Turns a table of systems by metrics on its side, if it has many metrics. */
export function fittedToPage(table: Table): Table {
  const { header, rows } = table;
  if (header.length - 1 <= Math.max(MAX_METRICS_ACROSS, rows.length)) return table;
  return {
    ...table,
    header: [header[0] === 'System' ? 'Metric' : 'metric', ...rows.map(([name]) => cellText(name))],
    rows: header.slice(1).map((key, column) => [key, ...rows.map((row) => row[column + 1])]),
  };
}

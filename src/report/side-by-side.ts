// The same systems on several slices or test sets.
import type { Slice } from '../analysis/compare-result.ts';
import { groupBy } from '../base/memo.ts';
import { plural } from '../base/wording.ts';
import type { Described } from './method-notes.ts';
import {
  boldNote,
  figuresOn,
  headingOf,
  legendOf,
  rowName,
  type Showing,
  type Standings,
} from './results-table.ts';
import type { Cell, Table } from './table.ts';

/** A slice or a test set, or what sums them up. */
export interface Part extends Standings {
  name: string;
  segments?: number;
  /** Where they are not those of the other parts. */
  metrics?: readonly Described[];
}

/** So many columns of figures fit a page. */
const MOST_COLUMNS = 9;
const MOST_PARTS_ACROSS = 13;

/** Each slice, and then all of them together. */
export function slicedParts(
  result: Standings & { slices?: readonly (Slice & Standings)[] },
): Part[] {
  const { slices = [], systems, comparisons } = result;
  const segments = slices.reduce((sum, slice) => sum + slice.segments, 0);
  return [
    ...slices.map((slice) => ({ ...slice, name: slice.value || '(blank)' })),
    { name: 'All', systems, comparisons, segments },
  ];
}

function namesIn(parts: readonly Part[]): string[] {
  return [...new Set(parts.flatMap(({ systems }) => systems.map(({ name }) => name)))];
}

/** A system that lacks a score on one test set has no mean: it would be of other sets. */
export function meanPart(parts: readonly Part[], metrics: readonly Described[]): Part {
  const meanOf = (name: string, key: string): number | null => {
    const scores = parts.map(
      ({ systems }) => systems.find((one) => one.name === name)?.scores[key]?.score ?? NaN,
    );
    const mean = scores.reduce((sum, score) => sum + score) / scores.length;
    return Number.isNaN(mean) ? null : mean;
  };
  const systems = namesIn(parts).map((name) => ({
    name,
    scores: Object.fromEntries(metrics.map(({ key }) => [key, { score: meanOf(name, key) }])),
  }));
  return { name: 'Mean', systems };
}

function sizesNote(parts: readonly Part[]): string {
  const sizes = parts.flatMap(({ name, segments }) =>
    segments === undefined ? [] : `${name} ${segments.toLocaleString('en')}`,
  );
  return `Segments: ${sizes.join(', ')}.`;
}

/** One for each metric, or several where test sets differ in more than their language. */
export function signatureNotes(parts: readonly Part[], metrics: readonly Described[]): string[] {
  const sets = parts.filter((part) => part.metrics);
  return metrics.flatMap(({ key, label, signature }) => {
    if (sets.length === 0) return `${label}: ${signature}.`;
    const signed = groupBy(sets, (part) => {
      const own = part.metrics?.find((metric) => metric.key === key);
      return own && !own.unavailable ? own.signature.replace(/\|lang:\w+/, '') : 'not available';
    });
    return [...signed].map(([text, own]) => {
      const scope = signed.size > 1 ? ` (${own.map(({ name }) => name).join(', ')})` : '';
      return `${label}${scope}: ${text}.`;
    });
  });
}

/** A table for each metric: systems by parts, or many parts down the page. */
export function partTables(
  parts: readonly Part[],
  metrics: readonly Described[],
  subject: string,
  showing: Showing,
): Table[] {
  const { order = namesIn(parts) } = showing;
  const names = order.map((name) => rowName(name, showing));
  const legend = legendOf(showing, parts);
  return metrics.map((metric, index) => {
    const columns = parts.map((part) => figuresOn(part, metric, order, showing));
    const title = `${metric.label} by ${subject}`;
    const closing = index === metrics.length - 1 ? legend : [];
    if (parts.length > MOST_PARTS_ACROSS) {
      const rows = parts.map(({ name, segments = null }, at): Cell[] => [
        name,
        { value: segments, digits: 0 },
        ...columns[at],
      ]);
      return { title, header: [subject, 'segments', ...names], rows, notes: closing };
    }
    return {
      title,
      header: ['system', ...parts.map(({ name }) => name)],
      rows: names.map((name, row) => [name, ...columns.map((column) => column[row])]),
      notes: index === metrics.length - 1 ? [sizesNote(parts), ...closing] : [],
    };
  });
}

/** For a paper. Where the columns would not fit, each metric is a block of rows. */
export function partsForPaper(
  parts: readonly Part[],
  metrics: readonly Described[],
  subject: string,
  showing: Showing,
): Table[] {
  const method = [boldNote(metrics), ...legendOf(showing, parts)];
  if (parts.length > MOST_PARTS_ACROSS) {
    return partTables(parts, metrics, subject, showing).map((table, at) => ({
      ...{ ...table, notes: [] },
      caption: [...method, ...signatureNotes(parts, [metrics[at]])],
    }));
  }
  const { order = namesIn(parts) } = showing;
  const names = order.map((name) => rowName(name, showing));
  const figures = metrics.map((metric) =>
    parts.map((part) => figuresOn(part, metric, order, showing)),
  );
  const about = {
    title: `${metrics.length > 1 ? 'Scores' : metrics[0].label} by ${subject}`,
    caption: [sizesNote(parts), ...method, ...signatureNotes(parts, metrics)],
  };
  const partNames = parts.map(({ name }) => name);
  const rowsOf = (columns: Cell[][]): Cell[][] =>
    names.map((name, row) => [name, ...columns.map((column) => column[row])]);
  if (metrics.length === 1)
    return [{ ...about, header: ['System', ...partNames], rows: rowsOf(figures[0]) }];
  if (parts.length * metrics.length <= MOST_COLUMNS && !showing.intervals) {
    const header = ['System', ...parts.flatMap(() => metrics.map(headingOf))];
    const columns = parts.flatMap((_, part) => figures.map((own) => own[part]));
    return [{ ...about, spans: partNames, header, rows: rowsOf(columns) }];
  }
  const rows = metrics.flatMap((metric, at) =>
    rowsOf(figures[at]).map((row, place) => [place === 0 ? headingOf(metric) : '', ...row]),
  );
  const rules = metrics.slice(1).map((_, at) => (at + 1) * names.length);
  return [{ ...about, header: ['Metric', 'System', ...partNames], rows, rules }];
}

/** For programs: a row for each part and system. */
export function partRecords(
  parts: readonly Part[],
  metrics: readonly Described[],
  subject: string,
  showing: Showing,
): Table {
  const { order = namesIn(parts) } = showing;
  return {
    title: `Scores by ${subject}, of ${plural(order.length, 'system')}`,
    header: [subject, 'segments', 'system', ...metrics.map(({ key }) => key)],
    rows: parts.flatMap((part) => {
      const columns = metrics.map((metric) => figuresOn(part, metric, order, showing));
      const size = { value: part.segments ?? null, digits: 0 };
      return order.map((name, row) => [part.name, size, name, ...columns.map((own) => own[row])]);
    }),
  };
}

// The one table of a paper: systems by metrics, with the method and the signatures in its caption.
import type { CompareResult, Comparison } from '../analysis/compare-result.ts';
import type { Interval } from '../analysis/interval.ts';
import { plural } from '../base/wording.ts';
import { drawsNote, intervalNote, testNote, type Described } from './method-notes.ts';
import { digitsFor } from './numbers.ts';
import { fittedToPage, markBest, type Figure, type Table } from './table.ts';

interface Shown {
  score: number | null;
  scored?: number;
  interval?: Interval | null;
  cluster?: number | null;
}

/** What the results of scoring and of comparing share, and their slices. */
export interface Standings {
  systems: readonly { name: string; scores: Readonly<Record<string, Shown | undefined>> }[];
  comparisons?: Comparison[];
}

export interface Showing {
  digits?: number;
  /** The rows' order, as the systems' names. */
  order?: readonly string[];
  /** The run that tested differences, or only drew intervals. */
  tested?: CompareResult;
  intervals?: boolean;
}

/** The best on one metric first, and last those without a score. */
export function rankedNames({ systems }: Standings, { key, higherIsBetter }: Described): string[] {
  const merit = ({ scores }: Standings['systems'][number]): number => {
    const score = scores[key]?.score ?? null;
    return score === null ? -Number.MAX_VALUE : higherIsBetter ? score : -score;
  };
  return systems.toSorted((a, b) => merit(b) - merit(a)).map(({ name }) => name);
}

/** One metric's figures for the named systems. Clusters are shown only without a baseline. */
export function figuresOn(
  { systems, comparisons = [] }: Standings,
  metric: Described,
  names: readonly string[],
  { digits = digitsFor(metric), tested, intervals }: Showing,
): Figure[] {
  const baseline = tested?.baseline ?? null;
  const own = new Map(systems.map(({ name, scores }) => [name, scores[metric.key]]));
  const marks = new Map<string, Figure['mark']>();
  for (const { metric: key, a, better } of baseline === null ? [] : comparisons)
    if (key === metric.key && better !== null) marks.set(a, better === a ? '†' : '‡');
  const figures = names.map((name): Figure => {
    const { score = null, interval, cluster } = own.get(name) ?? {};
    return {
      ...{ value: score, digits, mark: marks.get(name) },
      ...(intervals && interval !== undefined && { interval }),
      ...(baseline === null && comparisons.length > 0 && { cluster }),
    };
  });
  return markBest(figures, metric.higherIsBetter);
}

export function headingOf({ label, higherIsBetter }: Described): string {
  return higherIsBetter ? label : `${label} ↓`;
}

export function rowName(name: string, { tested }: Showing): string {
  return name === tested?.baseline ? `${name} (baseline)` : name;
}

export const CLUSTERS = 'rank clusters, within which no two systems differ significantly.';

/** What the marks mean, and the test behind them. */
export function legendOf(
  { tested, intervals }: Showing,
  parts: readonly Standings[] = [],
  clusters = `In parentheses: ${CLUSTERS}`,
): string[] {
  if (!tested) return [];
  const spread = intervals ? [intervalNote(tested)] : [];
  if (tested.comparisons.length === 0) return spread;
  const test = testNote(
    tested,
    parts.map(({ comparisons = [] }) => ({ comparisons })),
  );
  return [
    ...spread,
    tested.baseline === null
      ? clusters
      : `† significantly better, and ‡ significantly worse, than ${tested.baseline}.`,
    intervals || (tested.exact && parts.length === 0)
      ? test
      : test.replace(/\.$/, ` (${drawsNote(tested)}).`),
  ];
}

export function boldNote(metrics: readonly Described[]): string {
  const lower = metrics.some(({ higherIsBetter }) => !higherIsBetter);
  return `The best score is in bold${lower ? '; ↓ marks that lower is better' : ''}.`;
}

function coverageNotes(
  { systems }: Standings,
  metrics: readonly Described[],
  total: number,
): string[] {
  return metrics.flatMap(({ key, label }) => {
    const scored = Math.max(...systems.map(({ scores }) => scores[key]?.scored ?? total));
    return scored > 0 && scored < total ? `${label} is over ${plural(scored, 'segment')}.` : [];
  });
}

export function resultsTable(
  result: Standings,
  metrics: readonly Described[],
  segments: number,
  showing: Showing,
): Table {
  const { order = result.systems.map(({ name }) => name) } = showing;
  const columns = metrics.map((metric) => figuresOn(result, metric, order, showing));
  const laidOut = (shown: Figure[][]): Table => ({
    header: ['System', ...metrics.map(headingOf)],
    rows: order.map((name, row) => [rowName(name, showing), ...shown.map((own) => own[row])]),
  });
  // Rules can show the clusters of the metric that the rows are ranked by.
  const ruled = columns.findIndex((own) =>
    own.every(({ cluster }, row) => cluster && cluster >= (own[row - 1]?.cluster ?? 0)),
  );
  const upright = laidOut(columns);
  const fitted = fittedToPage(upright);
  const isRuled = ruled >= 0 && fitted === upright;
  const clusters = columns[ruled]?.map(({ cluster }) => cluster) ?? [];
  const rules = [...clusters.keys()].filter(
    (row) => row > 0 && clusters[row] !== clusters[row - 1],
  );
  const ruleNote =
    rules.length > 0
      ? `Rules separate the ${metrics[ruled]?.label} ${CLUSTERS}`
      : `No two systems differ significantly on ${metrics[ruled]?.label}.`;
  const others = columns.map((own, at) =>
    at === ruled ? own.map((figure) => ({ ...figure, cluster: null })) : own,
  );
  const inParentheses = others.some((own) => own.some(({ cluster }) => cluster));
  const legend = ruleNote + (inParentheses ? " In parentheses: the other metrics' clusters." : '');
  return {
    ...(isRuled ? { ...laidOut(others), rules } : fitted),
    title: `Scores on ${plural(segments, 'segment')}`,
    caption: [
      ...coverageNotes(result, metrics, segments),
      ...(order.length > 1 ? [boldNote(metrics)] : []),
      ...legendOf(showing, [], isRuled ? legend : undefined),
      ...metrics.map(({ label, signature, unavailable }) =>
        unavailable ? `${label} is not available.` : `${label}: ${signature}.`,
      ),
    ],
  };
}

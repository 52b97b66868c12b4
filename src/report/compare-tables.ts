import type { CompareResult } from '../analysis/compare-result.ts';
import { plural } from '../base/wording.ts';
import {
  intervalNote,
  pValueDigits,
  signatureNote,
  testNote,
  type Described,
} from './method-notes.ts';
import { digitsFor } from './numbers.ts';
import type { Report } from './report.ts';
import { CLUSTERS, rankedNames, resultsTable } from './results-table.ts';
import { partRecords, partsForPaper, partTables, slicedParts, type Part } from './side-by-side.ts';
import { fittedToPage, markBest, type Cell, type Table } from './table.ts';

export interface Layout {
  digits?: number;
  /** The key of the metric that orders the rows. By default the first. */
  rankedBy?: string;
  /** The rows' order outright, as the systems' names. */
  order?: readonly string[];
  /** For a screen: many pairs of systems are shown as grids. */
  compact?: boolean;
  /** Whether the paper's table has intervals. */
  intervals?: boolean;
}

function orderOf(
  result: CompareResult,
  metrics: readonly Described[],
  layout: Layout,
): readonly string[] {
  const ranking = metrics.find(({ key }) => key === layout.rankedBy) ?? metrics[0];
  return layout.order ?? rankedNames(result, ranking);
}

/** A row for each system, the best first. */
export function leaderboardTable(
  result: CompareResult,
  metrics: readonly Described[],
  layout: Layout = {},
): Table {
  const systems = orderOf(result, metrics, layout).flatMap((name) =>
    result.systems.filter((system) => system.name === name),
  );
  const hasClusters =
    result.comparisons.length > 0 &&
    systems.some(({ scores }) => metrics.some(({ key }) => scores[key].cluster !== null));
  const columns = metrics.map((metric) =>
    markBest(
      systems.map(({ scores }) => {
        const { score: value, interval, cluster, scored } = scores[metric.key];
        return {
          ...{ value, interval, digits: layout.digits ?? digitsFor(metric) },
          ...(hasClusters && { cluster }),
          ...(metric.withGaps && { scored }),
        };
      }),
      metric.higherIsBetter,
    ),
  );
  const coverage = ({ key }: Described): string => {
    const scored = Math.max(...systems.map(({ scores }) => scores[key].scored));
    return scored > 0 && scored < result.segments ? ` (over ${plural(scored, 'segment')})` : '';
  };
  return {
    title: `Scores on ${plural(result.segments, 'segment')}`,
    header: ['system', ...metrics.map(({ key }) => key)],
    rows: systems.map(({ name }, row) => [name, ...columns.map((column) => column[row])]),
    notes: [
      intervalNote(result),
      ...(hasClusters ? [`In parentheses: ${CLUSTERS} ${testNote(result)}`] : []),
      ...metrics.map((metric) => signatureNote(metric) + coverage(metric)),
    ],
  };
}

/** A row for each metric and pair of systems, and with a `subject` for each part too. */
export function comparisonRecords(
  result: CompareResult,
  parts: readonly Pick<Part, 'name' | 'comparisons'>[],
  metrics: readonly Described[],
  subject?: string,
  digits?: number,
): Table {
  const decimals = new Map(metrics.map((metric) => [metric.key, digits ?? digitsFor(metric)]));
  const pDigits = pValueDigits(result.resamples);
  const hasGaps = metrics.some(({ withGaps }) => withGaps);
  const rows = parts.flatMap(({ name, comparisons = [] }) =>
    comparisons.map(
      ({ metric, a, b, difference, interval, p, pAdjusted, better, segments }): Cell[] => [
        ...(subject ? [name] : []),
        ...[metric, a, b],
        { value: difference, interval, digits: decimals.get(metric) ?? 2 },
        ...[p, pAdjusted].map((value) => ({ value, digits: pDigits })),
        better ?? '',
        ...(hasGaps ? [{ value: segments, digits: 0 }] : []),
      ],
    ),
  );
  const header = ['metric', 'a', 'b', 'difference', 'p', 'p adjusted', 'better'];
  const isUntested = result.comparisons.some(({ p }) => p === null);
  return {
    title: 'Differences',
    header: [...(subject ? [subject] : []), ...header, ...(hasGaps ? ['segments'] : [])],
    rows,
    notes: [
      `A difference is a minus b. ${testNote(result)}`,
      ...(isUntested ? ['Where p is n/a, no test ran.'] : []),
    ],
  };
}

/** For each metric, the significant wins of each row's system over each column's. */
function winTables(result: CompareResult, metrics: readonly Described[], digits?: number): Table[] {
  return metrics
    .filter(({ unavailable }) => !unavailable)
    .map((metric) => {
      const names = rankedNames(result, metric);
      const places = new Map(names.map((name, place) => [name, place]));
      const rows: Table['rows'] = names.map((name, place) => [
        `${place + 1} ${name}`,
        ...names.map((other) => (other === name ? '' : '.')),
      ]);
      for (const { metric: key, a, b, difference, better } of result.comparisons) {
        if (key !== metric.key) continue;
        const [winner, loser] = (better === b ? [b, a] : [a, b]).map(
          (name) => places.get(name) ?? 0,
        );
        const lead = {
          value: difference && Math.abs(difference),
          digits: digits ?? digitsFor(metric),
        };
        if (better !== null || difference === null) rows[winner][loser + 1] = lead;
        if (difference === null) rows[loser][winner + 1] = lead;
      }
      const header = ['system', ...names.map((_, place) => String(place + 1))];
      return { title: `Significant leads of row over column: ${metric.key}`, header, rows };
    });
}

/** More pairs than this are easier to take in as a grid than as a list. */
const MAX_PAIRS_LISTED = 15;

/** For each metric, the systems on each slice and on all. None where there are no slices. */
export function sliceTables(
  result: CompareResult,
  metrics: readonly Described[],
  layout: Layout = {},
): Table[] {
  const subject = result.slices?.[0]?.column;
  const showing = { ...layout, order: orderOf(result, metrics, layout), tested: result };
  return subject === undefined ? [] : partTables(slicedParts(result), metrics, subject, showing);
}

export function comparisonReport(
  result: CompareResult,
  metrics: readonly Described[],
  layout: Layout = {},
): Report {
  const { digits, compact } = layout;
  const showing = { ...layout, order: orderOf(result, metrics, layout), tested: result };
  const leaderboard = leaderboardTable(result, metrics, layout);
  const pairs = result.comparisons.length / metrics.length;
  const whole = [{ name: '', comparisons: result.comparisons }];
  const listed = pairs > 0 ? [comparisonRecords(result, whole, metrics, undefined, digits)] : [];
  const asGrids = compact && result.baseline === null && pairs > MAX_PAIRS_LISTED;
  const subject = result.slices?.[0]?.column;
  const parts = slicedParts(result);
  const ofSlices = (name: string): Table =>
    pairs > 0
      ? comparisonRecords(result, parts, metrics, name)
      : partRecords(parts, metrics, name, showing);
  return {
    title: 'Comparison of systems',
    tables: [
      fittedToPage(leaderboard),
      ...(asGrids ? winTables(result, metrics, digits) : listed),
      ...sliceTables(result, metrics, layout),
    ],
    paper: subject
      ? partsForPaper(parts, metrics, subject, showing)
      : [resultsTable(result, metrics, result.segments, showing)],
    records: subject ? ofSlices(subject) : (listed[0] ?? leaderboard),
    data: result,
    notices: result.notices,
    filter: result.filter,
  };
}

import type { CompareResult } from '../analysis/compare-result.ts';
import type { Resampling } from '../analysis/resampling-options.ts';
import { plural } from '../base/wording.ts';
import type { MeasuredMetric } from '../metrics/measurements.ts';
import { digitsFor } from './numbers.ts';
import type { Report } from './report.ts';
import { fittedToPage, markBest, type Table } from './table.ts';

type Described = Omit<MeasuredMetric, 'formula' | 'statistics'>;

export function signatureNote({ key, signature, higherIsBetter, unavailable }: Described): string {
  if (unavailable) return `${key}: not available`;
  return `${key}: ${signature}${higherIsBetter ? '' : ' (lower is better)'}`;
}

export function intervalNote({ alpha, resamples, seed }: Resampling): string {
  const percent = Number((100 * (1 - alpha)).toPrecision(10));
  return `In brackets: ${percent}% bootstrap intervals (${plural(resamples, 'resample')}, seed ${seed}).`;
}

function testNote({ test, exact, alpha }: CompareResult): string {
  const swaps = exact ? 'Exact randomisation' : 'Approximate randomisation';
  const name = test === 'bootstrap' ? 'Paired bootstrap' : swaps;
  return `${name}, two-sided, with Holm's correction for each metric; significant at ${alpha}.`;
}

/** Enough decimals that the smallest possible p-value does not look like 0. */
export function pValueDigits(resamples: number): number {
  return Math.max(4, Math.ceil(Math.log10(resamples)));
}

/** A row for each system, the best on the first metric first. */
export function leaderboardTable(
  result: CompareResult,
  metrics: readonly Described[],
  digits?: number,
): Table {
  const [{ key: first, higherIsBetter }] = metrics;
  const merit = ({ scores }: CompareResult['systems'][number]): number => {
    const { score } = scores[first];
    return score === null ? -Number.MAX_VALUE : higherIsBetter ? score : -score;
  };
  const systems = result.systems.toSorted((a, b) => merit(b) - merit(a));
  const hasClusters =
    result.comparisons.length > 0 &&
    systems.some(({ scores }) => metrics.some(({ key }) => scores[key].cluster !== null));
  const columns = metrics.map((metric) =>
    markBest(
      systems.map(({ scores }) => {
        const { score: value, interval, cluster } = scores[metric.key];
        return {
          ...{ value, interval, digits: digits ?? digitsFor(metric) },
          ...(hasClusters && { cluster }),
        };
      }),
      metric.higherIsBetter,
    ),
  );
  const clusterNote =
    'In parentheses: rank clusters, within which no two systems differ significantly. ' +
    testNote(result);
  return {
    title: `Scores on ${plural(result.segments, 'segment')}`,
    header: ['system', ...metrics.map(({ key }) => key)],
    rows: systems.map(({ name }, row) => [name, ...columns.map((column) => column[row])]),
    notes: [
      intervalNote(result),
      ...(hasClusters ? [clusterNote] : []),
      ...metrics.map(signatureNote),
    ],
  };
}

/** A row for each metric and pair of systems. */
function comparisonTable(
  result: CompareResult,
  metrics: readonly Described[],
  digits?: number,
): Table {
  const decimals = new Map(metrics.map((metric) => [metric.key, digits ?? digitsFor(metric)]));
  const pDigits = pValueDigits(result.resamples);
  return {
    title: 'Differences',
    header: ['metric', 'a', 'b', 'difference', 'p', 'p adjusted', 'better'],
    rows: result.comparisons.map(({ metric, a, b, difference, interval, p, pAdjusted, better }) => [
      ...[metric, a, b],
      { value: difference, interval, digits: decimals.get(metric) ?? 2 },
      ...[p, pAdjusted].map((value) => ({ value, digits: pDigits })),
      better ?? '',
    ]),
    notes: [`A difference is a minus b. ${testNote(result)}`],
  };
}

/** For each metric, the significant wins of each row's system over each column's. */
function winTables(result: CompareResult, metrics: readonly Described[], digits?: number): Table[] {
  return metrics
    .filter(({ unavailable }) => !unavailable)
    .map((metric) => {
      const names = leaderboardTable(result, [metric]).rows.map(([name]) => name as string);
      const places = new Map(names.map((name, place) => [name, place]));
      const rows: Table['rows'] = names.map((name, place) => [
        `${place + 1} ${name}`,
        ...names.map((other) => (other === name ? '' : '.')),
      ]);
      for (const { metric: key, a, b, difference, better } of result.comparisons) {
        if (key !== metric.key || better === null || difference === null) continue;
        const [winner, loser] = [better, better === a ? b : a].map((name) => places.get(name) ?? 0);
        const lead = Math.abs(difference);
        rows[winner][loser + 1] = { value: lead, digits: digits ?? digitsFor(metric) };
      }
      const header = ['system', ...names.map((_, place) => String(place + 1))];
      return { title: `Significant leads of row over column: ${metric.key}`, header, rows };
    });
}

/** More pairs than this are easier to take in as a grid than as a list. */
const MAX_PAIRS_LISTED = 15;

/** With `compact`, for a screen or a paper, many pairs of systems are shown as grids. */
export function comparisonReport(
  result: CompareResult,
  metrics: readonly Described[],
  { digits, compact }: { digits?: number; compact?: boolean } = {},
): Report {
  const leaderboard = leaderboardTable(result, metrics, digits);
  const pairs = result.comparisons.length / metrics.length;
  const listed = pairs > 0 ? [comparisonTable(result, metrics, digits)] : [];
  const asGrids = compact && result.baseline === null && pairs > MAX_PAIRS_LISTED;
  return {
    title: 'Comparison of systems',
    tables: [fittedToPage(leaderboard), ...(asGrids ? winTables(result, metrics, digits) : listed)],
    records: listed[0] ?? leaderboard,
    data: result,
    notices: result.notices,
  };
}

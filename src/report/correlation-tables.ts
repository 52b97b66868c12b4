import { COEFFICIENTS, type Coefficient } from '../analysis/correlation/coefficients.ts';
import { GRAINS, type Grain } from '../analysis/correlation/points.ts';
import type {
  CorrelateResult,
  Correlation,
  Likeness,
  MetricCorrelations,
  SearchResult,
} from '../analysis/correlation/result.ts';
import { plural } from '../base/wording.ts';
import { intervalNote, pValueDigits } from './method-notes.ts';
import { formatNumber } from './numbers.ts';
import type { Report } from './report.ts';
import type { Cell, Figure, Table } from './table.ts';

export const CORRELATION_DIGITS = 3;

const TITLES = { segment: 'Segment level', document: 'Document level', system: 'System level' };

type Accuracy = readonly [name: string, of: (own: MetricCorrelations) => number | null];

const ACCURACIES: Record<Grain, Accuracy[]> = {
  segment: [
    ['accuracy', (own) => own.accuracy],
    ['tie-calibrated', (own) => own.tieCalibrated?.accuracy ?? null],
  ],
  document: [],
  system: [
    ['accuracy', (own) => own.pairwiseAccuracy],
    ['soft accuracy', (own) => own.softPairwiseAccuracy],
  ],
};

/** The metrics by their Pearson at one level, allowing for direction. Those without one come last. */
function rankedAt({ metrics }: CorrelateResult, grain: Grain): string[] {
  const merit = (key: string): number => {
    const pearson = metrics[key][grain]?.pearson ?? null;
    return pearson === null ? -2 : metrics[key].higherIsBetter ? pearson : -pearson;
  };
  return Object.keys(metrics).sort((a, b) => merit(b) - merit(a));
}

function figureOf(correlation: Correlation, name: Coefficient, digits: number): Figure {
  return { value: correlation[name], interval: correlation.intervals[name], digits };
}

function figuresOf(correlation: Correlation, digits: number): Figure[] {
  const figures = COEFFICIENTS.map((name) => figureOf(correlation, name, digits));
  return [{ value: correlation.points, digits: 0 }, ...figures];
}

/** A row for each metric, or none if no metric has a correlation at this level. */
export function levelTable(
  result: CorrelateResult,
  grain: Grain,
  digits = CORRELATION_DIGITS,
): Table {
  const { metrics, comparisons, baseline } = result;
  const tests = comparisons.filter((one) => one.level === grain && one.coefficient === 'pearson');
  const rows = rankedAt(result, grain).flatMap((key): Cell[][] => {
    const correlation = metrics[key][grain];
    if (!correlation) return [];
    const p = tests.find(({ a }) => a === key)?.p ?? null;
    const row: Cell[] = [key, ...figuresOf(correlation, digits)];
    for (const [, of] of ACCURACIES[grain]) row.push({ value: of(metrics[key]), digits });
    if (tests.length > 0)
      row.push(key === baseline ? '' : { value: p, digits: pValueDigits(result.resamples) });
    return [row];
  });
  const allTies = metrics[result.ranking[0]]?.tieCalibrated?.allTies;
  const notes = {
    segment:
      allTies === undefined
        ? []
        : [
            "Accuracy: the share of a segment's pairs of outputs that are ordered as people order them, where they see a difference.",
            `Tie-calibrated: WMT's acc_eq, over all pairs. Calling every pair a tie gives ${formatNumber(allTies, digits)}.`,
          ],
    document: [],
    system: [
      "Accuracy: the share of pairs of systems that are ordered as people order them. Soft accuracy: WMT's SPA, which allows for how sure each is.",
    ],
  };
  const hasFigures = Object.values(metrics).some(
    (own) => own[grain]?.pearson != null || (grain === 'system' && own.pairwiseAccuracy !== null),
  );
  return {
    title: TITLES[grain],
    header: [
      ...['metric', 'points', ...COEFFICIENTS],
      ...ACCURACIES[grain].map(([name]) => name),
      ...(tests.length > 0 ? ['p'] : []),
    ],
    rows: hasFigures ? rows : [],
    notes: notes[grain],
  };
}

export function bySystemTable(result: CorrelateResult, digits = CORRELATION_DIGITS): Table {
  return {
    title: 'Within each system',
    header: ['metric', 'system', 'points', ...COEFFICIENTS],
    rows: rankedAt(result, 'segment').flatMap((key) =>
      Object.entries(result.metrics[key].bySystem).map(([name, { segment }]) => [
        ...[key, name],
        ...figuresOf(segment, digits),
      ]),
    ),
    notes: ["Segment level, with intervals by Fisher's transform."],
  };
}

/** Every correlation in one table, each level's best first. The system is empty where all are pooled. */
function correlationRecords(result: CorrelateResult, grains: Grain[], bySystem: boolean): Table {
  const names = [...new Set(GRAINS.flatMap((grain) => ACCURACIES[grain].map(([name]) => name)))];
  const rows = grains.flatMap((grain) =>
    rankedAt(result, grain).flatMap((key) => {
      const own = result.metrics[key];
      const groups: (readonly [string, Partial<Record<Grain, Correlation>>])[] = [
        ['', own],
        ...(bySystem ? Object.entries(own.bySystem) : []),
      ];
      return groups.flatMap(([system, levels]): Cell[][] => {
        const found = levels[grain];
        const pooled = new Map(levels === own ? ACCURACIES[grain] : []);
        const accuracies = names.map((name) => ({
          value: pooled.get(name)?.(own) ?? null,
          digits: CORRELATION_DIGITS,
        }));
        return found
          ? [[key, grain, system, ...figuresOf(found, CORRELATION_DIGITS), ...accuracies]]
          : [];
      });
    }),
  );
  return { header: ['metric', 'level', 'system', 'points', ...COEFFICIENTS, ...names], rows };
}

export function searchTable(search: SearchResult, digits = CORRELATION_DIGITS): Table {
  const [fitted, heldOut] = [search.fitted, search.heldOut].map((r) => formatNumber(r, digits));
  const folds = `${plural(search.folds.length, 'fold')} by ${search.foldedBy}`;
  return {
    title: 'Search for the best set',
    header: ['metric', 'pearson alone', 'with the set', 'kept'],
    rows: search.steps.map(({ metric, alone, pearson, kept }) => [
      metric,
      { value: alone, digits },
      { value: pearson, digits, best: kept },
      kept ? 'yes' : '',
    ]),
    notes: search.metric
      ? [
          `Segment-level Pearson: ${heldOut} held out (${folds}), ${fitted} fitted.`,
          `As a metric: ${search.metric}`,
        ]
      : ['No metric has a correlation, so there is no set.'],
  };
}

function likenessTables({ metrics, queen }: Likeness, digits = CORRELATION_DIGITS): Table[] {
  const figures = (...values: (number | null)[]): Figure[] =>
    values.map((value) => ({ value, digits }));
  const measured = Object.entries(metrics);
  const ofMetrics: Table = {
    title: 'Likeness to references',
    header: ['metric', 'KING', 'ORANGE'],
    rows: measured.map(([key, { king, orange }]) => [key, ...figures(king, orange)]),
    notes: ['How often no system (KING), or a given one (ORANGE), beats a held-out reference.'],
  };
  const ofSystems: Table = {
    title: 'QUEEN',
    header: ['system', 'QUEEN'],
    rows: Object.entries(queen ?? {}).map(([name, value]) => [name, ...figures(value)]),
    notes: ['How often the output is, by every metric, as near a reference as two references are.'],
  };
  return queen ? [ofMetrics, ofSystems] : [ofMetrics];
}

function closingNotes(result: CorrelateResult): string[] {
  const { metrics, comparisons, baseline } = result;
  const turned = Object.keys(metrics).filter((key) => !metrics[key].higherIsBetter);
  return [
    intervalNote(result),
    ...(comparisons.length > 0
      ? [`p: paired bootstrap of the metric's Pearson against that of ${baseline}, uncorrected.`]
      : []),
    ...(turned.length > 0
      ? [`Lower is better for ${turned.join(', ')}, where a negative correlation is agreement.`]
      : []),
  ];
}

/** `main` takes the place of the tables of the levels, and `grain` is the level to put first. */
export function correlationReport(
  result: CorrelateResult,
  {
    digits,
    bySystem = false,
    main,
    grain: first = 'segment',
  }: { digits?: number; bySystem?: boolean; main?: Table; grain?: Grain } = {},
): Report {
  const isRated = result.systems.some(({ rated }) => rated > 0);
  const grains = [...new Set([first, ...GRAINS])];
  const all = isRated ? grains.map((grain) => levelTable(result, grain, digits)) : [];
  const levels = all.filter(({ rows }, index) => index === 0 || rows.length > 0);
  const last = levels.at(-1);
  if (last) last.notes = [...(last.notes ?? []), ...closingNotes(result)];
  const tables = [
    ...(main ? [main] : levels),
    ...(bySystem && isRated ? [bySystemTable(result, digits)] : []),
    ...(result.search ? [searchTable(result.search, digits)] : []),
    ...(result.likeness ? likenessTables(result.likeness, digits) : []),
  ];
  return {
    title: 'Metrics against human scores',
    tables,
    records: isRated && !main ? correlationRecords(result, grains, bySystem) : tables[0],
    data: result,
    notices: result.notices,
    filter: result.filter,
  };
}

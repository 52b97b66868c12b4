// The tables of a human evaluation.
import { MANY_CATEGORIES } from '../analysis/agreement/analyse.ts';
import type {
  Agreement,
  AgreementFigure,
  AgreeResult,
  GroupAgreement,
  Preferences,
  RatingComparison,
} from '../analysis/agreement/result.ts';
import type { Report } from './report.ts';
import type { Cell, Figure, Table } from './table.ts';

const DIGITS = 2;
const ALL = 'all';
/** A longer list is in the JSON. */
const MOST_LISTED = 100;

const HEADINGS: Partial<Record<AgreementFigure, string>> = {
  fullAgreement: 'full agreement',
  fleissKappa: "Fleiss's kappa",
  cohenKappa: "Cohen's kappa",
  gwetAc1: "Gwet's AC1",
  krippendorffAlpha: 'alpha (nominal)',
  krippendorffOrdinal: 'alpha (ordinal)',
  krippendorffInterval: 'alpha (interval)',
};

function count(value: number): Figure {
  return { value, digits: 0 };
}

function percent(share: number | null): Figure {
  return { value: share === null ? null : 100 * share, digits: 1 };
}

function figure(of: Agreement | undefined, name: AgreementFigure, digits: number): Figure {
  return { value: of?.[name] ?? null, interval: of?.intervals[name] ?? null, digits };
}

function coverage({ alpha }: AgreeResult): string {
  return `${Number((100 * (1 - alpha)).toFixed(4))}% intervals by a bootstrap over source segments`;
}

/** All ratings and then each system's, each for all raters and then for each group. */
function slices({ overall, groups, systems }: AgreeResult): [string, string, Agreement][] {
  const all = { ...overall, name: systems.length === 1 ? systems[0].name : ALL, groups };
  return [all, ...(systems.length > 1 ? systems : [])].flatMap((one) => [
    [one.name, ALL, one] as [string, string, Agreement],
    ...one.groups.map((group): [string, string, Agreement] => [one.name, group.name, group]),
  ]);
}

function meansTable(result: AgreeResult, digits = DIGITS): Table {
  const { overall, groups, systems } = result;
  const hasText = systems.some(({ untranslated }) => untranslated !== null);
  const named =
    systems.length > 0 ? systems : [{ ...overall, name: ALL, groups, untranslated: null }];
  const inGroup = (own: GroupAgreement[], name: string): Figure =>
    figure(
      own.find((one) => one.name === name),
      'mean',
      digits,
    );
  return {
    title: 'Mean ratings',
    header: [
      ...['system', 'items', ...groups.map(({ name }) => name), 'all raters'],
      ...(hasText ? ['untranslated %'] : []),
    ],
    rows: named.map((system) => [
      ...[system.name, count(system.items)],
      ...groups.map(({ name }) => inGroup(system.groups, name)),
      figure(system, 'mean', digits),
      ...(hasText ? [percent(system.untranslated)] : []),
    ]),
    notes: [
      `The mean of each item's mean rating, with ${coverage(result)}.`,
      ...(hasText ? ['An untranslated output is blank, or a copy of its source.'] : []),
    ],
  };
}

function majorityTable(result: AgreeResult): Table {
  const labels = result.scale.toReversed();
  return {
    title: 'Majority categories',
    header: ['system', 'raters', ...labels.map((label) => `${label} %`), 'no agreement %'],
    rows: slices(result).map(([system, raters, { majority, noAgreement }]) => [
      ...[system, raters],
      ...labels.map((label) => percent(majority[label])),
      percent(noAgreement),
    ]),
    notes: ['The share of items in which over half of the raters chose the category.'],
  };
}

function agreementTable(result: AgreeResult, digits = DIGITS): Table {
  const isMeasurement = result.scale.length > MANY_CATEGORIES;
  const names = (Object.keys(HEADINGS) as AgreementFigure[]).filter(
    (name) => isMeasurement || name !== 'krippendorffInterval',
  );
  const all = slices(result);
  const reasons = all.flatMap(([, , one]) => names.flatMap((name) => one.reasons[name] ?? []));
  return {
    title: 'Agreement',
    header: ['system', 'raters', 'items', ...names.map((name) => HEADINGS[name] ?? name)],
    rows: all.map(([system, raters, one]) => [
      ...[system, raters, count(one.sharedItems)],
      ...names.map((name) => figure(one, name, digits)),
    ]),
    notes: [
      `Over the items with two or more ratings, with ${coverage(result)}.`,
      "Cohen's kappa is the mean over pairs of raters. Alpha is Krippendorff's. Kappa falls when " +
        'most ratings are in one category, and AC1 does not.',
      ...[...new Set(reasons)].map((reason) => `n/a: ${reason}`),
    ],
  };
}

function tested({ p, pAdjusted }: RatingComparison): Cell[] {
  return [p, pAdjusted].map((value) => ({ value, digits: 4 }));
}

const TEST_NOTE = "A two-sided paired bootstrap. Adjusted p has Holm's correction for all pairs.";

function differenceTable({ comparisons }: AgreeResult, digits = DIGITS): Table {
  return {
    title: 'Differences between systems',
    header: ['a', 'b', 'segments', 'a − b', 'p', 'adjusted p'],
    rows: comparisons.map((one) => [
      ...[one.a, one.b, count(one.segments)],
      { value: one.difference, interval: one.interval, digits },
      ...tested(one),
    ]),
    notes: [`Mean ratings, over the segments where both were rated. ${TEST_NOTE}`],
  };
}

function rankingTable({ rankings }: AgreeResult, digits = DIGITS): Table {
  const shares = ({ prefersA, tie, prefersB, agreement }: Preferences): Cell[] => [
    ...[count(agreement.ratings), ...[prefersA, tie, prefersB].map(percent)],
    figure(agreement, 'fleissKappa', digits),
  ];
  return {
    title: 'Ranking preferences',
    header: [
      ...['a', 'b', 'raters', 'judgements', 'prefer a %', 'tie %', 'prefer b %'],
      ...["Fleiss's kappa", 'p', 'adjusted p'],
    ],
    rows: (rankings?.pairs ?? []).flatMap((pair) => [
      [pair.a, pair.b, ALL, ...shares(pair), ...tested(pair)],
      ...pair.groups.map((group) => [pair.a, pair.b, group.name, ...shares(group), '', '']),
    ]),
    notes: [`Packets do not ask about two outputs that are the same text. ${TEST_NOTE}`],
  };
}

function shortened(table: Table): Table {
  const { rows, notes = [] } = table;
  if (rows.length <= MOST_LISTED) return table;
  const more = `The first ${MOST_LISTED} of ${rows.length}. The JSON has them all.`;
  return { ...table, rows: rows.slice(0, MOST_LISTED), notes: [...notes, more] };
}

function raterPairTable({ raterPairs }: AgreeResult, digits = DIGITS): Table {
  return shortened({
    title: 'Pairs of raters',
    header: ['a', 'b', 'items', "Cohen's kappa"],
    rows: raterPairs.map(({ a, b, items, cohenKappa: value, interval }) => [
      ...[a, b, count(items)],
      { value, interval, digits },
    ]),
  });
}

function dangerTable({ dangerous }: AgreeResult): Table {
  return {
    title: 'Rated dangerous by any rater',
    header: ['system', 'segment', 'raters'],
    rows: dangerous.map(({ system, segment, raters }) => [
      system ?? 'unknown',
      segment,
      raters.join(', '),
    ]),
  };
}

/** Those of a result's tables that have something to say. */
export function agreementReport(result: AgreeResult, digits?: number): Report {
  const { overall, rankings, scale } = result;
  const isRated = rankings?.overall !== overall;
  const agreement = agreementTable(result, digits);
  const tables = [
    isRated && overall.mean !== null && meansTable(result, digits),
    isRated && scale.length <= MANY_CATEGORIES && majorityTable(result),
    overall.sharedItems > 0 && agreement,
    differenceTable(result, digits),
    rankingTable(result, digits),
    raterPairTable(result, digits),
    dangerTable(result),
  ].filter((table): table is Table => table !== false && table.rows.length > 0);
  return {
    title: 'Human evaluation',
    tables: tables.length > 0 ? tables : [agreement],
    records: agreement,
    data: result,
    notices: result.notices,
  };
}

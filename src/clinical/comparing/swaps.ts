// Facts that are all there, but attached to each other's things: two drugs' doses, two eyes' drops.
import { groupBy } from '../../base/memo.ts';
import type { Kind } from '../../model/finding-kinds.ts';
import { unitOf } from '../knowledge/units.ts';
import { isStated, termsBetween, type Fact, type Measure, type Reading } from '../reading/facts.ts';
import { isAndOr, isCue } from '../reading/terms.ts';
import { haveCrossed, stretchesOf } from './crossings.ts';
import { compareRepeatedMeasures } from './repeats.ts';
import { MAX_CANDIDATES, type FactComparison } from './sides.ts';

interface Attachment {
  fact: Fact;
  owner: Fact;
}

const OPPOSED: Record<string, [string, Kind] | undefined> = {
  stop: ['course', 'action'],
  continue: ['course', 'action'],
  start: ['course', 'action'],
  resume: ['course', 'action'],
  increase: ['change', 'action'],
  decrease: ['change', 'action'],
  before: ['order', 'limit'],
  after: ['order', 'limit'],
  'at-most': ['bound', 'limit'],
  'at-least': ['bound', 'limit'],
  left: ['side', 'side'],
  right: ['side', 'side'],
};

/** Languages divide the day, and the limbs, in their own ways. */
const ALIKE: Record<string, string | undefined> = {
  evening: 'night',
  bedtime: 'night',
  foot: 'leg',
  hand: 'arm',
};

const MAX_CROSSED = 6;
const LEAST_PRESSURE = 40;
const FIRST_YEAR = 1800;
const NAMING_UNITS = new Set(['ordinal', 'label', 'month-of-year']);

const MEDICINES = ['drug', 'remedy'];

/** For each sort of fact, the types of thing that it may belong to. */
const OWNERS: Record<string, string[][] | undefined> = {
  course: [MEDICINES, [...MEDICINES, 'substance', 'thing']],
  change: [MEDICINES],
  order: [['meal'], MEDICINES],
  bound: [['amount', 'duration']],
  side: [['site'], MEDICINES, ['action', 'word', 'state', 'symptom']],
  daypart: [MEDICINES],
  site: [MEDICINES],
};
const OWNERS_OF_MEASURES = [
  MEDICINES,
  ['daypart', 'meal'],
  ['weekday'],
  ['side'],
  ['day'],
  ['site'],
  ['duration'],
  ['frequency'],
  ['clock'],
  ['state'],
];

const SORTS = new Map(Object.entries(OPPOSED).map(([value, sort]) => [value, sort?.[0]]));

function sortOf(fact: Fact | Measure): string {
  if (!('number' in fact))
    return (
      SORTS.get(fact.value) ?? (fact.type === 'daypart' || fact.type === 'site' ? fact.type : '')
    );
  return fact.type === 'amount' ? `amount ${unitOf(fact.unit)?.dimension ?? 'count'}` : fact.type;
}

/** "Dos" may stand for "2 tablets", so what is counted is left out. */
function valueOf(fact: Fact | Measure): string {
  return 'number' in fact && fact.type === 'amount'
    ? String(fact.number * (unitOf(fact.unit)?.size ?? 1))
    : (ALIKE[fact.value] ?? fact.value);
}

/** In "18 unidades de NPH y 6 de lispro", the second number has the unit of the first. */
function withElidedUnits(measures: Measure[]): Measure[] {
  let last: Measure | undefined;
  return measures.filter(isStated).map((measure) => {
    const isBare = measure.type === 'amount' && !measure.unit;
    // In "2 tablets for 3 days, then 1", the last is a tablet.
    const lendsUnit =
      measure.type === 'amount' || (measure.type === 'duration' && last?.type !== 'amount');
    if (measure.unit && lendsUnit) last = measure;
    if (!isBare || !last) return measure;
    const { type, unit, size, number } = last;
    if (type === 'amount') return { ...measure, unit };
    return { ...measure, type, unit, value: `${type} ${(size / number) * measure.number}` };
  });
}

/** In order where there are as many facts as owners; otherwise the nearest owner in the stretch. */
function attach(facts: Fact[], owners: Fact[], stretch: number[]): Attachment[] {
  if (facts.length === owners.length)
    return facts.map((fact, index) => ({ fact, owner: owners[index] }));
  return facts.flatMap((fact) => {
    const distance = (owner: Fact): number => Math.abs(owner.at - fact.at);
    const [owner] = owners
      .filter(({ at }) => stretch[at] === stretch[fact.at])
      .sort((a, b) => distance(a) - distance(b));
    return owner ? { fact, owner } : [];
  });
}

function ownersIn({ concepts, measures }: Reading, types: string[]): Fact[] {
  const isOwner = (fact: Fact): boolean => isStated(fact) && types.includes(fact.type);
  const owners = [...concepts.filter(isOwner), ...measures.filter(isOwner)];
  // "Insulin glargine" is one medicine.
  const named = owners.filter(({ value }) => value !== 'insulin');
  return named.length > 1 ? named : owners;
}

function findSwap(first: Attachment[], second: Attachment[]): Attachment[][] | undefined {
  const key = (fact: Fact, owner: Fact): string => `${valueOf(fact)}|${valueOf(owner)}`;
  const [before, after] = [first, second].map(
    (list) => new Map(list.map((one) => [key(one.fact, one.owner), one])),
  );
  const lost = first.filter(({ fact, owner }) => !after.has(key(fact, owner)));
  for (const a of lost) {
    for (const b of lost) {
      const crossed = [key(b.fact, a.owner), key(a.fact, b.owner)];
      const found = crossed.flatMap((one) => (before.has(one) ? [] : (after.get(one) ?? [])));
      if (found.length === 2) return [[a, b], found];
    }
  }
  return undefined;
}

/** "40 mg, then 20 mg" became "20 mg, then 40 mg". */
function compareSteps(comparison: FactComparison, sides: Fact[][]): void {
  const [[a, b], [x, y]] = sides;
  const isStepped = sides.every(
    (facts, side) =>
      facts.length === 2 &&
      comparison.readings[side].terms
        .slice(facts[0].at, facts[1].at)
        .some((term) => isCue(term, 'then')),
  );
  if (
    !isStepped ||
    valueOf(a) === valueOf(b) ||
    valueOf(a) !== valueOf(y) ||
    valueOf(b) !== valueOf(x)
  )
    return;
  const message = `Two steps have changed places. In the ${comparison.against} ${comparison.quote(0, a)} comes first, but in the translation ${comparison.quote(1, x)}.`;
  comparison.add('dose-swap', comparison.wordingSeverity, message, [a, b], [x, y]);
}

/** Not a rank, a month, a share or a year, which languages order in their own ways. */
function isCount(fact: Fact | Measure): boolean {
  if (!('number' in fact) || NAMING_UNITS.has(fact.unit ?? '')) return false;
  if (fact.unit === 'date') return fact.number < FIRST_YEAR;
  return fact.type !== 'amount' || !!fact.unit || (fact.number >= 1 && fact.number < FIRST_YEAR);
}

function areAlike(a: Fact | Measure, b: Fact | Measure): boolean {
  return a.type !== 'amount' || ('number' in a && 'number' in b && a.unit === b.unit);
}

/** "130/80" and "130 over 80" are said in that order everywhere. */
function isPressure(reading: Reading, pair: Fact[]): boolean {
  const between = termsBetween(reading, pair);
  const isLarge = (fact: Fact | Measure): boolean =>
    'number' in fact && fact.number >= LEAST_PRESSURE;
  return between.length === 1 && !isAndOr(between[0]) && pair.every(isLarge);
}

/** Two numbers of one sort, whatever they count. */
function compareCrossed(comparison: FactComparison, sides: Fact[][]): void {
  if (!comparison.isClinical || sides.some(({ length }) => length > MAX_CROSSED)) return;
  const [source, translation] = sides.map((facts) => groupBy(facts.filter(isCount), valueOf));
  const matches = [...source].flatMap(([value, own]) => {
    const theirs = translation.get(value);
    return own.length === 1 && theirs?.length === 1 ? [[own[0], theirs[0]]] : [];
  });
  for (const [at, [a, x]] of matches.entries()) {
    for (const [b, y] of matches.slice(at + 1)) {
      const [from, to] = [
        [a, b],
        [x, y],
      ];
      if (!areAlike(a, b) && !areAlike(x, y)) continue;
      const arePressures = [from, to].every((pair, side) =>
        isPressure(comparison.readings[side], pair),
      );
      if (!haveCrossed(comparison, [from, to], arePressures)) continue;
      const message = `In the translation, ${comparison.quote(1, y)} and ${comparison.quote(1, x)} have changed places.`;
      return comparison.add('dose-swap', 'critical', message, from, to);
    }
  }
}

function hasTwoAlike({ measures, concepts }: Reading): boolean {
  let [numbers, others] = [0, 0];
  for (const measure of measures) if (isStated(measure)) numbers++;
  for (const fact of concepts) if (isStated(fact) && sortOf(fact)) others++;
  return numbers > 1 || others > 1;
}

export function compareAttachments(comparison: FactComparison): void {
  const { readings } = comparison;
  if (!readings.every(hasTwoAlike)) return;
  const [first, second] = readings.map(({ measures, concepts }) =>
    groupBy(
      [...withElidedUnits(measures), ...concepts.filter((fact) => isStated(fact) && sortOf(fact))],
      sortOf,
    ),
  );
  for (const [sort, facts] of first) {
    const sides = [facts, second.get(sort) ?? []];
    if (sides.some(({ length }) => length < 2 || length > MAX_CANDIDATES)) continue;
    const reported = comparison.differences.length;
    for (const types of OWNERS[sort] ?? OWNERS_OF_MEASURES) {
      const owners = readings.map((reading) => ownersIn(reading, types).slice(0, MAX_CANDIDATES));
      if (owners.some(({ length }) => length < 2)) continue;
      const [a, b] = readings.map((reading, side) =>
        attach(sides[side], owners[side], stretchesOf(reading)),
      );
      const swap = findSwap(a, b);
      if (!swap) continue;
      const [from, to] = swap.map(
        ([{ fact, owner }], side) =>
          `${comparison.quote(side ? 1 : 0, fact)} goes with ${comparison.quote(side ? 1 : 0, owner)}`,
      );
      const [source, translation] = swap.map((pair) =>
        pair.flatMap(({ fact, owner }) => [fact, owner]),
      );
      const kind = OPPOSED[facts[0].value]?.[1] ?? (sort === 'site' ? 'site-route' : 'dose-swap');
      const message = `Two things have changed places. In the ${comparison.against} ${from}, but in the translation ${to}.`;
      comparison.add(
        kind,
        types === MEDICINES ? 'critical' : comparison.wordingSeverity,
        message,
        source,
        translation,
      );
      break;
    }
    if (sort in OWNERS) continue;
    for (const compare of [compareSteps, compareCrossed])
      if (comparison.differences.length === reported) compare(comparison, sides);
    compareRepeatedMeasures(comparison, sides);
  }
}

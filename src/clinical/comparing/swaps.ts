// Facts that are all there, but attached to each other's things: two drugs' doses, two eyes' drops.
import { groupBy } from '../../base/memo.ts';
import type { Kind } from '../../model/finding-kinds.ts';
import { unitOf } from '../knowledge/units.ts';
import { neighbours } from '../reading/concepts.ts';
import { isStated, type Fact, type Measure, type Reading } from '../reading/facts.ts';
import { isContent, isCue, tagOf } from '../reading/terms.ts';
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
    if (measure.type !== 'amount') return measure;
    if (measure.unit) last = measure;
    return measure.unit || !last ? measure : { ...measure, unit: last.unit };
  });
}

/** Numbers the stretches between "and", "or", "then" and full stops. */
function stretches({ terms }: Reading): number[] {
  let stretch = 0;
  return terms.map((term, at) => {
    const joins = isCue(term, 'and') || isCue(term, 'or') || tagOf(term, 'break');
    if ((joins && !term.used) || term.sentence !== terms[at - 1]?.sentence) stretch++;
    return stretch;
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

/** "Eat before the pill" became "take the pill before eating". */
function compareOrder(comparison: FactComparison): void {
  const orders = comparison.readings.map(({ concepts, terms, language }) => {
    const [order, ...more] = concepts.filter((fact) => isStated(fact) && sortOf(fact) === 'order');
    if (
      !order ||
      more.length > 0 ||
      isCue(terms[order.at], 'earlier') ||
      terms[order.at + 1]?.number
    )
      return undefined;
    const valuesAt = (step: 1 | -1): string[] =>
      neighbours(terms, order.at, step, 6)
        .filter(isContent)
        .flatMap(({ tags }) => tags.filter(({ faint }) => !faint).map(({ value }) => value));
    const step = language.hasPostpositions ? -1 : 1;
    return { order, first: valuesAt(step === 1 ? -1 : 1), second: valuesAt(step) };
  });
  const [a, b] = orders;
  const meet = (x: string[], y: string[]): boolean => x.some((value) => y.includes(value));
  if (!a || !b || a.order.value !== b.order.value || meet(a.second, b.second)) return;
  if (meet(a.first, b.second) && meet(a.second, b.first))
    comparison.changed(
      'limit',
      comparison.wordingSeverity,
      a.order,
      b.order,
      'But the two things are in the other order.',
    );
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

export function compareAttachments(comparison: FactComparison): void {
  compareOrder(comparison);
  const { readings } = comparison;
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
        attach(sides[side], owners[side], stretches(reading)),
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
    if (comparison.differences.length === reported && !(sort in OWNERS))
      compareSteps(comparison, sides);
  }
}

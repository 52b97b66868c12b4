// The words that join two things: "and" for "or", "if" for "unless", and "including" for "except".
import type { TextSpan } from '../../model/finding.ts';
import { isStated, statedIn, termsBetween, type Fact, type Reading } from '../reading/facts.ts';
import { has, isAndOr, isCue, tagOf, type Term } from '../reading/terms.ts';
import { isDenied } from './polarity.ts';
import { holdsDenial } from './rewordings.ts';
import { across, MAX_CANDIDATES, SIDES, sourceFirst, type FactComparison } from './sides.ts';

/** In terms. */
const MAX_LINK_GAP = 8;

/** The first "and" or "or" that stands between two signs, outside any denial. */
function linkOfSigns(reading: Reading, cue: string): Term | undefined {
  const { terms, concepts } = reading;
  const signs = concepts
    .filter((fact) => fact.type === 'symptom' && isStated(fact))
    .slice(0, MAX_CANDIDATES);
  const linkOf = (a: Fact, b: Fact | undefined): Term | undefined =>
    b &&
    b.at - a.at <= MAX_LINK_GAP &&
    terms[a.at].sentence === terms[b.at].sentence &&
    !isDenied(reading, a)
      ? termsBetween(reading, [a, b]).find((term) => isCue(term, cue))
      : undefined;
  return signs.map((sign, index) => linkOf(sign, signs[index + 1])).find(Boolean);
}

/** "If you have pain or fever" became "if you have pain and fever", so that one alone is let pass. */
export function compareLinks(comparison: FactComparison): void {
  const { readings } = comparison;
  if (!readings.every(({ terms }) => terms.some((term) => has(term, 'condition', 'if')))) return;
  const hasOr = readings.map(
    ({ terms }) => terms.filter((term) => isCue(term, 'or') && !term.used).length,
  );
  const links = hasOr[0] > hasOr[1] ? ['or', 'and'] : ['and', 'or'];
  const [a, b] = SIDES.map((side) => linkOfSigns(readings[side], links[side]));
  if (
    !a ||
    !b ||
    hasOr[0] === hasOr[1] ||
    linkOfSigns(readings[0], links[1]) ||
    linkOfSigns(readings[1], links[0])
  )
    return;
  // "Any of these" is "or", however they are listed.
  if (
    readings.some(({ terms }) =>
      terms.some((term) => isCue(term, 'any') || tagOf(term, 'negation')?.value === 'nor'),
    )
  )
    return;
  const severity = links[0] === 'or' ? comparison.wordingSeverity : 'warning';
  comparison.changed(
    'limit',
    severity,
    a,
    b,
    'On one side either sign is enough, and on the other both are needed.',
  );
}

/** In terms. */
const MAX_DRUG_GAP = 3;

/** The word between a text's two medicines, unless they are denied or are examples of a kind. */
function linkOfDrugs(reading: Reading): Term[] {
  const { terms, concepts, negations } = reading;
  const drugs = concepts.filter((fact) => fact.type === 'drug' && isStated(fact));
  if (drugs.length !== 2 || negations.length > 0) return [];
  const isAside = concepts.some(
    ({ type, value }) => type === 'remedy' || ['medicine', 'allergy', 'stop'].includes(value),
  );
  const isEither = terms.some((term) => isCue(term, 'any'));
  if (isAside || isEither) return [];
  const between = termsBetween(reading, drugs);
  return between.length <= MAX_DRUG_GAP ? between.filter(isAndOr) : [];
}

/** "Take A or B" became "take A and B". */
export function compareChoiceOfDrugs(comparison: FactComparison): void {
  const [[from], [to]] = comparison.readings.map(linkOfDrugs);
  if (!comparison.isClinical || !from || !to || isCue(from, 'or') === isCue(to, 'or')) return;
  const note = 'On one side it is one medicine or the other, and on the other both.';
  comparison.changed('drug', isCue(from, 'or') ? 'critical' : 'warning', from, to, note);
}

/** "Take it unless you are told not to" became "take it if you are told". */
export function compareUnless(comparison: FactComparison): void {
  const { readings } = comparison;
  const [from, to] = [statedIn(readings[0], 'unless'), statedIn(readings[1], 'if')];
  if (!from || !to || !comparison.isClinical) return;
  const [said, rendered] = readings.map(({ negations }) => negations.length);
  const isKept = readings[1].concepts.some(
    (fact) =>
      fact.value === 'wait' ||
      (fact.type === 'negative' && (fact.value !== 'only' || said > 0 || !isStated(fact))),
  );
  const hasOwnIf = statedIn(readings[0], 'if');
  if (said === rendered && !isKept && !hasOwnIf) comparison.changed('limit', 'critical', from, to);
}

const EXCEPTED = new Set(['drug', 'remedy', 'weekday', 'food', 'substance']);

/** "All your medicines except metformin" became "including metformin", or "only metformin". */
export function compareExceptions(comparison: FactComparison): void {
  const { readings } = comparison;
  for (const side of SIDES) {
    const [own, other] = [readings[side], readings[across(side)]];
    const link = statedIn(own, 'except');
    const rival = statedIn(other, 'including') ?? statedIn(other, 'only');
    if (
      !link ||
      !rival ||
      !comparison.isClinical ||
      readings.some(({ negations }) => negations.length > 0)
    )
      continue;
    const excepted = own.concepts.find(
      (fact) =>
        EXCEPTED.has(fact.type) && isStated(fact) && Math.abs(fact.at - link.at) <= MAX_DRUG_GAP,
    );
    const isKept = other.concepts.some((fact) => holdsDenial(fact) && fact.value !== 'only');
    // "Stop all except A" is "take only A".
    const isTurned = own.concepts.some((fact) => fact.at !== link.at && holdsDenial(fact));
    if (!excepted || !statedIn(other, excepted.value) || isKept || isTurned) continue;
    comparison.changed('limit', 'critical', ...sourceFirst(side, link, rival));
  }
}

/** The "between" of "between meals". */
function betweenMeals({ terms, concepts }: Reading): Term | undefined {
  const [meal, ...more] = concepts.filter(({ value }) => value === 'eat');
  if (!meal || more.length > 0) return undefined;
  return terms.slice(Math.max(0, meal.at - 2), meal.at + 2).find((term) => isCue(term, 'between'));
}

/** "With meals" became "between meals". */
export function compareMealtimes(comparison: FactComparison): void {
  const { readings } = comparison;
  for (const side of SIDES) {
    const other = readings[across(side)];
    const link = betweenMeals(readings[side]);
    const meal = link && other.concepts.find(({ value }) => value === 'eat');
    if (!link || !meal || !comparison.isClinical) continue;
    const isApart =
      other.negations.length > 0 ||
      other.measures.some(({ type }) => type === 'duration') ||
      !other.concepts.some(({ value }) => value === 'take') ||
      other.terms.some((term) => isCue(term, 'between')) ||
      other.concepts.some((fact) => holdsDenial(fact) || (fact.type === 'limit' && isStated(fact)));
    if (!isApart)
      comparison.changed('limit', 'critical', ...sourceFirst<TextSpan>(side, link, meal));
  }
}

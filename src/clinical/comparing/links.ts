// The words that join two things: "and" for "or", and "if" for "unless".
import { isStated, statedIn, termsBetween, type Fact, type Reading } from '../reading/facts.ts';
import { has, isAndOr, isCue, tagOf, type Term } from '../reading/terms.ts';
import { isDenied } from './polarity.ts';
import { MAX_CANDIDATES, SIDES, type FactComparison } from './sides.ts';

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

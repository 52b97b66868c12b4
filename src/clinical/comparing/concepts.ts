// Actions, limits, sides, sites, medicines, days and false friends.
import type { Kind } from '../../model/finding-kinds.ts';
import { nearValues, oppositesOf } from '../knowledge/relations.ts';
import { isMedicine, neighbours } from '../reading/concepts.ts';
import { isStated, type Fact, type Reading } from '../reading/facts.ts';
import { isCue, tagOf } from '../reading/terms.ts';
import type { Pairing } from './pairing.ts';
import { holdsDenial } from './rewordings.ts';
import { across, around, MAX_CANDIDATES, SIDES, type FactComparison, type Side } from './sides.ts';

const KINDS_OF_TYPES: Record<string, Kind> = {
  drug: 'drug',
  side: 'side',
  site: 'site-route',
  weekday: 'date-time',
  action: 'action',
  limit: 'limit',
  condition: 'limit',
};

/** These mean one thing in any kind of text. */
const EXACT_TYPES = new Set(['drug', 'weekday']);

function reportContradictions(comparison: FactComparison, { contradictions }: Pairing): void {
  for (const { facts, kind } of contradictions) {
    const [a, b] = facts;
    if (kind === 'false-friend') {
      const severity = facts.some(({ value }) => value === 'pregnant') ? 'critical' : 'warning';
      comparison.changed(
        kind,
        severity,
        a,
        b,
        'These are easily confused, but mean different things.',
      );
      continue;
    }
    if (kind === 'meaning') {
      // The lists are a patient's words, and in other prose they have other senses.
      if (comparison.isClinical) comparison.changed(kind, 'warning', a, b);
      continue;
    }
    const isExact = EXACT_TYPES.has(a.type) || facts.every(({ strength }) => strength === 'firm');
    comparison.changed(kind, isExact ? 'critical' : comparison.wordingSeverity, a, b);
  }
}

/** A brand beside its generic name, or "insulina" before "glargina", adds no medicine. */
function isGloss(comparison: FactComparison, pairing: Pairing, side: Side, fact: Fact): boolean {
  const { terms } = comparison.readings[side];
  const steps =
    terms[fact.at - 1]?.text === '(' ? [-2] : fact.value === 'insulin' ? [-2, -1, 1, 2] : [];
  return steps.some((step) =>
    terms[fact.at + step]?.tags.some(
      ({ type, value }) =>
        (type === 'drug' || type === 'remedy') && pairing.isAnswered(side, { ...fact, value }),
    ),
  );
}

/** Where a language has names of its own, each run of three unlisted letters may be one that its lists lack. */
function unlistedNames({ language, terms }: Reading): number {
  if (!language.renamesDrugs) return 0;
  let [letters, names] = [0, 0];
  for (const { shape, tags, text } of terms) {
    const isOpen = shape === 'word' && tags.every(({ faint }) => faint) && text > 'zz';
    if (isOpen && letters < 3 && letters + text.length >= 3) names++;
    letters = isOpen ? letters + text.length : 0;
  }
  return names;
}

/** "Morning and night" became "morning". */
function isLostTime({ readings }: FactComparison, pairing: Pairing, fact: Fact): boolean {
  if ((fact.type !== 'daypart' && fact.type !== 'meal') || !isStated(fact)) return false;
  const isKept = (value: string): boolean => value !== 'eat' && pairing.values[1].has(value);
  if ([fact.value, ...nearValues(fact.value)].some(isKept)) return false;
  const [{ concepts, terms }, { measures }] = readings;
  if (measures.some((one) => one.type === 'frequency' && one.size < 24 && isStated(one)))
    return false;
  return around(concepts, fact.at, terms.length).some(
    (other) =>
      other.type === fact.type &&
      Math.abs(other.at - fact.at) <= 4 &&
      terms
        .slice(Math.min(other.at, fact.at), Math.max(other.at, fact.at))
        .some((one) => isCue(one, 'and')) &&
      pairing.values[1].has(other.value),
  );
}

/** "Every 8 hours if you feel sick" became a standing order. */
function isLostCondition({ readings }: FactComparison, pairing: Pairing, fact: Fact): boolean {
  const [{ concepts, terms, measures }] = readings;
  if (fact.value !== 'if') return false;
  if (['if', 'as-needed', 'unless'].some((one) => pairing.values[1].has(one))) return false;
  const isStanding =
    (pairing.values[1].has('always') && !pairing.values[0].has('always')) ||
    (isStated(fact) && measures.some(({ type }) => type === 'frequency') && terms.some(isMedicine));
  const signs = around(concepts, fact.at, terms.length).filter(
    (sign) =>
      sign.type === 'symptom' && isStated(sign) && terms[sign.at].clause === terms[fact.at].clause,
  );
  return (
    isStanding &&
    signs.length > 0 &&
    !signs.some((sign) => pairing.isAnswered(0, sign)) &&
    !readings[1].concepts.some(({ type }) => type === 'symptom')
  );
}

/** "You may drink" became "drinking is forbidden", which has no "not". */
function isUnansweredBan({ readings }: FactComparison, side: Side, fact: Fact): boolean {
  if (fact.value !== 'forbid' || !isStated(fact)) return false;
  const { negations, concepts } = readings[across(side)];
  return (
    negations.length === 0 &&
    !concepts.some((one) => one.value === 'forbid' || (holdsDenial(one) && isStated(one)))
  );
}

/** A word that may be "when" is so where it opens a clause or governs a symptom: "при боли". */
function isCondition({ terms, language }: Reading, values: Set<string>, fact: Fact): boolean {
  if (fact.value !== 'if') return false;
  const isStanding = values.has('always') || values.has('normal');
  const governed = neighbours(terms, fact.at, language.hasPostpositions ? -1 : 1, 3);
  return (
    isStated(fact) ||
    !!tagOf(terms[fact.at], 'break') ||
    (governed.some((term) => tagOf(term, 'symptom')) && !isStanding)
  );
}

function reportUnanswered(comparison: FactComparison, pairing: Pairing, side: Side): void {
  const values = pairing.values[across(side)];
  // "As needed for pain" may be "si tiene dolor".
  const hasCondition = [...pairing.open[across(side)]].some((fact) =>
    isCondition(comparison.readings[across(side)], values, fact),
  );
  const { negations } = comparison.readings[across(side)];
  const drugs = [...pairing.open[side]].filter(({ type }) => type === 'drug').length;
  const mayBeRenamed = drugs > 0 && drugs <= unlistedNames(comparison.readings[across(side)]);
  for (const fact of pairing.open[side]) {
    const { type, value, strength } = fact;
    if (side === 0 && isLostTime(comparison, pairing, fact))
      comparison.unanswered('frequency', comparison.wordingSeverity, side, fact);
    if (side === 0 && isLostCondition(comparison, pairing, fact))
      comparison.unanswered('limit', comparison.wordingSeverity, side, fact);
    if (comparison.isClinical && isUnansweredBan(comparison, side, fact))
      comparison.unanswered('negation', 'critical', side, fact);
    if (strength !== 'firm' || values.has(value)) continue;
    if (value === 'as-needed' && hasCondition) continue;
    // What to do about a missed dose is said in many ways, and has a rule of its own.
    if (value === 'skip' && values.has('forget')) continue;
    // In prose, "OS" and "SL" are more often other abbreviations than an eye and a route.
    const term = comparison.readings[side].terms[fact.at];
    if (!comparison.isClinical && term.raw.length === 2 && /^[A-Z]+$/.test(term.raw)) continue;
    if (isCue(term, 'eve') && values.has('yesterday')) continue;
    if (type === 'site' && side === 1) continue;
    if (type === 'action' && negations.length > comparison.readings[side].negations.length)
      continue;
    // "No más de" may render any wording of a ceiling.
    if (
      type === 'limit' &&
      comparison.readings[side].negations
        .slice(0, MAX_CANDIDATES)
        .some(({ scope }) => scope.includes(fact.at)) &&
      values.has('at-most')
    )
      continue;
    // "At most, not over 60" says it twice.
    if (
      type === 'limit' &&
      side === 1 &&
      negations.length > 0 &&
      [...(oppositesOf(value)?.keys() ?? [])].some(
        (one) => values.has(one) && pairing.values[side].has(one),
      )
    )
      continue;
    if (type === 'drug' && isGloss(comparison, pairing, side, fact)) continue;
    if (type === 'drug' && mayBeRenamed) continue;
    const severity = EXACT_TYPES.has(type) ? 'critical' : comparison.wordingSeverity;
    comparison.unanswered(KINDS_OF_TYPES[type], severity, side, fact);
  }
}

export function compareConcepts(comparison: FactComparison, pairing: Pairing): void {
  reportContradictions(comparison, pairing);
  for (const side of SIDES) reportUnanswered(comparison, pairing, side);
}

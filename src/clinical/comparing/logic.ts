// Small words that change an instruction: "must" for "may", and "and" for "or".
import { isStated, type Fact, type Reading } from '../reading/facts.ts';
import { has, isCue, tagOf, type Term } from '../reading/terms.ts';
import { MAX_CANDIDATES, SIDES, type FactComparison } from './sides.ts';

/** A "must" or "may" that is sure and not denied: "must not" and "may not" both forbid. */
function forceIn({ terms, negations }: Reading, value: string): Term | undefined {
  return terms.find(
    (term) =>
      term.tags.some((tag) => tag.type === 'modal' && tag.value === value && !tag.faint) &&
      !negations.slice(0, MAX_CANDIDATES).some(({ at }) => terms[at].clause === term.clause),
  );
}

export function compareForce(comparison: FactComparison): void {
  const { readings } = comparison;
  if (!readings[0].isClinical) return;
  const mentions = (side: number, value: string): boolean =>
    readings[side].terms.some((term) => has(term, 'modal', value));
  for (const [from, to] of [
    ['must', 'may'],
    ['may', 'must'],
  ]) {
    const a = forceIn(readings[0], from);
    const b = a && forceIn(readings[1], to);
    if (!a || !b || mentions(1, from) || (from === 'may' && mentions(0, to))) continue;
    // The source may have the other word too, further off.
    const distance = ({ start }: Term): number =>
      Math.abs(start / readings[0].text.length - b.start / readings[1].text.length);
    if (
      !readings[0].terms.some(
        (term) => has(term, 'modal', to) && distance(term) < distance(a) + 0.1,
      )
    )
      comparison.changed('action', 'critical', a, b, 'One is an order, and the other a choice.');
  }
}

/** In terms. */
const MAX_LINK_GAP = 8;

/** The first "and" or "or" that stands between two signs, outside any denial. */
function linkOfSigns({ terms, concepts, negations }: Reading, cue: string): Term | undefined {
  const signs = concepts
    .filter((fact) => fact.type === 'symptom' && isStated(fact))
    .slice(0, MAX_CANDIDATES);
  const linkOf = (a: Fact, b: Fact | undefined): Term | undefined =>
    b &&
    b.at - a.at <= MAX_LINK_GAP &&
    terms[a.at].sentence === terms[b.at].sentence &&
    !negations.some(({ scope }) => scope.includes(a.at))
      ? terms.slice(a.at + 1, b.at).find((term) => isCue(term, cue))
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

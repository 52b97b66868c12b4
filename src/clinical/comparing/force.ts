// How strongly a thing is asked: "must" for "may", and "need not" for "must not".
import type { TextSpan } from '../../model/finding.ts';
import { isStated, spanAround, type Negation, type Reading } from '../reading/facts.ts';
import { has, means, tagOf, type Term } from '../reading/terms.ts';
import { across, MAX_CANDIDATES, MAX_INSTRUCTION, SIDES, type FactComparison } from './sides.ts';

/** In terms, from a denial to its "need" or its verb. */
const MAX_GAP = 3;

/** A "must" or "may" that is sure and not denied: "must not" and "may not" both forbid. */
function forceIn({ terms, negations }: Reading, value: string): Term | undefined {
  return terms.find(
    (term) =>
      means(term, value) &&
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

function headOf({ terms }: Reading, { at, scope }: Negation): Term[] {
  return [at, ...scope.slice(0, MAX_GAP)].map((place) => terms[place]);
}

function forbids({ terms }: Reading, head: Term[]): boolean {
  const mayWaive = (term: Term): boolean =>
    has(term, 'modal', 'need') ||
    has(term, 'negative', 'unnecessary') ||
    has(term, 'condition', 'as-needed');
  // "No preparation" and "do not be afraid" are no orders.
  const isOrder = head.some((term) => tagOf(term, 'action'));
  return isOrder && !terms.some(mayWaive) && !head.some((term) => tagOf(term, 'symptom'));
}

function spanOf(terms: Term[]): TextSpan {
  return spanAround(terms.filter(({ shape }) => shape !== 'mark'));
}

/** "Do not take it" became "you need not take it", or the other way round. */
export function compareNeed(comparison: FactComparison): void {
  const { readings } = comparison;
  const denials = readings.map(({ negations }) => negations.filter(isStated));
  if (readings[0].terms.length > MAX_INSTRUCTION || denials.some(({ length }) => length !== 1))
    return;
  const heads = SIDES.map((side) => headOf(readings[side], denials[side][0]));
  const differ = SIDES.some(
    (side) =>
      heads[side].some((term) => means(term, 'need')) &&
      forbids(readings[across(side)], heads[across(side)]),
  );
  const note = 'One forbids it, and the other leaves a choice.';
  if (differ) comparison.changed('action', 'critical', spanOf(heads[0]), spanOf(heads[1]), note);
}

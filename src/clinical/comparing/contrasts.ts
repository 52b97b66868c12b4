// Two opposites that both texts name, but the other way round: "cold, not hot", or "the right kidney
// is removed; the left is healthy".
import type { Kind } from '../../model/finding-kinds.ts';
import { nearValues, oppositesOf } from '../knowledge/relations.ts';
import { isStated, type Fact, type Reading } from '../reading/facts.ts';
import { haveCrossed } from './crossings.ts';
import { Polarity } from './polarity.ts';
import { MAX_CANDIDATES, type FactComparison } from './sides.ts';

/** In terms, between the two of "A not B". */
const MAX_GAP = 3;
const RIVAL_TYPES = new Set(['drug', 'remedy', 'daypart', 'meal', 'weekday']);

type Contrast = [Fact, Fact];

/** The facts of two values, where each is said once. */
function contrastIn({ concepts }: Reading, values: string[]): Contrast | undefined {
  const said = (wanted: readonly string[]): Fact[] =>
    concepts.filter((fact) => wanted.includes(fact.value) && isStated(fact));
  const [first, second] = values.map((one) =>
    said([one]).length > 0
      ? said([one])
      : said(nearValues(one).filter((near) => !values.includes(near))),
  );
  return first.length === 1 && second.length === 1 ? [first[0], second[0]] : undefined;
}

/** Which of the two is denied, if just one is. */
function deniedOf(reading: Reading, contrast: Contrast): number | undefined {
  const [a, b] = contrast;
  // "A must not be taken with B" denies no more of B than of A.
  const isOneClause = reading.terms[a.at].clause === reading.terms[b.at].clause;
  if (isOneClause && Math.abs(a.at - b.at) > MAX_GAP && !oppositesOf(a.value)?.has(b.value))
    return undefined;
  const polarity = new Polarity(reading);
  const [first, second] = contrast.map((fact) => polarity.governorOf(fact) !== undefined);
  return first === second ? undefined : Number(second);
}

function isTurned(comparison: FactComparison, contrasts: Contrast[]): boolean {
  const denied = comparison.readings.map((reading, side) => deniedOf(reading, contrasts[side]));
  if (denied.every((one) => one !== undefined)) return denied[0] !== denied[1];
  return haveCrossed(comparison, contrasts, contrasts[0][0].type === 'side');
}

/** Two colours, times or medicines that change places give each other's doses. */
function kindOfContrast(first: Fact, second: Fact): Kind | undefined {
  const kind = oppositesOf(first.value)?.get(second.value);
  if (kind === 'side' || kind === 'action') return kind;
  if (first.type === 'site' && second.type === 'site' && first.value !== second.value)
    return 'site-route';
  const areRivals = kind === 'meaning' ? first.type === 'state' : RIVAL_TYPES.has(first.type);
  return areRivals && first.type === second.type && first.value !== second.value
    ? 'dose-swap'
    : undefined;
}

export function compareContrasts(comparison: FactComparison): void {
  const { readings, differences } = comparison;
  const { concepts } = readings[0];
  const isSaid = differences.some(({ kind }) =>
    ['side', 'action', 'negation', 'dose-swap', 'limit', 'site-route'].includes(kind),
  );
  if (isSaid || !comparison.isClinical || concepts.length > MAX_CANDIDATES) return;
  const stated = concepts.filter(isStated);
  for (const [at, first] of stated.entries()) {
    for (const second of stated.slice(at + 1)) {
      const kind = kindOfContrast(first, second);
      if (!kind) continue;
      const [from, to] = readings.map((one) => contrastIn(one, [first.value, second.value]));
      if (!from || !to || !isTurned(comparison, [from, to])) continue;
      const names = `${comparison.quote(1, to[0])} and ${comparison.quote(1, to[1])}`;
      const message = `In the translation, ${names} have changed places.`;
      return comparison.add(kind, 'critical', message, from, to);
    }
  }
}

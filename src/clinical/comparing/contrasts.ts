// Two opposites or choices that both texts name, but the other way round: "cold, not hot", or "the right kidney
// is removed; the left is healthy".
import type { Kind } from '../../model/finding-kinds.ts';
import { nearValues, oppositesOf, VAGUE_VALUES } from '../knowledge/relations.ts';
import { isStated, termsBetween, type Fact, type Reading } from '../reading/facts.ts';
import { isAndOr, isCue, type Term } from '../reading/terms.ts';
import { mayChoose, rejectedOf } from './choices.ts';
import { haveCrossed } from './crossings.ts';
import { MAX_CANDIDATES, type FactComparison } from './sides.ts';

const RIVAL_TYPES = new Set(['drug', 'remedy', 'daypart', 'meal', 'weekday']);
const CHOICE_TYPES = new Set(['action', 'thing', 'food', 'substance']);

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

/** "Signs of low sugar" and "swelling from the infection" name one thing, in either order. */
function areOtherSymptoms(first: Fact, second: Fact): boolean {
  const isVague = [first, second].some(({ value }) => VAGUE_VALUES.has(value));
  return !isVague && !nearValues(first.value).includes(second.value);
}

/** Two colours, times or medicines that change places give each other's doses. */
function kindOfContrast(first: Fact, second: Fact): Kind | undefined {
  const kind = oppositesOf(first.value)?.get(second.value);
  if (kind === 'side' || kind === 'action') return kind;
  if (first.type !== second.type) return undefined;
  if (first.type === 'site') return 'site-route';
  if (first.type === 'symptom') return areOtherSymptoms(first, second) ? 'dose-swap' : undefined;
  const areRivals = kind === 'meaning' ? first.type === 'state' : RIVAL_TYPES.has(first.type);
  return areRivals ? 'dose-swap' : undefined;
}

/** Any two things of a sort may be chosen between: "showers, not baths". */
function areChoices(first: Fact, second: Fact): boolean {
  const [a, b] = [first, second].map(({ type }) => (type === 'word' ? 'thing' : type));
  return a === b && CHOICE_TYPES.has(a);
}

/** As between the days of "from Tuesday to Thursday". */
function leadsTo(between: Term[]): boolean {
  const isTo = (term: Term): boolean =>
    ['range', 'change-to', 'change-by'].some((cue) => isCue(term, cue));
  return between.length <= 2 && between.some(isTo) && !between.some(isAndOr);
}

function kindIfTurned(comparison: FactComparison, contrasts: Contrast[]): Kind | undefined {
  const [first, second] = contrasts[0];
  const kind = kindOfContrast(first, second);
  const [from, to] = comparison.readings.map((one, side) => rejectedOf(one, contrasts[side]));
  if (from === undefined || to === undefined) {
    const between = comparison.readings.map((one, side) => termsBetween(one, contrasts[side]));
    // "Metoprolol succinate" is one name.
    if (first.type === 'drug' && between.some(({ length }) => length === 0)) return undefined;
    const keepsOrder =
      first.type === 'side' || (first.type === 'weekday' && between.every(leadsTo));
    return kind && haveCrossed(comparison, contrasts, keepsOrder) ? kind : undefined;
  }
  if (from === to) return undefined;
  return first.type === 'drug' ? 'drug' : (kind ?? 'negation');
}

export function compareContrasts(comparison: FactComparison): void {
  const { readings, differences } = comparison;
  const { concepts } = readings[0];
  const isSaid = differences.some(({ kind }) =>
    ['side', 'action', 'negation', 'dose-swap', 'limit', 'site-route'].includes(kind),
  );
  if (isSaid || !comparison.isClinical || concepts.length > MAX_CANDIDATES) return;
  const hasChoice = readings.every(mayChoose);
  const stated = concepts.filter(isStated);
  for (const [at, first] of stated.entries()) {
    for (const second of stated.slice(at + 1)) {
      if (first.value === second.value) continue;
      if (!kindOfContrast(first, second) && !(hasChoice && areChoices(first, second))) continue;
      const [from, to] = readings.map((one) => contrastIn(one, [first.value, second.value]));
      const kind = from && to && kindIfTurned(comparison, [from, to]);
      if (!kind) continue;
      const names = `${comparison.quote(1, to[0])} and ${comparison.quote(1, to[1])}`;
      const message = `In the translation, ${names} have changed places.`;
      return comparison.add(kind, 'critical', message, from, to);
    }
  }
}

// Two opposites that both texts name, but the other way round: "cold, not hot", or "the right kidney
// is removed; the left is healthy".
import { oppositesOf } from '../knowledge/relations.ts';
import { isStated, type Fact, type Reading } from '../reading/facts.ts';
import { meaningsIn } from '../reading/meanings.ts';
import { isContent } from '../reading/terms.ts';
import { Polarity } from './polarity.ts';
import { MAX_CANDIDATES, type FactComparison } from './sides.ts';

type Contrast = [Fact, Fact];

/** The facts of two values, where each is said once. */
function contrastIn({ concepts }: Reading, values: string[]): Contrast | undefined {
  const [first, second] = values.map((one) =>
    concepts.filter((fact) => fact.value === one && isStated(fact)),
  );
  return first.length === 1 && second.length === 1 ? [first[0], second[0]] : undefined;
}

/** Which of the two is denied, if just one is. */
function deniedOf(reading: Reading, contrast: Contrast): number | undefined {
  const polarity = new Polarity(reading);
  const [first, second] = contrast.map((fact) => polarity.governorOf(fact) !== undefined);
  return first === second ? undefined : Number(second);
}

/** For each of the two, what only its own clause says. */
function companyOf(reading: Reading, contrast: Contrast): string[][] {
  const { terms } = reading;
  const [first, second] = contrast.map(({ at }) =>
    terms.flatMap((term, other) =>
      other !== at && term.clause === terms[at].clause && isContent(term)
        ? meaningsIn(reading)[other]
        : [],
    ),
  );
  const isApart = terms[contrast[0].at].clause !== terms[contrast[1].at].clause;
  return isApart
    ? [first.filter((one) => !second.includes(one)), second.filter((one) => !first.includes(one))]
    : [[], []];
}

function isTurned({ readings }: FactComparison, contrasts: Contrast[]): boolean {
  const denied = readings.map((reading, side) => deniedOf(reading, contrasts[side]));
  if (denied.every((one) => one !== undefined)) return denied[0] !== denied[1];
  if (contrasts[0][0].type !== 'side') return false;
  const [source, translation] = readings.map((reading, side) =>
    companyOf(reading, contrasts[side]),
  );
  const meet = (a: number, b: number): boolean =>
    source[a].some((one) => translation[b].includes(one));
  return !meet(0, 0) && !meet(1, 1) && (meet(0, 1) || meet(1, 0));
}

export function compareContrasts(comparison: FactComparison): void {
  const { readings, differences } = comparison;
  const { concepts } = readings[0];
  const isSaid = differences.some(({ kind }) => ['side', 'action', 'negation'].includes(kind));
  if (isSaid || !comparison.isClinical || concepts.length > MAX_CANDIDATES) return;
  const stated = concepts.filter(isStated);
  for (const [at, first] of stated.entries()) {
    for (const second of stated.slice(at + 1)) {
      const kind = oppositesOf(first.value)?.get(second.value);
      if (kind !== 'side' && kind !== 'action') continue;
      const [from, to] = readings.map((one) => contrastIn(one, [first.value, second.value]));
      if (!from || !to || !isTurned(comparison, [from, to])) continue;
      const names = `${comparison.quote(1, to[0])} and ${comparison.quote(1, to[1])}`;
      const message = `In the translation, ${names} have changed places.`;
      return comparison.add(kind, 'critical', message, from, to);
    }
  }
}

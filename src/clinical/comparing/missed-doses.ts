// "Skip the missed dose" against "take the missed dose". Both name a dose left out, so their words pair up.
import { TAKING } from '../knowledge/relations.ts';
import { governedBy } from '../reading/concepts.ts';
import { isStated, type Fact, type Reading } from '../reading/facts.ts';
import { givesOrder, isSupposed, leadOf } from '../reading/orders.ts';
import { means, tagOf } from '../reading/terms.ts';
import { isDenied } from './polarity.ts';
import { holdsDenial } from './rewordings.ts';
import { across, MAX_CANDIDATES, SIDES, sourceFirst, type FactComparison } from './sides.ts';

/** In terms. */
const MAX_OBJECT = 4;

/** Those that are said outright, and not denied or supposed. */
function assertedIn(reading: Reading): Fact[] {
  return reading.concepts.filter(
    (fact) =>
      !means(reading.terms[fact.at], 'forget') &&
      !isDenied(reading, fact) &&
      !isSupposed(reading, fact.at),
  );
}

function ordersSkipping(reading: Reading, fact: Fact): boolean {
  if (fact.value !== 'skip' || !isStated(fact)) return false;
  const { orderShape, deniesBackwards } = reading.language;
  if (orderShape || deniesBackwards) return givesOrder(reading, fact.at);
  // Where verbs have one form, these languages have another word for a dose missed by accident.
  return leadOf(reading, fact.at) !== undefined || !!tagOf(reading.terms[fact.at - 1], 'modal');
}

function isOfMissedDose({ terms, language }: Reading, { at }: Fact): boolean {
  return governedBy(terms, at, language, MAX_OBJECT).some((term) => means(term, 'forget'));
}

export function compareMissedDoses(comparison: FactComparison): void {
  const { readings, differences } = comparison;
  const maySkip = readings.some(({ concepts }) => concepts.some(({ value }) => value === 'skip'));
  if (!maySkip || !comparison.isClinical || differences.some(({ kind }) => kind === 'action'))
    return;
  if (readings.some(({ concepts }) => concepts.length > MAX_CANDIDATES)) return;
  const asserted = readings.map(assertedIn);
  for (const side of SIDES) {
    const [own, other] = [asserted[side], asserted[across(side)]];
    const skip = own.find((fact) => ordersSkipping(readings[side], fact));
    const takesNothing = !own.some(({ value }) => TAKING.has(value));
    const take = other.find(
      (fact) =>
        TAKING.has(fact.value) && (takesNothing || isOfMissedDose(readings[across(side)], fact)),
    );
    const isReworded =
      readings[across(side)].negations.length > readings[side].negations.length ||
      other.some(
        (fact) =>
          fact.value === 'skip' ||
          (holdsDenial(fact) && isStated(fact) && !own.some(({ value }) => value === fact.value)),
      );
    if (skip && take && !isReworded)
      comparison.changed('action', 'critical', ...sourceFirst(side, skip, take));
  }
}

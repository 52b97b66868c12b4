// One amount in two roles: a change "by 20 mg" or "to 20 mg", and a day's dose or each dose.
import { CHANGES } from '../knowledge/relations.ts';
import {
  isStated,
  spanAround,
  statedIn,
  termAfter,
  type Measure,
  type Reading,
} from '../reading/facts.ts';
import { isCue } from '../reading/terms.ts';
import { isSameMeasure } from './equal-measures.ts';
import { MAX_CANDIDATES, type FactComparison } from './sides.ts';

const ROLES = ['change-to', 'change-by'] as const;

/** In terms, from "split" to the number of doses. */
const MAX_SPLIT_GAP = 3;

interface Change {
  measure: Measure;
  role: (typeof ROLES)[number];
}

function changesIn(reading: Reading): Change[] {
  const { terms, concepts, measures, language } = reading;
  const verb = concepts.find(({ value }) => CHANGES.has(value));
  if (!verb || measures.length > MAX_CANDIDATES) return [];
  const changes = measures.flatMap((measure): Change[] => {
    const { at, type } = measure;
    if (type !== 'amount' || !isStated(measure) || terms[at].clause !== terms[verb.at].clause)
      return [];
    const link = language.deniesBackwards ? termAfter(reading, measure) : terms[at - 1];
    const role = ROLES.find((one) => isCue(link, one));
    return role ? [{ measure, role }] : [];
  });
  // In "de 10 à 20 mg", the first is where the change starts.
  return changes.some(({ role }) => role === 'change-to')
    ? changes.filter(({ role }) => role === 'change-to')
    : changes;
}

export function compareChanges(comparison: FactComparison): void {
  const [source, translation] = comparison.readings;
  const isChange = source.concepts.some((fact) => CHANGES.has(fact.value) && isStated(fact));
  if (!comparison.isClinical || !isChange) return;
  const rendered = changesIn(translation);
  for (const from of changesIn(source)) {
    const alike = rendered.filter((to) => isSameMeasure(from.measure, to.measure));
    if (alike.length === 0 || alike.some(({ role }) => role === from.role)) continue;
    const note = 'On one side that is the new amount, and on the other the size of the change.';
    comparison.changed('number', 'critical', from.measure, alike[0].measure, note);
  }
}

function dosesADay({ measures }: Reading): Measure | undefined {
  return measures.find(
    ({ type, size, strength }) => type === 'frequency' && size < 24 && strength === 'firm',
  );
}

/** "600 mg a day, split into three doses" became "600 mg three times a day". */
export function compareDividedDoses(comparison: FactComparison): void {
  const [source, translation] = comparison.readings;
  const split = statedIn(source, 'split');
  if (!split || translation.concepts.some(({ value }) => value === 'split')) return;
  const count = source.measures.find(
    ({ unit, at, strength }) =>
      unit === 'dose' && strength === 'firm' && Math.abs(at - split.at) <= MAX_SPLIT_GAP,
  );
  const doses = dosesADay(translation);
  const saysDaily = translation.measures.some(
    (one) => one.type === 'frequency' && one.size === 24 && isStated(one),
  );
  if (!count || !doses || saysDaily || dosesADay(source) || doses.number !== count.number) return;
  const note = 'The amount was that of a whole day, and is now that of each dose.';
  comparison.changed('frequency', 'critical', spanAround([split, count]), doses, note);
}

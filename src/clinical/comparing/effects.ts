// "Causes nausea" against "treats nausea". The two words are opposites only when said of one symptom.
import { governedBy } from '../reading/concepts.ts';
import type { Fact, Reading } from '../reading/facts.ts';
import { tagOf } from '../reading/terms.ts';

const CURING = new Set(['improve', 'therapy', 'shield']);
/** In terms, over "you from the" or a subject that follows its verb. */
const MAX_GAP = 4;

function symptomOf({ terms, language }: Reading, { at }: Fact): string | undefined {
  // In "the treatment may bring nausea", the symptom belongs to another verb.
  const next = governedBy(terms, at, language, MAX_GAP).find(
    (term) => tagOf(term, 'symptom') ?? tagOf(term, 'modal') ?? tagOf(term, 'light'),
  );
  return tagOf(next, 'symptom')?.value;
}

export function isCureForCause(readings: readonly Reading[], facts: readonly Fact[]): boolean {
  const cause = facts.findIndex(({ value }) => value === 'cause');
  if (cause < 0 || !CURING.has(facts[1 - cause].value)) return false;
  const [from, to] = readings.map((reading, side) => symptomOf(reading, facts[side]));
  return from !== undefined && from === to;
}

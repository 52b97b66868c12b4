// How many of each side's facts the other side has too, for the clinical-facts metric.
import { nearValues } from '../knowledge/relations.ts';
import { isStated, type Fact, type Reading } from '../reading/facts.ts';
import { tagOf } from '../reading/terms.ts';
import { compareConcepts } from './concepts.ts';
import { compareMeasures } from './measures.ts';
import { compareNegations } from './negations.ts';
import { compareOrder } from './order.ts';
import { Pairing } from './pairing.ts';
import { across, FactComparison, SIDES, type Side } from './sides.ts';
import { compareAttachments } from './swaps.ts';

const QUESTION_WORD_PLACE = 3;

/** What each question asks: "when", "how-long" and so on, or "yes-no". */
function questionsIn({ terms }: Reading): string[] {
  const questions: string[] = [];
  let first = 0;
  terms.forEach((term, at) => {
    if (term.text === '¿' || term.sentence !== terms[first].sentence) first = at;
    if (term.text !== '?' || at === first) return;
    const opening = terms.slice(first, Math.min(at, first + QUESTION_WORD_PLACE));
    questions.push(opening.map((one) => tagOf(one, 'question')?.value).find(Boolean) ?? 'yes-no');
  });
  return questions;
}

function count(comparison: FactComparison, pairing: Pairing, side: Side): [number, number] {
  const { text, measures, concepts, negations } = comparison.readings[side];
  const isChanged = new Uint8Array(text.length);
  for (const { kind, sourceSpans, translationSpans } of comparison.differences) {
    // A denial is quoted with the words after it, which are not at fault.
    for (const { start, end } of [sourceSpans, translationSpans][side])
      isChanged.fill(1, start, kind === 'negation' ? start + 1 : end);
  }
  const isKept = (fact: Fact): boolean =>
    !isChanged[fact.start] && (!pairing.open[side].has(fact) || pairing.isAnswered(side, fact));
  const facts = [...measures, ...concepts, ...negations].filter(
    (fact) => isStated(fact) && fact.type !== 'question',
  );
  const [own, other] = [side, across(side)].map((one) => questionsIn(comparison.readings[one]));
  const asked = new Set(other.flatMap((type) => [type, ...nearValues(type)]));
  return [
    facts.filter(isKept).length + own.filter((type) => asked.has(type)).length,
    facts.length + own.length,
  ];
}

/** The reference's facts that were kept, and all its facts; then the same for the translation. */
export function agreementOf(readings: [Reading, Reading]): number[] {
  const comparison = new FactComparison(readings, 'reference');
  const pairing = new Pairing(comparison);
  compareMeasures(comparison);
  compareNegations(comparison, pairing);
  compareConcepts(comparison, pairing);
  compareAttachments(comparison);
  compareOrder(comparison);
  return SIDES.flatMap((side) => count(comparison, pairing, side));
}

// Whether a verb tells the reader to do something, as against naming it or supposing it.
import { neighbours } from './concepts.ts';
import type { Reading } from './facts.ts';
import { has, isContent, isCue, tagOf, type Term } from './terms.ts';

/** In terms: from a verb back over "you may" to the start of its clause, and to a condition's word. */
const REACH = { lead: 4, condition: 8 };

function opensClause(term: Term): boolean {
  return term.shape === 'mark' || isCue(term, 'and') || !!tagOf(term, 'break');
}

/** Whether a word stands in the clause of an "if". */
export function isSupposed({ terms, language }: Reading, at: number): boolean {
  const clause = language.deniesBackwards
    ? terms.slice(at + 1, at + 3)
    : neighbours(terms, at, -1, REACH.condition);
  return clause.some((term) => tagOf(term, 'break') && has(term, 'condition', 'if'));
}

/** The words before a verb in its clause, if they are all words of grammar. */
export function leadOf({ terms }: Reading, at: number): Term[] | undefined {
  const before = terms.slice(Math.max(0, at - REACH.lead), at);
  const opening = before.findLastIndex(opensClause);
  const lead = before.slice(opening + 1);
  return (opening < 0 && at > REACH.lead) || lead.some(isContent) ? undefined : lead;
}

/** An infinitive or a noun gives no order. Where verbs have one form, only a word like "must" shows one. */
export function givesOrder(reading: Reading, at: number): boolean {
  const { terms, language } = reading;
  if (language.deniesBackwards) return isCue(terms[at + 1], 'person');
  const lead = isSupposed(reading, at) ? undefined : leadOf(reading, at);
  if (!lead) return false;
  return lead.length === 0
    ? !!language.orderShape?.test(terms[at].text)
    : lead.some((term) => tagOf(term, 'modal'));
}

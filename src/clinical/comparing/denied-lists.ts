// One item of a denied list that has become an order: "do not crush or chew" against "do not crush, but chew".
import type { Fact, Negation, Reading } from '../reading/facts.ts';
import { has, isContent, isCue, tagOf, type Term } from '../reading/terms.ts';
import type { Polarity } from './polarity.ts';
import { MAX_CANDIDATES } from './sides.ts';

/** In terms, from a verb back over "you may" to the start of its clause. */
const MAX_LEAD = 4;

function separatesItems(term: Term): boolean {
  return term.text === ',' || isCue(term, 'or') || has(term, 'negation', 'nor');
}

/** The places of the words that begin the items of a denied list. */
function itemsOf({ terms, language }: Reading, { at, scope, value }: Negation): number[] {
  const later = scope.filter((one) => one > at && separatesItems(terms[one - 1]));
  // In "if you cannot avoid it, wash your hands", the comma ends the list.
  const isItem = (one: number): boolean =>
    value !== 'avoid' || !language.orderShape?.test(terms[one].text);
  return later.length > 0 ? [scope[0], ...later].filter(isItem) : [];
}

function isOrder({ terms, language, negations }: Reading, { at }: Fact): boolean {
  const { orderShape, deniesBackwards } = language;
  if (deniesBackwards)
    return (
      isCue(terms[at + 1], 'person') &&
      negations.every((one) => one.at < at || terms[one.at].sentence > terms[at].sentence)
    );
  const before = terms.slice(Math.max(0, at - MAX_LEAD), at);
  const opening = before.findLastIndex(
    (term) => term.shape === 'mark' || isCue(term, 'and') || tagOf(term, 'break'),
  );
  const lead = before.slice(opening + 1);
  if ((opening < 0 && at > MAX_LEAD) || lead.some(isContent)) return false;
  // "No levante peso, agacharse…" would still be denied; an infinitive or a noun gives no order.
  return lead.length === 0
    ? !!orderShape?.test(terms[at].text)
    : lead.some((term) => tagOf(term, 'modal'));
}

/** Each item of one side's denial, as the place of its verb, that the other side gives as an order. */
export function escapedFrom(negation: Negation, own: Polarity, other: Polarity): [number, Fact][] {
  const { concepts, negations } = other.reading;
  if (negations.length > MAX_CANDIDATES) return [];
  return itemsOf(own.reading, negation).flatMap((at): [number, Fact][] => {
    const actions = own.reading.terms[at].tags
      .filter(({ type, faint }) => type === 'action' && !faint)
      .map(({ value }) => value);
    if (actions.some((one) => own.affirmed.has(one)) || !other.onlyAffirms(actions)) return [];
    const order = concepts.find(({ value }) => actions.includes(value));
    return order && isOrder(other.reading, order) ? [[at, order]] : [];
  });
}

// One item of a denied list that is denied no longer: "do not crush or chew" against "do not crush, but chew".
import { neighbours } from '../reading/concepts.ts';
import type { Fact, Negation, Reading } from '../reading/facts.ts';
import { givesOrder } from '../reading/orders.ts';
import { has, isContent, isCue, tagOf, type Term } from '../reading/terms.ts';
import type { Polarity } from './polarity.ts';
import { holdsDenial } from './rewordings.ts';
import { MAX_CANDIDATES } from './sides.ts';

const ITEMS = new Set(['action', 'drug', 'remedy', 'symptom', 'food', 'substance']);
/** In terms, from a thing to the verb or the "but" of its clause. */
const MAX_GAP = 4;

function valuesOf({ tags }: Term): string[] {
  return tags.filter(({ type, faint }) => ITEMS.has(type) && !faint).map(({ value }) => value);
}

/** The places of the first words of the items of a denied list. */
function itemsOf({ terms, language }: Reading, { at, scope, value }: Negation): number[] {
  const separates = (term: Term): boolean =>
    term.text === ',' ||
    isCue(term, 'or') ||
    has(term, 'negation', 'nor') ||
    (value === 'avoid' && isCue(term, 'and'));
  const words = scope.filter(
    (one) => one > at && (isContent(terms[one]) || valuesOf(terms[one]).length > 0),
  );
  const later = words.filter(
    (one, index) => index > 0 && terms.slice(words[index - 1], one).some(separates),
  );
  // In "if you cannot avoid it, wash your hands", the comma ends the list.
  const isOrder = (one: number): boolean =>
    value === 'avoid' &&
    !!tagOf(terms[one], 'action') &&
    !!language.orderShape?.test(terms[one].text);
  return later.length === 0 || later.some(isOrder) ? [] : [words[0], ...later];
}

/** A verb or a "but" of its own takes a thing out of the list. */
function standsApart(reading: Reading, { at }: Fact): boolean {
  const { terms, language } = reading;
  const step = language.deniesBackwards ? 1 : -1;
  return neighbours(terms, at, step, MAX_GAP).some((term, index) =>
    tagOf(term, 'break')
      ? isCue(term, 'but')
      : tagOf(term, 'action') && givesOrder(reading, at + step * (index + 1)),
  );
}

function isLetOut(reading: Reading, fact: Fact): boolean {
  const { terms, concepts, negations } = reading;
  // The last word of "avoid crowds and travel" only looks like an order.
  const mayBeNoun =
    isCue(terms[fact.at - 1], 'and') && negations.some(({ value }) => value === 'avoid');
  if (fact.type === 'action') return !mayBeNoun && givesOrder(reading, fact.at);
  const isLater = ({ at }: Fact): boolean =>
    at > fact.at && terms[at].sentence === terms[fact.at].sentence;
  if (negations.some(isLater) || concepts.some((one) => isLater(one) && holdsDenial(one)))
    return false;
  return standsApart(reading, fact);
}

/** Each item of one side's denial, by its place, that the other side affirms. */
export function escapedFrom(negation: Negation, own: Polarity, other: Polarity): [number, Fact][] {
  const { concepts, negations } = other.reading;
  if (negations.length > MAX_CANDIDATES) return [];
  return itemsOf(own.reading, negation).flatMap((at): [number, Fact][] => {
    const values = valuesOf(own.reading.terms[at]);
    if (values.some((one) => own.affirmed.has(one)) || !other.onlyAffirms(values)) return [];
    const fact = concepts.find(({ value }) => values.includes(value));
    return fact && isLetOut(other.reading, fact) ? [[at, fact]] : [];
  });
}

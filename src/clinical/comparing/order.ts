// Which of two things comes first. "Eat before the dose" is "take the dose after eating".
import { isStated, type Fact, type Reading } from '../reading/facts.ts';
import { isContent, isCue, tagOf } from '../reading/terms.ts';
import { meet, type Anchors } from './anchors.ts';
import { MAX_CANDIDATES, SIDES, type FactComparison } from './sides.ts';

/** In terms. */
const REACH = { forwards: 12, back: 6 };
const MAX_SENTENCE = 60;
/** Where the word follows its clause, what stands further back may be the topic of the sentence. */
const WORDS_BACK = 2;
const ORDERS = ['before', 'after'];
const EVENTS = new Set(['action', 'thing', 'symptom']);

/** What "before" or "after" is said of: its nearest shared word, and all. Then the rest of the sentence. */
interface Parts {
  head: string[];
  object: string[];
  rest: string[];
}

export function isOrder({ value }: Fact): boolean {
  return ORDERS.includes(value);
}

/** "Depois" is "then", but "depois de" and "uma hora depois" are "after". */
function isThen({ terms, language }: Reading, { at }: Fact): boolean {
  const isAfter =
    isCue(terms[at + 1], 'of') || terms[at + 1]?.shape !== 'word' || terms[at - 1]?.used;
  return isCue(terms[at], 'then') && !language.hasPostpositions && !isAfter;
}

function hasThen({ readings }: FactComparison, words: readonly Fact[]): boolean {
  return SIDES.some((side) => isThen(readings[side], words[side]));
}

function sentenceOf({ terms }: Reading, at: number): number[] {
  const places: number[] = [];
  for (let i = Math.max(0, at - MAX_SENTENCE); i < at + MAX_SENTENCE; i++)
    if (i !== at && terms[i]?.sentence === terms[at].sentence) places.push(i);
  return places;
}

/** The places of the words that "before" or "after" is said of, nearest first. */
function objectOf({ terms, language }: Reading, word: Fact): number[] {
  // One word may say "after eating".
  if (terms[word.at].tags.some(({ type, faint }) => EVENTS.has(type) && !faint)) return [word.at];
  const step = language.hasPostpositions ? -1 : 1;
  const words: number[] = [];
  for (
    let at = word.at + step;
    Math.abs(at - word.at) <= (step === 1 ? REACH.forwards : REACH.back);
    at += step
  ) {
    if (!terms[at] || (terms[at].shape === 'mark' && !terms[at].used && words.length > 0)) break;
    if (isContent(terms[at]) && !tagOf(terms[at], 'limit')) words.push(at);
  }
  // "Breakfast, 30 minutes before" is before breakfast.
  const isDrug = (at: number): boolean => !!tagOf(terms[at], 'drug');
  const named = words.filter((at) => !terms[at].used || isDrug(at));
  if (named.length === 0) return words;
  if (step === 1) return named;
  return named.slice(0, WORDS_BACK).filter((at, index) => index === 0 || !isDrug(at));
}

/** A word that stands in both parts, as "patch" does in "the old patch before the new patch", tells nothing. */
function divided(anchors: Anchors, ...parts: number[][]): string[][][] {
  const said = parts.map((places) => places.flatMap((at) => anchors[at]));
  const tells = (index: number, one: string): boolean =>
    !said[1 - index].includes(one) && !ORDERS.includes(one);
  return parts.map((places, index) =>
    places.map((at) => anchors[at].filter((one) => tells(index, one))),
  );
}

function partsOf(reading: Reading, anchors: Anchors, word: Fact): Parts {
  const places = objectOf(reading, word);
  // Where the word follows its clause, nothing shows where that began.
  const isOutside = (at: number): boolean =>
    !reading.language.hasPostpositions || at > word.at || !!tagOf(reading.terms[at], 'drug');
  const others = sentenceOf(reading, word.at).filter((at) => !places.includes(at) && isOutside(at));
  const [object, rest] = divided(anchors, places, others);
  const head = object.find(({ length }) => length > 0) ?? [];
  return { head, object: object.flat(), rest: rest.flat() };
}

function partsIn({ readings, anchors }: FactComparison, words: readonly Fact[]): Parts[] {
  return SIDES.map((side) => partsOf(readings[side], anchors[side], words[side]));
}

/** Whether the "before" or "after" of each side is said of the same thing. */
export function haveSameObject(comparison: FactComparison, words: readonly Fact[]): boolean {
  if (hasThen(comparison, words)) return false;
  const [a, b] = partsIn(comparison, words);
  return meet(a.head, b.object) || meet(b.head, a.object);
}

/** Whether one side's "before" is the other's "after" said of the other thing. */
export function isTurnedRound(comparison: FactComparison, words: readonly Fact[]): boolean {
  // "A before B" is "A, then B".
  if (hasThen(comparison, words)) return true;
  const [a, b] = partsIn(comparison, words);
  return !meet(a.head, b.head) && (meet(a.head, b.rest) || meet(b.head, a.rest));
}

interface Sequence {
  word: Pick<Fact, 'start' | 'end'>;
  first: string[];
  second: string[];
}

/** Where a text has one "before", "after" or "then". */
function sequenceOf(reading: Reading, anchors: Anchors): Sequence | undefined {
  const { concepts, terms } = reading;
  const orders = concepts.filter(
    (fact) => isStated(fact) && isOrder(fact) && !isThen(reading, fact),
  );
  if (orders.length === 1) {
    const [word] = orders;
    if (isCue(terms[word.at], 'earlier') || terms[word.at + 1]?.number) return undefined;
    const { head, rest } = partsOf(reading, anchors, word);
    const [first, second] = word.value === 'after' ? [head, rest] : [rest, head];
    return { word, first, second };
  }
  const thens = terms.flatMap((term, at) => (isCue(term, 'then') ? [at] : []));
  if (orders.length > 0 || thens.length !== 1) return undefined;
  const places = sentenceOf(reading, thens[0]);
  const halves = [-1, 1].map((sign) => places.filter((at) => Math.sign(at - thens[0]) === sign));
  const [first, second] = divided(anchors, ...halves).map((half) => half.flat());
  return { word: terms[thens[0]], first, second };
}

function maySequence({ concepts, terms }: Reading): boolean {
  if (concepts.length > MAX_CANDIDATES) return false;
  return concepts.some(isOrder) || terms.some((term) => isCue(term, 'then'));
}

/** "Eat before the pill" became "take the pill before eating", or "take the pill and then eat". */
export function compareOrder(comparison: FactComparison): void {
  const { readings, differences } = comparison;
  if (!comparison.isClinical || !readings.every(maySequence)) return;
  if (differences.some(({ kind }) => kind === 'limit' || kind === 'dose-swap')) return;
  const [a, b] = SIDES.map((side) => sequenceOf(readings[side], comparison.anchors[side]));
  if (!a || !b || !meet(a.first, b.second) || !meet(a.second, b.first)) return;
  if (meet(a.first, b.first) && meet(a.second, b.second)) return;
  const note = 'But the two things are in the other order.';
  comparison.changed('limit', 'critical', a.word, b.word, note);
}

// Which of two things a text turns down: the B of "A, not B", "A instead of B" and "switch from B to A".
import { oppositesOf } from '../knowledge/relations.ts';
import { isStated, statedIn, termsBetween, type Fact, type Reading } from '../reading/facts.ts';
import { isAndOr, isCue, tagOf } from '../reading/terms.ts';
import { isDenied } from './polarity.ts';

/** In terms: between the two of "A not B", and from "instead of" or "from" to what it names. */
const MAX_GAP = { denied: 3, replaced: 4 };

type Pair = readonly [Fact, Fact];

function namedAfter({ terms, language }: Reading, link: Fact, pair: Pair): Fact | undefined {
  for (let gap = 1; gap <= MAX_GAP.replaced; gap++) {
    const at = link.at + (language.deniesBackwards ? -gap : gap);
    const named = pair.find((fact) => fact.at === at);
    if (named || !terms[at] || terms[at].text === ',' || tagOf(terms[at], 'action')) return named;
  }
  return undefined;
}

/** The medicine that is left in "change from B to A" and in "change to A from B". */
function changedFrom(reading: Reading, pair: Pair): Fact | undefined {
  const change = reading.concepts.find(({ value }) => value === 'change');
  // "Substitute A for B" is written both ways round.
  if (!change || isCue(reading.terms[change.at], 'either-way')) return undefined;
  const between = termsBetween(reading, pair);
  const isList = between.some(isAndOr);
  if (pair[0].type !== 'drug' || isList || between.length > MAX_GAP.replaced) return undefined;
  const [first, second] = pair.toSorted((a, b) => a.at - b.at);
  return between.some((term) => isCue(term, 'from')) ? second : first;
}

function replacedOf(reading: Reading, pair: Pair): Fact | undefined {
  const { concepts, negations } = reading;
  // After "do not" or "stop", "instead" brings in what is to be used.
  if (negations.some(isStated) || concepts.some(({ value }) => value === 'stop')) return undefined;
  const link = statedIn(reading, 'instead');
  return link ? namedAfter(reading, link, pair) : changedFrom(reading, pair);
}

/** "A must not be taken with B" denies no more of B than of A, unlike "with A and not with B". */
function areSetAgainst(reading: Reading, pair: Pair): boolean {
  const [a, b] = pair;
  const between = termsBetween(reading, pair);
  return (
    reading.terms[a.at].clause !== reading.terms[b.at].clause ||
    between.length < MAX_GAP.denied ||
    !!oppositesOf(a.value)?.has(b.value) ||
    between.some((term, at) => isCue(term, 'and') && tagOf(between[at + 1], 'negation'))
  );
}

export function mayChoose({ negations, concepts }: Reading): boolean {
  return negations.length > 0 || concepts.some(({ value }) => value === 'instead');
}

/** The index of the one that is turned down, if just one is. */
export function rejectedOf(reading: Reading, pair: Pair): number | undefined {
  const replaced = replacedOf(reading, pair);
  if (replaced) return pair.indexOf(replaced);
  if (!areSetAgainst(reading, pair)) return undefined;
  const [first, second] = pair.map((fact) => isDenied(reading, fact));
  return first === second ? undefined : Number(second);
}

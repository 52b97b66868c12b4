// The n-grams that one system gets right and another does not.
import type { Pause } from '../../base/pacing.ts';
import type { BatchTexts } from '../../metrics/batch.ts';
import { composed } from '../../metrics/inspect.ts';
import type { Heap } from '../../runtime/kernels/heap.ts';
import { WORD_OR_MARK } from './lengths.ts';

export interface PhraseCount {
  phrase: string;
  /** How often each of the two systems has it where a reference of that segment does. */
  matches: [system: number, rival: number];
}

/** Arrays, which are much quicker to send between threads than a map is. */
export interface PhraseTally {
  phrases: string[];
  /** Two numbers for each phrase. */
  matches: Int32Array;
}

/** Of lower-case words without punctuation. People read these, so "can't" stays one word. */
function countNgrams(text: string, order: number): Map<string, number> {
  const tokens = composed(text).toLowerCase().match(WORD_OR_MARK) ?? [];
  const words = tokens.filter((token) => !/^\p{P}/u.test(token));
  const counts = new Map<string, number>();
  for (let i = 0; i + order <= words.length; i++) {
    const phrase = words.slice(i, i + order).join(' ');
    counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
  }
  return counts;
}

/** Whether a text has a phrase that `matchPhrases` gave, as whole words. */
export function hasPhrase(text: string, phrase: string): boolean {
  return countNgrams(text, phrase.split(' ').length).has(phrase);
}

/**
 * For a batch of two systems. A match is clipped to its count in one reference, as in BLEU.
 * Without references, every phrase that a system uses counts.
 */
export function matchPhrases(_: Heap, batch: BatchTexts, order: number): PhraseTally {
  const ngramsOf = (text: number): Map<string, number> =>
    countNgrams(batch.texts[text] ?? '', order);
  const tally = new Map<string, number[]>();
  for (let first = 0; first < batch.texts.length; first += batch.references + 2) {
    const references = Array.from({ length: batch.references }, (_, r) => ngramsOf(first + r));
    for (const side of [0, 1]) {
      for (const [phrase, count] of ngramsOf(first + batch.references + side)) {
        const inReferences = references.map((counts) => counts.get(phrase) ?? 0);
        const allowed = batch.references > 0 ? Math.max(...inReferences) : count;
        if (allowed === 0) continue;
        const matches = tally.get(phrase) ?? [0, 0];
        matches[side] += Math.min(count, allowed);
        tally.set(phrase, matches);
      }
    }
  }
  return { phrases: [...tally.keys()], matches: Int32Array.from([...tally.values()].flat()) };
}

export function addTally(
  totals: Map<string, PhraseCount>,
  { phrases, matches }: PhraseTally,
): void {
  phrases.forEach((phrase, i) => {
    const total = totals.get(phrase) ?? { phrase, matches: [0, 0] };
    total.matches[0] += matches[2 * i];
    total.matches[1] += matches[2 * i + 1];
    totals.set(phrase, total);
  });
}

/** The phrases on which one side is ahead, by its lead and then by how few the other side has. */
export async function leadingPhrases(
  totals: Iterable<PhraseCount>,
  side: 0 | 1,
  limit: number,
  pause: Pause,
): Promise<PhraseCount[]> {
  const lead = ({ matches }: PhraseCount): number => matches[side] - matches[1 - side];
  const order = (a: PhraseCount, b: PhraseCount): number =>
    lead(b) - lead(a) || a.matches[side] - b.matches[side] || (a.phrase < b.phrase ? -1 : 1);
  let best: PhraseCount[] = [];
  let seen = 0;
  for (const count of totals) {
    if (lead(count) > 0) best.push(count);
    if (++seen % 2048 > 0) continue;
    best = best.sort(order).slice(0, limit);
    await pause();
  }
  return best.sort(order).slice(0, limit);
}

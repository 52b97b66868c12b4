// The n-grams that one system gets right and another does not.
import { Batch, type BatchTexts } from '../../metrics/batch.ts';
import { wordTokenizer } from '../../metrics/tokenizers.ts';
import type { Heap } from '../../wasm/heap.ts';
import type { Pause } from '../pacing.ts';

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

function countNgrams(words: string[], order: number): Map<string, number> {
  const counts = new Map<string, number>();
  for (let i = 0; i + order <= words.length; i++) {
    const phrase = words.slice(i, i + order).join(' ');
    counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
  }
  return counts;
}

/** For a batch of two systems. A match is clipped to its count in one reference, as in BLEU. */
export function matchPhrases(
  heap: Heap,
  texts: BatchTexts,
  order: number,
  tokenize: string,
): PhraseTally {
  const batch = new Batch(heap, texts, () => Promise.reject(new Error('No word list is needed.')));
  const tokens = batch.tokens(wordTokenizer({ tokenize, case: 'lower' }));
  const vocabulary = tokens.vocabulary();
  const ids = tokens.items();
  const ngramsOf = (text: number): Map<string, number> => {
    const own = ids.subarray(tokens.starts[text], tokens.starts[text + 1]);
    return countNgrams(
      Array.from(own, (id) => vocabulary[id]),
      order,
    );
  };
  const tally = new Map<string, number[]>();
  for (let first = 0; first < tokens.count; first += texts.references + 2) {
    const references = Array.from({ length: texts.references }, (_, r) => ngramsOf(first + r));
    for (const side of [0, 1]) {
      for (const [phrase, count] of ngramsOf(first + texts.references + side)) {
        const allowed = Math.max(0, ...references.map((counts) => counts.get(phrase) ?? 0));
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

// What TER would edit to turn an output into a reference, laid over the output as it was written.
import { Numbering } from '../../base/memo.ts';
import { alignWithShifts } from '../../runtime/kernels/comparisons.ts';
import type { Heap } from '../../runtime/kernels/heap.ts';
import { Sequences, packLists } from '../../runtime/kernels/sequences.ts';
import { WORD, WORD_OR_MARK } from './lengths.ts';

export interface DiffWord {
  /** What precedes it in the output, such as a space. */
  gap: string;
  text: string;
  /** A missing word is the reference's; the others are the output's. */
  edit?: 'replaced' | 'extra' | 'missing';
  /** The reference's word, for a replaced one. */
  wanted?: string;
  moved?: boolean;
}

export interface WordDiff {
  /** The index of the reference that it was compared with. */
  reference: number;
  edits: number;
  words: DiffWord[];
}

function split(text: string, pattern: RegExp): DiffWord[] {
  let end = 0;
  return Array.from(text.matchAll(pattern), ({ 0: word, index }) => {
    const gap = text.slice(end, index);
    end = index + word.length;
    return { gap, text: word };
  });
}

function compare(heap: Heap, output: DiffWord[], wanted: DiffWord[]): Omit<WordDiff, 'reference'> {
  const numbering = new Numbering();
  const [wantedIds, outputIds] = [wanted, output].map((words) =>
    words.map(({ text }) => numbering.idOf(text.toLowerCase())),
  );
  const { edits, words } = heap.scoped(() =>
    alignWithShifts(Sequences.ofLists(heap, packLists([wantedIds, outputIds], numbering.size))),
  );
  // Missing words follow the word that precedes them once the shifts are made.
  const opening: DiffWord[] = [];
  const places = output.map((word) => [word]);
  let previous = opening;
  let next = 0;
  const addMissing = (end: number): void => {
    for (; next < end; next++) previous.push({ ...wanted[next], edit: 'missing' });
  };
  for (const { position, shifted, partner } of words) {
    const word = output[position];
    if (shifted) word.moved = true;
    if (partner < 0) {
      word.edit = 'extra';
    } else {
      addMissing(partner);
      next = partner + 1;
      if (outputIds[position] !== wantedIds[partner]) {
        Object.assign(word, { edit: 'replaced', wanted: wanted[partner].text });
      }
    }
    previous = places[position];
  }
  addMissing(wanted.length);
  return { edits, words: [...opening, ...places.flat()] };
}

/**
 * Compares each output with its closest reference; a null reference is passed over. Letter case is
 * ignored. With punctuation left on its word, as TER leaves it by default, the edits are TER's.
 */
export function diffWords(
  heap: Heap,
  outputs: string[],
  references: (string | null)[],
  splitPunctuation: boolean,
): (WordDiff | undefined)[] {
  const pattern = splitPunctuation ? WORD_OR_MARK : WORD;
  return outputs.map((output) => {
    let closest: WordDiff | undefined;
    references.forEach((text, reference) => {
      if (text === null) return;
      const diff = compare(heap, split(output, pattern), split(text, pattern));
      if (!closest || diff.edits < closest.edits) closest = { ...diff, reference };
    });
    return closest;
  });
}

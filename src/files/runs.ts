// Lays a corrected text over formatted runs, so that the words that stay keep their formatting.
import { diffArrays } from 'diff';

/** Past this many changed words, a correction counts as a new text. */
const MAX_CHANGES = 2000;

/** Each with the space after it. A placeholder is one. Digits and letters are apart, as in "m2" with a raised run. */
function wordsOf(text: string): string[] {
  return text.match(/(?:\{\{[^{}\n]+\}\}|\{[^{}\n]+\}|[\p{L}\p{M}]+|\p{N}+|[^])\s*/gu) ?? [];
}

function keyOf(word: string): string {
  return word.trimEnd().toLowerCase();
}

/** The runs' new texts. New words take the run of those they replace, or else of those before. */
export function respread(runs: readonly string[], corrected: string): string[] {
  const [before, after] = [runs.join(''), corrected].map(wordsOf);
  const owners = runs.flatMap(({ length }, run) => new Array<number>(length).fill(run));
  const changes = diffArrays(before.map(keyOf), after.map(keyOf), {
    maxEditLength: MAX_CHANGES,
  }) ?? [
    { count: before.length, removed: true, added: false },
    { count: after.length, removed: false, added: true },
  ];
  const texts = runs.map(() => '');
  let [oldWord, newWord, at] = [0, 0, 0];
  let removedFrom: number | undefined;
  for (const { count, added, removed } of changes) {
    if (removed) {
      removedFrom = at;
      at += before.slice(oldWord, (oldWord += count)).join('').length;
    } else if (added) {
      const text = after.slice(newWord, (newWord += count)).join('');
      const words = text.trimEnd();
      const last = owners[Math.max(0, at - 1)] ?? 0;
      texts[removedFrom === undefined ? last : (owners[removedFrom] ?? 0)] += words;
      texts[last] += text.slice(words.length);
    } else {
      removedFrom = undefined;
      for (const word of after.slice(newWord, (newWord += count))) {
        const { length } = before[oldWord++];
        for (let i = 0; i < word.length; i++)
          texts[owners[at + Math.min(i, length - 1)]] += word[i];
        at += length;
      }
    }
  }
  return texts;
}

export interface Change {
  fate: 'kept' | 'removed' | 'added';
  text: string;
}

/** Each run's text as changes, in whole words and numbers, so that a person can read them. */
export function changesOf(runs: readonly string[], corrected: string): Change[][] {
  const [before, after] = [runs.join(''), corrected].map(
    (text): string[] => text.match(/\p{sc=Han}|[\p{L}\p{M}]+|\p{N}+(?:[.,]\p{N}+)*|[^]/gu) ?? [],
  );
  const steps = diffArrays(before, after, { maxEditLength: MAX_CHANGES }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  const changes = runs.map((): Change[] => []);
  let [run, at] = [0, 0];
  for (const { value, added, removed } of steps) {
    let text = value.join('');
    if (added) changes[run].push({ fate: 'added', text });
    while (!added && text !== '') {
      while (at === runs[run].length) [run, at] = [run + 1, 0];
      const piece = text.slice(0, runs[run].length - at);
      changes[run].push({ fate: removed ? 'removed' : 'kept', text: piece });
      at += piece.length;
      text = text.slice(piece.length);
    }
  }
  return changes;
}

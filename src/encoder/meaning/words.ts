// From pieces back to the words of the text. The tokenizer gives no offsets, so they are found here.
import { LEAST_PROBABILITY, type MeaningSpan } from '../verdict.ts';

/** What the tokenizer takes for a space. */
const GAP = /[\s\p{Cc}\u200b-\u200f▁\ufffd]/gu;
/** A character with whatever normalisation may join to it: marks, Hangul jamo, half-width voicing. */
const CHARACTER = /\P{M}?[\p{M}\u1160-\u11ff\uff9e\uff9f]*/gu;
const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}`;
const IN_WORD = String.raw`(?![${UNSPACED}])[\p{L}\p{M}\p{N}]`;
const WORD = new RegExp(
  String.raw`(?:${IN_WORD}|(?<=\d)[.,:/](?=\d)|(?<=\p{L})['’](?=\p{L}))+`,
  'gu',
);

/** Each piece's start and end in the text. */
export function locatePieces(text: string, names: readonly string[]): [number, number][] {
  let normalized = '';
  const starts: number[] = [];
  const ends: number[] = [];
  for (const { 0: character, index } of text.matchAll(CHARACTER)) {
    normalized += character.normalize('NFKC').replace(GAP, '');
    while (starts.length < normalized.length) {
      starts.push(index);
      ends.push(index + character.length);
    }
  }
  const spelled = names.map((name) => (name === '<unk>' ? undefined : name.replace('▁', '')));
  let at = 0;
  return spelled.map((piece, index) => {
    const start = at;
    if (piece !== undefined) at += piece.length;
    else {
      // Unknown characters reach as far as the next piece that is spelled out.
      let next = index + 1;
      while (next < spelled.length && !spelled[next]) next++;
      const found =
        next < spelled.length ? normalized.indexOf(spelled[next] ?? '', at + 1) : normalized.length;
      at = Math.max(at, found);
    }
    const from = starts[start] ?? text.length;
    return [from, at > start ? (ends[at - 1] ?? text.length) : from];
  });
}

/** Widens each doubtful piece to its word, where the script has words. */
export function doubtfulWords(
  text: string,
  names: readonly string[],
  faults: readonly number[],
): MeaningSpan[] {
  if (!faults.some((fault) => fault >= LEAST_PROBABILITY)) return [];
  const wordAt = new Array<[number, number] | undefined>(text.length);
  for (const { 0: word, index } of text.matchAll(WORD))
    wordAt.fill([index, index + word.length], index, index + word.length);
  const words: MeaningSpan[] = [];
  locatePieces(text, names).forEach(([from, to], piece) => {
    const probability = faults[piece];
    if (probability < LEAST_PROBABILITY || from === to) return;
    const [start, end] = [wordAt[from]?.[0] ?? from, wordAt[to - 1]?.[1] ?? to];
    const last = words.at(-1);
    if (!last || start >= last.end) words.push({ start, end, probability });
    else Object.assign(last, { end, probability: Math.max(last.probability, probability) });
  });
  return words;
}

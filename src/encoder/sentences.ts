// Where the sentences of a paragraph end, in pieces. training/cotejo_training/meaning/sentences.py does the same.

/** A shorter text is read whole: a translation often divides one sentence of its source. */
const PARAGRAPH_PIECES = 64;
/** A shorter sentence is read with its neighbour. */
const LEAST_PIECES = 8;
const TERMINAL = /[.!?。؟।]["”“»’)」]*$/;
const CLOSER = /^["”“»’)」]+$/;
const OPENING =
  /^(?:▁["“„«¿¡(]*(?:\p{Lu}|\p{Lo}|$)|[“「]?\p{sc=Han}|[\p{sc=Hiragana}\p{sc=Katakana}])/u;
/** As in "Dr. Lee", "U.S. Army" and "3. Oktober". */
const ABBREVIATION = /(?:^|▁)(?:\p{Lu}\p{Ll}?|\p{Nd}\p{Nd}?|Mrs|Prof)\.$/u;

function endsBefore(names: readonly string[], at: number): boolean {
  const [second, last] = [names[at - 2], names[at - 1]];
  const isClosed = TERMINAL.test(last) || (CLOSER.test(last) && TERMINAL.test(second));
  return isClosed && OPENING.test(names[at] + names[at + 1]) && !ABBREVIATION.test(second + last);
}

export function sentenceEnds(names: readonly string[]): number[] {
  if (names.length < PARAGRAPH_PIECES) return [names.length];
  const ends: number[] = [];
  for (let at = LEAST_PIECES; at <= names.length - LEAST_PIECES; at++) {
    if (at - (ends.at(-1) ?? 0) >= LEAST_PIECES && endsBefore(names, at)) ends.push(at);
  }
  return [...ends, names.length];
}

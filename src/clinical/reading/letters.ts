// The letter that tells one of a kind from another: hepatitis B, vitamin D, blood group O.
import type { Fact } from './facts.ts';
import type { Term } from './terms.ts';

/** Russian writes these letters in either script. */
const [CYRILLIC, LATIN] = ['АВСДЕКО', 'ABCDEKO'];
const LAST_LETTER = new RegExp(`(?<![\\p{Lu}\\p{Ll}])[A-HJ-Z${CYRILLIC}]$`, 'u');

export function letterAt(terms: Term[], at: number): Fact | undefined {
  const { raw, text, start, end, used, sentence } = terms[at];
  // A listed phrase, which has no text, may end in one. A sentence may begin with any capital.
  if (text.length > 1 || used || terms[at - 1]?.sentence !== sentence) return undefined;
  const letter = LAST_LETTER.exec(raw)?.[0];
  // "Y/N" is translated.
  if (!letter || [-1, 1].some((step) => terms[at + step]?.text === '/')) return undefined;
  const value = `letter-${LATIN[CYRILLIC.indexOf(letter)] ?? letter}`;
  return { type: 'letter', value, strength: 'plain', start, end, at };
}

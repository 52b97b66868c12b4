import type { Token } from '../../language/tokens.ts';

/** Parsing is cubic in a sentence's length, so longer ones are analysed in parts. */
export const MAX_SENTENCE_WORDS = 120;

const TERMINAL = /^(?:\.|[.!?]*[!?][.!?]*|[。！？؟।])$/;
const CLOSER = /^(?:["'”’»)\]]|'')$/;
const OPENING = /^["'“‘«([¿¡—–-]* ?[\p{Lu}\p{Lo}\p{Nd}¿¡]/u;
const BLANK_LINE = /\n\s*\n|\u2029/;
const PAUSES = [/^(?:[.!?;…]+)$/, /^(?::|--|—)$/, /^,$/];

/** For each sentence, the index of the token after its last. */
export function findSentenceEnds(text: string, tokens: Token[]): number[] {
  const hasCapitals = /\p{Lu}/u.test(text);
  const ends: number[] = [];
  let first = 0;
  let terminal: Token | undefined;
  tokens.forEach((token, index) => {
    // A list's number, as in "1. Rest", is not a sentence.
    const afterListNumber = index === first + 1 && /^(?:\d{1,2}|\p{L})$/u.test(tokens[first].form);
    if (TERMINAL.test(token.form) && !afterListNumber) terminal = token;
    else if (!CLOSER.test(token.form)) terminal = undefined;

    const next = tokens[index + 1];
    const gap = next ? text.slice(token.end, next.start) : '';
    const stops = terminal && next && (gap || /[。！？]/.test(terminal.form));
    const starts =
      stops &&
      (OPENING.test(text.slice(next.start, next.start + 6)) ||
        (!hasCapitals && /^\p{L}/u.test(next.form)));
    if (!next || starts || (gap.length > 0 && BLANK_LINE.test(gap))) {
      while (index + 1 - first > MAX_SENTENCE_WORDS) ends.push((first = findPause(tokens, first)));
      ends.push((first = index + 1));
      terminal = undefined;
    }
  });
  return ends;
}

/** Where to divide an overlong sentence: at the strongest, then latest, pause within reach. */
function findPause(tokens: Token[], first: number): number {
  const limit = first + MAX_SENTENCE_WORDS;
  for (const pause of PAUSES) {
    for (let end = limit; end > first + MAX_SENTENCE_WORDS / 4; end--) {
      if (pause.test(tokens[end - 1].form)) return end;
    }
  }
  let end = limit;
  while (tokens[end].start === tokens[end - 1].start) end--;
  return end;
}

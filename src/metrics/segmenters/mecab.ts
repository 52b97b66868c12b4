// Japanese words as MeCab 0.996 finds them: the cheapest path through dictionary words and guesses.
// No library does for this. Lindera differs from MeCab on 5% of lines, kuromoji on more, and
// MeCab's own WebAssembly build refuses to run in Node.
import type { Dictionary } from './ipadic.ts';

// A character's bit fields: the kinds that it is of, its main kind, and how words are guessed at it.
const kindsOf = (fields: number): number => fields & 0x3ffff;
const mainKindOf = (fields: number): number => (fields >> 18) & 0xff;
const longestGuessOf = (fields: number): number => (fields >> 26) & 0xf;
const GUESSES_WHOLE_RUN = 1 << 30;
const GUESSES_BESIDE_WORDS = 1 << 31;

const LONGEST_RUN = 25;
const BLANK = 0x20;

interface Path {
  cost: number;
  context: number;
  start: number;
  end: number;
  before?: Path;
}

/** The number of a spelling or of a kind of unknown word, and where it ends in the text. */
type Candidate = [word: number, end: number];

function knownWords(
  { letters, spellingStarts }: Dictionary,
  text: readonly number[],
  start: number,
): Candidate[] {
  const found: Candidate[] = [];
  let low = 0;
  let high = spellingStarts.length - 1;
  for (let depth = 0; low < high && start + depth < text.length; depth++) {
    const firstFrom = (letter: number): number => {
      let [from, to] = [low, high];
      while (from < to) {
        const middle = (from + to) >> 1;
        if (letters[spellingStarts[middle] + depth] < letter) from = middle + 1;
        else to = middle;
      }
      return from;
    };
    low = firstFrom(text[start + depth]);
    high = firstFrom(text[start + depth] + 1);
    if (low < high && spellingStarts[low + 1] - spellingStarts[low] === depth + 1)
      found.push([low++, start + depth + 1]);
  }
  return found;
}

/** Where the run ends in which each character shares a kind with the one before. */
function runEnd(fields: readonly number[], start: number, before: number, limit: number): number {
  let end = start;
  while (end < Math.min(limit, fields.length) && kindsOf(before & fields[end]))
    before = fields[end++];
  return end;
}

function guessedEnds(fields: readonly number[], start: number): number[] {
  const first = fields[start];
  const run =
    first & GUESSES_WHOLE_RUN ? runEnd(fields, start, first, start + LONGEST_RUN + 1) : -1;
  const ends = run > 0 && run - start <= LONGEST_RUN ? [run] : [];
  const last = Math.min(fields.length, start + longestGuessOf(first));
  for (let end = start + 1; end <= last && end !== run; end++) {
    ends.push(end);
    if (!kindsOf(first & fields[end])) break;
  }
  return ends;
}

function candidatesAt(
  dictionary: Dictionary,
  text: readonly number[],
  fields: readonly number[],
  start: number,
): Candidate[] {
  const found = knownWords(dictionary, text, start);
  if (found.length > 0 && !(fields[start] & GUESSES_BESIDE_WORDS)) return found;
  const unknown = dictionary.spellingStarts.length - 1 + mainKindOf(fields[start]);
  for (const end of guessedEnds(fields, start)) found.push([unknown, end]);
  return found.length > 0 ? found : [[unknown, start + 1]];
}

/** The words of a text that has no space at either end. */
export function splitJapanese(dictionary: Dictionary, line: string): string[] {
  const { characters, connections, entries, entryStarts } = dictionary;
  const contexts = Math.sqrt(connections.length);
  const letters = [...line];
  const text = letters.map((letter) => letter.codePointAt(0) ?? 0);
  const fields = text.map((point) => characters[point] ?? characters[0]);
  // MeCab's ties go to the path that it made last, and it tries its candidates backwards.
  const extend = (
    paths: Path[],
    context: number,
    own: number,
    start: number,
    end: number,
  ): Path => {
    let cost = Infinity;
    let before: Path | undefined;
    for (const path of paths) {
      const total = path.cost + connections[context * contexts + path.context];
      if (total > cost) continue;
      cost = total;
      before = path;
    }
    return { cost: cost + own, context, start, end, before };
  };
  const endingAt = new Map<number, Path[]>([[0, [{ cost: 0, context: 0, start: 0, end: 0 }]]]);
  for (let at = 0; at < text.length; at++) {
    const paths = endingAt.get(at);
    if (!paths) continue;
    endingAt.delete(at);
    const start = runEnd(fields, at, characters[BLANK], text.length - 1);
    for (const [word, end] of candidatesAt(dictionary, text, fields, start).reverse()) {
      const longer = endingAt.get(end) ?? [];
      endingAt.set(end, longer);
      for (let entry = entryStarts[word + 1] - 1; entry >= entryStarts[word]; entry--)
        longer.push(extend(paths, entries[2 * entry], entries[2 * entry + 1], start, end));
    }
  }
  const words: string[] = [];
  const whole = extend(endingAt.get(text.length) ?? [], 0, 0, 0, 0);
  for (let path = whole.before; path?.before; path = path.before)
    words.push(letters.slice(path.start, path.end).join(''));
  return words.reverse();
}

// What the network sees of a word. training/cotejo_training/features.py does the same.
import { fold } from '../../language/tokens.ts';

const MAX_CHARACTERS = 40;
const MAX_PIECES = 6;
/** The first features of a word are summed into one vector, and its suffixes into another. */
export const WORD_SLOTS = 3;

type Ids = ReadonlyMap<string, number>;

/** Python counts code points where JavaScript counts UTF-16 units. */
function take(text: string, start: number, end?: number): string {
  return /[\ud800-\udfff]/.test(text)
    ? [...text].slice(start, end).join('')
    : text.slice(start, end);
}

function plain(form: string): string {
  return take(form.slice(0, 8 * MAX_CHARACTERS).normalize('NFC'), 0, MAX_CHARACTERS)
    .replace(/[‘’´`]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/[–—]/g, '-');
}

export function featureKeys(form: string): string[] {
  const written = plain(form).replace(/\p{Nd}/gu, '0');
  const lower = written.toLowerCase();
  const shape = written
    .replace(/[\p{Ll}\p{Lo}]/gu, 'x')
    .replace(/\p{Lu}/gu, 'X')
    .replace(/(.)\1{2,}/gu, '$1$1');
  const keys = [`w${lower}`, `p${take(lower, 0, 3)}`, `s${take(shape, 0, 8)}`];
  for (let length = 1; length <= 4; length++) keys.push(`${length}${take(lower, -length)}`);
  return keys;
}

/** Longest match first, as in BERT. A character that no piece has is skipped. */
export function wordPieces(form: string, ids: Ids): number[] {
  const found: number[] = [];
  for (const part of fold(plain(form)).match(/[\p{L}\p{N}]+|[^\p{L}\p{N}]/gu) ?? []) {
    for (let start = 0; start < part.length && found.length < MAX_PIECES;) {
      const mark = start > 0 ? '##' : '';
      let end = part.length;
      let id: number | undefined;
      while (end > start && (id = ids.get(mark + part.slice(start, end))) === undefined) end--;
      if (id !== undefined) found.push(id);
      start = Math.max(end, start + 1);
    }
  }
  return found;
}

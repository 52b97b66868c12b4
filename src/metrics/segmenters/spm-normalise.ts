// A SentencePiece model's own normalising, which is near NFKC but is whatever its table says.
import type { SpmModel } from './spm-model.ts';

export const SPACE_MARK = '▁';

/** The model's user-defined piece that starts at a place in a text, the longest if several do. */
export type FixedPieceAt = (text: string, at: number) => string | undefined;

export function characterAt(text: string, at: number): string {
  return String.fromCodePoint(text.codePointAt(at) ?? 0);
}

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

type Replaced = [length: number, replacement: string];

/** Finds the longest replacement at a place, in a darts-clone trie over UTF-8. */
function replacer(table: Uint8Array): (text: string, at: number) => Replaced | undefined {
  if (table.length === 0) return () => undefined;
  const { buffer } = new Uint8Array(table);
  const [trieBytes] = new Uint32Array(buffer, 0, 1);
  const units = new Uint32Array(buffer, 4, trieBytes / 4);
  const texts = table.subarray(4 + trieBytes);
  const offsetOf = (unit: number): number => (unit >>> 10) << ((unit & 0x200) >>> 6);
  const bytes = new Uint8Array(4);
  return (text, start) => {
    let longest: [end: number, place: number] | undefined;
    let node = offsetOf(units[0]);
    walk: for (let at = start; at < text.length;) {
      const character = characterAt(text, at);
      const { written } = encoder.encodeInto(character, bytes);
      let unit = 0;
      for (let i = 0; i < written; i++) {
        unit = units[(node ^= bytes[i])];
        if ((unit & 0x800000ff) !== bytes[i]) break walk;
        node ^= offsetOf(unit);
      }
      at += character.length;
      if (unit & 0x100) longest = [at, units[node] & 0x7fffffff];
    }
    if (!longest) return undefined;
    const [end, place] = longest;
    return [end - start, decoder.decode(texts.subarray(place, texts.indexOf(0, place)))];
  };
}

export function normaliser(model: SpmModel, fixedAt: FixedPieceAt): (text: string) => string {
  const { addsSpace, marksSpaces, spaceIsSuffix, squeezesSpaces } = model;
  const replacedAt = replacer(model.replacements);
  const space = marksSpaces ? SPACE_MARK : ' ';
  return (text) => {
    let result = addsSpace && !spaceIsSuffix ? ' ' : '';
    let afterSpace = squeezesSpaces;
    let hasMoreThanSpaces = false;
    for (let at = 0; at < text.length;) {
      const fixed = fixedAt(text, at);
      const kept = fixed ?? characterAt(text, at);
      const [length, whole] = (fixed ? undefined : replacedAt(text, at)) ?? [kept.length, kept];
      const part: string = afterSpace ? whole.replace(/^ +/, '') : whole;
      if (part) afterSpace = squeezesSpaces && part.endsWith(' ');
      hasMoreThanSpaces ||= !squeezesSpaces || whole !== ' ';
      result += part;
      at += length;
    }
    if (!hasMoreThanSpaces) return '';
    result = result.replaceAll(' ', space);
    let end = result.length;
    while (squeezesSpaces && result[end - 1] === space) end--;
    return result.slice(0, end) + (addsSpace && spaceIsSuffix ? space : '');
  };
}

// What a sentence and its translation tend to share: numbers, names, cognates and everyday words.
import { Numbering, remember } from '../../base/memo.ts';
import EVERYDAY from './everyday-words.json' with { type: 'json' };

const KEY_LENGTH = 4;
const RARE = 8;

const MEANINGS = new Map(
  EVERYDAY.flatMap((group) => {
    const words = group.split(' ');
    return words.map((word) => [word, words[0]] as const);
  }),
);

/** Levels the regular spelling differences between English and the Romance languages. */
function cognateKey(word: string): string {
  return word
    .replace(/^e(?=s[cpt])/, '')
    .replaceAll('ph', 'f')
    .replaceAll('h', '')
    .replaceAll('y', 'i')
    .replace(/qu|[kq]/g, 'c')
    .replace(/(.)\1/g, '$1')
    .slice(0, KEY_LENGTH);
}

function keyOf(token: string): string | undefined {
  const word = token.normalize('NFKD').replace(/\p{M}/gu, '');
  const meaning = MEANINGS.get(word) ?? MEANINGS.get(word.replace(/s$/, ''));
  if (meaning) return /\d/.test(meaning) ? meaning : `=${meaning}`;
  if (!/^\p{L}/u.test(word)) return word;
  return word.length >= KEY_LENGTH || /^(mg|mcg|ml|kg)$/.test(word) ? cognateKey(word) : undefined;
}

export interface Anchors {
  /** For each sentence, its keys that the other text has too. */
  keys: number[][];
  /** For each key, how many sentences have it. */
  counts: Int32Array;
}

export function anchorsOf(...texts: [readonly string[], readonly string[]]): [Anchors, Anchors] {
  const numbering = new Numbering();
  const known = new Map<string, number>();
  const idOf = (token: string): number =>
    remember(known, token, () => {
      const key = keyOf(token);
      return key === undefined ? -1 : numbering.idOf(key);
    });
  const keys = texts.map((sentences) =>
    sentences.map((text) => {
      const tokens = text.toLowerCase().match(/\d+|[\p{L}\p{M}]+|[?%(:]/gu) ?? [];
      return [...new Set(tokens.map(idOf))].filter((id) => id >= 0);
    }),
  );
  const counts = keys.map((sentences) => {
    const tally = new Int32Array(numbering.size);
    for (const own of sentences) for (const key of own) tally[key]++;
    return tally;
  });
  const side = (own: number): Anchors => ({
    keys: keys[own].map((some) => some.filter((key) => counts[1 - own][key] > 0)),
    counts: counts[own],
  });
  return [side(0), side(1)];
}

/** Where a rare key is equally common on both sides, its uses pair up. Gives the longest run in order. */
export function landmarks(source: Anchors, target: Anchors): [number, number][] {
  const places = new Map<number, number[]>();
  target.keys.forEach((keys, j) => keys.forEach((key) => remember(places, key, () => []).push(j)));
  const points = source.keys.flatMap((keys, i) =>
    keys
      .filter((key) => source.counts[key] <= RARE && source.counts[key] === target.counts[key])
      .map((key): [number, number] => [i, places.get(key)?.shift() as number])
      .sort((a, b) => b[1] - a[1]),
  );
  const tails: number[] = [];
  const previous = points.map(([, j], index) => {
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (points[tails[middle]][1] < j) low = middle + 1;
      else high = middle;
    }
    tails[low] = index;
    return tails[low - 1] ?? -1;
  });
  const chain: [number, number][] = [];
  for (let at = tails.at(-1) ?? -1; at >= 0; at = previous[at]) chain.push(points[at]);
  return chain.reverse();
}

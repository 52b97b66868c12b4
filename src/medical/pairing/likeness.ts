// How alike a text and its supposed translation are, and the best pairing of two lists of such.

/** Its numbers, and the letter triples of its words, which names and cognates share. */
export function signsOf(text: string): Set<string> {
  const signs = new Set<string>();
  const plain = text.slice(0, 400).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  for (const number of plain.match(/\d+/g) ?? [])
    for (const copy of 'abc') signs.add(number + copy);
  for (const word of plain.replaceAll('y', 'i').match(/\p{sc=Latn}{2,}/gu) ?? [])
    for (let at = 0; at < Math.max(1, word.length - 2); at++) signs.add(word.slice(at, at + 3));
  return signs;
}

/** From 0 to 1. */
export function likeness(first: ReadonlySet<string>, second: ReadonlySet<string>): number {
  let shared = 0;
  for (const sign of first) if (second.has(sign)) shared++;
  return shared && (2 * shared) / (first.size + second.size);
}

export type Match<T> = [T | undefined, T | undefined];

/** Any pair is worth this, so that lists of equal length pair in order unless the texts object. */
const PAIR_WORTH = 0.3;
const MARGIN = 15;
const MAX_SLACK = 300;

/** Pairs each item with one other or none, keeping both orders. */
export function pairInOrder<T>(
  first: readonly T[],
  second: readonly T[],
  textOf: (item: T) => string,
): Match<T>[] {
  const [a, b] = [first, second].map((items) => items.map((item) => signsOf(textOf(item))));
  const slope = b.length / Math.max(1, a.length);
  const reach = MARGIN + Math.max(slope, Math.min(Math.abs(b.length - a.length), MAX_SLACK));
  const low = (i: number): number => Math.max(0, Math.floor(i * slope - reach));
  const worth: Float32Array[] = [];
  const at = (i: number, j: number): number => worth[i]?.[j - low(i)] ?? -Infinity;
  const paired = (i: number, j: number): number =>
    i > 0 && j > 0
      ? Math.fround(at(i - 1, j - 1) + PAIR_WORTH + likeness(a[i - 1], b[j - 1]))
      : -Infinity;
  for (let i = 0; i <= a.length; i++) {
    const high = i === a.length ? b.length : Math.min(b.length, Math.ceil(i * slope + reach));
    worth[i] = new Float32Array(high - low(i) + 1);
    for (let j = Math.max(low(i), i === 0 ? 1 : 0); j <= high; j++)
      worth[i][j - low(i)] = Math.max(paired(i, j), at(i - 1, j), at(i, j - 1));
  }
  const matches: Match<T>[] = [];
  // On a tie the gap goes to the end, where rows are likelier to be lost.
  for (let [i, j] = [a.length, b.length]; i + j > 0;) {
    if (at(i, j) === at(i - 1, j)) matches.push([first[--i], undefined]);
    else if (at(i, j) === at(i, j - 1)) matches.push([undefined, second[--j]]);
    else matches.push([first[--i], second[--j]]);
  }
  return matches.reverse();
}

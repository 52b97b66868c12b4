import type { Counted, Pattern } from './tally.ts';

/** The category that over half of an item's raters chose. */
export function majorityOf({ size, given }: Pattern): number | undefined {
  return given.find(({ count }) => 2 * count > size)?.category;
}

/** The share of items whose majority is each category and, last, the share without a majority. */
export function majorityShares(patterns: Counted<Pattern>, categories: number): number[] {
  const counts = new Array<number>(categories + 1).fill(0);
  let total = 0;
  for (const { kind, items } of patterns) {
    counts[majorityOf(kind) ?? categories] += items;
    total += items;
  }
  return counts.map((count) => count / total);
}

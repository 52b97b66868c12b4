// Items that were rated alike are counted together, so that a resample only changes the counts.
import { Numbering } from '../../base/memo.ts';

/** A figure, or why there is none. */
export type Estimate = number | { reason: string };

export const NO_PAIRS = { reason: 'No item has two ratings.' };
export const NO_VARIATION = { reason: 'Every rating is the same, so chance alone explains it.' };

/** The ratings of an item: how many there are, and how many of each category that it was given. */
export interface Pattern {
  size: number;
  given: { category: number; count: number }[];
}

/** Distinct things, each with the number of items that are like it. */
export type Counted<T> = readonly { kind: T; items: number }[];

export function patternOf(categories: readonly number[]): Pattern {
  const counts = new Map<number, number>();
  for (const category of categories) counts.set(category, (counts.get(category) ?? 0) + 1);
  const given = Array.from(counts, ([category, count]) => ({ category, count }));
  return { size: categories.length, given };
}

export class Tally<T> {
  private readonly counted: { kind: T; items: number }[] = [];
  private readonly numbering = new Numbering();
  private readonly kinds: number[] = [];
  private readonly segments: number[] = [];

  add(segment: number, key: string, make: () => T): void {
    const kind = this.numbering.idOf(key);
    this.counted[kind] ??= { kind: make(), items: 0 };
    this.kinds.push(kind);
    this.segments.push(segment);
  }

  /** The counts when each segment is drawn so many times. They last until the next call. */
  count(draws: Uint32Array): Counted<T> {
    const { counted, kinds, segments } = this;
    for (const one of counted) one.items = 0;
    for (let i = 0; i < kinds.length; i++) counted[kinds[i]].items += draws[segments[i]];
    return counted;
  }
}

/** The mean of a value over the items with at least `fewest` ratings. */
export function meanOver(
  patterns: Counted<Pattern>,
  fewest: 1 | 2,
  valueOf: (pattern: Pattern) => number,
): Estimate {
  let sum = 0;
  let total = 0;
  for (const { kind, items } of patterns) {
    if (kind.size < fewest) continue;
    sum += items * valueOf(kind);
    total += items;
  }
  return total > 0 ? sum / total : NO_PAIRS;
}

// What a rater said about one item. The rating page, its storage and the returned file all hold it.
import * as v from 'valibot';

export interface Answer {
  /** A hash of the text that was judged. */
  item: string;
  /** A label of the scale or one of `CHOICES`. Null is not yet judged, or taken back. */
  value: string | null;
  /** Either is empty where it was written and then taken back. */
  comment?: string;
  correction?: string;
  /** When it was given, in milliseconds since 1970. 0 where a spreadsheet does not say. */
  at: number;
}

/** Which of a pair's two texts is better, in the order of their hashes. */
export const CHOICES = ['first', 'tie', 'second'] as const;

export const ANSWER_FIELDS = {
  item: v.string(),
  value: v.nullable(v.string()),
  comment: v.optional(v.string()),
  correction: v.optional(v.string()),
  at: v.pipe(v.number(), v.finite()),
};

const PAIR_SIGN = '+';

export function pairId(a: string, b: string): string {
  return [a, b].sort().join(PAIR_SIGN);
}

/** One id for a translation, and two for a pair. */
export function partsOf(item: string): string[] {
  return item.split(PAIR_SIGN);
}

export function isPair(item: string): boolean {
  return item.includes(PAIR_SIGN);
}

/** The time of a change, which follows what it changes even if the clock was set back. */
export function timeAfter(earlier = 0): number {
  return Math.max(Date.now(), earlier + 1);
}

/**
 * An answer from a file, set against the one that is here. The later one wins, except that a blank
 * never beats a rating or a remark. Undefined if the file adds nothing.
 */
export function resumed(here: Answer | undefined, filed: Answer): Answer | undefined {
  if (!here) return filed;
  const [older, newer] = filed.at > here.at ? [here, filed] : [filed, here];
  const joined = {
    ...newer,
    value: newer.value ?? older.value,
    comment: newer.comment ?? older.comment,
    correction: newer.correction ?? older.correction,
  };
  const fields = ['value', 'comment', 'correction'] as const;
  return fields.some((field) => joined[field] !== here[field]) ? joined : undefined;
}

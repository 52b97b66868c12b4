import type { PlacedRating } from './scores.ts';

export interface RankedOutput extends Omit<PlacedRating, 'score'> {
  /** 1 is best. */
  rank: number | null;
  /** The outputs of a segment that one rater ranked together have the same. */
  block: string;
}

/** An output's score is the share of the others in its ranking that it beats. A tie counts half. */
export function ratingsOfRankings(outputs: readonly RankedOutput[]): PlacedRating[] {
  const keys = outputs.map(({ segment, rater, block }) => JSON.stringify([segment, rater, block]));
  const blocks = new Map(keys.map((key) => [key, [] as number[]]));
  outputs.forEach(({ rank }, index) => rank !== null && blocks.get(keys[index])?.push(rank));
  return outputs.map((output, index) => {
    const { rank } = output;
    const ranks = blocks.get(keys[index]) ?? [];
    if (rank === null || ranks.length < 2) return { ...output, score: null };
    const beaten = ranks.filter((other) => other > rank).length;
    const tied = ranks.filter((other) => other === rank).length - 1;
    return { ...output, score: (beaten + tied / 2) / (ranks.length - 1) };
  });
}

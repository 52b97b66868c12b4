// Krippendorff's alpha: 1 − observed disagreement / expected disagreement, over the items with two
// or more ratings. The three forms differ only in how far apart two categories are.
import { NO_PAIRS, NO_VARIATION, type Counted, type Estimate, type Pattern } from './tally.ts';

/** The distances between all ordered pairs of some ratings, added up. */
type Disagreement = (ratings: Pattern) => number;

const unequalPairs: Disagreement = ({ size, given }) =>
  given.reduce((sum, { count }) => sum + count * (size - count), 0);

function squaredGaps(positions: ArrayLike<number>): Disagreement {
  return ({ size, given }) => {
    const mean = given.reduce((sum, one) => sum + one.count * positions[one.category], 0) / size;
    const squares = given.reduce(
      (sum, { category, count }) => sum + count * (positions[category] - mean) ** 2,
      0,
    );
    return 2 * size * squares;
  };
}

/** All the ratings that can be paired, as if they were of one item, in the scale's order. */
function pooled(patterns: Counted<Pattern>, categories: number): Pattern {
  const counts = new Float64Array(categories);
  for (const { kind, items } of patterns) {
    if (kind.size < 2) continue;
    for (const { category, count } of kind.given) counts[category] += items * count;
  }
  const all: Pattern = { size: 0, given: [] };
  counts.forEach((count, category) => {
    if (count > 0) all.given.push({ category, count });
    all.size += count;
  });
  return all;
}

function alpha(patterns: Counted<Pattern>, all: Pattern, disagreement: Disagreement): Estimate {
  if (all.size === 0) return NO_PAIRS;
  if (all.given.length === 1) return NO_VARIATION;
  let observed = 0;
  for (const { kind, items } of patterns) {
    if (kind.size > 1 && items > 0) observed += (items * disagreement(kind)) / (kind.size - 1);
  }
  return 1 - (observed * (all.size - 1)) / disagreement(all);
}

/** @example (4,4,4), (4,4,3), (4,3,1), (1,1,2) give 0.1809 */
export function nominalAlpha(patterns: Counted<Pattern>, categories: number): Estimate {
  return alpha(patterns, pooled(patterns, categories), unequalPairs);
}

/** The ordinal distance of two categories is the gap between their mean ranks, squared. */
export function ordinalAlpha(patterns: Counted<Pattern>, categories: number): Estimate {
  const all = pooled(patterns, categories);
  const ranks = new Float64Array(categories);
  let below = 0;
  for (const { category, count } of all.given) {
    ranks[category] = below + count / 2;
    below += count;
  }
  return alpha(patterns, all, squaredGaps(ranks));
}

export function intervalAlpha(patterns: Counted<Pattern>, values: readonly number[]): Estimate {
  return alpha(patterns, pooled(patterns, values.length), squaredGaps(values));
}

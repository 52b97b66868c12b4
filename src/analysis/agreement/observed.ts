// What the coefficients share: agreement as it was observed, and its correction for chance.
import { meanOver, NO_VARIATION, type Counted, type Estimate, type Pattern } from './tally.ts';

/** Pa: the mean share of pairs of raters who agree, over the items with two or more ratings. */
export function pairAgreement(patterns: Counted<Pattern>): Estimate {
  return meanOver(patterns, 2, ({ size, given }) => {
    const alike = given.reduce((sum, { count }) => sum + count * (count - 1), 0);
    return alike / (size * (size - 1));
  });
}

/** The share of the items with two or more ratings on which all raters agree. */
export function fullAgreement(patterns: Counted<Pattern>): Estimate {
  return meanOver(patterns, 2, ({ given }) => (given.length === 1 ? 1 : 0));
}

/** pₖ: each category's mean share of an item's ratings. Items with one rating count too. */
export function categoryShares(patterns: Counted<Pattern>, categories: number): Float64Array {
  const sums = new Float64Array(categories);
  let total = 0;
  for (const { kind, items } of patterns) {
    for (const { category, count } of kind.given) sums[category] += (items * count) / kind.size;
    total += items;
  }
  return sums.map((sum) => sum / total);
}

/** (Pa − Pe) / (1 − Pe). */
export function beyondChance(observed: Estimate, chance: number): Estimate {
  if (typeof observed !== 'number') return observed;
  return chance < 1 ? (observed - chance) / (1 - chance) : NO_VARIATION;
}

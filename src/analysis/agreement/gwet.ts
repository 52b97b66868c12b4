import { beyondChance, categoryShares, pairAgreement } from './observed.ts';
import type { Counted, Estimate, Pattern } from './tally.ts';

const ONE_CATEGORY = { reason: 'Only one category is known. Give the whole scale.' };

/**
 * Gwet's AC1 (2008): Pe = Σ pₖ(1 − pₖ) / (K − 1), where K counts unused categories too.
 *
 * @example (4,4,4), (4,4,3), (4,3,1), (1,1,2) give 0.2544
 */
export function gwetAc1(patterns: Counted<Pattern>, categories: number): Estimate {
  if (categories < 2) return ONE_CATEGORY;
  const spread = categoryShares(patterns, categories).reduce((sum, p) => sum + p * (1 - p), 0);
  return beyondChance(pairAgreement(patterns), spread / (categories - 1));
}

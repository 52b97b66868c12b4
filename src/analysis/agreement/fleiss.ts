import { beyondChance, categoryShares, pairAgreement } from './observed.ts';
import type { Counted, Estimate, Pattern } from './tally.ts';

/**
 * Fleiss's kappa (1971), as Gwet (2014) extends it to missing ratings: Pe = Σ pₖ².
 *
 * @example (4,4,4), (4,4,3), (4,3,1), (1,1,2) give 0.1064
 */
export function fleissKappa(patterns: Counted<Pattern>, categories: number): Estimate {
  const chance = categoryShares(patterns, categories).reduce((sum, p) => sum + p * p, 0);
  return beyondChance(pairAgreement(patterns), chance);
}

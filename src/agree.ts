import type { AnalysisOptions } from './analysis/agreement/analyse.ts';
import type { AgreeResult } from './analysis/agreement/result.ts';
import type { AgreeInput, RatingsOptions } from './review/given.ts';

export interface AgreeOptions extends RatingsOptions, AnalysisOptions {}

/** Sums up people's ratings and rankings, and measures how far the raters agree. */
export async function agree(
  ratings: Iterable<AgreeInput>,
  options: AgreeOptions = {},
): Promise<AgreeResult> {
  const [{ givenJudgements }, { analyseJudgements }] = await Promise.all([
    import('./review/given.ts'),
    import('./analysis/agreement/analyse.ts'),
  ]);
  return analyseJudgements(await givenJudgements(ratings, options), options);
}

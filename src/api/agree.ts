import type { AnalysisOptions } from '../analysis/agreement/analyse.ts';
import type { AgreeResult } from '../analysis/agreement/result.ts';
import type { Worded } from '../base/notices.ts';
import type { AgreeInput, RatingsOptions } from './given-ratings.ts';
import { checkOptionNames, WORK, RESAMPLING } from './options.ts';
import { published } from './results.ts';

export interface AgreeOptions extends RatingsOptions, AnalysisOptions {}

/** Sums up people's ratings and rankings, and measures how far the raters agree. */
export async function agree(
  ratings: Iterable<AgreeInput>,
  options: AgreeOptions = {},
): Promise<Worded<AgreeResult>> {
  checkOptionNames('agree', options, [
    ...WORK,
    ...RESAMPLING,
    'column',
    'scale',
    'sheet',
    'encoding',
  ]);
  const [{ givenJudgements }, { analyseJudgements }] = await Promise.all([
    import('./given-ratings.ts'),
    import('../analysis/agreement/analyse.ts'),
  ]);
  return published(await analyseJudgements(await givenJudgements(ratings, options), options));
}

import type { CorrelateResult } from '../analysis/correlate.ts';
import type { EvaluationOptions } from '../analysis/evaluate-metrics.ts';
import type { Worded } from '../base/notices.ts';
import type { HumanRating } from '../import/ratings/scores.ts';
import { validateBed } from '../model/testbed.ts';
import type { HumanFile, RatedRecord } from './given-scores.ts';
import { bedOf, type Input } from './input.ts';
import { checkOptionNames, MEASURING, RESAMPLING } from './options.ts';
import { published } from './results.ts';

export interface CorrelateOptions extends EvaluationOptions {
  /** In place of the records' own: a list, or a file of scores, MQM errors or rankings. */
  human?: readonly HumanRating[] | HumanFile;
}

/** Scores the systems, and measures how well each metric follows human scores. */
export async function correlate(
  input: Input<RatedRecord>,
  options: CorrelateOptions = {},
): Promise<Worded<CorrelateResult>> {
  checkOptionNames('correlate', options, [
    ...MEASURING,
    ...RESAMPLING,
    'resampleBy',
    'human',
    'search',
    'baseline',
    'likeness',
  ]);
  const bed = bedOf(input);
  validateBed(bed);
  const [{ givenScores }, { evaluateMetrics }] = await Promise.all([
    import('./given-scores.ts'),
    import('../analysis/evaluate-metrics.ts'),
  ]);
  const human = await givenScores(bed, Array.isArray(input) ? input : [], options.human);
  return published((await evaluateMetrics(bed, human, options)).result);
}

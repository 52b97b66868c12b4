import type { CorrelateResult } from './analysis/correlate.ts';
import type { EvaluationOptions } from './engine/evaluate-metrics.ts';
import type { HumanFile, RatedRecord } from './human/given.ts';
import type { HumanRating } from './human/scores.ts';
import { bedOf } from './testbed/input.ts';
import { validateBed, type TestBed } from './testbed/testbed.ts';

export interface CorrelateOptions extends EvaluationOptions {
  /** In place of the records' own: a list, or a file of scores, MQM errors or rankings. */
  human?: readonly HumanRating[] | HumanFile;
}

/** Scores the systems, and measures how well each metric follows human scores. */
export async function correlate(
  input: readonly RatedRecord[] | TestBed,
  options: CorrelateOptions = {},
): Promise<CorrelateResult> {
  const bed = bedOf(input);
  validateBed(bed);
  const [{ givenScores }, { evaluateMetrics }] = await Promise.all([
    import('./human/given.ts'),
    import('./engine/evaluate-metrics.ts'),
  ]);
  const human = await givenScores(bed, Array.isArray(input) ? input : [], options.human);
  return (await evaluateMetrics(bed, human, options)).result;
}

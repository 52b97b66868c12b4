import { scoreResult, type ScoreResult } from './analysis/score-result.ts';
import { measure, type MeasureOptions } from './engine/measure.ts';
import { bedOf, type Input } from './testbed/input.ts';

export interface ScoreOptions extends MeasureOptions {
  /** Also give every segment's score. */
  segments?: boolean;
}

/** Scores each system against the references. */
export async function score(input: Input, options: ScoreOptions = {}): Promise<ScoreResult> {
  const bed = bedOf(input);
  return scoreResult(bed, await measure(bed, options), options.segments ?? false);
}

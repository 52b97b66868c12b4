import type { ResamplingOptions } from '../analysis/resampling-options.ts';
import { scoreResult, type ScoreResult } from '../analysis/score-result.ts';
import type { Worded } from '../base/notices.ts';
import { measure, type MeasureOptions } from '../metrics/engine/measure.ts';
import { bedOf, type Input } from './input.ts';
import { checkOptionNames, MEASURING, RESAMPLING } from './options.ts';
import { published } from './results.ts';

export interface ScoreOptions extends MeasureOptions, ResamplingOptions {
  /** Also give every segment's score. */
  segments?: boolean;
  /** Also give each score's bootstrap interval. */
  interval?: boolean;
}

/** Scores each system against the references. */
export async function score(
  input: Input,
  options: ScoreOptions = {},
): Promise<Worded<ScoreResult>> {
  checkOptionNames('score', options, [...MEASURING, ...RESAMPLING, 'segments', 'interval']);
  const bed = bedOf(input);
  const { segments = false, interval, ...rest } = options;
  const measurements = await measure(bed, options);
  if (!interval) return published(scoreResult(bed, measurements, segments));
  const { estimateIntervals } = await import('../analysis/compare.ts');
  return published(
    scoreResult(bed, measurements, segments, await estimateIntervals(measurements, rest)),
  );
}

import type { DrawingOptions } from '../analysis/resampling-options.ts';
import { scoresOf, type ScoreResult } from '../analysis/score-result.ts';
import type { Worded } from '../base/notices.ts';
import { measure, type MeasureOptions } from '../metrics/engine/measure.ts';
import { bedOf, type Input } from './input.ts';
import { checkOptionNames, MEASURING, RESAMPLING } from './options.ts';
import { published } from './results.ts';

export interface ScoreOptions extends MeasureOptions, DrawingOptions {
  /** Also give every segment's score. */
  segments?: boolean;
  /** Also give each score's bootstrap interval. */
  interval?: boolean;
  /** Also score each value of this column on its own, such as each "domain". */
  by?: string;
}

/** Scores each system against the references. */
export async function score(
  input: Input,
  options: ScoreOptions = {},
): Promise<Worded<ScoreResult>> {
  checkOptionNames('score', options, [
    ...MEASURING,
    ...RESAMPLING,
    'resampleBy',
    'by',
    'segments',
    'interval',
  ]);
  const bed = bedOf(input);
  const { segments, interval, ...rest } = options;
  const measurements = await measure(bed, options);
  if (!interval) return published(scoresOf(measurements, options));
  const { estimateIntervals } = await import('../analysis/compare.ts');
  return published(
    scoresOf(
      measurements,
      { segments, by: options.by },
      await estimateIntervals(measurements, rest),
    ),
  );
}

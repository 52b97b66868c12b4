// From a test bed and its human scores to the meta-evaluation, for the library and the command.
import {
  correlateMeasurements,
  type CorrelateResult,
  type Likeness,
  type MetaEvaluationOptions,
} from '../analysis/correlate.ts';
import { checkLikeness, likenessOf } from '../analysis/correlation/likeness.ts';
import type { Measurements } from '../analysis/measurements.ts';
import { pacer } from '../pacing.ts';
import { resamplingOf } from '../analysis/resampling-options.ts';
import { CotejoError } from '../errors.ts';
import { hasRatings, type MatchedScores } from '../human/scores.ts';
import type { TestBed } from '../testbed/testbed.ts';
import { measure, type MeasureOptions } from './measure.ts';

export interface EvaluationOptions extends MeasureOptions, MetaEvaluationOptions {
  /** Also give KING and ORANGE, and with three references QUEEN. They need no ratings. */
  likeness?: boolean;
}

/** Scores the bed again for each reference, with the metrics that can score any text. */
export function measureLikeness(
  bed: TestBed,
  { metrics }: Measurements,
  options: MeasureOptions,
): Promise<Likeness> {
  checkLikeness(bed);
  const usesOutside = (key: string): boolean =>
    key.includes('members=') && (bed.outside ?? []).some(({ name }) => key.includes(name));
  const keys = metrics
    .filter(({ id, key, unavailable }) => id && !unavailable && !key.includes('@'))
    .map(({ key }) => key)
    .filter((key) => !usesOutside(key));
  const again = { ...options, metrics: keys, referenceSets: undefined, lowerIsBetter: undefined };
  return likenessOf(bed, {
    keys,
    measure: (rearranged) => measure(rearranged, { ...again, breakdown: false }),
    pause: pacer(options.signal),
  });
}

export async function evaluateMetrics(
  bed: TestBed,
  human: MatchedScores,
  options: EvaluationOptions,
): Promise<{ measurements: Measurements; result: CorrelateResult }> {
  // A mistake in the options should not wait for the scoring.
  resamplingOf(options);
  if (options.likeness) checkLikeness(bed);
  if (!hasRatings(human.scores) && (!options.likeness || options.search)) {
    throw new CotejoError(
      'bad-input',
      'There are no human scores. Give a table of them (--human), or in the library `human` in ' +
        'the records or the options.',
    );
  }
  const measurements = await measure(bed, options);
  measurements.warnings.push(...human.warnings);
  const result = await correlateMeasurements(measurements, human.scores, {
    ...options,
    documents: bed.documents?.lines,
    segments: undefined,
  });
  if (options.likeness) result.likeness = await measureLikeness(bed, measurements, options);
  return { measurements, result };
}

// From a test bed and its human scores to the meta-evaluation, for the library and the command.
import { CotejoError } from '../base/errors.ts';
import { pacer } from '../base/pacing.ts';
import { hasRatings, type MatchedScores } from '../import/ratings/scores.ts';
import { measure, type MeasureOptions } from '../metrics/engine/measure.ts';
import type { Measurements } from '../metrics/measurements.ts';
import { readSignature, signedLanguage } from '../metrics/signatures.ts';
import { bedOfSegments } from '../model/slices.ts';
import type { TestBed } from '../model/testbed.ts';
import {
  correlateMeasurements,
  type CorrelateResult,
  type Likeness,
  type MetaEvaluationOptions,
} from './correlate.ts';
import { checkLikeness, likenessOf } from './correlation/likeness.ts';
import { resamplingOf } from './resampling-options.ts';

export interface EvaluationOptions extends MeasureOptions, MetaEvaluationOptions {
  /** Also give KING and ORANGE, and with three references QUEEN. They need no ratings. */
  likeness?: boolean;
}

/** Scores the bed again for each reference, with the metrics that can score any text. */
function measureLikeness(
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
  const again = {
    ...options,
    // A signature's number of references no longer holds.
    metrics: keys.map((key) => readSignature(key).metric),
    lang: options.lang || signedLanguage(keys),
    where: undefined,
    asIs: true,
    referenceSets: undefined,
    higherIsBetter: undefined,
    lowerIsBetter: undefined,
  };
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
    throw new CotejoError('bad-input', 'There are no human scores. Give them.', {
      remedy: { human: true },
    });
  }
  const measurements = await measure(bed, options);
  measurements.notices.push(...human.notices);
  const kept = measurements.filter?.segments;
  const scored = kept ? bedOfSegments(bed, kept) : bed;
  const ratings = kept ? human.scores.map((own) => kept.map((at) => own[at])) : human.scores;
  const result = await correlateMeasurements(measurements, ratings, {
    ...options,
    documents: scored.documents?.lines,
    segments: undefined,
  });
  if (options.likeness) result.likeness = await measureLikeness(scored, measurements, options);
  return { measurements, result };
}

// Paired tests between systems, by the bootstrap that compares their automatic scores.
import { groupBy } from '../../base/memo.ts';
import { meanStatistics, totalScore } from '../../metrics/measurements.ts';
import { MEAN } from '../../metrics/metric.ts';
import { byName, type Judgement } from '../../model/judgements.ts';
import type { WorkOptions } from '../../runtime/progress.ts';
import { toFixedPoint } from '../fixed-point.ts';
import { holm } from '../holm.ts';
import { pairedBootstrap } from '../paired-tests.ts';
import { Resampler } from '../resampler.ts';
import { resamplingOf, USUAL_RESAMPLES, type ResamplingOptions } from '../resampling-options.ts';
import type { RatingComparison } from './result.ts';

/** Holm's correction multiplies the smallest p by the number of pairs, so it must be small enough. */
const RESAMPLES_FOR_PAIR = 200;
const MOST_RESAMPLES = 50_000;

export interface Differences {
  a: string;
  b: string;
  /** a − b, under each segment's name. */
  bySegment: ReadonlyMap<string, number>;
}

export function segmentMeans(
  judgements: readonly Judgement[],
  values: readonly number[],
): Map<string, number> {
  const segments = groupBy(judgements, ({ segment }) => segment);
  return new Map(
    Array.from(segments, ([segment, own]) => [
      segment,
      own.reduce((sum, { category }) => sum + values[category], 0) / own.length,
    ]),
  );
}

export function ratingDifferences(
  systems: ReadonlyMap<string, readonly Judgement[]>,
  values: readonly number[],
): Differences[] {
  const all = Array.from(systems, ([name, own]) => ({ name, means: segmentMeans(own, values) }));
  return all.flatMap((a, index) =>
    all.slice(index + 1).map((b) => {
      const bySegment = new Map<string, number>();
      for (const [segment, mean] of a.means) {
        const other = b.means.get(segment);
        if (other !== undefined) bySegment.set(segment, mean - other);
      }
      return { a: a.name, b: b.name, bySegment };
    }),
  );
}

export async function testDifferences(
  pairs: readonly Differences[],
  options: ResamplingOptions & WorkOptions,
): Promise<RatingComparison[]> {
  const usual = Math.max(USUAL_RESAMPLES, RESAMPLES_FOR_PAIR * pairs.length);
  const resampling = resamplingOf(options, Math.min(usual, MOST_RESAMPLES));
  const resampler = new Resampler(options, 0, () => undefined);
  const none = { score: 0, resampled: new Float64Array(resampling.resamples) };
  const tests: Omit<RatingComparison, 'pAdjusted'>[] = [];
  for (const { a, b, bySegment } of pairs) {
    const segments = bySegment.size;
    const ordered = [...bySegment].sort(([x], [y]) => byName(x, y)).map(([, gap]) => gap);
    const statistics = [meanStatistics(ordered)];
    const difference = totalScore({ formula: MEAN, statistics }, 0);
    if (difference === null || segments < 2) {
      tests.push({ a, b, segments, difference, interval: null, p: null });
      continue;
    }
    const fixed = await toFixedPoint(statistics, MEAN.width, undefined, resampler.pause);
    const [resampled] = await resampler.bootstrap(fixed, MEAN, resampling);
    const over = { segments, alpha: resampling.alpha };
    const test = pairedBootstrap({ score: difference, resampled }, none, over);
    tests.push({ a, b, segments, difference, ...test });
  }
  const adjusted = holm(tests.map(({ p }) => p));
  return tests.map((test, at) => ({ ...test, pAdjusted: adjusted[at] }));
}

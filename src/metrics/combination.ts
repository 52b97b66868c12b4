// ULC: the unweighted mean of several metrics' segment scores, once they share a scale.
import { knownDirection } from '../model/outside.ts';
import { meanStatistics, segmentScores, type MeasuredMetric } from './measurements.ts';
import { NIST_CEILING } from './nist.ts';
import { readSignature } from './signatures.ts';

type Scores = (number | null)[];

/** Outside scores between 0 and 100 are taken for percentages if some are above this. */
const LEAST_TOP_PERCENTAGE = 10;
const METRICX_TOP = 25;

/** The ends of a well-known metric's scale. A few of its scores may lie just outside. */
function knownScale({ key }: MeasuredMetric, high: number): [number, number] | undefined {
  const rises = knownDirection(key);
  if (rises === undefined) return undefined;
  return [0, rises ? (high > LEAST_TOP_PERCENTAGE ? 100 : 1) : METRICX_TOP];
}

/**
 * The values of outside scores that stand for 0 and 1. The usual scales are fixed, so that adding
 * a system changes no other; on any other scale only the lowest and highest score can tell.
 */
export function outsideScale(metric: MeasuredMetric): [low: number, high: number] {
  let [low, high] = [Infinity, -Infinity];
  metric.statistics.forEach((_, system) => {
    for (const score of segmentScores(metric, system)) {
      if (score !== null) [low, high] = [Math.min(low, score), Math.max(high, score)];
    }
  });
  const known = knownScale(metric, high);
  if (known) return known;
  if (low >= 0 && high <= 1) return [0, 1];
  if (low >= 0 && high > LEAST_TOP_PERCENTAGE && high <= 100) return [0, 100];
  return [low, high > low ? high : low + 1];
}

function shareOfCeiling(metric: MeasuredMetric, system: number): Scores {
  return segmentScores(metric, system).map((score, segment) => {
    const ceiling = metric.statistics[system][segment * metric.formula.width + NIST_CEILING];
    return score === null || ceiling === 0 ? null : Math.min(1, score / ceiling);
  });
}

/** For each system, a metric's segment scores as they enter a combination: 0 worst, 1 best. */
export function unitScores(metric: MeasuredMetric): Scores[] {
  const isOutside = metric.id === undefined;
  const isNist = !isOutside && metric.higherIsBetter && metric.range[1] === null;
  const [low, high] = isOutside ? outsideScale(metric) : [0, 100];
  return metric.statistics.map((_, system) => {
    if (isNist) return shareOfCeiling(metric, system);
    return segmentScores(metric, system).map((score) => {
      if (score === null) return null;
      const share = Math.max(0, Math.min(1, (score - low) / (high - low)));
      return metric.higherIsBetter ? share : 1 - share;
    });
  });
}

/** For each system, statistics for `MEAN`. A member without a score for a segment is skipped,
 * which happens to all systems alike. A system without an outside member has no score. */
export function combinedStatistics(members: readonly MeasuredMetric[]): Float64Array[] {
  const scaled = members.map(unitScores);
  const isScored = scaled.map((member) => member.map((own) => own.some((score) => score !== null)));
  const lacksMember = (system: number): boolean =>
    isScored.some((member) => member.includes(true) && !member[system]);
  return scaled[0].map((segments, system) =>
    meanStatistics(
      segments.map((_, segment) => {
        let [sum, count] = [0, 0];
        for (const member of scaled) {
          const score = member[system][segment];
          if (score === null) continue;
          sum += score;
          count++;
        }
        return count > 0 && !lacksMember(system) ? (100 * sum) / count : null;
      }),
    ),
  );
}

/** The characters that would end a member's name, and the one that escapes them. */
const RESERVED = /[+|%]/g;

/** The name under which these metrics can be scored as one: "ulc:members=chrf+++ter". */
export function combinationName(members: readonly Pick<MeasuredMetric, 'id' | 'key'>[]): string {
  const names = members.map(({ id, key }) =>
    id === undefined ? key.replace(RESERVED, encodeURIComponent) : readSignature(key).metric,
  );
  return `ulc:members=${names.join('+')}`;
}

/** Splits at the last plus sign of a run, so that "chrf+++ter" is chrf++ and ter. */
export function splitMembers(text: string): string[] {
  return text
    .split(/\+(?!\+|:|\s+\+|\s*$)/)
    .map((name) => name.trim().replace(/%(?:2b|7c|25)/gi, decodeURIComponent));
}

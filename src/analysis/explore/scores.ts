// Scores for the views, worked out in short steps so that the page stays responsive.
import type { Pause } from '../../base/pacing.ts';
import { segmentScores, totalScore, type MeasuredMetric } from '../../metrics/measurements.ts';

/** Segments in order, counting from 0. Absent for all of them. */
export type Segments = Int32Array | undefined;

const STEP = 1024;

export function listed(segments: Segments, count: number): Int32Array {
  return segments ?? new Int32Array(count).map((_, segment) => segment);
}

export async function eachSegment(
  segments: Int32Array,
  pause: Pause,
  visit: (segment: number) => void,
): Promise<void> {
  for (let i = 0; i < segments.length; i++) {
    if (i % STEP === 0) await pause();
    visit(segments[i]);
  }
}

const known = new WeakMap<MeasuredMetric, Float64Array[]>();

/** A system's score for every segment, with NaN where there is none. Kept for the next call. */
export async function scoreColumn(
  metric: MeasuredMetric,
  system: number,
  pause: Pause,
): Promise<Float64Array> {
  const columns = known.get(metric) ?? [];
  known.set(metric, columns);
  if (columns[system]) return columns[system];
  const { formula } = metric;
  const rows = metric.statistics[system];
  const column = new Float64Array(rows.length / formula.width);
  for (let start = 0; start < column.length; start += STEP) {
    await pause();
    const part = rows.subarray(start * formula.width, (start + STEP) * formula.width);
    const scores = segmentScores({ formula, statistics: [part] }, 0);
    column.set(
      scores.map((score) => score ?? NaN),
      start,
    );
  }
  return (columns[system] = column);
}

/** How much better a system is than a rival on each segment, whichever way the metric runs. */
export async function leadColumn(
  metric: MeasuredMetric,
  system: number,
  rival: number,
  pause: Pause,
): Promise<Float64Array> {
  const ours = await scoreColumn(metric, system, pause);
  const theirs = await scoreColumn(metric, rival, pause);
  return ours.map((score, i) => (metric.higherIsBetter ? score - theirs[i] : theirs[i] - score));
}

/** Every system's score on some segments. With no segment there is no score. */
export async function systemScores(
  metric: MeasuredMetric,
  segments: ArrayLike<number> | undefined,
  pause: Pause,
): Promise<(number | null)[]> {
  const scores: (number | null)[] = [];
  for (const system of metric.statistics.keys()) {
    await pause();
    scores.push(segments?.length === 0 ? null : totalScore(metric, system, segments));
  }
  return scores;
}

/** Indices from the best score to the worst, and then those without one. */
export function ranking(scores: readonly (number | null)[], higherIsBetter: boolean): number[] {
  const merit = scores.map((score) =>
    score === null ? -Number.MAX_VALUE : higherIsBetter ? score : -score,
  );
  return [...scores.keys()].sort((a, b) => merit[b] - merit[a]);
}

/** Every system's score on one segment. */
export function scoresOfSegment(
  { formula, statistics }: MeasuredMetric,
  segment: number,
): (number | null)[] {
  const row = statistics.map((all) =>
    all.subarray(segment * formula.width, (segment + 1) * formula.width),
  );
  return row.map((_, system) => segmentScores({ formula, statistics: row }, system)[0]);
}

// Scores by length and by a column such as the document. Each is a corpus score of its group, not a mean of segments.
import type { Pause } from '../../base/pacing.ts';
import type { MeasuredMetric } from '../../metrics/measurements.ts';
import { slicesOf } from '../../model/slices.ts';
import type { Column, TestBed } from '../../model/testbed.ts';
import { segmentLengths } from './lengths.ts';
import { eachSegment, listed, systemScores, type Segments } from './scores.ts';

export interface Group {
  label: string;
  count: number;
  /** One for each system. */
  scores: (number | null)[];
}

const BUCKETS = 6;

async function scoreGroups(
  groups: Iterable<[label: string, segments: number[]]>,
  metric: MeasuredMetric,
  pause: Pause,
): Promise<Group[]> {
  const scored: Group[] = [];
  for (const [label, segments] of groups) {
    scored.push({
      label,
      count: segments.length,
      scores: await systemScores(metric, segments, pause),
    });
  }
  return scored;
}

/** Buckets of about equal size, which suits both short questions and whole paragraphs. */
export async function scoresByLength(
  bed: TestBed,
  metric: MeasuredMetric,
  segments: Segments,
  pause: Pause,
): Promise<Group[]> {
  const lengths = await segmentLengths(bed, pause);
  const chosen = listed(segments, lengths.length);
  if (chosen.length === 0) return [];
  const sorted = chosen.map((segment) => lengths[segment]).sort();
  const shares = Array.from({ length: BUCKETS }, (_, i) => (i + 1) / BUCKETS);
  const tops = [...new Set(shares.map((share) => sorted[Math.ceil(share * sorted.length) - 1]))];
  const buckets = tops.map((top, i): [string, number[]] => {
    const bottom = i === 0 ? sorted[0] : tops[i - 1] + 1;
    return [bottom === top ? String(top) : `${bottom}–${top}`, []];
  });
  await eachSegment(chosen, pause, (segment) => {
    buckets[tops.findIndex((top) => lengths[segment] <= top)][1].push(segment);
  });
  return scoreGroups(buckets, metric, pause);
}

export function scoresByColumn(
  column: Column,
  metric: MeasuredMetric,
  segments: Segments,
  pause: Pause,
): Promise<Group[]> {
  return scoreGroups(slicesOf(column, segments), metric, pause);
}

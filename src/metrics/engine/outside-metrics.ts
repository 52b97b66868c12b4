// Scores from other tools, as metrics.
import { noticeOf, type Notice } from '../../base/notices.ts';
import type { OutsideScores, TestBed } from '../../model/testbed.ts';
import { meanStatistics, scoredCount, type MeasuredMetric } from '../measurements.ts';
import { MEAN } from '../metric.ts';

/** A segment counts only if every system that has any of these scores has one there. */
export function outsideMetric(
  bed: TestBed,
  { name, higherIsBetter, systems }: Required<OutsideScores>,
): MeasuredMetric {
  const columns = bed.systems.map(
    (system) =>
      systems.find((column) => column.name === system.name)?.lines ?? system.lines.map(() => null),
  );
  const scored = columns.filter((lines) => lines.some((score) => score !== null));
  const isShared = columns[0].map((_, at) => scored.every((lines) => lines[at] !== null));
  const direction = higherIsBetter ? 'higher' : 'lower';
  return {
    key: name,
    label: name,
    description: 'Scores from another tool, averaged over segments.',
    higherIsBetter,
    range: [null, null],
    signature: `${name}|outside|better:${direction}`,
    formula: MEAN,
    statistics: columns.map((lines) =>
      meanStatistics(lines.map((score, at) => (isShared[at] ? score : null))),
    ),
    ...(isShared.includes(false) && { withGaps: columns.map(meanStatistics) }),
  };
}

export function gapNotices(metric: MeasuredMetric, segments: number): Notice[] {
  if (!metric.withGaps) return [];
  const shared = Math.max(...metric.statistics.map((_, system) => scoredCount(metric, system)));
  const [some, all] = [shared, segments].map((count) => count.toLocaleString('en'));
  return [
    noticeOf(
      'score-gaps',
      `${metric.key} has gaps, so systems are scored and compared on the ${some} of ${all} segments that all of them have.`,
    ),
  ];
}

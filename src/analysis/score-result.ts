import type { Notice } from '../base/notices.ts';
import {
  backedOffSegments,
  scoredCount,
  segmentScores,
  sumStatistics,
  totalScore,
  type MeasuredMetric,
  type Measurements,
  type MissingMembers,
  type SegmentSpans,
  type TypeScore,
} from '../metrics/measurements.ts';
import type { BleuParts } from '../metrics/metric.ts';
import { DOCUMENT, findColumn, slicesOf } from '../model/slices.ts';
import type { CompareResult, Slice } from './compare-result.ts';
import type { Interval } from './interval.ts';

/** BLEU's also has its parts. */
export interface MetricScore extends Partial<BleuParts> {
  score: number | null;
  /** Everything that the score depends on besides the texts. Give it as a metric to reproduce it. */
  signature: string;
  /** How many segments have a score. */
  scored: number;
  segments?: (number | null)[];
  /** With `segments`, for the meaning metrics: the words behind each segment's score. */
  spans?: (SegmentSpans | null)[];
  /** The bootstrap interval, where it was asked for. */
  interval?: Interval | null;
  /** By the document's name, where documents are known. */
  documents?: Record<string, number | null>;
  /** Why the score is null for this language, and the way out. */
  unavailable?: string;
  /** Present for a combination that lacks some of its members. */
  partial?: MissingMembers;
  /** For SR and DR metrics: the segments, counting from 1, that backed off to the overlap of words. */
  backedOff?: number[];
  /** For a typed metric, where it was asked for. */
  breakdown?: TypeScore[];
}

export interface SystemScores {
  name: string;
  /** Under each metric's name as it was given. */
  scores: Record<string, MetricScore>;
}

export interface ScoredSlice extends Slice {
  systems: SystemScores[];
}

export interface ScoreResult {
  systems: SystemScores[];
  /** Each value of the column `by`, scored on its own. */
  slices?: ScoredSlice[];
  /** Which segments were kept, where `where` left some out. */
  filter?: string;
  notices: Notice[];
}

function systemScores(
  { systems, metrics }: Measurements,
  scoreOf: (metric: MeasuredMetric, system: number) => MetricScore,
): SystemScores[] {
  return systems.map((name, system) => ({
    name,
    scores: Object.fromEntries(metrics.map((metric) => [metric.key, scoreOf(metric, system)])),
  }));
}

function scoreSlices(
  measurements: Measurements,
  by: string,
  intervals?: CompareResult,
): ScoredSlice[] {
  const column = findColumn(measurements.columns ?? [], by);
  return [...slicesOf(column)].map(([value, segments], at) => ({
    ...{ column: column.name, value, segments: segments.length },
    systems: systemScores(measurements, (metric, system) => ({
      score: totalScore(metric, system, segments),
      signature: metric.signature,
      scored: scoredCount(metric, system, segments),
      ...(intervals?.slices && {
        interval: intervals.slices[at].systems[system].scores[metric.key].interval,
      }),
    })),
  }));
}

export function scoresOf(
  measurements: Measurements,
  { segments: withSegments, by }: { segments?: boolean; by?: string },
  intervals?: CompareResult,
): ScoreResult {
  const { columns = [], filter } = measurements;
  const column = columns.find(({ name }) => name === DOCUMENT);
  const documents = column ? [...slicesOf(column)] : [];
  const scoreOf = (metric: MeasuredMetric, system: number): MetricScore => ({
    score: totalScore(metric, system),
    signature: metric.signature,
    scored: scoredCount(metric, system),
    ...metric.formula.parts?.(sumStatistics(metric, system)),
    ...(withSegments && { segments: segmentScores(metric, system) }),
    ...(withSegments && metric.spans && { spans: metric.spans[system] }),
    ...(intervals && { interval: intervals.systems[system].scores[metric.key].interval }),
    ...(documents.length > 0 && {
      documents: Object.fromEntries(
        documents.map(([name, segments]) => [name, totalScore(metric, system, segments)]),
      ),
    }),
    ...(metric.unavailable && { unavailable: metric.unavailable }),
    ...(metric.partial && { partial: metric.partial }),
    ...(metric.formula.backedOff !== undefined && {
      backedOff: backedOffSegments(metric, system).map((at) => (filter?.segments[at] ?? at) + 1),
    }),
    ...(metric.breakdown && { breakdown: metric.breakdown[system] }),
  });
  return {
    systems: systemScores(measurements, scoreOf),
    ...(by != null && { slices: scoreSlices(measurements, by, intervals) }),
    ...(filter && { filter: filter.text }),
    notices: [...(intervals ?? measurements).notices],
  };
}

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
  type TypeScore,
} from '../metrics/measurements.ts';
import type { BleuParts } from '../metrics/metric.ts';
import { documentSegments, type TestBed } from '../model/testbed.ts';
import type { CompareResult } from './compare-result.ts';
import type { Interval } from './interval.ts';

/** BLEU's also has its parts. */
export interface MetricScore extends Partial<BleuParts> {
  score: number | null;
  /** Everything that the score depends on besides the texts. Give it as a metric to reproduce it. */
  signature: string;
  /** How many segments have a score. */
  scored: number;
  segments?: (number | null)[];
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

export interface ScoreResult {
  systems: SystemScores[];
  notices: Notice[];
}

export function scoreResult(
  bed: TestBed,
  measurements: Measurements,
  withSegments: boolean,
  intervals?: CompareResult,
): ScoreResult {
  const documents = [...documentSegments(bed)];
  const scoreOf = (metric: MeasuredMetric, system: number): MetricScore => ({
    score: totalScore(metric, system),
    signature: metric.signature,
    scored: scoredCount(metric, system),
    ...metric.formula.parts?.(sumStatistics(metric, system)),
    ...(withSegments && { segments: segmentScores(metric, system) }),
    ...(intervals && { interval: intervals.systems[system].scores[metric.key].interval }),
    ...(documents.length > 0 && {
      documents: Object.fromEntries(
        documents.map(([name, segments]) => [name, totalScore(metric, system, segments)]),
      ),
    }),
    ...(metric.unavailable && { unavailable: metric.unavailable }),
    ...(metric.partial && { partial: metric.partial }),
    ...(metric.formula.backedOff !== undefined && {
      backedOff: backedOffSegments(metric, system).map((segment) => segment + 1),
    }),
    ...(metric.breakdown && { breakdown: metric.breakdown[system] }),
  });
  return {
    systems: measurements.systems.map((name, system) => ({
      name,
      scores: Object.fromEntries(
        measurements.metrics.map((metric) => [metric.key, scoreOf(metric, system)]),
      ),
    })),
    notices: [...(intervals ?? measurements).notices],
  };
}

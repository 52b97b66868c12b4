import type { Notice } from '../base/notices.ts';
import type { Interval } from './interval.ts';
import type { PairedTest } from './resampling-options.ts';

export interface Comparison {
  metric: string;
  a: string;
  /** The baseline, if there is one. */
  b: string;
  /** a − b. This and the figures below are null where either system has no score. */
  difference: number | null;
  interval: Interval | null;
  /** Two-sided. */
  p: number | null;
  /** After Holm's correction over all the comparisons on this metric. */
  pAdjusted: number | null;
  /** The system that is significantly better, allowing for the metric's direction, or null. */
  better: string | null;
  /** The test that ran, or null where none could. */
  test: PairedTest | null;
  /** How many segments have a score for both. */
  segments: number;
}

export interface ComparedScore {
  score: number | null;
  signature: string;
  /** How many segments have a score. */
  scored: number;
  interval: Interval | null;
  /**
   * From 1. Going down the ranking, a cluster ends before a system that one of its members beats.
   * Null without a score, and where a baseline leaves some pairs untested.
   */
  cluster: number | null;
  /** The best and the worst place that the significant differences leave open. Null as `cluster`. */
  rank: [best: number, worst: number] | null;
  /** Why the score is null for this language, and the way out. */
  unavailable?: string;
}

export interface ComparedSystem {
  name: string;
  /** Under each metric's name as it was given. */
  scores: Record<string, ComparedScore>;
}

/** The segments that have one value in a column. */
export interface Slice {
  column: string;
  value: string;
  segments: number;
}

export interface ComparedSlice extends Slice {
  systems: ComparedSystem[];
  comparisons: Comparison[];
}

export interface CompareResult {
  systems: ComparedSystem[];
  comparisons: Comparison[];
  /** Each value of the column `by`, compared on its own. */
  slices?: ComparedSlice[];
  /** Which segments were kept, where `where` left some out. */
  filter?: string;
  /** A metric that scores only a few segments may have another: see each comparison. */
  test: PairedTest;
  baseline: string | null;
  resamples: number;
  seed: number;
  alpha: number;
  resampleBy: string;
  /** Whether the randomisation test tried every way to swap the outputs. */
  exact: boolean;
  /** How many segments were compared. */
  segments: number;
  notices: Notice[];
}

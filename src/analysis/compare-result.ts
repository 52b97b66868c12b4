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
}

export interface ComparedScore {
  score: number | null;
  signature: string;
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

export interface CompareResult {
  systems: ComparedSystem[];
  comparisons: Comparison[];
  test: PairedTest;
  baseline: string | null;
  resamples: number;
  seed: number;
  alpha: number;
  /** Whether the randomisation test tried every way to swap the outputs. */
  exact: boolean;
  /** How many segments were compared. */
  segments: number;
  notices: Notice[];
}

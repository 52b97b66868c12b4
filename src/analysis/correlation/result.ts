import type { Notice } from '../../base/notices.ts';
import type { Interval } from '../interval.ts';
import type { TieCalibrated } from './accuracy.ts';
import type { Coefficient, Coefficients } from './coefficients.ts';
import type { Grain } from './points.ts';

/** Coefficients keep their sign, so a good error rate has negative ones. */
export interface Correlation extends Coefficients {
  points: number;
  intervals: Record<Coefficient, Interval | null>;
}

export interface MetricCorrelations {
  signature: string;
  higherIsBetter: boolean;
  /** Over every rated output of every system. */
  segment: Correlation;
  /** A point for each system and document, where documents are known. */
  document?: Correlation;
  /** A point for each system. */
  system: Correlation;
  /** Within each system, by its name. */
  bySystem: Record<string, { segment: Correlation; document?: Correlation }>;
  /** The share of pairs of systems that it orders as people do. */
  pairwiseAccuracy: number | null;
  /** WMT's SPA: 1 less the mean gap between its p-values for pairs of systems and people's. */
  softPairwiseAccuracy: number | null;
  /** The share of a segment's pairs of outputs that it orders as people do, where they differ. */
  accuracy: number | null;
  /** Null where no segment has two rated outputs. */
  tieCalibrated: TieCalibrated | null;
  /** Why it has no scores, and the way out. */
  unavailable?: string;
}

/** A paired bootstrap test of two metrics' correlations. */
export interface MetricComparison {
  a: string;
  b: string;
  level: Grain;
  coefficient: Coefficient;
  /** a − b, once an error rate's sign is turned: positive where a follows people better. */
  difference: number;
  interval: Interval | null;
  /** Two-sided, and not corrected for the number of tests. */
  p: number | null;
}

export interface SearchStep {
  metric: string;
  /** Its own segment-level Pearson, on the combination's scale. */
  alone: number;
  /** That of the set so far with this metric added. */
  pearson: number | null;
  kept: boolean;
}

export interface SearchResult {
  members: string[];
  /** The set as the name of a metric. Null where no metric has a correlation. */
  metric: string | null;
  /** Segment-level Pearson on the ratings that chose the set, which is optimistic. */
  fitted: number | null;
  /** The same with each fold scored by a set that was chosen without it. */
  heldOut: number | null;
  points: number;
  /** Every metric that was tried, the best alone first. */
  steps: SearchStep[];
  foldedBy: 'document' | 'segment';
  folds: { members: string[]; pearson: number | null }[];
}

/** Shares, by the system's name. */
export type QueenScores = Record<string, number | null>;

/** How well metrics tell references from systems' outputs. It needs no ratings. */
export interface Likeness {
  metrics: Record<string, { king: number | null; orange: number | null; queen?: QueenScores }>;
  /** Over all the metrics as one set. QUEEN needs three references. */
  queen?: QueenScores;
}

export interface CorrelateResult {
  /** Under each metric's name as it was given. */
  metrics: Record<string, MetricCorrelations>;
  /** The metrics that have a segment-level Pearson, the best first, allowing for direction. */
  ranking: string[];
  /** The metric that each of the others is tested against. */
  baseline: string | null;
  comparisons: MetricComparison[];
  search?: SearchResult;
  likeness?: Likeness;
  /** Each system's mean human score, and how many of its segments were rated. */
  systems: { name: string; human: number | null; rated: number }[];
  resamples: number;
  seed: number;
  alpha: number;
  resampleBy: string;
  /** Which segments were kept, where `where` left some out. */
  filter?: string;
  notices: Notice[];
}

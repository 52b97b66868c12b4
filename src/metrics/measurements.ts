// The statistics of a scored test bed. Every score, filter, interval and test comes from these.
import type { Notice } from '../base/notices.ts';
import type { Column } from '../model/testbed.ts';
import type { Formula, Level } from './metric.ts';

/** One tag, relation, role, entity type, level or path length of a typed metric. */
export interface TypeScore {
  type: string;
  /** What the metric gives with the option `type`. Null where only outputs have it. */
  score: number | null;
  /** How many segments have a score. The three counts are over all, with their best references. */
  scored: number;
  matched: number;
  inOutput: number;
  inReference: number;
}

/** The types with the most in the references come first. */
export type TypeScores = TypeScore[];

/** The members that a combination had to do without, why, and the way out. */
export interface MissingMembers {
  missing: string[];
  reason: string;
}

/** Offsets are in UTF-16 units. */
export interface TextSpan {
  start: number;
  end: number;
  text: string;
  /** That the other text lacks or contradicts it. */
  probability: number;
}

/** What nothing supports in an output, and what nothing renders of its source or, without one, its first reference. */
export interface SegmentSpans {
  output: TextSpan[];
  source?: TextSpan[];
  reference?: TextSpan[];
}

export interface MeasuredMetric {
  /** Its name in results: as it was given, with "@set" after it for a named set of references. */
  key: string;
  /** The registry's id. Absent for outside scores. */
  id?: string;
  level?: Level;
  label: string;
  description: string;
  higherIsBetter: boolean;
  /** An end is null where there is none, or none is known. */
  range: readonly [number | null, number | null];
  signature: string;
  formula: Formula;
  /** For each system, `formula.width` numbers for each segment. */
  statistics: Float64Array[];
  /** For outside scores that some systems lack here and there: all that were given. */
  withGaps?: Float64Array[];
  /** Why it has no scores, and the way out. */
  unavailable?: string;
  partial?: MissingMembers;
  /** The parts of its signature that name models and word lists. */
  resources?: string[];
  /** For each system, where it was asked for and the metric has types. */
  breakdown?: TypeScores[];
  /** For the meaning metrics, by system and then segment. */
  spans?: (SegmentSpans | null)[][];
}

export interface Measurements {
  systems: string[];
  segments: number;
  metrics: MeasuredMetric[];
  /** The documents and further columns, which group these segments. */
  columns?: Column[];
  /** Present where only some of the bed was scored: which segments, counting from 0, and why. */
  filter?: { segments: number[]; text: string };
  notices: Notice[];
}

type Scored = Pick<MeasuredMetric, 'formula' | 'statistics'>;

/** A system's statistics added up, over all segments or the listed ones. */
export function sumStatistics(
  { formula: { width }, statistics }: Scored,
  system: number,
  segments?: ArrayLike<number>,
): Float64Array {
  const rows = statistics[system];
  const sums = new Float64Array(width);
  const count = segments ? segments.length : rows.length / width;
  for (let i = 0; i < count; i++) {
    const at = (segments ? segments[i] : i) * width;
    for (let column = 0; column < width; column++) sums[column] += rows[at + column];
  }
  return sums;
}

/** A system's score over all segments, or over those of a document or a filter. */
export function totalScore(
  metric: Scored,
  system: number,
  segments?: ArrayLike<number>,
): number | null {
  return metric.formula.score(sumStatistics(metric, system, segments));
}

export function segmentScores({ formula, statistics }: Scored, system: number): (number | null)[] {
  const { width, segmentScore = formula.score } = formula;
  const rows = statistics[system];
  const row = new Float64Array(width);
  const scores: (number | null)[] = [];
  for (let at = 0; at < rows.length; at += width) {
    for (let column = 0; column < width; column++) row[column] = rows[at + column];
    scores.push(segmentScore(row));
  }
  return scores;
}

/** How many of a system's segments have a score, among all or the listed ones. */
export function scoredCount(metric: Scored, system: number, segments?: readonly number[]): number {
  const { width, scoredBy, score } = metric.formula;
  const rows = metric.statistics[system];
  const total = segments?.length ?? rows.length / width;
  if (score(new Float64Array(width)) !== null) return total;
  let count = 0;
  for (let i = 0; i < total; i++) {
    const at = (segments ? segments[i] : i) * width;
    const isScored =
      scoredBy === undefined
        ? score(rows.subarray(at, at + width)) !== null
        : rows[at + scoredBy] > 0;
    if (isScored) count++;
  }
  return count;
}

/** The segments, counting from 0, whose score is the overlap of words for want of an analysis. */
export function backedOffSegments({ formula, statistics }: Scored, system: number): number[] {
  const { width, backedOff } = formula;
  const segments: number[] = [];
  for (let at = 0; backedOff !== undefined && at < statistics[system].length; at += width) {
    if (statistics[system][at + backedOff] === 1) segments.push(at / width);
  }
  return segments;
}

/** Statistics for the `MEAN` formula, from one score or null for each segment. */
export function meanStatistics(scores: readonly (number | null)[]): Float64Array {
  const statistics = new Float64Array(2 * scores.length);
  scores.forEach((score, segment) => {
    if (score === null) return;
    statistics[2 * segment] = score;
    statistics[2 * segment + 1] = 1;
  });
  return statistics;
}

// What is correlated at each level: a metric's score and the human score of the same text.
import type { HumanScores } from '../../import/ratings/scores.ts';
import { segmentScores, totalScore, type MeasuredMetric } from '../../metrics/measurements.ts';
import type { Column } from '../../model/testbed.ts';
import { mean } from './coefficients.ts';

export const GRAINS = ['segment', 'document', 'system'] as const;
export type Grain = (typeof GRAINS)[number];

/** The human scores, and which segments count. */
export interface Judged {
  human: HumanScores;
  /** All of them, or those of a filter, counting from 0. */
  segments: readonly number[];
  /** Those segments, by document. Empty where documents are not known. */
  documents: ReadonlyMap<string, readonly number[]>;
  /** The column whose groups a resample draws whole, in place of segments. */
  drawn?: Column;
}

/** Parallel lists, with an entry for each point. */
export interface Points {
  metric: number[];
  human: number[];
  system: number[];
  /** The point's place among the `segments` or the `documents`; 0 for a whole system. */
  unit: number[];
}

export function judgedOf(
  human: HumanScores,
  { documents, segments }: { documents?: readonly string[]; segments?: ArrayLike<number> },
): Judged {
  const chosen = segments ? Array.from(segments) : [...human[0].keys()];
  const byName = new Map<string, number[]>();
  for (const segment of documents ? chosen : []) {
    const name = documents?.[segment] ?? '';
    if (!byName.get(name)?.push(segment)) byName.set(name, [segment]);
  }
  return { human, segments: chosen, documents: byName };
}

/** The mean over the segments that were rated. */
export function meanRating(ratings: HumanScores[number], over: readonly number[]): number | null {
  const rated = over.map((segment) => ratings[segment]).filter((rating) => rating !== null);
  return rated.length > 0 ? mean(rated) : null;
}

/** The ratings of the outputs that this metric scores, so that both sides cover the same segments. */
export function ratingsWithScores(metric: MeasuredMetric, { human }: Judged): HumanScores {
  return human.map((ratings, system) =>
    segmentScores(metric, system).map((score, at) => (score === null ? null : ratings[at])),
  );
}

/** Also for scatter plots. A text without a rating or without a score has no point. */
export function pointsOf(metric: MeasuredMetric, judged: Judged, grain: Grain): Points {
  const { segments, documents } = judged;
  const points: Points = { metric: [], human: [], system: [], unit: [] };
  // Outputs are not averaged at segment level, so one system's gap there takes nothing from another.
  const given = { ...metric, statistics: metric.withGaps ?? metric.statistics };
  const human = grain === 'segment' ? judged.human : ratingsWithScores(metric, judged);
  human.forEach((ratings, system) => {
    const add = (score: number | null, rating: number | null, unit: number): void => {
      if (score === null || rating === null) return;
      points.metric.push(score);
      points.human.push(rating);
      points.system.push(system);
      points.unit.push(unit);
    };
    if (grain === 'segment') {
      const scores = segmentScores(given, system);
      segments.forEach((segment, unit) => add(scores[segment], ratings[segment], unit));
      return;
    }
    (grain === 'system' ? [segments] : [...documents.values()]).forEach((group, unit) => {
      const rated = group.filter((segment) => ratings[segment] !== null);
      add(totalScore(metric, system, rated), meanRating(ratings, rated), unit);
    });
  });
  return points;
}

/** One system's points, which stand together. */
export function pointsOfSystem(points: Points, system: number): Pick<Points, 'metric' | 'human'> {
  const [start, end] = [points.system.indexOf(system), points.system.lastIndexOf(system) + 1];
  const own = (values: number[]): number[] => (start < 0 ? [] : values.slice(start, end));
  return { metric: own(points.metric), human: own(points.human) };
}

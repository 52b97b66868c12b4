// Ratings that a program gives: in the records themselves, as a list, or as a file.
import { CotejoError } from '../base/errors.ts';
import {
  matchRatings,
  refuseRating,
  type HumanRating,
  type MatchedScores,
  type PlacedRating,
} from '../import/ratings/scores.ts';
import type { SegmentRecord } from '../import/records.ts';
import type { TestBed } from '../model/testbed.ts';
import type { BedFile } from './files.ts';

/** One rating, one for each rater, or null for none. Higher is better. */
export type Ratings = number | null | readonly (number | null)[];

export interface RatedRecord extends SegmentRecord {
  /** The ratings of `hypothesis`, or those of each of the `hypotheses` under its name. */
  human?: Ratings | Readonly<Record<string, Ratings>>;
}

function checkedScore(score: unknown, place: string): number | null {
  if (score == null) return null;
  if (typeof score === 'number' && Number.isFinite(score)) return score;
  const shown = typeof score === 'number' ? score : JSON.stringify(score);
  return refuseRating(place, `${shown} is not a human score. Give a number, or null for none.`);
}

function ratingsOfRecords(records: readonly RatedRecord[]): PlacedRating[] {
  return records.flatMap(({ human }, index) => {
    if (human == null) return [];
    const place = `Record ${index + 1}`;
    const isByName = typeof human === 'object' && !Array.isArray(human);
    const bySystem = isByName ? Object.entries(human) : [['', human] as const];
    return bySystem.flatMap(([system, given]) =>
      [given].flat().map((score) => ({
        system,
        segment: index + 1,
        score: checkedScore(score, place),
        place,
      })),
    );
  });
}

function ratingsOfList(list: readonly HumanRating[]): PlacedRating[] {
  const shape = "{ system: 'base', segment: 1, score: 80 }";
  if (!Array.isArray(list)) {
    throw new CotejoError(
      'bad-option',
      `human must be a list of ratings, [${shape}], or a file as { name, content }.`,
    );
  }
  return list.map((rating: HumanRating | null, index) => {
    const place = `Rating ${index + 1}`;
    if (rating?.segment == null || !('score' in rating))
      refuseRating(place, `give it as ${shape}.`);
    const { system, segment, score } = rating;
    return { system: system?.toString(), segment, score: checkedScore(score, place), place };
  });
}

export type HumanFile = Omit<BedFile, 'role'> | File;

function isFile(given: unknown): given is HumanFile {
  return typeof (given as Partial<HumanFile>).name === 'string';
}

async function scoresOfFile(file: HumanFile, bed: TestBed): Promise<MatchedScores> {
  const [{ bytesOf }, { readHumanScores }] = await Promise.all([
    import('./given-files.ts'),
    import('../import/ratings/read-scores.ts'),
  ]);
  const bytes = await bytesOf(file.name, file instanceof Blob ? file : file.content);
  return readHumanScores({ path: file.name, bytes }, bed);
}

/** A number is a segment's place and a string its id, where a label could be either. */
export async function givenScores(
  bed: TestBed,
  records: readonly RatedRecord[],
  given?: readonly HumanRating[] | HumanFile,
): Promise<MatchedScores> {
  if (given == null) return matchRatings(bed, ratingsOfRecords(records));
  if (isFile(given)) return scoresOfFile(given, bed);
  const ratings = ratingsOfList(given);
  return matchRatings(bed, ratings, { preferIds: typeof ratings[0]?.segment === 'string' });
}

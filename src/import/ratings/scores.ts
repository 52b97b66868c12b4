// From single ratings to one human score for each system and segment.
import { CotejoError } from '../../base/errors.ts';
import { noticeOf, type Notice, type Remedy } from '../../base/notices.ts';
import { plural } from '../../base/wording.ts';
import { segmentCount, type TestBed } from '../../model/testbed.ts';

/** For each system of a bed, each segment's mean rating, or null. Higher is better. */
export type HumanScores = readonly (readonly (number | null)[])[];

export interface HumanRating {
  /** May be left out where there is only one. */
  system?: string;
  /** Counting from 1, or the segment's id where the test bed has ids. */
  segment: number | string;
  /** Higher is better. Null is a missing rating. */
  score: number | null;
  /** Every rating counts alike, whoever gave it. */
  rater?: string;
}

export interface PlacedRating extends HumanRating {
  /** Where it was given, for messages. */
  place: string;
}

export interface MatchOptions {
  /** Leave out the ratings of systems that are not in the test bed, in place of an error. */
  skipUnknown?: boolean;
  /** Where the segments' labels could be ids or numbers, they are ids. */
  preferIds?: boolean;
}

export interface MatchedScores {
  scores: HumanScores;
  notices: Notice[];
}

export function refuseRating(place: string, problem: string, remedy?: Remedy): never {
  throw new CotejoError('bad-input', `${place}: ${problem}`, { remedy });
}

/** Finds a system by its name, or else by a name that differs only in case or Unicode form. */
export function systemFinder({ systems }: TestBed): (name: string) => number | undefined {
  const folded = (name: string): string => name.trim().normalize().toLowerCase();
  const exact = new Map(systems.map(({ name }, index) => [name, index]));
  const loose = new Map<string, number | undefined>();
  systems.forEach(({ name }, index) =>
    loose.set(folded(name), loose.has(folded(name)) ? undefined : index),
  );
  return (name) => exact.get(name) ?? loose.get(folded(name));
}

type SegmentFinder = (label: string) => number | undefined;

/** Labels are all numbers or all ids: whichever explains more. A skipped line is below 0. */
export function segmentFinder(bed: TestBed, labels: string[], preferIds = false): SegmentFinder {
  const byNumber: SegmentFinder = (label) => {
    const number = /^\d+([.,]0{1,2})?$/.test(label) ? parseInt(label) : 0;
    const skipped = bed.skipped ?? 0;
    return number >= 1 && number <= segmentCount(bed) + skipped ? number - skipped - 1 : undefined;
  };
  const ids = new Map(bed.ids?.lines.map((id, index) => [id.trim(), index]));
  if (ids.size < segmentCount(bed)) return byNumber;
  const byId: SegmentFinder = (label) => ids.get(label);
  const [asNumbers, asIds] = [byNumber, byId].map(
    (find) => labels.filter((label) => find(label) !== undefined).length,
  );
  return asIds > asNumbers || (asIds === asNumbers && preferIds) ? byId : byNumber;
}

/** Averages the ratings of each output. */
export function matchRatings(
  bed: TestBed,
  ratings: readonly PlacedRating[],
  { skipUnknown, preferIds }: MatchOptions = {},
): MatchedScores {
  const count = segmentCount(bed);
  const names = bed.systems.map(({ name }) => name).join(', ');
  const labels = ratings.map(({ segment }) => String(segment).trim());
  const [findSystem, findSegment] = [systemFinder(bed), segmentFinder(bed, labels, preferIds)];
  const sums = bed.systems.map(() => new Float64Array(count));
  const counts = bed.systems.map(() => new Float64Array(count));
  const skipped = new Set<string>();
  ratings.forEach(({ system: name, score, place }, index) => {
    if (!name && bed.systems.length > 1) {
      refuseRating(place, `this rating names no system. Give one of ${names}.`);
    }
    const system = name ? findSystem(name) : 0;
    if (system === undefined) {
      if (skipUnknown) return void skipped.add(`${name}`);
      refuseRating(
        place,
        `there is no system "${name}". The systems are ${names}. Correct the name, or leave ` +
          'such ratings out.',
        { skipUnknown: true },
      );
    }
    const segment =
      findSegment(labels[index]) ??
      refuseRating(
        place,
        `there is no segment "${labels[index]}". The test bed has ${plural(count, 'segment')}: ` +
          `count them from 1${bed.ids ? ', or give their ids' : ''}.`,
      );
    if (score === null || segment < 0) return;
    sums[system][segment] += score;
    counts[system][segment]++;
  });
  return {
    scores: sums.map((own, system) =>
      Array.from(own, (sum, at) => (counts[system][at] > 0 ? sum / counts[system][at] : null)),
    ),
    notices:
      skipped.size > 0
        ? [
            noticeOf(
              'unknown-systems',
              `Left out the ratings of unknown systems: ${[...skipped].join(', ')}.`,
            ),
          ]
        : [],
  };
}

export function hasRatings(scores: HumanScores): boolean {
  return scores.some((own) => own.some((score) => score !== null));
}

// Bringing raters' files into a review. A file is taken whole or not at all.
import { CotejoError } from '../base/errors.ts';
import { folded } from '../base/names.ts';
import type { Notice } from '../base/notices.ts';
import {
  readSheet,
  type SheetOptions,
  type WrittenRating,
} from '../import/ratings/read-judgements.ts';
import { categoriesOf, categoryFinder, refuseOffScale } from '../import/ratings/scale.ts';
import { refuseRating, segmentFinder, systemFinder } from '../import/ratings/scores.ts';
import type { InputFile } from '../model/draft.ts';
import { pairId, type Answer } from './answer.ts';
import { answerKey, fingerprint, nextArrival, standings } from './entries.ts';
import type { Item, Items } from './items.ts';
import { isReturnedFile, readReturned, RefusedFile } from './returned.ts';
import { raterNamed, type Entry, type Plan, type Rater, type RatingRound } from './round.ts';

export interface Delivery {
  path: string;
  answers: { rater: Rater; answer: Answer }[];
  notices: Notice[];
}

export interface MergeSummary {
  path: string;
  /** Judgements that the review lacked. */
  added: number;
  /** Those that it had already. */
  known: number;
  /** Those that differ from what the same rater gave before. */
  conflicts: number;
  /** Those of a text that has been edited or left out since. They are kept, and do not count. */
  stale: number;
  newRaters: string[];
  notices: Notice[];
}

function fromReturned(file: InputFile, plan: Plan): Delivery {
  const { study, rater, scale, answers } = readReturned(file);
  if (study !== plan.id) throw new RefusedFile(file.path, 'otherStudy');
  const [used, planned] = [scale, plan.scale].map((one) =>
    one.map(({ label }) => label).join(', '),
  );
  if (used && used !== planned) {
    throw new CotejoError(
      'bad-file',
      `${file.path} was rated on another scale (${used}). Set that scale again, or send a new packet.`,
    );
  }
  return { path: file.path, answers: answers.map((answer) => ({ rater, answer })), notices: [] };
}

/** Finds the text that a row is about: by a blind sheet's id, or by its system and segment. */
function itemFinder(
  items: Items,
  rows: WrittenRating[],
): (row: WrittenRating, name: string) => Item {
  const { bed } = items;
  const findSystem = systemFinder(bed);
  const findSegment = segmentFinder(
    bed,
    rows.map(({ segment }) => segment),
  );
  const bySource = new Map(bed.source?.lines.map((line, segment) => [folded(line), segment]));
  return ({ place, segment: label, source, translation }, name) => {
    const [only] = items.systems.length === 1 ? items.systems : [];
    const system = name ? findSystem(name) : only;
    if (system === undefined || !items.systems.includes(system)) {
      const names = items.systems.map((one) => items.nameOf(one)).join(', ');
      const problem = name ? `there is no system "${name}"` : 'this rating names no system';
      refuseRating(place, `${problem}. The study has ${names}.`);
    }
    const segment =
      findSegment(label) ??
      bySource.get(folded(label)) ??
      refuseRating(place, `there is no segment "${label}". Count them from 1.`);
    const item = items.grid[system][segment];
    const differs = (given: string | undefined, own: string): boolean =>
      given !== undefined && folded(given) !== folded(own);
    if ((bed.source && differs(source, item.source)) || differs(translation, item.translation)) {
      refuseRating(place, `this is not the text of segment ${segment + 1}. Rate the study's text.`);
    }
    return item;
  };
}

const BLIND_ID = /^t[\da-f]{20}$/;

async function fromSheet(
  file: InputFile,
  items: Items,
  plan: Plan,
  options: SheetOptions,
): Promise<Delivery> {
  const scale = categoriesOf(plan.scale);
  const { ratings, notices } = await readSheet(file, { ...options, scale });
  const isBlind = ({ segment }: WrittenRating): boolean => BLIND_ID.test(folded(segment));
  if (ratings.every(isBlind) && !ratings.some(({ segment }) => items.has(folded(segment)))) {
    throw new RefusedFile(file.path, 'otherStudy');
  }
  const [findItem, findCategory] = [itemFinder(items, ratings), categoryFinder(scale)];
  const judged = (row: WrittenRating): Pick<Answer, 'item' | 'value'> | undefined => {
    if (row.rival === undefined) {
      const category = findCategory(row.value);
      if (category === undefined) refuseOffScale(row.place, row.value, scale);
      if (category === null && !row.comment && !row.correction) return undefined;
      const item = isBlind(row) ? folded(row.segment) : findItem(row, row.system).id;
      return { item, value: category === null ? null : scale.labels[category] };
    }
    const [a, b] = [row.system, row.rival].map((name) => findItem(row, name).id);
    const firstWins = (row.value === 'a') === a < b;
    const value = row.value === 'tie' ? 'tie' : firstWins ? 'first' : 'second';
    return a === b ? undefined : { item: pairId(a, b), value };
  };
  const answers = ratings.flatMap((row) => {
    const { rater: name, group, comment, correction } = row;
    const answer = judged(row);
    return answer
      ? { rater: { name, group }, answer: { ...answer, comment, correction, at: 0 } }
      : [];
  });
  if (answers.length === 0) refuseRating(file.path, 'no row has a rating. Fill some in.');
  return { path: file.path, answers, notices };
}

/** Reads a returned file or a spreadsheet, and checks it against the plan and the text. */
export async function readDelivery(
  file: InputFile,
  items: Items,
  plan: Plan,
  options: SheetOptions = {},
): Promise<Delivery> {
  return isReturnedFile(file) ? fromReturned(file, plan) : fromSheet(file, items, plan, options);
}

export function merge(
  review: RatingRound,
  items: Items,
  { path, answers, notices }: Delivery,
): { review: RatingRound; summary: MergeSummary } {
  const raters = [...review.plan.raters];
  const imported = nextArrival(review.entries);
  const seen = new Set(review.entries.map(fingerprint));
  const fresh: Entry[] = [];
  const given = answers.map(({ rater, answer }): Entry => {
    const { name } = raterNamed({ raters }, rater.name) ?? raters[raters.push(rater) - 1];
    const entry = { ...answer, rater: name, imported };
    if (!seen.has(fingerprint(entry))) fresh.push(entry);
    seen.add(fingerprint(entry));
    return entry;
  });
  const newRaters = raters.slice(review.plan.raters.length).map(({ name }) => name);
  const plan = newRaters.length > 0 ? { ...review.plan, raters } : review.plan;
  const merged =
    fresh.length > 0 ? { ...review, plan, entries: [...review.entries, ...fresh] } : review;

  const summary = { path, added: 0, known: 0, conflicts: 0, stale: 0, newRaters, notices };
  const [before, after] = [standings(review), standings(merged)];
  const judged = given.filter(({ value }) => value !== null);
  for (const [key, { item }] of new Map(judged.map((entry) => [answerKey(entry), entry]))) {
    const [was, is] = [before.get(key), after.get(key)];
    if (!items.has(item)) summary.stale++;
    else if ((is?.rivals.length ?? 0) > (was?.rivals.length ?? 0)) summary.conflicts++;
    else if (was?.current.value === is?.current.value) summary.known++;
    else summary.added++;
  }
  return { review: merged, summary };
}

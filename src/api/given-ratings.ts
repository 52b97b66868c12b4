// What `agree` takes: ratings, lists of them, tables, raters' files, and the project they belong to.
import { CotejoError } from '../base/errors.ts';
import type { Notice } from '../base/notices.ts';
import { decodeText } from '../files/text/decode.ts';
import {
  readSheet,
  type SheetOptions,
  type WrittenRating,
} from '../import/ratings/read-judgements.ts';
import { categoriesOf, givenScale } from '../import/ratings/scale.ts';
import { refuseRating } from '../import/ratings/scores.ts';
import { settleJudgements } from '../import/ratings/written.ts';
import type { InputFile } from '../model/draft.ts';
import type { Categories, Judgements } from '../model/judgements.ts';
import { isPair } from '../rating/answer.ts';
import { itemsOf } from '../rating/items.ts';
import { judgementsOf } from '../rating/judged.ts';
import { merge, readDelivery } from '../rating/merge.ts';
import { labelsOf } from '../rating/plan.ts';
import { isReturnedFile, readReturned } from '../rating/returned.ts';
import { ROUND } from '../rating/round.ts';
import { isProjectFile, readProject } from '../storage/project.ts';
import { readSection } from '../storage/study.ts';
import type { BedFile } from './files.ts';
import { bytesOf } from './given-files.ts';

/** A label or a number. Null is a missing rating. */
export type RatingValue = string | number | null;

interface Judged {
  segment: number | string;
  rater: string | number;
  group?: string;
}

export interface Rating extends Judged {
  /** May be left out where there is only one. */
  system?: string;
  score: RatingValue;
}

export interface Ranking extends Judged {
  a: string;
  b: string;
  /** The name of the better system, or null for a tie. */
  preferred: string | null;
}

/** A list holds one item's ratings, with a place for each rater. */
export type AgreeInput = Rating | Ranking | readonly RatingValue[] | Omit<BedFile, 'role'> | File;

export interface RatingsOptions {
  /** The column of a table that holds the ratings. */
  column?: string;
  /** Every category from worst to best, those that nobody used included. */
  scale?: readonly (string | number)[];
  sheet?: string;
  encoding?: string;
}

const SHAPE = "{ system: 'base', segment: 1, rater: 'ana', score: 4 }";

function valueText(value: unknown, place: string): string {
  if (value == null) return '';
  if (['string', 'number', 'boolean'].includes(typeof value)) return String(value).trim();
  return refuseRating(place, 'a rating is a label, a number, or null for none.');
}

function writtenOf(given: unknown, index: number): WrittenRating[] {
  const place = `Rating ${index + 1}`;
  if (Array.isArray(given)) {
    return given.map((value, at) => ({
      ...{ place, system: '', segment: String(index + 1), rater: `rater-${at + 1}`, group: '' },
      value: valueText(value, place),
    }));
  }
  const one = Object(given) as Partial<Rating & Ranking>;
  if (one.segment == null || one.rater == null || !('score' in one || 'preferred' in one)) {
    refuseRating(place, `give it as ${SHAPE}, or as a list of one item's ratings.`);
  }
  const [segment, rater, group, system, a, b, preferred] = [
    ...[one.segment, one.rater, one.group, one.system, one.a, one.b, one.preferred],
  ].map((name) => String(name ?? '').trim());
  const who = { place, segment, rater, group };
  if ('score' in one) return [{ ...who, system, value: valueText(one.score, place) }];
  const value = ['a', 'b', 'tie'][[a, b, ''].indexOf(preferred)];
  if (!a || !b || a === b || !value) {
    refuseRating(place, 'a ranking names two systems, a and b, and prefers one of them or null.');
  }
  return [{ ...who, system: a, rival: b, value }];
}

/** Without its project a returned file is blind: its items are known, and their systems are not. */
function blindRatings(files: InputFile[]): { ratings: WrittenRating[]; scale?: Categories } {
  const all = files.map((file) => ({ path: file.path, ...readReturned(file) }));
  const other = all.find(
    (one) => one.study !== all[0].study || labelsOf(one.scale) !== labelsOf(all[0].scale),
  );
  if (other) {
    const what = other.study === all[0].study ? 'scale' : 'study';
    const problem = `${other.path} is from another ${what} than ${all[0].path}.`;
    throw new CotejoError('bad-file', `${problem} Give the files of one.`);
  }
  const ratings = all
    .flatMap(({ path, rater, answers }) => answers.map((answer) => ({ path, rater, ...answer })))
    .sort((a, b) => a.at - b.at)
    .flatMap(({ path, rater, item, value }) => {
      if (value === null) return [];
      const who = { place: path, system: '', segment: item, rater: rater.name, group: rater.group };
      const choice = { first: 'a', second: 'b' }[value] ?? value;
      return isPair(item) ? { ...who, rival: '', value: choice } : { ...who, value };
    });
  return { ratings, scale: all[0]?.scale.length ? categoriesOf(all[0].scale) : undefined };
}

async function projectJudgements(
  project: InputFile,
  files: InputFile[],
  options: SheetOptions,
): Promise<Judgements> {
  const study = readProject(decodeText(project.bytes, project.path), project.path);
  let round = readSection(study, ROUND);
  if (!round || !study.bed) {
    refuseRating(project.path, 'this study has no ratings. Set them up under Rating, in the page.');
  }
  const items = itemsOf(study.bed, round.plan);
  const notices: Notice[] = [];
  for (const file of files) {
    const delivery = await readDelivery(file, round, items, options);
    round = merge(round, items, delivery).round;
    notices.push(...delivery.notices);
  }
  const judgements = judgementsOf(round, items);
  return { ...judgements, notices: [...notices, ...judgements.notices] };
}

export async function readJudgements(
  files: readonly InputFile[],
  options: RatingsOptions,
  records: readonly WrittenRating[] = [],
): Promise<Judgements> {
  const { column, sheet, encoding } = options;
  const given = options.scale == null ? undefined : givenScale(options.scale);
  const [project, second] = files.filter(isProjectFile);
  if (project) {
    if (second || given || records.length > 0) {
      const problem = "a project has its own scale and text. Give only its raters' files with it.";
      refuseRating(project.path, problem);
    }
    const others = files.filter((file) => file !== project);
    return projectJudgements(project, others, { column, sheet, encoding });
  }
  const returned = files.filter(isReturnedFile);
  const blind = blindRatings(returned);
  const scale = given ?? blind.scale;
  const sheets = [];
  for (const file of files) {
    if (!returned.includes(file)) sheets.push(await readSheet(file, { ...options, scale }));
  }
  const written = [records, blind.ratings, ...sheets.map(({ ratings }) => ratings)].flat();
  const judgements = settleJudgements(written, scale);
  const notices = [...sheets.flatMap((one) => one.notices), ...judgements.notices];
  return { ...judgements, notices };
}

export async function givenJudgements(
  input: Iterable<AgreeInput>,
  options: RatingsOptions,
): Promise<Judgements> {
  if (typeof input !== 'object' || typeof input?.[Symbol.iterator] !== 'function') {
    throw new CotejoError('bad-input', `Give a list of ratings, [${SHAPE}], or of files.`);
  }
  const files: InputFile[] = [];
  const records: WrittenRating[] = [];
  for (const [index, one] of [...input].entries()) {
    const { name, content } = Object(one) as Partial<BedFile>;
    const bytes = one instanceof Blob ? one : content;
    if (typeof name === 'string' && bytes !== undefined) {
      files.push({ path: name, bytes: await bytesOf(name, bytes) });
    } else records.push(...writtenOf(one, index));
  }
  return readJudgements(files, options, records);
}

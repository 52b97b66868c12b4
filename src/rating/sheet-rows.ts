// The answers in a spreadsheet. Each row is held to the text that it claims to be about.
import { folded } from '../base/names.ts';
import { noticeOf, type Notice } from '../base/notices.ts';
import { plural } from '../base/wording.ts';
import {
  readSheet,
  type SheetOptions,
  type WrittenRating,
} from '../import/ratings/read-judgements.ts';
import { categoriesOf, categoryFinder, refuseOffScale } from '../import/ratings/scale.ts';
import { refuseRating, segmentFinder, systemFinder } from '../import/ratings/scores.ts';
import type { InputFile } from '../model/draft.ts';
import { pairId, type Answer } from './answer.ts';
import { outdatedScale } from './handouts.ts';
import { itemId, itemsOf, type Item, type Items } from './items.ts';
import type { Rater } from './plan.ts';
import { RefusedFile, refuseScale } from './returned.ts';
import type { RatingRound } from './round.ts';
import { keptTexts } from './texts.ts';

export interface GivenAnswer {
  rater: Rater;
  answer: Answer;
}

/** Finds the text that a row is about by its system and segment. */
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

/** Without what a spreadsheet may change by itself. Letter case stays: "mg" is not "Mg". */
function asSaved(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\ufffd]/gu, '')
    .replace(/^[ ']+| +$|(?<= ) +/g, '')
    .normalize();
}

/** Gives the id in a blind sheet's row, unless the row holds another text than that id's. */
function idChecker(round: RatingRound, items: Items): (row: WrittenRating) => string {
  const kept = keptTexts(round);
  return ({ place, segment, source, translation }) => {
    const id = folded(segment);
    const own =
      items.byId.get(id) ??
      kept.get(id) ??
      itemsOf(items.bed, { ...round.plan, leftOut: [] }).byId.get(id);
    const differs = (given: string | undefined, text: string): boolean =>
      given !== undefined && asSaved(given) !== asSaved(text);
    const isOwn = own
      ? !differs(source, own.source) && !differs(translation, own.translation)
      : source === undefined ||
        translation === undefined ||
        itemId(round.plan.id, source, translation) === id;
    if (isOwn) return id;
    const was = own && (differs(translation, own.translation) ? own.translation : own.source);
    return refuseRating(
      place,
      `this row's text is not the one that was handed out with its item` +
        `${was ? `, "${was.length > 80 ? `${was.slice(0, 80)}…` : was}"` : ''}. It was typed over, ` +
        'or only some columns were sorted. Restore the row, rate the text as it was, and put a ' +
        'better one under "correction".',
    );
  };
}

function isBlind({ segment }: WrittenRating): boolean {
  return /^t[\da-f]{20}$/.test(folded(segment));
}

export async function sheetAnswers(
  file: InputFile,
  round: RatingRound,
  items: Items,
  options: SheetOptions,
): Promise<{ answers: GivenAnswer[]; notices: Notice[] }> {
  const scale = categoriesOf(round.plan.scale);
  const { ratings, notices } = await readSheet(file, { ...options, scale });
  const kept = keptTexts(round);
  const isKnown = ({ segment }: WrittenRating): boolean =>
    items.has(folded(segment)) || kept.has(folded(segment));
  if (ratings.every(isBlind) && !ratings.some(isKnown)) {
    throw new RefusedFile(file.path, 'otherStudy');
  }
  // A sheet does not name its scale, and a "3" of five is not a "3" of three.
  for (const rater of new Set(ratings.filter(isBlind).map((row) => row.rater))) {
    const used = outdatedScale(round, rater);
    if (used) refuseScale(file.path, used);
  }
  const [findItem, checkId] = [itemFinder(items, ratings), idChecker(round, items)];
  const findCategory = categoryFinder(scale);
  const edited = new Set(round.edits.map(({ to }) => to));
  const unsure: string[] = [];
  const judged = (row: WrittenRating): Pick<Answer, 'item' | 'value'> | undefined => {
    if (row.rival === undefined) {
      const category = findCategory(row.value);
      if (category === undefined) refuseOffScale(row.place, row.value, scale);
      if (category === null && !row.comment && !row.correction) return undefined;
      const item = isBlind(row) ? checkId(row) : findItem(row, row.system).id;
      if (edited.has(item) && !isBlind(row) && row.translation === undefined)
        unsure.push(row.place);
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
  const doubt = noticeOf(
    'edited-text',
    `Taken as being about the text as edited, since the table does not show it: ` +
      `${plural(unsure.length, 'rating')} (first at ${unsure[0]}).`,
  );
  return { answers, notices: unsure.length > 0 ? [...notices, doubt] : notices };
}

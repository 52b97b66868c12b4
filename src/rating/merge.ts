// Bringing raters' files into a round. A file is taken whole or not at all.
import { hashOf, hashOfBytes } from '../base/hash.ts';
import { groupBy } from '../base/memo.ts';
import type { Notice } from '../base/notices.ts';
import type { SheetOptions } from '../import/ratings/read-judgements.ts';
import type { InputFile } from '../model/draft.ts';
import { answerKey, standings, type Standing } from './entries.ts';
import { withHandout } from './handouts.ts';
import type { Items } from './items.ts';
import { logged, nextTime } from './log.ts';
import { labelsOf, presentNames, raterNamed, type Plan } from './plan.ts';
import { isReturnedFile, readReturned, RefusedFile, refuseScale } from './returned.ts';
import type { Entry, ImportedSheet, RatingRound } from './round.ts';
import { sheetAnswers, type GivenAnswer } from './sheet-rows.ts';

export interface Delivery {
  path: string;
  answers: GivenAnswer[];
  notices: Notice[];
  sheet?: ImportedSheet;
}

export interface MergeSummary {
  path: string;
  /** Judgements that the round lacked. */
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
  const used = labelsOf(scale);
  if (used && used !== labelsOf(plan.scale)) refuseScale(file.path, used);
  return { path: file.path, answers: answers.map((answer) => ({ rater, answer })), notices: [] };
}

/** Reads a returned file or a spreadsheet, and checks it against the plan and the text. */
export async function readDelivery(
  file: InputFile & Pick<ImportedSheet, 'savedAt'>,
  round: RatingRound,
  items: Items,
  options: SheetOptions = {},
): Promise<Delivery> {
  if (isReturnedFile(file)) return fromReturned(file, round.plan);
  const { path, bytes, savedAt } = file;
  const { answers, notices } = await sheetAnswers(file, round, items, options);
  // Where no column names the rater the file's name does, so two raters' files can be equal.
  const raters = [...new Set(answers.map(({ rater }) => rater.name))];
  const hash = hashOf([hashOfBytes(bytes), raters]);
  return { path, answers, notices, sheet: { hash, savedAt } };
}

/** Which of a file's rows for one rater and item are news. */
type Sieve = (rows: Entry[], standing?: Standing) => Entry[];

/** A packet's answers bear their times, so each is known by itself. */
const unseen: Sieve = (rows, standing) => {
  const print = ({ value, comment, correction, at }: Entry): string =>
    JSON.stringify([value, comment ?? '', correction ?? '', at]);
  const seen = new Set(standing?.history.map(print));
  return rows.filter((row) => !seen.has(print(row)));
};

const differing: Sieve = (rows, standing) => {
  const differs = (row: Entry): boolean =>
    (['value', 'comment', 'correction'] as const).some(
      (field) => row[field] != null && row[field] !== standing?.current[field],
    );
  return rows.some(differs) ? rows : [];
};

/** A sheet that was saved again as it once was: news only where another file came between. */
const changedBack: Sieve = (rows, standing) => {
  const isRated = ({ value }: Entry): boolean => value !== null;
  const between = standing?.history.findLast((one) => one.imported !== undefined && isRated(one));
  const row = rows.findLast(isRated);
  if (!row || !between) return [];
  return row.value === between.value || row.value === standing?.current.value ? [] : [row];
};

function sieveFor({ sheets }: RatingRound, sheet?: ImportedSheet): Sieve {
  if (!sheet) return unseen;
  const copies = sheets.filter(({ hash }) => hash === sheet.hash);
  if (copies.length === 0) return differing;
  return copies.some(({ savedAt }) => savedAt === sheet.savedAt) ? () => [] : changedBack;
}

export function merge(
  round: RatingRound,
  items: Items,
  { path, answers, notices, sheet }: Delivery,
): { round: RatingRound; summary: MergeSummary } {
  const raters = [...round.plan.raters];
  const imported = nextTime(round);
  const given = [...groupBy(answers, ({ rater }) => rater.name).values()].flatMap((own) => {
    const [{ rater }] = own;
    const { name } = raterNamed({ raters }, rater.name) ?? raters[raters.push(rater) - 1];
    return own.map(({ answer }): Entry => ({ ...answer, rater: name, imported }));
  });
  const [before, rows, sieve] = [
    standings(round),
    groupBy(given, answerKey),
    sieveFor(round, sheet),
  ];
  const entries = [...rows].flatMap(([key, own]) => sieve(own, before.get(key)));
  const newRaters = raters.slice(round.plan.raters.length).map(({ name }) => name);
  const isNews = sheet && (entries.length > 0 || sieve === differing);
  let merged = logged(
    newRaters.length > 0 ? { ...round, plan: { ...round.plan, raters } } : round,
    {
      entries,
      sheets: isNews ? [sheet] : [],
    },
  );
  // Work that was handed out from another copy of the study, or by other means.
  const nameOf = presentNames(merged.plan);
  const supplied = new Set(round.handouts.map(({ rater }) => nameOf(rater)));
  for (const rater of new Set(entries.map((entry) => entry.rater))) {
    if (!supplied.has(rater)) merged = withHandout(merged, items, rater);
  }

  const summary = { path, added: 0, known: 0, conflicts: 0, stale: 0, newRaters, notices };
  const after = standings(merged);
  for (const [key, own] of rows) {
    if (own.every(({ value }) => value === null)) continue;
    const [was, is] = [before.get(key), after.get(key)];
    const [rivals, isSame] = [is?.rivals.length ?? 0, was?.current.value === is?.current.value];
    if (!items.has(own[0].item)) summary.stale++;
    else if (rivals > (isSame ? (was?.rivals.length ?? 0) : 0)) summary.conflicts++;
    else if (isSame) summary.known++;
    else summary.added++;
  }
  return { round: merged, summary };
}

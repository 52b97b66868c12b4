// Ratings and rankings from a table in any format, as they are written there.
import { groupBy } from '../../base/memo.ts';
import { folded } from '../../base/names.ts';
import { noticeOf, type Notice } from '../../base/notices.ts';
import type { InputFile } from '../../model/draft.ts';
import type { Categories } from '../../model/judgements.ts';
import { columnsFor } from './columns.ts';
import { ratingColumns } from './rater-columns.ts';
import { isUnrated, numberIn } from './scale.ts';
import { refuseRating } from './scores.ts';
import { RatingTable, type RatingTableOptions } from './table.ts';
import { isUntranslated } from './untranslated.ts';

export interface SheetOptions extends RatingTableOptions {
  scale?: Categories;
}

/** A name is empty where the table has no such column. */
export interface WrittenRating {
  /** For messages. */
  place: string;
  system: string;
  /** In a ranking, the other system. `value` is then "a", "b" or "tie". */
  rival?: string;
  segment: string;
  rater: string;
  group: string;
  value: string;
  comment?: string;
  correction?: string;
  source?: string;
  translation?: string;
  untranslated?: boolean;
}

export interface Sheet {
  ratings: WrittenRating[];
  notices: Notice[];
}

/** Undoes what spreadsheets make of a whole number. "3.10" stays: it may be a question's number. */
function segmentLabel(cell: string): string {
  const label = cell.normalize('NFKC');
  if (isUnrated(label) || /^#\S+[!?]$/.test(label)) return '';
  const isWhole = /^\d+[.,]0{1,2}$|^\d([.,]\d+)?e\+\d+$/i.test(label);
  return isWhole ? String(numberIn(label)) : cell;
}

/** Each row's label, or else its source, or else its place among one rater's rows for a system. */
function segmentsOf(table: RatingTable): string[] {
  const rows = [...table.grid.rows.keys()];
  if (table.roles.segment !== undefined) {
    const labels = rows.map((row) => segmentLabel(table.name(row, 'segment')));
    const documents = rows.map((row) => table.name(row, 'document'));
    const full = rows.map((row) => `${documents[row]}:${labels[row]}`);
    const restarts = !documents.includes('') && new Set(full).size > new Set(labels).size;
    return restarts ? full.map((label, row) => labels[row] && label) : labels;
  }
  const runs = groupBy(rows, (row) =>
    folded(`${table.name(row, 'system')}\0${table.name(row, 'rater')}`),
  );
  const sources = rows.map((row) => table.name(row, 'source'));
  const identifies = (run: number[]): boolean =>
    new Set(run.map((row) => sources[row])).size === run.length;
  if (!sources.includes('') && [...runs.values()].every(identifies)) return sources;
  if (new Set(Array.from(runs.values(), ({ length }) => length)).size > 1) {
    const problem = 'no column says which segment a row is for. Add a column "segment".';
    refuseRating(table.path, problem);
  }
  const labels: string[] = [];
  for (const run of runs.values()) run.forEach((row, at) => (labels[row] = String(at + 1)));
  return labels;
}

/** A rater's sheet has these headers, which hold even if the rater adds a column like them. */
const TEXTS = [
  { role: 'source', header: /^(source|original)( \(.*\))?$/ },
  { role: 'translation', header: /^(translation|traducción)$/ },
] as const;

function columnOf({ grid, roles }: RatingTable, header: RegExp): number {
  const isHandedOut = /^[ií]tem$/.test(folded(grid.header[roles.segment ?? -1] ?? ''));
  return isHandedOut ? grid.header.findIndex((name) => header.test(folded(name))) : -1;
}

function subjectOf(table: RatingTable, row: number, segment: string): Omit<WrittenRating, 'value'> {
  const [source, translation] = TEXTS.map(
    ({ role, header }) => table.text(row, role) ?? table.grid.rows[row][columnOf(table, header)],
  );
  const marked = table.text(row, 'untranslated');
  const known = translation === undefined ? undefined : isUntranslated(source, translation);
  return {
    ...{ place: table.place(row), segment, source, translation },
    system: table.name(row, 'system'),
    rater: table.name(row, 'rater'),
    group: table.name(row, 'group'),
    comment: table.name(row, 'comment') || undefined,
    correction: table.name(row, 'correction') || undefined,
    untranslated: marked === undefined ? known : /^\s*(1|true|yes|s[ií]|x)\s*$/i.test(marked),
  };
}

/** A merged cell or a total leaves a rated row without its subject. */
function checkNamed(table: RatingTable, rating: WrittenRating): void {
  for (const role of ['system', 'segment', 'rater'] as const) {
    if (table.roles[role] === undefined || rating[role] !== '' || isUnrated(rating.value)) continue;
    refuseRating(rating.place, `this rating has no ${role}. Fill it in, or remove the row.`);
  }
}

/** Every two outputs that a rater ranked together are one preference. Rank 1 is the best. */
function preferencesOf(ranked: readonly (WrittenRating & { block: string })[]): WrittenRating[] {
  const rankOf = ({ value, place }: WrittenRating): number =>
    numberIn(value) ??
    refuseRating(place, `"${value}" is not a rank. Give a number, 1 for the best.`);
  const blocks = groupBy(
    ranked.filter(({ value }) => !isUnrated(value)),
    ({ segment, rater, block }) => JSON.stringify([segment, folded(rater), block]),
  );
  return [...blocks.values()].flatMap((block) =>
    block.flatMap((a, at) =>
      block.slice(at + 1).map((b) => ({
        ...{ place: a.place, segment: a.segment, rater: a.rater, group: a.group },
        system: a.system,
        rival: b.system,
        value: ['a', 'tie', 'b'][1 + Math.sign(rankOf(a) - rankOf(b))],
      })),
    ),
  );
}

/** Where no column names the rater, the file does. A repeated item is then another rater's. */
function signed(ratings: WrittenRating[], path: string): WrittenRating[] {
  const stem = path.replace(/\.\w+$/, '');
  const seen = new Map<string, number>();
  return ratings.map((rating) => {
    if (rating.rater) return rating;
    const key = JSON.stringify([folded(rating.system), rating.rival, rating.segment]);
    const turn = (seen.get(key) ?? 0) + 1;
    seen.set(key, turn);
    return { ...rating, rater: turn === 1 ? stem : `${stem} (${turn})` };
  });
}

export async function readSheet(file: InputFile, options: SheetOptions = {}): Promise<Sheet> {
  const { path } = file;
  const sheet = await RatingTable.read(file, options);
  const { grid } = sheet;
  if (grid.rows.length === 0) refuseRating(path, 'this table has no rows. Give some ratings.');
  const { columns, isWide, leftOut } = ratingColumns(grid, path, sheet.roles, options);
  const raters = columns.map((at) => grid.header[at] || `column ${at + 1}`);
  const twin = raters.find((name, at) => raters.map(folded).indexOf(folded(name)) < at);
  if (twin) refuseRating(path, `two columns are called "${twin}". Give each rater's its own name.`);

  const written = segmentsOf(sheet).flatMap((segment, row) => {
    const subject = { ...subjectOf(sheet, row, segment), block: sheet.name(row, 'block') };
    return columns.map((column, at) => ({
      ...subject,
      ...(isWide && {
        ...{ rater: raters[at], place: `${subject.place}, "${raters[at]}"` },
        // One comment in a row of several raters is nobody's in particular.
        ...{ comment: undefined, correction: undefined },
      }),
      value: grid.rows[row][column].trim(),
    }));
  });
  for (const rating of written) checkNamed(sheet, rating);
  const isRanked =
    sheet.roles.system !== undefined && columnsFor('rank', grid.header).includes(columns[0]);
  const unread = leftOut.map((at) => `"${grid.header[at]}"`).join(', ');
  return {
    ratings: signed(isRanked ? preferencesOf(written) : written, path),
    notices: [
      ...grid.notices,
      ...(unread ? [noticeOf('unread-columns', `${path}: not read as ratings: ${unread}.`)] : []),
    ],
  };
}

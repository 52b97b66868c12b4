// Ratings and rankings from a table in any format, as they are written there.
import { groupedBy, type Categories } from '../../analysis/agreement/judgements.ts';
import { CotejoError } from '../../errors.ts';
import { columnsFor } from '../../human/columns.ts';
import { refuseRating } from '../../human/scores.ts';
import type { InputFile } from '../../testbed/draft.ts';
import { listed, type Grid } from '../../testbed/formats/grid.ts';
import { readTable } from '../../testbed/formats/table.ts';
import { isUntranslated } from '../items.ts';
import { folded, isUnrated, numberIn, ratingKey } from '../scale.ts';
import { isFamiliar, isKnownHeader, ratingColumns, rolesOf, type Role } from './columns.ts';

export interface SheetOptions {
  column?: string;
  scale?: Categories;
  sheet?: string;
  encoding?: string;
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
  warnings: string[];
}

const SUMMARY_ROW = /^((grand |sub)?totals?|sum|mean|average|avg|media|promedio):?$/i;

async function readGrid(file: InputFile, { column, sheet, encoding }: SheetOptions): Promise<Grid> {
  const knows = (header: string): boolean =>
    isKnownHeader(header) || (column !== undefined && folded(header) === folded(column));
  let table = await readTable(file, { sheet, encoding, knows });
  if (table.doubt) throw new CotejoError('bad-input', table.doubt);
  if (table.header.every((name) => name === '')) {
    // Raters' names over labels look like any other row, but do not come again.
    const [first = [], ...rest] = table.rows;
    const below = new Set(rest.flat().map(ratingKey));
    const isName = (cell: string): boolean => !isFamiliar(cell) && !below.has(ratingKey(cell));
    if (first.filter((cell) => !isUnrated(cell)).every(isName)) {
      table = await readTable(file, { sheet, encoding, knows, header: true });
    }
  }
  return table;
}

/** Undoes what spreadsheets make of a whole number. "3.10" stays: it may be a question's number. */
function segmentLabel(cell: string): string {
  const label = cell.normalize('NFKC');
  if (isUnrated(label) || /^#\S+[!?]$/.test(label)) return '';
  const isWhole = /^\d+[.,]0{1,2}$|^\d([.,]\d+)?e\+\d+$/i.test(label);
  return isWhole ? String(numberIn(label)) : cell;
}

/** Without the rows that sum up the others, which would pass for items. */
function withoutSummaries(grid: Grid, path: string): Grid {
  const isKept = grid.rows.map(([first]) => !SUMMARY_ROW.test(first.trim()));
  const dropped = grid.rowNumbers.filter((_, row) => !isKept[row]);
  if (dropped.length === 0) return grid;
  return {
    ...grid,
    rows: grid.rows.filter((_, row) => isKept[row]),
    rowNumbers: grid.rowNumbers.filter((_, row) => isKept[row]),
    warnings: [
      ...grid.warnings,
      `${path}: left out as a total or an average: row ${listed(dropped)}.`,
    ],
  };
}

class RatingSheet {
  readonly roles: ReturnType<typeof rolesOf>;

  constructor(
    readonly grid: Grid,
    readonly path: string,
  ) {
    this.roles = rolesOf(grid);
  }

  /** Without the apostrophe that keeps text from being a formula. */
  text(row: number, role: Role): string | undefined {
    return this.grid.rows[row][this.roles[role] ?? -1]?.replace(/^'(?=\s*[=+\-@])/, '');
  }

  name(row: number, role: Role): string {
    return this.text(row, role)?.trim() ?? '';
  }

  place(row: number): string {
    return `${this.path}, row ${this.grid.rowNumbers[row]}`;
  }

  /** Each row's label, or else its source, or else its place among one rater's rows for a system. */
  segments(): string[] {
    const rows = [...this.grid.rows.keys()];
    if (this.roles.segment !== undefined) {
      const labels = rows.map((row) => segmentLabel(this.name(row, 'segment')));
      const documents = rows.map((row) => this.name(row, 'document'));
      const full = rows.map((row) => `${documents[row]}:${labels[row]}`);
      const restarts = !documents.includes('') && new Set(full).size > new Set(labels).size;
      return restarts ? full.map((label, row) => labels[row] && label) : labels;
    }
    const runs = groupedBy(rows, (row) =>
      folded(`${this.name(row, 'system')}\0${this.name(row, 'rater')}`),
    );
    const sources = rows.map((row) => this.name(row, 'source'));
    const identifies = (run: number[]): boolean =>
      new Set(run.map((row) => sources[row])).size === run.length;
    if (!sources.includes('') && [...runs.values()].every(identifies)) return sources;
    if (new Set(Array.from(runs.values(), ({ length }) => length)).size > 1) {
      const problem = 'no column says which segment a row is for. Add a column "segment".';
      refuseRating(this.path, problem);
    }
    const labels: string[] = [];
    for (const run of runs.values()) run.forEach((row, at) => (labels[row] = String(at + 1)));
    return labels;
  }

  subject(row: number, segment: string): Omit<WrittenRating, 'value'> {
    const [source, translation] = [this.text(row, 'source'), this.text(row, 'translation')];
    const marked = this.text(row, 'untranslated');
    const known = translation === undefined ? undefined : isUntranslated(source, translation);
    return {
      ...{ place: this.place(row), segment, source, translation },
      system: this.name(row, 'system'),
      rater: this.name(row, 'rater'),
      group: this.name(row, 'group'),
      comment: this.name(row, 'comment') || undefined,
      correction: this.name(row, 'correction') || undefined,
      untranslated: marked === undefined ? known : /^\s*(1|true|yes|s[ií]|x)\s*$/i.test(marked),
    };
  }

  /** A merged cell or a total leaves a rated row without its subject. */
  checkNamed(rating: WrittenRating): void {
    for (const role of ['system', 'segment', 'rater'] as const) {
      if (this.roles[role] === undefined || rating[role] !== '' || isUnrated(rating.value))
        continue;
      refuseRating(rating.place, `this rating has no ${role}. Fill it in, or remove the row.`);
    }
  }
}

/** Every two outputs that a rater ranked together are one preference. Rank 1 is the best. */
function preferencesOf(ranked: readonly (WrittenRating & { block: string })[]): WrittenRating[] {
  const rankOf = ({ value, place }: WrittenRating): number =>
    numberIn(value) ??
    refuseRating(place, `"${value}" is not a rank. Give a number, 1 for the best.`);
  const blocks = groupedBy(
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
  const whole = await readGrid(file, options);
  // In a first column of ratings, "mean" and "average" are labels.
  const { system, segment } = rolesOf(whole);
  const grid = system === 0 || segment === 0 ? withoutSummaries(whole, path) : whole;
  if (grid.rows.length === 0) refuseRating(path, 'this table has no rows. Give some ratings.');
  const sheet = new RatingSheet(grid, path);
  const { columns, isWide, leftOut } = ratingColumns(grid, path, sheet.roles, options);
  const raters = columns.map((at) => grid.header[at] || `column ${at + 1}`);
  const twin = raters.find((name, at) => raters.map(folded).indexOf(folded(name)) < at);
  if (twin) refuseRating(path, `two columns are called "${twin}". Give each rater's its own name.`);

  const written = sheet.segments().flatMap((segment, row) => {
    const subject = { ...sheet.subject(row, segment), block: sheet.name(row, 'block') };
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
  for (const rating of written) sheet.checkNamed(rating);
  const isRanked =
    sheet.roles.system !== undefined && columnsFor('rank', grid.header).includes(columns[0]);
  const unread = leftOut.map((at) => `"${grid.header[at]}"`).join(', ');
  return {
    ratings: signed(isRanked ? preferencesOf(written) : written, path),
    warnings: [...grid.warnings, ...(unread ? [`${path}: not read as ratings: ${unread}.`] : [])],
  };
}

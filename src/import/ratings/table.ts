// A table of ratings in any format, as both its readers see it: for scores, and for agreement.
import { refuseDoubt } from '../../base/errors.ts';
import { folded } from '../../base/names.ts';
import { noticeOf, type Remedy } from '../../base/notices.ts';
import { listed } from '../../base/wording.ts';
import { readTable } from '../../files/formats.ts';
import type { Grid } from '../../files/grid.ts';
import { gunzipped } from '../../files/gzip/format.ts';
import type { InputFile } from '../../model/draft.ts';
import { isFamiliar, isKnownHeader, rolesOf, type Roles } from './rater-columns.ts';
import { isUnrated, ratingKey } from './scale.ts';

export interface RatingTableOptions {
  /** The column of ratings, where the header leaves a choice. */
  column?: string;
  sheet?: string;
  /** Where the setting that chooses the sheet has another name. */
  sheetRemedy?: Remedy;
  encoding?: string;
  /** Further headers to expect, such as systems' names. */
  knows?(header: string): boolean;
}

const SUMMARY_ROW = /^((grand |sub)?totals?|sum|mean|average|avg|media|promedio):?$/i;

async function readGrid(file: InputFile, options: RatingTableOptions): Promise<Grid> {
  const { column, sheet, encoding } = options;
  const knows = (header: string): boolean =>
    isKnownHeader(header) ||
    options.knows?.(header) ||
    (column !== undefined && folded(header) === folded(column));
  let table = await readTable(file, { sheet, encoding, knows });
  if (table.doubt)
    refuseDoubt({ ...table.doubt, remedy: options.sheetRemedy ?? table.doubt.remedy });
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

/** Without the rows that sum up the others, which would pass for items. */
function withoutSummaries(grid: Grid, path: string): Grid {
  const isKept = grid.rows.map(([first]) => !SUMMARY_ROW.test(first.trim()));
  const dropped = grid.rowNumbers.filter((_, row) => !isKept[row]);
  if (dropped.length === 0) return grid;
  return {
    ...grid,
    rows: grid.rows.filter((_, row) => isKept[row]),
    rowNumbers: grid.rowNumbers.filter((_, row) => isKept[row]),
    notices: [
      ...grid.notices,
      noticeOf('total-row', `${path}: left out as a total or an average: row ${listed(dropped)}.`),
    ],
  };
}

/** Google's averages of MQM scores part their cells with spaces and tabs alike. */
function tabbed(file: InputFile): InputFile {
  const decoded = (length?: number): string =>
    new TextDecoder().decode(file.bytes.subarray(0, length));
  if (!/^\W*system\s+mqm.avg.score\s+seg.id\s*$/im.test(decoded(200))) return file;
  const text = decoded().replace(
    /^(.*mqm.avg.score.*)$|[ \t]+(\S+)[ \t]+(\S+)[ \t]*$/gim,
    (_, header, score, segment) => (header ? 'system\tscore\tsegment' : `\t${score}\t${segment}`),
  );
  return { path: file.path, bytes: new TextEncoder().encode(text) };
}

export class RatingTable {
  readonly roles: Roles;

  private constructor(
    readonly grid: Grid,
    readonly path: string,
  ) {
    this.roles = rolesOf(grid);
  }

  static async read(file: InputFile, options: RatingTableOptions): Promise<RatingTable> {
    const whole = new RatingTable(
      await readGrid(tabbed(await gunzipped(file)), options),
      file.path,
    );
    // In a first column of ratings, "mean" and "average" are labels.
    const { system, segment } = whole.roles;
    if (system !== 0 && segment !== 0) return whole;
    return new RatingTable(withoutSummaries(whole.grid, file.path), file.path);
  }

  /** Without the apostrophe that keeps text from being a formula. */
  text(row: number, role: keyof Roles): string | undefined {
    return this.grid.rows[row][this.roles[role] ?? -1]?.replace(/^'(?=\s*[=+\-@])/, '');
  }

  name(row: number, role: keyof Roles): string {
    return this.text(row, role)?.trim() ?? '';
  }

  place(row: number): string {
    return `${this.path}, row ${this.grid.rowNumbers[row]}`;
  }
}

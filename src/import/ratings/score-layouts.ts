// The layouts of a table of ratings: scores in one column or in one for each system, marked
// errors, and rankings.
import { plural } from '../../base/wording.ts';
import type { Grid } from '../../files/grid.ts';
import { parseScore } from '../../model/outside.ts';
import { segmentCount, type TestBed } from '../../model/testbed.ts';
import { columnNamed, columnsFor, rankedOutputs, type ColumnRole } from './columns.ts';
import { listsFaultless, ratingsOfErrors } from './mqm.ts';
import { ratingsOfRankings } from './rankings.ts';
import { FOUR_POINT_LABELS, type FourPointLabel } from './scale.ts';
import { refuseRating, systemFinder, type PlacedRating } from './scores.ts';
import type { RatingTable } from './table.ts';

export interface TableRatings {
  ratings: PlacedRating[];
  /** The table lists only errors, so an output that it does not mention has none. */
  listsOnlyErrors?: boolean;
  /** Its header calls the segments' labels ids. */
  hasIds: boolean;
}

/** As a record's `human` field becomes "human.base", or "human.base.2" for a second rater. */
const HUMAN_FIELD = /^human\.(.+)$/i;

class ScoreTable {
  private readonly columns = new Map<ColumnRole, number | undefined>();

  constructor(
    private readonly table: RatingTable,
    private readonly bed: TestBed,
  ) {}

  column(role: ColumnRole): number | undefined {
    if (this.columns.has(role)) return this.columns.get(role);
    const found = columnsFor(role, this.table.grid.header);
    if (found.length > 1 && (role === 'score' || role === 'system')) {
      const names = found.map((at) => `"${this.table.grid.header[at]}"`).join(' and ');
      const remedy = role === 'score' ? 'Choose one.' : 'Remove or rename one.';
      refuseRating(
        this.table.path,
        `the columns ${names} could each hold the ${role}. ${remedy}`,
        role === 'score' ? { humanColumn: true } : undefined,
      );
    }
    this.columns.set(role, found.at(0));
    return found.at(0);
  }

  cell(row: number, role: ColumnRole): string {
    return this.table.grid.rows[row][this.column(role) ?? -1]?.trim() ?? '';
  }

  number(row: number, column: number): number | null {
    const text = this.table.grid.rows[row][column].trim();
    const value =
      FOUR_POINT_LABELS.indexOf(text.toUpperCase() as FourPointLabel) + 1 || parseScore(text);
    if (!Number.isNaN(value)) return value;
    const problem = `"${text}" is not a number. Correct it, or leave the cell empty.`;
    return refuseRating(this.table.place(row), problem);
  }

  /** Without a column of segments, each system's rows must be one for each segment, in order. */
  private numberedInOrder(): string[] {
    const seen = new Map<string, number>();
    const labels = this.table.grid.rows.map((_, row) => {
      const system = this.table.name(row, 'system');
      seen.set(system, (seen.get(system) ?? 0) + 1);
      return String(seen.get(system));
    });
    const count = segmentCount(this.bed) + (this.bed.skipped ?? 0);
    for (const [system, rows] of seen) {
      if (rows === count) continue;
      refuseRating(
        this.table.path,
        `no column says which segment a row is for, and there are ${plural(rows, 'row')}` +
          `${system && ` for "${system}"`} but ${plural(count, 'segment')}. Add a column ` +
          '"segment", counting from 1.',
      );
    }
    return labels;
  }

  /** Who rated which output, for each row. */
  subjects(): Omit<PlacedRating, 'score'>[] {
    const inOrder = this.column('segment') === undefined ? this.numberedInOrder() : undefined;
    const documents = new Map<string, string>();
    const find = systemFinder(this.bed);
    return this.table.grid.rows.map((_, row) => {
      const [place, segment] = [
        this.table.place(row),
        inOrder?.[row] ?? this.table.name(row, 'segment'),
      ];
      const document = this.table.name(row, 'document') || (documents.get(segment) ?? '');
      if ((documents.get(segment) || document) !== document) {
        const problem = `segment ${segment} is in two documents. Count through the whole test bed.`;
        refuseRating(place, problem);
      }
      documents.set(segment, document);
      // Rows are grouped by these names, so each needs one spelling.
      const written = this.table.name(row, 'system');
      const system = this.bed.systems[find(written) ?? -1]?.name ?? written;
      return { system, segment, rater: this.table.name(row, 'rater').toLowerCase(), place };
    });
  }

  /** The columns that hold one system's scores each. */
  systemColumns(): { system: string; column: number }[] {
    const { header } = this.table.grid;
    const find = systemFinder(this.bed);
    const fields = header.flatMap((name, column) => {
      const [, field] = HUMAN_FIELD.exec(name) ?? [];
      if (field === undefined) return [];
      return {
        system: find(field) === undefined ? field.replace(/(^|\.)\d+$/, '') : field,
        column,
      };
    });
    if (fields.length > 0) return fields;
    if (this.column('system') !== undefined || this.column('score') !== undefined) return [];
    if (header.every((name) => find(name) === undefined)) return [];
    // A column of numbers under another name is a system that is misspelt or missing.
    const others = (['segment', 'rater', 'document'] as const).map((role) => this.column(role));
    const isNumeric = (column: number): boolean =>
      this.table.grid.rows.every((cells) => !Number.isNaN(parseScore(cells[column])));
    return header.flatMap((system, column) => {
      const isScores = find(system) !== undefined || (system !== '' && isNumeric(column));
      return isScores && !others.includes(column) ? { system, column } : [];
    });
  }
}

function ratingsIn(table: ScoreTable, grid: Grid, chosen?: number): Partial<TableRatings> {
  const wide = chosen === undefined ? table.systemColumns() : [];
  if (wide.length > 0) {
    const ratings = table.subjects().flatMap((subject, row) =>
      wide.map(({ system, column }) => ({
        ...subject,
        system,
        score: table.number(row, column),
      })),
    );
    return { ratings };
  }
  const [rank, severity] = [table.column('rank'), table.column('severity')];
  const column = chosen ?? table.column('score') ?? severity ?? rank;
  if (column === undefined) {
    const shown = rankedOutputs(grid.header);
    if (shown.length === 0) return {};
    const outputs = table.subjects().flatMap((subject, row) =>
      shown.flatMap(({ system, rank: at }) => {
        const [name, place] = [grid.rows[row][system].trim(), table.number(row, at) ?? -1];
        // WMT writes −1 for an output that was not ranked.
        return place < 0 ? [] : { ...subject, system: name, rank: place, block: String(row) };
      }),
    );
    return { ratings: ratingsOfRankings(outputs) };
  }
  const subjects = table.subjects();
  if (column === severity) {
    const errors = subjects.map((subject, row) => ({
      ...subject,
      severity: table.cell(row, 'severity'),
      category: table.cell(row, 'category'),
    }));
    return {
      ratings: ratingsOfErrors(errors, grid.header),
      listsOnlyErrors: !listsFaultless(errors),
    };
  }
  const scored = subjects.map((subject, row) => ({ ...subject, score: table.number(row, column) }));
  if (column !== rank) return { ratings: scored };
  const outputs = scored.map((one, row) => ({
    ...one,
    rank: one.score,
    block: table.cell(row, 'block'),
  }));
  return { ratings: ratingsOfRankings(outputs) };
}

/** `column` names the column of scores, ranks or severities, where the header leaves a choice. */
export function ratingsOfTable(rated: RatingTable, bed: TestBed, column?: string): TableRatings {
  const { grid, path } = rated;
  const table = new ScoreTable(rated, bed);
  const chosen = column === undefined ? undefined : columnNamed(grid.header, path, column);
  const { ratings, listsOnlyErrors } = ratingsIn(table, grid, chosen);
  if (!ratings) {
    refuseRating(
      path,
      'no column holds human scores. Give a header with system, segment and score (or rank, or ' +
        'severity), or name the column.',
      { humanColumn: true },
    );
  }
  const hasIds = /id\b|key|clave/i.test(grid.header[table.column('segment') ?? -1] ?? '');
  return { ratings, listsOnlyErrors, hasIds };
}

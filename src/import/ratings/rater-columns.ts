// Which columns of a table hold ratings: one for all raters, or one for each.
import { wordsOf } from '../../base/names.ts';
import { isNameLike, type Grid } from '../../files/grid.ts';
import type { Categories } from '../../model/judgements.ts';
import { headerHint } from '../roles/names.ts';
import { columnNamed, columnsFor, isRatingHeader } from './columns.ts';
import {
  categoriesOf,
  categoryFinder,
  FOUR_POINT,
  isUnrated,
  numberIn,
  ratingKey,
} from './scale.ts';
import { refuseRating } from './scores.ts';

const ONE_RATER =
  /^(raters?|annotator|judge|reviewer|coder|evaluator|evaluador|anotador|juez|revisor|ratings?|scores?|human|r) \S/;

export function isKnownHeader(header: string): boolean {
  const isText = ['source', 'translation'].includes(headerHint(header));
  return isRatingHeader(header) || isText || ONE_RATER.test(wordsOf(header));
}

const NAMED = [
  'system',
  'segment',
  'document',
  'rater',
  'block',
  'group',
  'comment',
  'correction',
  'untranslated',
  'label',
] as const;

export type Roles = Record<(typeof NAMED)[number] | 'source' | 'translation', number | undefined>;

/** The column of each role but the ratings. */
export function rolesOf({ header, rows }: Grid): Roles {
  const roles = Object.fromEntries(
    NAMED.map((role) => [role, columnsFor(role, header).at(0)]),
  ) as Roles;
  /** "Translation 1" may as well hold ratings, and "Original score" does. */
  const text = (...hints: string[]): number | undefined => {
    const found = [...header.keys()].filter(
      (at) =>
        at !== roles.system &&
        at !== roles.correction &&
        hints.includes(headerHint(header[at])) &&
        rows.some(({ [at]: cell }) => !isUnrated(cell) && !isFamiliar(cell)),
    );
    return found.length === 1 ? found[0] : undefined;
  };
  return { ...roles, source: text('source'), translation: text('translation', 'target', 'system') };
}

const findFourPoint = categoryFinder(categoriesOf(FOUR_POINT));

export function isFamiliar(cell: string): boolean {
  return numberIn(cell) !== undefined || typeof findFourPoint(cell) === 'number';
}

function filled({ rows }: Grid, column: number): string[] {
  return rows.map((cells) => cells[column]).filter((cell) => !isUnrated(cell));
}

/** Row numbers under a header that is not known, or under none. */
function countsRows(cells: string[]): boolean {
  const first = numberIn(cells[0] ?? '') ?? NaN;
  return cells.length > 4 && cells.every((cell, row) => numberIn(cell) === first + row);
}

/** The columns whose cells are mostly ratings. One mistyped cell must not hide a rater. */
function columnsOfRatings(grid: Grid, others: number[], scale?: Categories): number[] {
  const find = scale && categoryFinder(scale);
  const isRating = (cell: string): boolean => (find ? find(cell) != null : isFamiliar(cell));
  const cells = new Map(others.map((column) => [column, filled(grid, column)]));
  const mostly = (test: (cell: string, column: number) => boolean): number[] =>
    [...cells]
      .filter(([column, own]) => 2 * own.filter((cell) => test(cell, column)).length > own.length)
      .filter(([, own]) => !countsRows(own))
      .map(([column]) => column);
  const rated = mostly(isRating);
  if (rated.length > 0 || scale) return rated;
  // Labels that nobody has named are known by being in more than one column.
  const keys = [...cells].map(([column, own]) => ({ column, all: new Set(own.map(ratingKey)) }));
  return mostly(
    (cell, own) =>
      isNameLike(cell) &&
      keys.some(({ column, all }) => column !== own && all.has(ratingKey(cell))),
  );
}

export interface RatingColumns {
  columns: number[];
  /** Each column is one rater's. */
  isWide: boolean;
  /** Columns that might have been a rater's, and are not read. */
  leftOut: number[];
}

export function ratingColumns(
  grid: Grid,
  path: string,
  roles: Roles,
  { column, scale }: { column?: string; scale?: Categories },
): RatingColumns {
  const { header } = grid;
  const only = (at: number): RatingColumns => ({ columns: [at], isWide: false, leftOut: [] });
  const listed = (columns: number[]): string => columns.map((at) => `"${header[at]}"`).join(', ');
  if (column !== undefined) return only(columnNamed(header, path, column));
  const taken = Object.values(roles);
  const isOneRater = (at: number): boolean => ONE_RATER.test(wordsOf(header[at]));
  const others = [...header.keys()].filter(
    (at) => !taken.includes(at) && (isOneRater(at) || headerHint(header[at]) !== 'ignore'),
  );
  const found = columnsOfRatings(grid, others, scale);

  // Labels beside their numbers say which scale it is.
  const labels = roles.label === undefined ? [] : filled(grid, roles.label);
  const isLabelled = labels.length > 0 && labels.every((cell) => findFourPoint(cell) != null);
  const [named = []] = [
    isLabelled && labels.some((cell) => numberIn(cell) === undefined) ? [roles.label ?? 0] : [],
    ...(['score', 'severity', 'rank'] as const).map((role) => columnsFor(role, header)),
    roles.label === undefined ? [] : [roles.label],
    columnsFor('category', header),
  ].filter(({ length }) => length > 0);
  const raters = found.filter(isOneRater);
  const mayBeWide = roles.rater === undefined;
  if (mayBeWide && (raters.length > 1 || (named.length === 0 && found.length > 0))) {
    const isSummary = (at: number): boolean =>
      named.includes(at) ||
      /^(mean|average|avg|median|total|sum|majority|consensus|media|promedio|round)\b/.test(
        wordsOf(header[at]),
      );
    const columns = found.filter((at) => !isSummary(at));
    const isUnknown = (at: number): boolean =>
      isOneRater(at) || headerHint(header[at]) === 'unknown';
    const leftOut = others.filter(
      (at) => !columns.includes(at) && header[at] && isUnknown(at) && filled(grid, at).length > 0,
    );
    return { columns, isWide: columns.length > 1, leftOut };
  }
  const candidates = named.length > 0 ? named : found;
  if (candidates.length === 1) return only(candidates[0]);
  return refuseRating(
    path,
    candidates.length > 1
      ? `the columns ${listed(candidates)} could each hold the ratings. Choose one.`
      : 'no column holds ratings. Give a header with system, segment, rater and score, or a column ' +
          'for each rater, or name the column.',
    { column: true },
  );
}

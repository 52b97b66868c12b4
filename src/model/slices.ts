// Parts of a test bed, by its documents or by any further column such as the domain.
import { CotejoError } from '../base/errors.ts';
import { groupBy } from '../base/memo.ts';
import { folded } from '../base/names.ts';
import { segmentCount, type Column, type TestBed } from './testbed.ts';

/** For each named column, the value or values that a segment must have. */
export type Where = Readonly<Record<string, string | readonly string[]>>;

export const DOCUMENT = 'document';
const MOST_LISTED = 12;

function choices(names: readonly string[]): string {
  const more = names.length > MOST_LISTED ? ', …' : '';
  return `Choose from ${names.slice(0, MOST_LISTED).join(', ')}${more}.`;
}

export function sliceColumns({ documents, labels = [] }: TestBed): Column[] {
  return documents ? [{ ...documents, name: DOCUMENT }, ...labels] : labels;
}

export function findColumn(columns: readonly Column[], name: string): Column {
  const wanted = folded(String(name));
  const named = (goal: string): Column | undefined =>
    columns.find((column) => folded(column.name) === goal);
  const found = named(wanted) ?? (/^doc(ument)?s?(.?id)?$/.test(wanted) && named(DOCUMENT));
  if (found) return found;
  const known = columns.map((column) => column.name);
  throw new CotejoError(
    'bad-option',
    `No column "${name}" groups the segments. ${known.length > 0 ? choices(known) : 'Give one.'}`,
    { remedy: { columns: `${name}=${wanted === DOCUMENT ? DOCUMENT : 'label'}` } },
  );
}

/** The segments of each value, counting from 0, in the order in which values first appear. */
export function slicesOf({ lines }: Column, within?: ArrayLike<number>): Map<string, number[]> {
  return groupBy(within ? Array.from(within) : lines.keys(), (segment) => lines[segment].trim());
}

function valuesIn(column: Column, given: Where[string]): Set<string> {
  const known = [...slicesOf(column).keys()];
  const matching = (value: string): string[] =>
    known.includes(value) ? [value] : known.filter((one) => folded(one) === folded(value));
  const wanted = [given]
    .flat()
    .map(String)
    .flatMap((value) => (matching(value).length > 0 ? value : value.split(',')));
  const unknown = wanted.find((value) => matching(value).length === 0);
  if (unknown === undefined) return new Set(wanted.flatMap(matching));
  throw new CotejoError(
    'bad-option',
    `No segment has "${unknown}" as its ${column.name}. ${choices(known)}`,
  );
}

/** The segments that meet every condition, and the conditions in words. */
export function segmentsWhere(bed: TestBed, where: Where): { segments: number[]; text: string } {
  if (typeof where !== 'object' || where === null || Array.isArray(where))
    throw new CotejoError('bad-option', "where must name columns, as in { domain: 'news' }.");
  const conditions = Object.entries(where).map(([name, given]) => {
    const column = findColumn(sliceColumns(bed), name);
    return { column, values: valuesIn(column, given) };
  });
  const total = segmentCount(bed);
  const segments = [...Array(total).keys()].filter((segment) =>
    conditions.every(({ column, values }) => values.has(column.lines[segment].trim())),
  );
  const words = conditions
    .map(({ column, values }) => `${column.name} = ${[...values].join(' or ')}`)
    .join(', ');
  if (segments.length === 0) throw new CotejoError('bad-option', `No segment has ${words}.`);
  const [kept, all] = [segments.length, total].map((count) => count.toLocaleString('en'));
  return { segments, text: `${words} (${kept} of ${all} segments)` };
}

/** A bed of some segments only, counting from 0. */
export function bedOfSegments(bed: TestBed, segments: readonly number[]): TestBed {
  const picked = <T>(all: readonly T[]): T[] => segments.map((segment) => all[segment]);
  const narrowed = <Text>(column: Column<Text>): Column<Text> => ({
    ...column,
    lines: picked(column.lines),
    ...(column.annotations && { annotations: picked(column.annotations) }),
  });
  return {
    ...bed,
    systems: bed.systems.map(narrowed),
    references: bed.references.map(narrowed),
    source: bed.source && narrowed(bed.source),
    documents: bed.documents && narrowed(bed.documents),
    ids: bed.ids && narrowed(bed.ids),
    labels: bed.labels?.map(narrowed),
    outside: bed.outside?.map((scores) => ({ ...scores, systems: scores.systems.map(narrowed) })),
  };
}

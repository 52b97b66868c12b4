// Lines up the parts of several files: by their ids where they share them, and otherwise by position.
import { CotejoError } from '../base/errors.ts';
import { plural } from '../base/wording.ts';
import type { Draft, Part } from '../model/draft.ts';
import type { Found } from './found.ts';

/** For each segment of the bed, the part's line from 0, or -1. Undefined where they are the same. */
export type Order = readonly number[] | undefined;

/** The part whose order the bed follows. */
export function leadingPart(parts: readonly Part[]): Part | undefined {
  const texts = (['reference', 'system', 'source'] as const).flatMap((role) =>
    parts.filter((part) => part.role === role),
  );
  return texts.find(({ ids }) => ids) ?? texts[0];
}

function refuseUnmatched(id: string, has: Part, lacks: Part): never {
  const [more, fewer] = [has, lacks].map(({ lines }) => plural(lines.length, 'segment'));
  throw new CotejoError(
    'length-mismatch',
    `${has.path} (${more}) has the id "${id}", but ${lacks.path} (${fewer}) does not. Files are ` +
      'aligned by id: give each the same segments, or leave the ids unused to align them by position.',
    { remedy: { columns: 'id=ignore' } },
  );
}

/** Scores may number the segments, from 0 or from 1, and may leave some out. */
function orderByNumber(ids: readonly string[], count: number): Order {
  const first = ids.includes('0') ? 0 : 1;
  const places = ids.map((id) => (/^\d+$/.test(id) ? Number(id) - first : Infinity));
  if (places.some((place) => place >= count)) return undefined;
  const order = new Array<number>(count).fill(-1);
  places.forEach((place, line) => (order[place] = line));
  return order;
}

/** Rows that are merely numbered, from 0 or from 1. */
function isCounting(ids: readonly string[]): boolean {
  const first = ids[0] === '0' ? 0 : 1;
  return ids.every((id, line) => id === String(first + line));
}

function orderOf(part: Part, leader: Part): Order {
  if (!part.ids || part.ids === leader.ids) return undefined;
  const lines = new Map(part.ids.map((id, line) => [id, line]));
  const order = (leader.ids ?? []).map((id) => lines.get(id) ?? -1);
  const matched = order.filter((line) => line >= 0).length;
  if (part.role === 'score')
    return matched === lines.size ? order : orderByNumber(part.ids, leader.lines.length);
  // Tools number units in their own ways, and ids that have nothing in common say nothing.
  if (matched === 0 || !leader.ids || (isCounting(part.ids) && isCounting(leader.ids)))
    return undefined;
  if (matched < order.length) refuseUnmatched(leader.ids[order.indexOf(-1)], leader, part);
  if (matched < lines.size) {
    const known = new Set(leader.ids);
    refuseUnmatched(part.ids.find((id) => !known.has(id)) ?? '', part, leader);
  }
  return order;
}

/** A part's lines in the bed's order, with null where its file has nothing. */
export function alignedLines(part: Part, leader: Part): readonly (string | null)[] {
  const order = orderOf(part, leader);
  const absent = new Set(part.absent);
  const lines = absent.size
    ? part.lines.map((line, i) => (absent.has(i) ? null : line))
    : part.lines;
  return order ? order.map((line) => lines[line] ?? null) : lines;
}

/** The segments, from 0, that no reference has a translation of. They cannot be scored. */
export function unreferenced({ parts }: Pick<Draft, 'parts'>, leader: Part): Set<number> {
  const references = parts.filter(({ role }) => role === 'reference');
  if (references.length === 0 || !references.every(({ absent }) => absent?.length))
    return new Set();
  const columns = references.map((part) => alignedLines(part, leader));
  return new Set(
    columns[0].flatMap((_, segment) =>
      columns.every((lines) => lines[segment] === null) ? segment : [],
    ),
  );
}

/** For each segment of the assembled bed, the line of the part that holds it: an index into its `place`. */
export function linesOfSegments(draft: Draft, part: Part): number[] {
  const leader = leadingPart(draft.parts) ?? part;
  const dropped = unreferenced(draft, leader);
  const order = orderOf(part, leader) ?? part.lines.map((_, line) => line);
  return order.filter((_, segment) => !dropped.has(segment));
}

/** Files with no ids in common but the same sources, each once, in another order are aligned by those. */
export function alignBySource(parts: readonly Found[], sources: readonly Found[]): void {
  if (sources.length < 2 || sources.some(({ label }) => label === undefined)) return;
  const [first, ...others] = sources;
  const [texts, ids] = [new Set(first.lines), new Set(first.ids)];
  const isReordering = ({ lines, ids: own }: Found): boolean =>
    lines.length === texts.size &&
    new Set(lines).size === texts.size &&
    lines.every((line) => texts.has(line)) &&
    !own?.some((id) => ids.has(id));
  const differs = others.some(({ lines }) => lines.some((line, i) => line !== first.lines[i]));
  if (!differs || first.lines.length !== texts.size || !others.every(isReordering)) return;
  for (const part of parts)
    part.ids = sources.find(({ path }) => path === part.path)?.lines ?? part.ids;
}

import { CotejoError } from '../base/errors.ts';
import type { Draft, Part, Role } from '../model/draft.ts';
import { parseScore } from '../model/outside.ts';
import { validateBed, type Column, type OutsideScores, type TestBed } from '../model/testbed.ts';
import { alignedLines, leadingPart, unreferenced } from './align.ts';
import { hasMarker } from './edges.ts';
import { isSameText } from './roles/likeness.ts';

function refuse(message: string): never {
  throw new CotejoError('bad-input', message);
}

function scoresOf({ lines, origin }: Column<string | null>, part: Part): Column<number | null> {
  const scores = lines.map((cell) => parseScore(cell ?? ''));
  const bad = scores.findIndex(Number.isNaN);
  if (bad >= 0)
    refuse(`${origin}, segment ${bad + 1}: "${lines[bad]}" is not a number. Mend it or empty it.`);
  return { name: part.system ?? '', lines: scores, origin };
}

function checkScored(origin: string, scored: Column<string | null>, { name, lines }: Column): void {
  // Another length is refused with the bed.
  if (scored.lines.length !== lines.length) return;
  const segment = scored.lines.findIndex((text, at) => text && !isSameText(text, lines[at]));
  if (segment < 0) return;
  refuse(
    `${origin} scores another text than "${name}" has, first in segment ${segment + 1}. Give the scores of this output, or the output that was scored.`,
  );
}

function outsideScores(
  parts: readonly Part[],
  systems: readonly Column[],
  column: (part: Part) => Column<string | null>,
): OutsideScores[] {
  const metrics = new Map<string, OutsideScores>();
  for (const part of parts) {
    const { name, origin, higherIsBetter } = part;
    const system = part.system ?? (systems.length === 1 ? systems[0].name : undefined);
    const output =
      systems.find((one) => one.name === system) ??
      refuse(`${origin} holds scores, but of none of the systems. Say whose they are.`);
    if (part.scored) checkScored(origin, column({ ...part, lines: part.scored }), output);
    const metric = metrics.get(name) ?? { name, higherIsBetter, systems: [] };
    if (metric.systems.some((one) => one.name === system))
      refuse(`"${system}" has two columns of "${name}" scores. Rename or leave out ${origin}.`);
    if (metric.higherIsBetter !== higherIsBetter)
      refuse(
        `The columns of "${name}" differ on whether higher is better. Give them one direction.`,
      );
    metric.systems.push(scoresOf(column(part), { ...part, system }));
    metrics.set(name, metric);
  }
  return [...metrics.values()];
}

function checkParts(role: Role, parts: readonly Part[]): void {
  const isSingle = role === 'source' || role === 'document' || role === 'id';
  if (isSingle && parts.length > 1)
    refuse(`Both ${parts[0].origin} and ${parts[1].origin} are the ${role}. Keep one of them.`);
  const twin = parts.find(({ name }, i) => parts.findIndex((other) => other.name === name) < i);
  if (twin && role !== 'score')
    refuse(`Two ${role}s are called "${twin.name}". Rename ${twin.origin}.`);
}

/** The test bed that a draft's roles describe. Refuses one whose parts do not line up. */
export function assembleBed(draft: Draft): TestBed {
  const withRole = (role: Role): Part[] => {
    const parts = draft.parts.filter((part) => part.role === role);
    checkParts(role, parts);
    return parts;
  };
  const leader = leadingPart(draft.parts);
  if (!leader || withRole('system').length === 0) {
    const problem =
      "There is nothing to score: none of the files or columns is a system's output. Give one, or say which it is.";
    throw new CotejoError('bad-input', problem, {
      remedy: { input: true, columns: 'NAME=system' },
    });
  }
  const build = (dropped: ReadonlySet<number>): TestBed => {
    const column = (part: Part): Column<string | null> => {
      const lines = alignedLines(part, leader);
      const kept = dropped.size > 0 ? lines.filter((_, segment) => !dropped.has(segment)) : lines;
      const annotations = part.annotations?.filter((_, segment) => !dropped.has(segment));
      return {
        name: part.name,
        lines: kept,
        origin: part.origin,
        ...(annotations && { annotations }),
      };
    };
    const text = (part: Part): Column => {
      const { lines, ...rest } = column(part);
      const isLabel = ['document', 'id', 'label'].includes(part.role);
      if (!isLabel && !lines.includes(null)) return { ...rest, lines: lines as string[] };
      return { ...rest, lines: lines.map((line) => (isLabel ? line?.trim() : line) ?? '') };
    };
    const [source, documents, ids] = (['source', 'document', 'id'] as const).map(
      (role) => withRole(role).map(text)[0],
    );
    const systems = withRole('system').map(text);
    const labels = withRole('label').map(text);
    const outside = outsideScores(withRole('score'), systems, column);
    const bed = {
      systems,
      references: withRole('reference').map(column),
      ...(source && { source }),
      ...(documents && { documents }),
      ...(ids && { ids }),
      ...(labels.length > 0 && { labels }),
      ...(outside.length > 0 && { outside }),
    };
    validateBed(bed);
    return bed;
  };
  // The whole is built first, so that a message gives the counts that the files have.
  const whole = build(new Set());
  const dropped = unreferenced(draft, leader);
  if (hasMarker(draft.parts)) return { ...build(dropped.add(0)), skipped: 1 };
  return dropped.size > 0 ? build(dropped) : whole;
}

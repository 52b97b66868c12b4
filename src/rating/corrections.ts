// Corrections as a set of references.
import { groupBy } from '../base/memo.ts';
import { segmentCount, type Column, type TestBed } from '../model/testbed.ts';
import type { Study } from '../storage/study.ts';
import { currentEntries } from './entries.ts';
import type { Items } from './items.ts';
import { inOrder } from './log.ts';
import type { Decision, RatingRound } from './round.ts';

export const CORRECTIONS = 'corrections';

function isOurs({ name }: { name: string }): boolean {
  return new RegExp(`^${CORRECTIONS}(-\\d+)?$`).test(name);
}

function lastDecisions({ decisions }: RatingRound): Map<string, Decision> {
  return new Map(inOrder(decisions).map((decision) => [decision.item, decision]));
}

/** Each segment's distinct corrections. The reviewer's correction of a text replaces the raters'. */
export function correctionsOf(round: RatingRound, items: Items): string[][] {
  const last = lastDecisions(round);
  const decided = [...last.values()].filter(({ correction }) => correction);
  const offered = currentEntries(round).filter(({ item }) => !last.get(item)?.correction);
  const all = Array.from({ length: segmentCount(items.bed) }, () => new Set<string>());
  for (const { item: id, correction = '' } of [...decided, ...offered]) {
    const [item, text] = [items.byId.get(id), correction.trim()];
    if (!item || text === '' || text === item.translation.trim()) continue;
    for (const { segment } of item.places) all[segment].add(text);
  }
  return all.map((own) => [...own]);
}

/** Gives a segment's translations that all their raters gave the best rating, and nobody turned down. */
function faultlessFinder(round: RatingRound, items: Items): (segment: number) => string[] {
  const best = round.plan.scale.at(-1)?.label;
  const last = lastDecisions(round);
  const rated = currentEntries(round).filter(({ value }) => value !== null);
  const ratings = groupBy(rated, ({ item }) => item);
  return (segment) =>
    [...new Set(items.systems.map((system) => items.grid[system][segment]))]
      .filter(({ id }) => ratings.get(id)?.every(({ value }) => value === best))
      .filter(({ id }) => last.get(id)?.verdict !== 'rejected')
      .flatMap(({ translation }) => (translation.trim() === '' ? [] : translation));
}

export interface CorrectionSet extends Pick<Study, 'settings'> {
  /** With the set. It has only `segments`, since one without a reference cannot be scored. */
  bed: TestBed;
  segments: number[];
}

/**
 * Adds the set "corrections". A segment without one has its first reference there or, without
 * that, its faultless translations, as a post-editor would have left them.
 */
export function withCorrections(
  { settings }: Pick<Study, 'settings'>,
  round: RatingRound,
  items: Items,
): CorrectionSet {
  const { bed } = items;
  const kept = bed.references.filter((column) => !isOurs(column));
  const faultless = faultlessFinder(round, items);
  const lines = correctionsOf(round, items).map((own, segment) => {
    if (own.length > 0) return own;
    const [first] = kept.flatMap((column) => column.lines[segment] ?? []);
    return first === undefined ? faultless(segment) : [first];
  });
  const width = lines.reduce((most, { length }) => Math.max(most, length), 0);
  const columns = Array.from({ length: width }, (_, at): Column<string | null> => ({
    name: `${CORRECTIONS}-${at + 1}`,
    lines: lines.map((own) => own[at] ?? null),
  }));
  const segments = [...lines.keys()].filter((segment) => lines[segment].length > 0);
  const part = <Text>({ name, lines: all }: Column<Text>): Column<Text> => ({
    name,
    lines: segments.map((segment) => all[segment]),
  });
  const references = [...kept, ...columns];
  const set = { name: CORRECTIONS, references: columns.map(({ name }) => name) };
  const others = settings.referenceSets.filter((one) => !isOurs(one));
  return {
    segments,
    bed:
      segments.length === lines.length
        ? { ...bed, references }
        : { systems: bed.systems.map(part), references: references.map(part) },
    settings: { ...settings, referenceSets: [...others, set] },
  };
}

// Corrections as a set of references.
import { CotejoError } from '../base/errors.ts';
import { segmentCount, type Column } from '../model/testbed.ts';
import type { Study } from '../storage/study.ts';
import { currentEntries } from './entries.ts';
import type { Items } from './items.ts';
import type { RatingRound } from './round.ts';

export const CORRECTIONS = 'corrections';

function isOurs({ name }: { name: string }): boolean {
  return new RegExp(`^${CORRECTIONS}(-\\d+)?$`).test(name);
}

/** Each segment's distinct corrections. The reviewer's correction of a text replaces the raters'. */
export function correctionsOf(review: RatingRound, items: Items): string[][] {
  const decisions = review.decisions.toSorted((a, b) => a.at - b.at);
  const last = new Map(decisions.map((decision) => [decision.item, decision]));
  const decided = [...last.values()].filter(({ correction }) => correction);
  const offered = currentEntries(review).filter(({ item }) => !last.get(item)?.correction);
  const all = Array.from({ length: segmentCount(items.bed) }, () => new Set<string>());
  for (const { item: id, correction = '' } of [...decided, ...offered]) {
    const [item, text] = [items.byId.get(id), correction.trim()];
    if (!item || text === '' || text === item.translation.trim()) continue;
    for (const { segment } of item.places) all[segment].add(text);
  }
  return all.map((own) => [...own]);
}

/** Adds them as the set "corrections". A segment without one keeps its first reference there. */
export function withCorrections(
  { settings }: Study,
  review: RatingRound,
  items: Items,
): Pick<Study, 'bed' | 'settings'> {
  const { bed } = items;
  const kept = bed.references.filter((column) => !isOurs(column));
  const lines = correctionsOf(review, items).map((own, segment) => {
    const [first] = kept.flatMap((column) => column.lines[segment] ?? []);
    if (own.length > 0 || first !== undefined) return own.length > 0 ? own : [first];
    throw new CotejoError(
      'bad-input',
      `Segment ${segment + 1} has neither a correction nor a reference, and a set needs one for ` +
        'every segment. Correct it, or download the ratings, which hold the corrections.',
    );
  });
  const width = lines.reduce((most, { length }) => Math.max(most, length), 0);
  const columns = Array.from({ length: width }, (_, at): Column<string | null> => ({
    name: `${CORRECTIONS}-${at + 1}`,
    lines: lines.map((own) => own[at] ?? null),
  }));
  const set = { name: CORRECTIONS, references: columns.map(({ name }) => name) };
  const others = settings.referenceSets.filter((one) => !isOurs(one));
  return {
    bed: { ...bed, references: [...kept, ...columns] },
    settings: { ...settings, referenceSets: [...others, set] },
  };
}

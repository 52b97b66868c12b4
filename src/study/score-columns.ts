// Columns of outside scores as the user has described them.
import { groupBy } from '../base/memo.ts';
import type { Part } from '../model/draft.ts';
import { knownDirection, metricIn } from '../model/outside.ts';
import type { Corrections } from './corrections.ts';

/** "COMET" for "COMET (ours)", and "Quality" for "Quality, vendor". */
function stemOf(name: string): string {
  return metricIn(name) ?? /[\p{L}\p{N}]+/u.exec(name)?.[0] ?? name;
}

/** Columns that each hold one system's scores, under names that differ only by that, are one metric. */
function joinMetrics(scores: Part[], { parts }: Corrections): void {
  const isAlone = (part: Part): boolean =>
    scores.every((other) => other === part || other.name !== part.name);
  const unnamed = scores.filter((part) => !parts[part.key]?.name && isAlone(part));
  for (const group of groupBy(unnamed, ({ name }) => stemOf(name).toLowerCase()).values()) {
    const name = stemOf(group[0].name);
    const joined = [...new Set([...group, ...scores.filter((part) => part.name === name)])];
    const isAssigned = group.some(({ key }) => parts[key]?.owner);
    if (
      isAssigned &&
      joined.length > 1 &&
      new Set(joined.map(({ system }) => system)).size === joined.length
    ) {
      for (const part of group) part.name = name;
    }
  }
}

/** Gives each column its system, its metric and, where that is known, its direction. */
export function settleScores(parts: Part[], corrections: Corrections): void {
  const scores = parts.filter(({ role }) => role === 'score');
  for (const part of scores) {
    const owner = corrections.parts[part.key]?.owner;
    if (owner)
      part.system = parts.find(({ key, role }) => key === owner && role === 'system')?.name;
  }
  joinMetrics(scores, corrections);
  for (const [name, columns] of groupBy(scores, (part) => part.name)) {
    const [said] = columns.flatMap(({ key }) => corrections.parts[key]?.higherIsBetter ?? []);
    const [found] = columns.flatMap((part) => part.higherIsBetter ?? []);
    for (const part of columns) part.higherIsBetter = said ?? found ?? knownDirection(name);
  }
}

// Every type of a metric at once, for its breakdown.
import { HITS, IN_OUTPUT, IN_REFERENCE, ROW, TYPE } from '../../runtime/kernels/bags.ts';
import type { TypedComparison } from './comparison.ts';
import type { Structures } from './structures.ts';

/** Sums over segments, each against its best reference. Only a reference's types are scored. */
export interface TypeSums {
  score: number;
  scored: number;
  matched: number;
  inOutput: number;
  inReference: number;
}

export function noSums(): TypeSums {
  return { score: 0, scored: 0, matched: 0, inOutput: 0, inReference: 0 };
}

/** For each system, the sums of each type. They follow the rules of the option `type`. */
export function typeSums(
  structures: Structures,
  comparison: TypedComparison,
): Map<string, TypeSums>[] {
  const { batch } = structures;
  const { starts, items, types } = structures.overlaps(comparison);
  const bySystem = Array.from({ length: batch.systems }, () => new Map<string, TypeSums>());
  const overlapAt = (at: number): number =>
    items[at + HITS] / (items[at + IN_OUTPUT] + items[at + IN_REFERENCE] - items[at + HITS]);
  const meritAt = (at: number): number => (items[at + IN_REFERENCE] > 0 ? overlapAt(at) : -1);

  batch.statistics(0, 'ignore', (_, { row, references }) => {
    const found = new Map<number, number>();
    for (const r of references) {
      const pair = row * batch.references + r;
      for (let at = starts[pair]; at < starts[pair + 1]; at += ROW) {
        const best = found.get(items[at + TYPE]);
        if (best === undefined || meritAt(at) > meritAt(best)) found.set(items[at + TYPE], at);
      }
    }
    const system = bySystem[row % batch.systems];
    for (const [type, best] of found) {
      const sums = system.get(types[type]) ?? noSums();
      sums.score += 100 * overlapAt(best);
      if (meritAt(best) >= 0) sums.scored++;
      sums.matched += items[best + HITS];
      sums.inOutput += items[best + IN_OUTPUT];
      sums.inReference += items[best + IN_REFERENCE];
      system.set(types[type], sums);
    }
  });
  return bySystem;
}

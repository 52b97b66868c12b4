import { beyondChance } from './observed.ts';
import { NO_PAIRS, type Counted, type Estimate } from './tally.ts';

/** The categories that two raters gave one item. */
export type Cell = readonly [first: number, second: number];

export function itemCount(cells: Counted<unknown>): number {
  return cells.reduce((sum, { items }) => sum + items, 0);
}

/**
 * Cohen's kappa (1960), over the items that both raters rated. Chance is from each one's own shares.
 *
 * @example (yes,yes) × 20, (yes,no) × 5, (no,yes) × 10, (no,no) × 15 give 0.4
 */
export function cohenKappa(cells: Counted<Cell>): Estimate {
  const total = itemCount(cells);
  if (total === 0) return NO_PAIRS;
  const firsts = new Map<number, number>();
  for (const { kind, items } of cells) firsts.set(kind[0], (firsts.get(kind[0]) ?? 0) + items);
  let alike = 0;
  let byChance = 0;
  for (const { kind, items } of cells) {
    if (kind[0] === kind[1]) alike += items;
    byChance += items * (firsts.get(kind[1]) ?? 0);
  }
  return beyondChance(alike / total, byChance / total ** 2);
}

/** Light's (1971) mean over pairs of raters. Here a pair counts by the items that it shares. */
export function meanKappa(pairs: readonly { kappa: Estimate; items: number }[]): Estimate {
  let sum = 0;
  let total = 0;
  for (const { kappa, items } of pairs) {
    if (typeof kappa !== 'number') continue;
    sum += items * kappa;
    total += items;
  }
  return total > 0 ? sum / total : (pairs.at(0)?.kappa ?? NO_PAIRS);
}

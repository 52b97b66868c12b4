import quickselect from 'quickselect';
import { criticalValue, normalTail, studentTail } from './distributions.ts';

export type Interval = [low: number, high: number];

/** With fewer segments or documents, the bootstrap understates how much scores vary. */
export const FEW_UNITS = 30;

/** The share to leave outside a percentile interval over few units: Hesterberg's (2015) expansion. */
export function expandedAlpha(alpha: number, units: number): number {
  if (units >= FEW_UNITS || units < 2) return alpha;
  const critical = criticalValue(alpha, (t) => studentTail(t, units - 1));
  return normalTail(critical * Math.sqrt(units / (units - 1)));
}

/** The percentile interval, with a share `alpha` of the values outside it. NaNs are left out. */
export function percentileInterval(values: Float64Array, alpha: number): Interval | null {
  const known: number[] = [];
  for (let i = 0; i < values.length; i++) if (!Number.isNaN(values[i])) known.push(values[i]);
  if (known.length === 0) return null;
  const tail = Math.floor((known.length * alpha) / 2);
  const atRank = (rank: number): number => {
    quickselect(known, rank);
    return known[rank];
  };
  return [atRank(tail), atRank(known.length - 1 - tail)];
}

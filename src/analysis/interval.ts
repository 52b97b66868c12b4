import quickselect from 'quickselect';

export type Interval = [low: number, high: number];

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

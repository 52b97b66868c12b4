// Correlation coefficients. Each is null for under three points, or where one side never varies.
import { countsBelow, jointOrder, ranked, type Ranked } from './ranks.ts';

export const COEFFICIENTS = ['pearson', 'spearman', 'kendall'] as const;
export type Coefficient = (typeof COEFFICIENTS)[number];
export type Coefficients = Record<Coefficient, number | null>;

const FEWEST_POINTS = 3;

export function eachCoefficient<T>(
  make: (coefficient: Coefficient, index: number) => T,
): Record<Coefficient, T> {
  const [pearson, spearman, kendall] = COEFFICIENTS.map(make);
  return { pearson, spearman, kendall };
}

export function mean(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum / values.length;
}

function varies(values: ArrayLike<number>): boolean {
  for (let i = 1; i < values.length; i++) if (values[i] !== values[0]) return true;
  return false;
}

function withinOne(value: number): number {
  return Math.max(-1, Math.min(1, value));
}

/** @example pearson([1, 2, 3], [1, 3, 2]) // 0.5 */
export function pearson(x: ArrayLike<number>, y: ArrayLike<number>): number | null {
  if (x.length < FEWEST_POINTS || !varies(x) || !varies(y)) return null;
  const [xMean, yMean] = [mean(x), mean(y)];
  let products = 0;
  let xSquares = 0;
  let ySquares = 0;
  for (let i = 0; i < x.length; i++) {
    products += (x[i] - xMean) * (y[i] - yMean);
    xSquares += (x[i] - xMean) ** 2;
    ySquares += (y[i] - yMean) ** 2;
  }
  const r = products / Math.sqrt(xSquares * ySquares);
  return Number.isFinite(r) ? withinOne(r) : null;
}

/** Ties share the mean of their ranks. */
function meanRanks(values: Ranked): number[] {
  const below = countsBelow(values);
  const ranks: number[] = [];
  for (const rank of values.ranks) ranks.push((below[rank] + below[rank + 1] + 1) / 2);
  return ranks;
}

function pairsAmong(count: number): number {
  return (count * (count - 1)) / 2;
}

function tiedPairs(values: Ranked): number {
  const below = countsBelow(values);
  let pairs = 0;
  for (let i = 1; i < below.length; i++) pairs += pairsAmong(below[i] - below[i - 1]);
  return pairs;
}

/** Tau-b in O(n log n), after Knight (1966): in order of x, each inversion of y is discordant. */
function kendall(x: Ranked, y: Ranked): number {
  const order = jointOrder(x, y);
  // A Fenwick tree of how many points so far have each y.
  const seen = new Array<number>(y.distinct.length + 1).fill(0);
  let discordant = 0;
  let jointTies = 0;
  for (let i = 0, run = 0; i < order.length; i++) {
    const [point, last] = [order[i], order[Math.max(0, i - 1)]];
    const isRepeat = i > 0 && x.ranks[point] === x.ranks[last] && y.ranks[point] === y.ranks[last];
    run = isRepeat ? run + 1 : 0;
    jointTies += run;
    discordant += i;
    for (let at = y.ranks[point] + 1; at > 0; at -= at & -at) discordant -= seen[at];
    for (let at = y.ranks[point] + 1; at < seen.length; at += at & -at) seen[at]++;
  }
  const [pairs, xTies, yTies] = [pairsAmong(order.length), tiedPairs(x), tiedPairs(y)];
  const surplus = pairs - xTies - yTies + jointTies - 2 * discordant;
  return withinOne(surplus / Math.sqrt((pairs - xTies) * (pairs - yTies)));
}

export function coefficients(
  x: ArrayLike<number>,
  y: ArrayLike<number>,
  [xRanked, yRanked] = [ranked(x), ranked(y)],
): Coefficients {
  const spearman = pearson(meanRanks(xRanked), meanRanks(yRanked));
  if (spearman === null) return eachCoefficient(() => null);
  return { pearson: pearson(x, y), spearman, kendall: kendall(xRanked, yRanked) };
}

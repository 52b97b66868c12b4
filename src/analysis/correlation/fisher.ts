import type { Interval } from '../interval.ts';
import type { Coefficient } from './coefficients.ts';

/** The variance of atanh(r), as a number over n less a number: Fieller, Hartley and Pearson (1957). */
const VARIANCES: Record<Coefficient, [number, number]> = {
  pearson: [1, 3],
  spearman: [1.06, 3],
  kendall: [0.437, 4],
};

/** For a coefficient over independent points. */
export function fisherInterval(
  coefficient: Coefficient,
  value: number | null,
  points: number,
  critical: number,
): Interval | null {
  const [numerator, lost] = VARIANCES[coefficient];
  if (value === null || points <= lost) return null;
  const reach = critical * Math.sqrt(numerator / (points - lost));
  return [Math.tanh(Math.atanh(value) - reach), Math.tanh(Math.atanh(value) + reach)];
}

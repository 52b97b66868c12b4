import type { Interval } from '../interval.ts';
import type { Coefficient } from './coefficients.ts';

/** The variance of atanh(r), as a number over n less a number: Fieller, Hartley and Pearson (1957). */
const VARIANCES: Record<Coefficient, [number, number]> = {
  pearson: [1, 3],
  spearman: [1.06, 3],
  kendall: [0.437, 4],
};

/** The chance that a standard normal value is within ±z, by the series φ(z)·Σ z²ᵏ⁺¹ / (2k + 1)!!. */
function normalCoverage(z: number): number {
  let sum = 0;
  for (let term = z, k = 3; sum + term > sum; term *= (z * z) / k, k += 2) sum += term;
  return sum * Math.exp((-z * z) / 2) * Math.sqrt(2 / Math.PI);
}

/** @example criticalValue(0.05) // 1.959964 */
export function criticalValue(alpha: number): number {
  let [low, high] = [0, 9];
  while (high - low > 1e-12) {
    const middle = (low + high) / 2;
    if (normalCoverage(middle) < 1 - alpha) low = middle;
    else high = middle;
  }
  return low;
}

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

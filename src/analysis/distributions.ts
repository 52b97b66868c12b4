// Two-sided tails of the normal distribution and of Student's.

/** Tails are found as 1 less a sum, whose rounding hides anything smaller. */
const SMALLEST_TAIL = 1e-12;
/** With more degrees of freedom the tail is a little lighter, so stopping here errs on the safe side. */
const MOST_DEGREES = 1000;

/** The chance of a standard normal value beyond ±z, by the series φ(z)·Σ z²ᵏ⁺¹ / (2k + 1)!!. */
export function normalTail(z: number): number {
  if (z > 8) return SMALLEST_TAIL;
  let sum = 0;
  for (let term = z, k = 3; sum + term > sum; term *= (z * z) / k, k += 2) sum += term;
  return Math.max(SMALLEST_TAIL, 1 - sum * Math.exp((-z * z) / 2) * Math.sqrt(2 / Math.PI));
}

/** The same for Student's t, by the finite series in cos θ (Abramowitz and Stegun, 26.7.3-4). */
export function studentTail(t: number, degrees: number): number {
  const freedom = Math.min(degrees, MOST_DEGREES);
  const angle = Math.atan(t / Math.sqrt(freedom));
  const cosine = Math.cos(angle);
  const isOdd = freedom % 2 === 1;
  let sum = 0;
  for (let power = Number(isOdd), term = cosine ** power; power < freedom - 1; power += 2) {
    sum += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  const within = Math.sin(angle) * sum;
  return Math.max(SMALLEST_TAIL, 1 - (isOdd ? (2 / Math.PI) * (angle + within) : within));
}

/** @example criticalValue(0.05) // 1.959964 */
export function criticalValue(alpha: number, tail = normalTail): number {
  let [low, high] = [0, 1000];
  while (high - low > 1e-12) {
    const middle = (low + high) / 2;
    if (tail(middle) > alpha) low = middle;
    else high = middle;
  }
  return low;
}

/**
 * Holm's step-down adjustment (1979): the k-th smallest of m p-values is multiplied by m − k + 1,
 * and none falls below an earlier one. A null is a test that could not be made, and does not count.
 *
 * @example holm([0.01, 0.04, 0.03]) // [0.03, 0.06, 0.06]
 */
export function holm(values: readonly (number | null)[]): (number | null)[] {
  const made = values.flatMap((p, index) => (p === null ? [] : [{ p, index }]));
  const adjusted: (number | null)[] = values.map(() => null);
  let highest = 0;
  made
    .sort((a, b) => a.p - b.p)
    .forEach(({ p, index }, smaller) => {
      highest = Math.max(highest, Math.min(1, p * (made.length - smaller)));
      adjusted[index] = highest;
    });
  return adjusted;
}

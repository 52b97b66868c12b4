import type { MeasuredMetric } from '../metrics/measurements.ts';

const NO_SCORE = 'n/a';

/** Rounds as Python and Perl print, an exact tie to the even digit, so that figures match theirs. */
export function formatNumber(value: number | null, digits: number): string {
  if (value === null) return NO_SCORE;
  const exact = value.toFixed(digits + 40);
  const tiesDown = /[02468]\.?50{39}$/.test(exact);
  const text = tiesDown ? exact.slice(0, -40).replace(/\.$/, '') : value.toFixed(digits);
  return Number(text) === 0 ? text.replace('-', '') : text;
}

/** Scores that do not run to 100, as NIST's and many outside ones, need more decimals. */
export function digitsFor({
  range,
  higherIsBetter,
}: Pick<MeasuredMetric, 'range' | 'higherIsBetter'>): number {
  return range[0] === null || (range[1] === null && higherIsBetter) ? 4 : 2;
}

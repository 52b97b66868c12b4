// Scores that other tools made.
import { CotejoError } from '../errors.ts';
import type { OutsideScores } from './testbed.ts';

const LOWER_IS_BETTER = /metric[-_ ]?x(?:[-_]?\d\d)?(?:[-_]qe)?/i;
const HIGHER_IS_BETTER =
  /(?:x-?)?comet(?:[-_ ]?(?:kiwi|qe|da))?(?:[-_]?\d\d(?!\d))?|bleurt(?:-20)?|bert[-_ ]?score|yisi(?:-\d)?/i;

/** The well-known metric that a header or a file's name mentions, as it is written there. */
export function metricIn(name: string): string | undefined {
  return (LOWER_IS_BETTER.exec(name) ?? HIGHER_IS_BETTER.exec(name))?.[0];
}

/** Whether higher is better, for a well-known metric. */
export function knownDirection(name: string): boolean | undefined {
  return metricIn(name) === undefined ? undefined : !LOWER_IS_BETTER.test(name);
}

export function directedScores(
  outside: readonly OutsideScores[] = [],
  lowerIsBetter: readonly string[] = [],
): OutsideScores[] {
  const names = outside.map(({ name }) => name);
  if (!Array.isArray(lowerIsBetter) || lowerIsBetter.some((name) => !names.includes(name))) {
    throw new CotejoError(
      'bad-option',
      `lowerIsBetter must list outside scores by name. There are: ${names.join(', ') || 'none'}.`,
    );
  }
  return outside.map((scores) =>
    lowerIsBetter.includes(scores.name) ? { ...scores, higherIsBetter: false } : scores,
  );
}

/** Null for a cell that says "no score", and NaN for one that is no number. */
export function parseScore(cell: string): number | null {
  const text = cell.trim().replace('−', '-');
  if (/^(|-|n\/?a|#n\/a|nan|none|null)$/i.test(text)) return null;
  const isNumber = /^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?\s?%?$/i.test(text);
  const value = isNumber ? parseFloat(text.replace(',', '.')) : NaN;
  return Number.isFinite(value) ? value : NaN;
}

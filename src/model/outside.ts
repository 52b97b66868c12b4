// Scores that other tools made.
import { CotejoError } from '../base/errors.ts';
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

export interface Directions {
  /** The outside scores that rise with quality, by name. COMET, BLEURT, BERTScore and YiSi are known to. */
  higherIsBetter?: readonly string[];
  /** Those that fall. MetricX is known to. */
  lowerIsBetter?: readonly string[];
}

export function directedScores(
  outside: readonly OutsideScores[] = [],
  { higherIsBetter: rising = [], lowerIsBetter: falling = [] }: Directions,
): Required<OutsideScores>[] {
  const names = outside.map(({ name }) => name);
  for (const [option, listed] of Object.entries({
    higherIsBetter: rising,
    lowerIsBetter: falling,
  })) {
    if (Array.isArray(listed) && listed.every((name) => names.includes(name))) continue;
    throw new CotejoError(
      'bad-option',
      `${option} must list outside scores by name. There are: ${names.join(', ') || 'none'}.`,
    );
  }
  return outside.map(({ name, systems, higherIsBetter: known }) => {
    const [rises, falls] = [rising.includes(name), falling.includes(name)];
    const higherIsBetter = rises === falls ? (rises ? undefined : known) : rises;
    if (higherIsBetter !== undefined) return { name, systems, higherIsBetter };
    throw new CotejoError('bad-input', `Say which way the scores of "${name}" run.`, {
      remedy: { higherIsBetter: name, lowerIsBetter: name },
    });
  });
}

/** Null for a cell that says "no score", and NaN for one that is no number. */
export function parseScore(cell: string): number | null {
  const text = cell.trim().replace('−', '-');
  if (/^(|-|n\/?a|#n\/a|nan|none|null)$/i.test(text)) return null;
  const isNumber = /^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?\s?%?$/i.test(text);
  const value = isNumber ? parseFloat(text.replace(',', '.')) : NaN;
  return Number.isFinite(value) ? value : NaN;
}

// The sentences that say how scores were made and tested.
import type { CompareResult } from '../analysis/compare-result.ts';
import { FEW_UNITS } from '../analysis/interval.ts';
import { SEGMENT, type Resampling } from '../analysis/resampling-options.ts';
import { listed, plural } from '../base/wording.ts';
import type { MeasuredMetric } from '../metrics/measurements.ts';

export type Described = Omit<MeasuredMetric, 'formula' | 'statistics'>;
type Drawn = Resampling & { resampleBy?: string };

export function signatureNote({ key, signature, higherIsBetter, unavailable }: Described): string {
  if (unavailable) return `${key}: not available`;
  return `${key}: ${signature}${higherIsBetter ? '' : ' (lower is better)'}`;
}

export function drawsNote({ resamples, seed, resampleBy = SEGMENT }: Drawn): string {
  const unit = resampleBy === SEGMENT ? '' : ` by ${resampleBy}`;
  return `${plural(resamples, 'resample')}${unit}, seed ${seed}`;
}

export function intervalNote(drawn: Drawn): string {
  const percent = Number((100 * (1 - drawn.alpha)).toPrecision(10));
  return `In brackets: ${percent}% bootstrap intervals (${drawsNote(drawn)}).`;
}

/** `parts` are the slices or test sets whose tests are shown too. */
export function testNote(
  result: CompareResult,
  parts: readonly Pick<CompareResult, 'comparisons'>[] = [],
): string {
  const { exact, alpha } = result;
  const ran = [result, ...parts]
    .flatMap(({ comparisons }) => comparisons)
    .filter((one) => one.test);
  if (ran.length === 0) return 'No test ran.';
  const swapped = [
    ...new Set(ran.filter(({ test }) => test !== 'bootstrap').map(({ metric }) => metric)),
  ];
  const few = `${listed(swapped)} ${swapped.length > 1 ? 'have' : 'has'} under ${FEW_UNITS} ${result.resampleBy}s`;
  const bootstrap = `Paired bootstrap${swapped.length > 0 ? ` (randomisation where ${few})` : ''}`;
  const swaps = exact && parts.length === 0 ? 'Exact randomisation' : 'Approximate randomisation';
  const name = ran.some(({ test }) => test === 'bootstrap') ? bootstrap : swaps;
  const family = parts.length > 0 ? 'metric and column' : 'metric';
  return `${name}, two-sided, with Holm's correction for each ${family}; significant at ${alpha}.`;
}

/** Enough decimals that the smallest possible p-value does not look like 0. */
export function pValueDigits(resamples: number): number {
  return Math.max(4, Math.ceil(Math.log10(resamples)));
}

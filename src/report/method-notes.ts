// The sentences that say how scores were made and tested.
import type { CompareResult } from '../analysis/compare-result.ts';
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
  const { test, exact, alpha } = result;
  const ran = [result, ...parts]
    .flatMap(({ comparisons }) => comparisons)
    .filter((one) => one.test);
  if (ran.length === 0) return 'No test ran.';
  const swaps = exact ? 'Exact randomisation' : 'Approximate randomisation';
  const others = [...new Set(ran.filter((one) => one.test !== test).map(({ metric }) => metric))];
  const mixed = `Paired bootstrap (randomisation where ${listed(others)} ${others.length > 1 ? 'have' : 'has'} under 30 ${result.resampleBy}s)`;
  const name = others.length > 0 ? mixed : test === 'bootstrap' ? 'Paired bootstrap' : swaps;
  const family = parts.length > 0 ? 'metric and column' : 'metric';
  return `${name}, two-sided, with Holm's correction for each ${family}; significant at ${alpha}.`;
}

/** Enough decimals that the smallest possible p-value does not look like 0. */
export function pValueDigits(resamples: number): number {
  return Math.max(4, Math.ceil(Math.log10(resamples)));
}

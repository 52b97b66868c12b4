// Conditions on results, for continuous integration. Each gives a message for every failure.
import { totalScore, type Measurements } from '../metrics/measurements.ts';
import type { CompareResult } from './compare-result.ts';
import { findMeasured } from './find-measured.ts';
import { refuseOption } from './resampling-options.ts';

export interface Limit {
  /** May be left out where there is only one. */
  metric?: string;
  kind: 'min' | 'max';
  value: number;
}

/** A perfect or a round score may come out a few last digits short. */
const ROUNDING = 1e-9;

function shown(value: number): number {
  return Number(value.toPrecision(6));
}

/** Every system but the baseline must keep within every limit. No score is a failure. */
export function limitFailures(
  measurements: Measurements,
  limits: readonly Limit[],
  baseline?: string,
): string[] {
  const { systems, metrics } = measurements;
  return limits.flatMap(({ metric: name, kind, value }) => {
    if (name === undefined && metrics.length > 1) {
      refuseOption(`Name the metric of each limit, as in --${kind} ${metrics[0].key}=${value}.`);
    }
    const metric = name === undefined ? metrics[0] : findMeasured(measurements, name);
    const { key, higherIsBetter } = metric;
    if (higherIsBetter !== (kind === 'min')) {
      const [better, flag] = higherIsBetter ? ['Higher', 'min'] : ['Lower', 'max'];
      refuseOption(`${better} is better for ${key}, so its limit is --${flag}, not --${kind}.`);
    }
    return systems.flatMap((system, index) => {
      if (system === baseline && systems.length > 1) return [];
      const score = totalScore(metric, index);
      if (score === null) return `${system} has no ${key} score to hold to the limit of ${value}.`;
      if ((higherIsBetter ? value - score : score - value) <= ROUNDING) return [];
      const side = higherIsBetter ? 'below the minimum' : 'above the maximum';
      return `${system} has ${key} ${shown(score) === value ? score : shown(score)}, ${side} of ${value}.`;
    });
  });
}

/** No system may be significantly worse than the baseline. No score is a failure. */
export function lossFailures({ comparisons, baseline }: CompareResult): string[] {
  if (comparisons.length === 0) {
    refuseOption(`There is no system to compare with the baseline ${baseline}. Give another.`);
  }
  return comparisons.flatMap(({ metric, a, b, difference, pAdjusted, better }) => {
    if (difference === null || pAdjusted === null) {
      return `${a} cannot be compared with ${b} on ${metric}, as a score is missing.`;
    }
    if (better !== b) return [];
    const figures = `by ${shown(Math.abs(difference))}, adjusted p = ${pAdjusted.toPrecision(2)}`;
    return `${a} is significantly worse than ${b} on ${metric} (${figures}).`;
  });
}

import type { CompareResult, TestOptions } from './analysis/compare.ts';
import { measure, type MeasureOptions } from './engine/measure.ts';
import { bedOf, type Input } from './testbed/input.ts';
import { segmentCount } from './testbed/testbed.ts';

export interface CompareOptions extends MeasureOptions, TestOptions {}

/** Scores the systems, and tests which differences between them are more than chance. */
export async function compare(input: Input, options: CompareOptions = {}): Promise<CompareResult> {
  const bed = bedOf(input);
  const { compareMeasurements, planComparison } = await import('./analysis/compare.ts');
  const unfiltered = { ...options, segments: undefined };
  // A mistake in the options should not wait for the scoring.
  const systems = bed.systems.map(({ name }) => name);
  planComparison({ systems, segments: segmentCount(bed) }, unfiltered);
  return compareMeasurements(await measure(bed, options), unfiltered);
}

import type { CompareResult, TestOptions } from '../analysis/compare.ts';
import type { Worded } from '../base/notices.ts';
import { measure, type MeasureOptions } from '../metrics/engine/measure.ts';
import { bedOf, type Input } from './input.ts';
import { checkOptionNames, MEASURING, RESAMPLING } from './options.ts';
import { published } from './results.ts';

export interface CompareOptions extends MeasureOptions, TestOptions {}

/** Scores the systems, and tests which differences between them are more than chance. */
export async function compare(
  input: Input,
  options: CompareOptions = {},
): Promise<Worded<CompareResult>> {
  checkOptionNames('compare', options, [
    ...MEASURING,
    ...RESAMPLING,
    'resampleBy',
    'by',
    'test',
    'baseline',
  ]);
  const bed = bedOf(input);
  const { checkComparison, compareMeasurements } = await import('../analysis/compare.ts');
  checkComparison(bed, options);
  return published(await compareMeasurements(await measure(bed, options), options));
}

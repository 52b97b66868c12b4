// The options of a comparison: checked, and with their defaults.
import { CotejoError } from '../base/errors.ts';
import { plural } from '../base/wording.ts';
import type { MeasuredMetric, Measurements } from '../metrics/measurements.ts';
import { findColumn, sliceColumns, slicesOf } from '../model/slices.ts';
import { segmentCount, type Column, type TestBed } from '../model/testbed.ts';
import type { WorkOptions } from '../runtime/progress.ts';
import { FEW_UNITS } from './interval.ts';
import { trialCount, type Pair } from './paired-tests.ts';
import {
  TESTS,
  USUAL_RESAMPLES,
  checkFilter,
  refuseOption,
  resamplingOf,
  type PairedTest,
  type Resampling,
  type DrawingOptions,
} from './resampling-options.ts';
import { countedSegments, resampledColumn } from './units.ts';

export interface TestOptions extends DrawingOptions {
  /** By default the paired bootstrap, and randomisation under 30 segments or documents. */
  test?: PairedTest;
  /** The system to compare each of the others with. By default every pair is compared. */
  baseline?: string;
  /** Also take each value of this column on its own, such as each "domain". */
  by?: string;
}

export interface ComparisonOptions extends TestOptions, WorkOptions {
  /** Only these segments, counting from 0. */
  segments?: ArrayLike<number>;
}

export interface Plan extends Resampling {
  test?: PairedTest;
  pairs: Pair[];
  systems: string[];
  segments: readonly number[];
  /** Whether the smallest p-values come from a fitted tail. */
  extrapolate: boolean;
  /** The column whose groups are resampled, and the one whose groups are compared apart. */
  drawn?: Column;
  sliced?: Column;
}

const RESAMPLES_PER_PAIR = 200;
/** Past this, counting alone would cost the fourth power of the number of systems. */
const MANY_PAIRS = 300;
const RESAMPLES_FOR_MANY = 2000;
const MOST_SYSTEMS = { everyPair: 200, baseline: 2000 };
/** Each takes eight bytes. */
const MOST_RESAMPLED_SCORES = 1e8;

function pairsOf(systems: string[], baseline: string | undefined): Pair[] {
  const most = MOST_SYSTEMS[baseline == null ? 'everyPair' : 'baseline'];
  if (systems.length > most) {
    const found = `and there are ${systems.length.toLocaleString('en')}`;
    throw baseline == null
      ? new CotejoError(
          'too-large',
          `Every pair is compared for up to ${most} systems, ${found}. Compare them with a baseline.`,
          { remedy: { baseline: true } },
        )
      : new CotejoError('too-large', `A comparison takes ${plural(most, 'system')}, ${found}.`);
  }
  const places = [...systems.keys()];
  if (baseline == null) return places.flatMap((a) => places.slice(a + 1).map((b): Pair => [a, b]));
  const b = systems.indexOf(baseline);
  if (b < 0) {
    refuseOption(`The baseline "${baseline}" is not a system. Choose from ${systems.join(', ')}.`);
  }
  return places.filter((a) => a !== b).map((a) => [a, b]);
}

export function planComparison(
  measurements: Pick<Measurements, 'systems' | 'segments' | 'columns'>,
  options: ComparisonOptions,
  pairs = pairsOf(measurements.systems, options.baseline),
): Plan {
  const { systems, columns = [] } = measurements;
  const { test, by, segments = [...Array(measurements.segments).keys()] } = options;
  if (test != null && !TESTS.includes(test)) refuseOption(`test must be ${TESTS.join(' or ')}.`);
  checkFilter(options.segments, measurements.segments);
  const extrapolate = pairs.length > MANY_PAIRS;
  const usual = Math.max(USUAL_RESAMPLES, RESAMPLES_PER_PAIR * pairs.length);
  const resampling = resamplingOf(options, extrapolate ? RESAMPLES_FOR_MANY : usual);
  if (resampling.resamples * systems.length > MOST_RESAMPLED_SCORES) {
    const most = Math.floor(MOST_RESAMPLED_SCORES / systems.length);
    const limit = `${plural(systems.length, 'system')} can have ${plural(most, 'resample')}`;
    throw new CotejoError('too-large', `${limit} at most. Ask for fewer.`);
  }
  return {
    ...{ ...resampling, test, pairs, systems, extrapolate, segments: Array.from(segments) },
    drawn: resampledColumn(measurements, options.resampleBy),
    sliced: by == null ? undefined : findColumn(columns, by),
  };
}

/** A mistake in the options should not wait for the scoring. */
export function checkComparison(bed: TestBed, options: TestOptions): Resampling {
  const systems = bed.systems.map(({ name }) => name);
  const described = { systems, segments: segmentCount(bed), columns: sliceColumns(bed) };
  return planComparison(described, { ...options, segments: undefined });
}

/** One metric on one set of segments. */
export interface Trial {
  metric: MeasuredMetric;
  /** The segments that count for it. */
  segments: readonly number[];
  /** How many segments or groups are drawn from. */
  units: number;
  test: PairedTest;
  swaps: number;
}

export function testFor({ test }: Plan, units: number): PairedTest {
  return test ?? (units < FEW_UNITS ? 'randomization' : 'bootstrap');
}

export function trialOf(metric: MeasuredMetric, plan: Plan, chosen: readonly number[]): Trial {
  const segments = countedSegments(metric, chosen);
  const units = plan.drawn ? slicesOf(plan.drawn, segments).size : segments.length;
  const test = testFor(plan, units);
  const isSwapped = test === 'randomization' && plan.pairs.length > 0;
  return {
    metric,
    segments,
    units,
    test,
    swaps: isSwapped ? trialCount(units, plan.resamples) : 0,
  };
}

import { CotejoError } from '../base/errors.ts';

export const MAX_RESAMPLES = 1_000_000;
export const MAX_SEED = 2 ** 32 - 1;
export const USUAL_RESAMPLES = 1000;
export const DEFAULT_SEED = 12345;
export const DEFAULT_ALPHA = 0.05;
export const SEGMENT = 'segment';

export const TESTS = ['bootstrap', 'randomization'] as const;
export type PairedTest = (typeof TESTS)[number];

export interface ResamplingOptions {
  /** By default 1,000, or 200 for each pair of systems if that is more; 2,000 past 300 pairs. */
  resamples?: number;
  /** The same seed gives the same result on every machine. By default 12345. */
  seed?: number;
  /** The level of the tests. Intervals cover 1 − alpha. By default 0.05. */
  alpha?: number;
}

export interface DrawingOptions extends ResamplingOptions {
  /** "segment", the default, or a column whose groups are drawn whole, such as "document". */
  resampleBy?: string;
}

export type Resampling = Required<ResamplingOptions>;

export function refuseOption(message: string): never {
  throw new CotejoError('bad-option', message);
}

function checkWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  refuseOption(`${name} must be a whole number from ${least} to ${most.toLocaleString('en')}.`);
}

export function resamplingOf(options: ResamplingOptions, usual = USUAL_RESAMPLES): Resampling {
  const { resamples = usual, seed = DEFAULT_SEED, alpha = DEFAULT_ALPHA } = options;
  checkWhole('resamples', resamples, 1, MAX_RESAMPLES);
  checkWhole('seed', seed, 0, MAX_SEED);
  if (typeof alpha !== 'number' || !(alpha > 0 && alpha < 1)) {
    refuseOption('alpha must be a number between 0 and 1, such as 0.05.');
  }
  return { resamples, seed, alpha };
}

/** Refuses a filter that lists something other than the indexes of segments. */
export function checkFilter(filter: ArrayLike<number> | undefined, segments: number): void {
  if (filter === undefined) return;
  const isIndex = (index: number): boolean =>
    Number.isInteger(index) && index >= 0 && index < segments;
  if (typeof filter?.length !== 'number' || !Array.from(filter).every(isIndex)) {
    refuseOption(`segments must be a list of indexes, from 0 to ${segments - 1}.`);
  }
}

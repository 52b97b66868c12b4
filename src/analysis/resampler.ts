// Has resamples summed by the kernel, run by run, and applies a metric's formula to the sums.
import { pacer, type Pause } from '../base/pacing.ts';
import { CORE } from '../metrics/engine/core.ts';
import type { Formula } from '../metrics/metric.ts';
import type { Draws } from '../runtime/kernels/resampling.ts';
import type { WorkOptions } from '../runtime/progress.ts';
import { Runner } from '../runtime/runner.ts';
import { joinDigits, type FixedPoint } from './fixed-point.ts';

/** Roughly, the kernel's multiplications in a millisecond. */
export const PRODUCTS_PER_MS = 2e7;
const PRODUCTS_PER_RUN = 30 * PRODUCTS_PER_MS;
/** Every run copies the digits, which must cost little beside multiplying them. */
const SHORTEST_RUN = 128;
const LONGEST_RUN = 2048;
const RESAMPLES_PER_PAUSE = 32;

export function splitDraws(draws: Draws, size: number): Draws[] {
  return Array.from({ length: Math.ceil(draws.count / size) }, (_, run) => ({
    ...draws,
    first: draws.first + run * size,
    count: Math.min(size, draws.count - run * size),
  }));
}

/** Each table's part of a vector of sums. */
export function partsOf(sums: Float64Array, width: number): Float64Array[] {
  return Array.from({ length: sums.length / width }, (_, table) =>
    sums.subarray(table * width, (table + 1) * width),
  );
}

export class Resampler {
  readonly pause: Pause;
  readonly runner: Runner<typeof CORE.jobs>;

  /** `advance` hears of every resample that is done. */
  constructor(
    options: WorkOptions,
    expectedMs: number,
    readonly advance: (resamples: number) => void,
  ) {
    this.pause = pacer(options.signal);
    this.runner = new Runner(CORE, options, expectedMs);
  }

  /** Shows `visit` each table's sums in each resample. The resamples come in no fixed order. */
  async each(
    statistics: FixedPoint,
    width: number,
    draws: Draws,
    visit: (sums: Float64Array[], resample: number) => void,
  ): Promise<void> {
    const { digits, rows, segments } = statistics;
    const fitting = 64 * Math.floor(PRODUCTS_PER_RUN / (64 * (digits.length + 32 * segments)));
    const runs = splitDraws(draws, Math.min(LONGEST_RUN, Math.max(SHORTEST_RUN, fitting)));
    const sums = new Float64Array(statistics.totals.length);
    const parts = partsOf(sums, width);
    await this.runner.each(runs, async (run) => {
      const digitSums = await this.runner.run('resampledSums', { digits, rows, segments }, run);
      for (let i = 0; i < run.count; i++) {
        if (i % RESAMPLES_PER_PAUSE === 0) await this.pause();
        joinDigits(statistics, digitSums, i, sums);
        visit(parts, run.first + i);
      }
      this.advance(run.count);
    });
  }

  /** Each table's score in each bootstrap resample, or NaN where it has none. */
  async bootstrap(
    statistics: FixedPoint,
    formula: Formula,
    { seed, resamples }: { seed: number; resamples: number },
  ): Promise<Float64Array[]> {
    const { width } = formula;
    const scores = partsOf(statistics.totals, width).map(() => new Float64Array(resamples));
    const draws: Draws = { scheme: 'with-replacement', seed, first: 0, count: resamples };
    await this.each(statistics, width, draws, (sums, resample) => {
      for (let table = 0; table < sums.length; table++) {
        scores[table][resample] = formula.score(sums[table]) ?? NaN;
      }
    });
    return scores;
  }
}

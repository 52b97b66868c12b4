import { readdirSync } from 'node:fs';
import { toFixedPoint } from '../../src/analysis/fixed-point.ts';
import { Resampler } from '../../src/analysis/resampler.ts';
import { meanStatistics } from '../../src/metrics/measurements.ts';
import { MEAN } from '../../src/metrics/metric.ts';
import { sharedLines, sharedPath } from './shared.ts';

/** A metric whose segment scores are given, one list for each system. */
export function givenMetric(key, scores, more = {}) {
  return {
    key,
    label: key,
    description: '',
    higherIsBetter: true,
    range: [null, null],
    signature: key,
    formula: MEAN,
    statistics: scores.map(meanStatistics),
    ...more,
  };
}

/** Systems are called A, B, C and so on. */
export function measurementsOf(...metrics) {
  const [{ statistics, formula }] = metrics;
  return {
    systems: statistics.map((_, system) => String.fromCharCode(65 + system)),
    segments: statistics[0].length / formula.width,
    metrics,
    notices: [],
  };
}

/** Uniform numbers from 0 to 1, the same on every run. */
export function seeded(seed: number) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

export function sharedBed(bed: string) {
  const columns = (folder) =>
    readdirSync(sharedPath('beds', bed, folder)).map((file) => ({
      name: file.replace(/\.txt$/, ''),
      lines: sharedLines('beds', bed, folder, file),
    }));
  return { systems: columns('systems'), references: columns('refs') };
}

/** The sums of the rows in each resample. */
export async function sumsOf(rows, scheme, count, { first = 0, seed = 7 } = {}) {
  const resampler = new Resampler({ workers: 0 }, 0, () => {});
  const width = rows[0].length;
  const fixed = await toFixedPoint(
    [Float64Array.from(rows.flat())],
    width,
    undefined,
    resampler.pause,
  );
  const found = [];
  await resampler.each(fixed, width, { scheme, seed, first, count }, ([sums], resample) => {
    found[resample - first] = [...sums];
  });
  return found;
}

/** Summing the identity matrix shows the weights themselves. */
export function weightsOf(segments, ...rest) {
  const identity = Array.from({ length: segments }, (_, i) =>
    Array.from({ length: segments }, (_, j) => Number(i === j)),
  );
  return sumsOf(identity, ...rest);
}

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holm } from '../../src/analysis/holm.ts';
import { percentileInterval } from '../../src/analysis/interval.ts';
import { sumsOf, weightsOf } from '../support/measurements.ts';

const total = (values) => values.reduce((a, b) => a + b, 0);

test('sums equal plain weighted sums, for counts and for fractions of any size', async () => {
  const value = fc.oneof(
    fc.integer({ min: 0, max: 100_000 }),
    fc.double({ min: -1e6, max: 1e6, noNaN: true }),
    fc.constantFrom(0, 1 / 3, 32767, 32768, -32768),
  );
  const table = fc.integer({ min: 1, max: 5 }).chain((width) =>
    fc.array(fc.array(value, { minLength: width, maxLength: width }), {
      minLength: 1,
      maxLength: 40,
    }),
  );
  const scheme = fc.constantFrom('with-replacement', 'coin-flips');
  await fc.assert(
    fc.asyncProperty(table, scheme, fc.integer({ min: 1, max: 70 }), async (rows, how, count) => {
      const weights = await weightsOf(rows.length, how, count);
      const errors = (await sumsOf(rows, how, count)).flatMap((sums, resample) =>
        sums.map((sum, column) => {
          const plain = total(rows.map((row, i) => weights[resample][i] * row[column]));
          const size = Math.max(1e-200, ...rows.map((row) => Math.abs(row[column])));
          return Math.abs(sum - plain) / size;
        }),
      );
      expect(Math.max(...errors)).toBeLessThan(1e-13);
    }),
  );
});

test('sums stay exact past 32 bits', async () => {
  const rows = Array.from({ length: 100_001 }, () => [32767, -32767, 1]);
  for (const sums of await sumsOf(rows, 'with-replacement', 5)) {
    expect(sums).toEqual([32767 * 100_001, -32767 * 100_001, 100_001]);
  }
});

test('a bootstrap resample is a multinomial draw of every segment', async () => {
  const weights = await weightsOf(11, 'with-replacement', 20_000);
  expect(new Set(weights.map(total))).toEqual(new Set([11]));
  for (let segment = 0; segment < 11; segment++) {
    const absent = weights.filter((row) => row[segment] === 0).length / weights.length;
    expect(Math.abs(absent - (10 / 11) ** 11)).toBeLessThan(0.012);
  }
});

test('coin flips are fair and independent, also past the 64th segment', async () => {
  const flips = await weightsOf(70, 'coin-flips', 10_000);
  for (const [a, b] of [
    [0, 1],
    [0, 64],
    [63, 64],
    [5, 69],
  ]) {
    const both = flips.filter((row) => row[a] && row[b]).length / flips.length;
    expect(Math.abs(both - 0.25)).toBeLessThan(0.015);
  }
});

test('a resample depends on its number and the seed alone', async () => {
  const whole = await weightsOf(20, 'with-replacement', 100);
  expect(await weightsOf(20, 'with-replacement', 30, { first: 70 })).toEqual(whole.slice(70));
  expect(await weightsOf(20, 'with-replacement', 100, { seed: 8 })).not.toEqual(whole);
});

test("Holm's correction steps down, never falls, and skips tests that were not made", () => {
  // As R's p.adjust(c(.01, .04, .03, .005, .5), "holm") is defined.
  const adjusted = holm([0.01, 0.04, null, 0.03, 0.005, 0.5]);
  expect(adjusted.map((p) => p && Number(p.toFixed(10)))).toEqual([
    0.04,
    0.09,
    null,
    0.09,
    0.025,
    0.5,
  ]);
  expect(holm([0.6, 0.7])).toEqual([1, 1]);
});

test('an interval leaves a fortieth of the values beyond each end', () => {
  const values = Float64Array.from({ length: 1001 }, (_, i) => (i < 1000 ? (i * 7) % 1000 : NaN));
  expect(percentileInterval(values, 0.05)).toEqual([25, 974]);
  expect(percentileInterval(Float64Array.of(NaN), 0.05)).toBeNull();
});

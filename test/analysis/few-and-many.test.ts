import { expect, test } from 'vitest';
import { compareMeasurements } from '../../src/analysis/compare.ts';
import { criticalValue, normalTail, studentTail } from '../../src/analysis/distributions.ts';
import { compare } from '../../src/index.ts';
import { givenMetric, measurementsOf, seeded } from '../support/measurements.ts';

const random = seeded(11);
const noise = (length, shift = 0) => Array.from({ length }, () => shift + random() + random());
const compared = (scores, options) =>
  compareMeasurements(measurementsOf(givenMetric('m', scores)), options);

test.each([
  [1, 0.05, 12.706],
  [2, 0.01, 9.925],
  [9, 0.05, 2.262],
  [29, 0.001, 3.659],
  [120, 0.001, 3.373],
])(
  "Student's t with %i degrees of freedom is as in the printed tables",
  (degrees, alpha, value) => {
    expect(criticalValue(alpha, (t) => studentTail(t, degrees))).toBeCloseTo(value, 2);
  },
);

test('the normal tail holds far out', () => {
  expect(normalTail(5) / 5.733e-7).toBeCloseTo(1, 3);
});

test('the default test is randomisation up to 29 segments', async () => {
  expect((await compared([noise(29), noise(29)])).test).toBe('randomization');
  expect((await compared([noise(30), noise(30)])).test).toBe('bootstrap');
});

test('on eight segments, the default test and interval keep their levels', async () => {
  let [rejected, covered] = [0, 0];
  for (let seed = 0; seed < 600; seed++) {
    const { comparisons, systems } = await compared([noise(8), noise(8)], { seed, resamples: 500 });
    const [low, high] = systems[0].scores.m.interval;
    if (comparisons[0].better) rejected++;
    if (low <= 1 && 1 <= high) covered++;
  }
  expect(rejected / 600).toBeLessThan(0.07);
  expect(covered / 600).toBeGreaterThan(0.92);
});

test.each([
  ['bootstrap', 60],
  ['randomization', 25],
])('among 26 systems, %s finds the one that differs', async (how, segments) => {
  const scores = Array.from({ length: 26 }, (_, system) => noise(segments, system === 0 ? 2 : 0));
  const { comparisons, resamples, test: used } = await compared(scores);
  expect([used, resamples]).toEqual([how, 2000]);
  expect(comparisons.flatMap(({ better }) => better ?? [])).toEqual(Array(25).fill('A'));
});

test('too many systems are refused before they are scored', async () => {
  const hypotheses = Object.fromEntries(Array.from({ length: 201 }, (_, i) => [`s${i}`, 'a']));
  const options = { metrics: ['no such metric'] };
  await expect(compare([{ hypotheses, references: ['a'] }], options)).rejects.toThrow(
    /up to 200 systems/,
  );
});

test('where no test ran, the result says so', async () => {
  const records = [0, 1].map((i) => ({
    hypotheses: { a: 'rest', b: 'rest now' },
    references: ['rest'],
    scores: { comet: { a: i ? 0.5 : null, b: i ? null : 0.9 } },
  }));
  const { comparisons, systems, warnings } = await compare(records, { metrics: [] });
  expect(comparisons).toMatchObject([{ p: null, test: null, better: null, segments: 0 }]);
  expect(systems.map(({ scores }) => scores.comet.cluster)).toEqual([null, null]);
  expect(warnings).toContainEqual(expect.stringMatching(/No test ran on comet for a and b/));
});

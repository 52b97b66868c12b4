import { describe, expect, test } from 'vitest';
import { correlateMeasurements } from '../../src/analysis/correlate.ts';
import { score } from '../../src/index.ts';
import { cotejo } from '../support/cli.ts';
import { givenMetric, measurementsOf, seeded, sharedBed } from '../support/measurements.ts';
import { hasShared, sharedLines, sharedPath } from '../support/shared.ts';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Soft pairwise accuracy as its paper defines it, with `signs` as the permutations. */
function softAccuracy(metric, human, signs) {
  const gaps = [];
  for (let a = 0; a < human.length; a++) {
    for (let b = a + 1; b < human.length; b++) {
      const shared = [...human[a].keys()].filter(
        (i) => human[a][i] !== null && human[b][i] !== null,
      );
      const [first, second] = [metric, human].map((scores) => {
        const lead = (flips) =>
          shared.reduce((sum, i) => sum + (flips?.[i] ?? 1) * (scores[a][i] - scores[b][i]), 0);
        const observed = lead();
        return mean(signs.map((flips) => Number(lead(flips) >= observed - 1e-9)));
      });
      gaps.push(Math.abs(first - second));
    }
  }
  return 1 - mean(gaps);
}

const evaluated = async (scores, human, more, options) =>
  (await correlateMeasurements(measurementsOf(givenMetric('m', scores, more)), human, options))
    .metrics.m;

test('soft pairwise accuracy approaches its value over every permutation', async () => {
  const random = seeded(2);
  const table = (value) =>
    Array.from({ length: 4 }, (_, s) => Array.from({ length: 10 }, () => value(s)));
  const human = table((s) => (random() < 0.1 ? null : Math.round(3 * random() + s / 3)));
  const scores = table((s) => random() + s / 8);
  const every = Array.from({ length: 1024 }, (_, n) =>
    Array.from({ length: 10 }, (_, i) => ((n >> i) & 1 ? -1 : 1)),
  );
  const errors = scores.map((own) => own.map((value) => -value));
  const options = { resamples: 20_000 };
  const expected = expect.closeTo(softAccuracy(scores, human, every), 2);
  expect((await evaluated(scores, human, {}, options)).softPairwiseAccuracy).toEqual(expected);
  expect(
    (await evaluated(errors, human, { higherIsBetter: false }, options)).softPairwiseAccuracy,
  ).toEqual(expected);
});

test("accuracy pools the pairs that people tell apart, and a metric's tie counts half", async () => {
  // Segment 1: right, right, tied. Segment 2: people tie A and B, and both other pairs are wrong. Segment 3: right.
  const scores = [
    [3, 1, 2],
    [2, 2, 1],
    [2, 3, 0],
  ];
  const human = [
    [9, 5, 2],
    [8, 5, 1],
    [7, 1, null],
  ];
  expect((await evaluated(scores, human)).accuracy).toBeCloseTo(3.5 / 6, 12);
  expect((await evaluated(scores, human, { higherIsBetter: false })).accuracy).toBeCloseTo(
    2.5 / 6,
    12,
  );
  expect(await evaluated([scores[0]], [human[0]])).toMatchObject({
    accuracy: null,
    softPairwiseAccuracy: null,
  });
});

describe.skipIf(!hasShared)('on a public bed', () => {
  test('soft pairwise accuracy is that of a simple implementation', async () => {
    const name = 'wmt21-en-de-mqm';
    const { systems } = await score(sharedBed(name), { metrics: ['chrf'], segments: true });
    const scores = systems.map((system) => system.scores.chrf.segments);
    const human = scores.map((own) => own.map(() => null));
    const [header, ...rows] = sharedLines('beds', name, 'human.tsv').map((row) => row.split('\t'));
    for (const row of rows) {
      const cell = (column) => row[header.indexOf(column)];
      human[systems.findIndex((one) => one.name === cell('system'))][cell('segment') - 1] = Number(
        cell('score'),
      );
    }
    const random = seeded(8);
    const signs = Array.from({ length: 1000 }, () =>
      scores[0].map(() => (random() < 0.5 ? -1 : 1)),
    );
    const { stdout } = await cotejo([
      'correlate',
      sharedPath('beds', name),
      '-m',
      'chrf',
      '--format',
      'json',
    ]);
    const found = JSON.parse(stdout).metrics.chrf.softPairwiseAccuracy;
    expect(Math.abs(found - softAccuracy(scores, human, signs))).toBeLessThan(0.01);
  });
});

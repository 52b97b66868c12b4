import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { agree } from '../../src/index.ts';
import fixture from '../fixtures/agreement.json';
import { cotejo } from '../support/cli.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

const QUICK = { resamples: 1 };
// prettier-ignore
const EXAMPLE = [[4, 4, 4], [4, 4, 3], [4, 3, 1], [1, 1, 2]];

function expectFigures(actual, expected) {
  for (const [name, value] of Object.entries<number>(expected)) {
    expect(Math.abs((actual[name] ?? NaN) - value), name).toBeLessThan(1e-9);
  }
}

function itemsOf({ ratings }) {
  return ratings.split(' ').map((item) => [...item].map((one) => (one === '-' ? null : +one)));
}

test('the worked example', async () => {
  const labels = EXAMPLE.map((item) => item.map((n) => ['DANG', 'nons', 'Mean', 'CCOR'][n - 1]));
  const { overall, dangerous } = await agree(labels);
  expect(overall.mean).toBeCloseTo(2.9167, 4);
  expect(overall.majority).toEqual({ CCOR: 0.5, MEAN: 0, NONS: 0, DANG: 0.25 });
  expect(overall.noAgreement).toBe(0.25);
  expect(overall.fullAgreement).toBe(0.25);
  expect(overall.pairAgreement).toBeCloseTo(0.4167, 4);
  expect(overall.fleissKappa).toBeCloseTo(0.1064, 4);
  expect(overall.gwetAc1).toBeCloseTo(0.2544, 4);
  expect(dangerous.map(({ segment }) => segment)).toEqual(['3', '4']);
  expect((await agree(EXAMPLE)).overall.gwetAc1).toBe(overall.gwetAc1);
});

test.each(fixture.cases)('matches irrCAC and krippendorff: $name', async (known) => {
  const scale = Array.from({ length: known.categories }, (_, at) => at + 1);
  const { overall, raterPairs } = await agree(itemsOf(known), { scale, ...QUICK });
  expectFigures(overall, known.figures);
  expect(raterPairs[0]).toMatchObject({ a: 'rater-1', b: 'rater-2' });
  expectFigures(raterPairs[0], { cohenKappa: known.cohenOfFirstTwo });
});

test("a bootstrap interval is near irrCAC's analytic one", async () => {
  const known = fixture.cases[1];
  const { overall } = await agree(itemsOf(known), { resamples: 4000 });
  overall.intervals.fleissKappa!.forEach((end, at) => {
    expect(Math.abs(end - known.fleissInterval[at])).toBeLessThan(0.01);
  });
});

describe.skipIf(!hasShared)('the severities of biomqm-en-es-2rounds', () => {
  const bed = sharedPath('beds/biomqm-en-es-2rounds');
  const run = async (...words) =>
    JSON.parse((await cotejo(['agree', ...words, '--format', 'json', '--resamples', '1'])).stdout);

  test('match the peers, overall and for each system', async () => {
    const scale = ['critical', 'MAJOR', 'Minor', 'Neutral', 'None'];
    const result = await run(`${bed}/human.tsv`, '--column', 'severity', '--scale', ...scale);
    expectFigures(result.overall, fixture.bed.overall);
    expect(result.systems).toHaveLength(3);
    for (const system of result.systems) expectFigures(system, fixture.bed[system.name]);
  });

  test('need no scale, but for the figures that need an order', async () => {
    const { overall } = await run(bed, '--column', 'Severity');
    const { fleissKappa, gwetAc1, krippendorffAlpha } = fixture.bed.overall;
    expectFigures(overall, { fleissKappa, gwetAc1, krippendorffAlpha, ratings: 2994 });
    expect([overall.mean, overall.krippendorffOrdinal]).toEqual([null, null]);
    expect(overall.reasons.mean).toMatch(/Give the scale/);
  });
});

describe('an undefined coefficient is null, with the reason', () => {
  test('when every rating is the same', async () => {
    const same = Array(3).fill([4, 4, 4]);
    const { overall } = await agree(same);
    for (const name of ['fleissKappa', 'cohenKappa', 'krippendorffAlpha', 'krippendorffOrdinal']) {
      expect([overall[name], overall.intervals[name]]).toEqual([null, null]);
      expect(overall.reasons[name]).toMatch(/Every rating is the same/);
    }
    expect(overall.reasons.gwetAc1).toMatch(/Only one category/);
    expect(overall.fullAgreement).toBe(1);
    expect((await agree(same, { scale: [1, 2, 3, 4] })).overall.gwetAc1).toBe(1);
  });

  test('when no item has two ratings', async () => {
    const { overall, warnings } = await agree([[4], [null, 2]]);
    expect(overall).toMatchObject({
      fleissKappa: null,
      gwetAc1: null,
      fullAgreement: null,
      mean: 3,
    });
    expect(overall.reasons.krippendorffAlpha).toBe('No item has two ratings.');
    expect(warnings).toHaveLength(1);
  });
});

const RATINGS = fc.uniqueArray(
  fc.record({
    system: fc.constantFrom('a', 'b'),
    segment: fc.integer({ min: 1, max: 5 }),
    rater: fc.constantFrom('p', 'q', 'r'),
    score: fc.integer({ min: 1, max: 3 }),
  }),
  {
    minLength: 1,
    maxLength: 30,
    selector: ({ system, segment, rater }) => system + segment + rater,
  },
);

test('no figure is NaN or above 1, and none depends on the order or on repeats', () =>
  fc.assert(
    fc.asyncProperty(RATINGS, async (ratings) => {
      const { overall } = await agree(ratings, { resamples: 20 });
      const again = await agree([...ratings.toReversed(), ...ratings], { resamples: 20 });
      for (const [name, interval] of Object.entries(overall.intervals)) {
        expect(overall[name] === null).toBe(name in overall.reasons);
        if (overall[name] === null) continue;
        expect(overall[name]).toBeLessThanOrEqual(name === 'mean' ? 3 : 1 + 1e-12);
        expect(again.overall[name]).toBeCloseTo(overall[name], 12);
        if (interval) expect(again.overall.intervals[name][0]).toBeCloseTo(interval[0], 12);
      }
    }),
    { numRuns: 60 },
  ));

test('gives each system and group, and tests the differences', async () => {
  const scoreOf = { good: () => 4, twin: () => 4, poor: (segment) => 1 + (segment % 3) };
  const ratings = Object.entries(scoreOf).flatMap(([system, of]) =>
    Array.from({ length: 30 }, (_, at) => [
      { system, segment: at, rater: 'ana', group: 'translators', score: of(at) },
      { system, segment: at, rater: 'bo', group: 'nurses', score: 3 },
    ]).flat(),
  );
  const { systems, groups, comparisons } = await agree(ratings);
  expect(systems.map(({ mean }) => mean)).toEqual([3.5, 3.5, 2.5]);
  expect(systems[2].groups.map(({ name, mean }) => [name, mean])).toEqual([
    ['translators', 2],
    ['nurses', 3],
  ]);
  expect(groups.map(({ ratings }) => ratings)).toEqual([90, 90]);
  expect(comparisons[0]).toMatchObject({ a: 'good', b: 'twin', difference: 0, p: 1 });
  expect(comparisons[1]).toMatchObject({ b: 'poor', difference: 1, segments: 30 });
  expect(comparisons[1].pAdjusted).toBeCloseTo(3 / 1001, 12);
});

test('rankings give shares and kappa, whichever way round a pair was shown', async () => {
  const preferred = [
    ['x', 'x'],
    ['x', 'x'],
    ['y', 'y'],
    ['x', null],
  ];
  const { rankings, overall } = await agree(
    preferred.flatMap(([first, second], segment) => [
      { segment, rater: 1, a: 'x', b: 'y', preferred: first },
      { segment, rater: 2, a: 'y', b: 'x', preferred: second },
    ]),
  );
  expect(rankings!.pairs).toMatchObject([
    { a: 'x', b: 'y', prefersA: 5 / 8, prefersB: 2 / 8, tie: 1 / 8, difference: 3 / 8 },
  ]);
  // Pa = 3/4 and Pe = (25 + 4 + 1) / 64.
  expect(overall.fleissKappa).toBeCloseTo(18 / 34, 12);
});

test.each([
  [[], {}, /no ratings/],
  ['human.tsv', {}, /Give a list/],
  [[{ score: 4 }], {}, /Rating 1: give it as/],
  [[[4, {}]], {}, /a label, a number/],
  [[['CCOR', 'CCRO']], {}, /"CCRO" is not on the scale/],
  [[[1, 5]], { scale: [1, 2, 3] }, /"5" is not on the scale \(1, 2, 3\)/],
  [[[1]], { scale: ['a', 'A'] }, /has "A" twice/],
  [[{ segment: 1, rater: 1, a: 'x', b: 'y', preferred: 'z' }], {}, /prefers one of them/],
])('refuses %j', (input, options, message) =>
  expect(agree(input, options)).rejects.toThrow(message),
);

test('can be cancelled', () =>
  expect(agree(EXAMPLE, { signal: AbortSignal.abort() })).rejects.toMatchObject({
    code: 'aborted',
  }));

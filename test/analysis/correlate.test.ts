import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { correlateMeasurements, judgedOf, pointsOf } from '../../src/analysis/correlate.ts';
import { bootstrapPoints } from '../../src/analysis/correlation/bootstrap.ts';
import { COEFFICIENTS, coefficients } from '../../src/analysis/correlation/coefficients.ts';
import { Resampler } from '../../src/analysis/resampler.ts';
import scipy from '../fixtures/scipy.json';
import { givenMetric, measurementsOf, seeded, weightsOf } from '../support/measurements.ts';

const FEW = { resamples: 20 };
const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length;

function correlateOne(scores, human, options = FEW, more = {}) {
  return correlateMeasurements(measurementsOf(givenMetric('m', scores, more)), human, options);
}

test.each(scipy.cases)(
  "coefficients and Fisher's interval are SciPy's: $name",
  async (expected) => {
    const { segment, bySystem } = (await correlateOne([expected.x], [expected.y])).metrics.m;
    for (const name of COEFFICIENTS) {
      expect(segment[name]).toBeCloseTo(expected[name], 9);
      expect(bySystem.A.segment[name]).toBeCloseTo(expected[name], 9);
    }
    expect(bySystem.A.segment.intervals.pearson).toEqual(
      expected.fisher.map((end) => expect.closeTo(end, 9)),
    );
  },
);

test.each([
  [
    [1, 2],
    [1, 2],
  ],
  [
    [0.1, 0.1, 0.1],
    [1, 2, 3],
  ],
  [
    [1, 2, 3],
    [0, -0, 0],
  ],
  [[], []],
])('%j and %j have no correlation', (x, y) => {
  expect(coefficients(x, y)).toEqual({ pearson: null, spearman: null, kendall: null });
});

const tied = fc.integer({ min: -3, max: 6 }).map((value) => value / 3);

test("Kendall's tau-b equals counting every pair", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(tied, tied), { minLength: 3, maxLength: 40 }), (points) => {
      const signs = points.flatMap(([x, y]) =>
        points.map(([u, v]) => [Math.sign(x - u), Math.sign(y - v)]),
      );
      const moment = (a, b) => mean(signs.map((pair) => pair[a] * pair[b]));
      const tau = moment(0, 1) / Math.sqrt(moment(0, 0) * moment(1, 1));
      const { kendall } = coefficients(
        points.map(([x]) => x),
        points.map(([, y]) => y),
      );
      expect(kendall).toEqual(Number.isNaN(tau) ? null : expect.closeTo(tau, 12));
    }),
  );
});

test("the kernel's resamples equal correlating the drawn points", async () => {
  const point = fc.tuple(fc.oneof(tied, fc.integer({ min: 0, max: 99 })), tied, fc.nat(5));
  const weights = await weightsOf(6, 'with-replacement', 21);
  await fc.assert(
    fc.asyncProperty(fc.array(point, { minLength: 3, maxLength: 40 }), async (all) => {
      const column = (points, at) => points.map((one) => one[at]);
      const points = { metric: column(all, 0), human: column(all, 1), unit: column(all, 2) };
      const resampler = new Resampler({ workers: 0 }, 0, () => {});
      const { values, resampled } = await bootstrapPoints(
        points,
        6,
        { seed: 7, resamples: 21 },
        resampler,
      );
      fc.pre(values.pearson !== null);
      weights.forEach((times, resample) => {
        const drawn = all.flatMap((one) => Array(times[one[2]]).fill(one));
        const plain = coefficients(column(drawn, 0), column(drawn, 1));
        expect(COEFFICIENTS.map((name) => resampled[name][resample])).toEqual(
          COEFFICIENTS.map((name) => (plain[name] === null ? NaN : expect.closeTo(plain[name], 9))),
        );
      });
    }),
  );
});

test('tie-calibrated accuracy equals trying every threshold', async () => {
  const grid = (cell) =>
    fc.array(fc.array(cell, { minLength: 5, maxLength: 5 }), { minLength: 4, maxLength: 4 });
  const rating = fc.constantFrom(0, 0, 1, 2, null);
  await fc.assert(
    fc.asyncProperty(
      grid(fc.nat(6)),
      grid(rating),
      fc.boolean(),
      async (scores, human, higherIsBetter) => {
        const segments = [0, 1, 2, 3, 4]
          .map((at) =>
            [0, 1, 2, 3]
              .filter((system) => human[system][at] !== null)
              .map((system) => [scores[system][at], human[system][at]]),
          )
          .map((own) =>
            own.flatMap((a, i) =>
              own.slice(i + 1).map((b) => [(higherIsBetter ? 1 : -1) * (a[0] - b[0]), a[1] - b[1]]),
            ),
          )
          .filter((pairs) => pairs.length > 0);
        fc.pre(segments.length > 0);
        const accuracyAt = (epsilon) =>
          mean(
            segments.map((pairs) =>
              mean(
                pairs.map(([m, h]) =>
                  Number((Math.abs(m) <= epsilon ? 0 : Math.sign(m)) === Math.sign(h)),
                ),
              ),
            ),
          );
        const { tieCalibrated } = (
          await correlateOne(scores, human, { resamples: 1 }, { higherIsBetter })
        ).metrics.m;
        expect(tieCalibrated.accuracy).toBeCloseTo(
          Math.max(...[0, 1, 2, 3, 4, 5, 6].map(accuracyAt)),
          12,
        );
        expect(tieCalibrated.accuracy).toBeCloseTo(accuracyAt(tieCalibrated.epsilon), 12);
        expect(tieCalibrated.allTies).toBeCloseTo(accuracyAt(Infinity), 12);
      },
    ),
  );
});

test('a document or a system is scored and rated over the outputs that have both', async () => {
  const scores = [
    [1, 3, 5, null],
    [2, 2, 8, 8],
    [0, 0, 0, 0],
  ];
  const human = [
    [10, null, 30, 50],
    [null, null, 20, 20],
    [1, 1, 1, 1],
  ];
  const judged = judgedOf(human, { documents: ['x', 'x', 'y', 'y'] });
  const at = (grain) => pointsOf(givenMetric('m', scores), judged, grain);
  expect(at('segment').metric).toEqual([1, 5, 8, 8, 0, 0, 0, 0]);
  expect(at('document')).toMatchObject({ metric: [1, 5, 8, 0, 0], human: [10, 30, 20, 1, 1] });
  expect(at('system')).toMatchObject({ metric: [3, 8, 0], human: [20, 20, 1] });
  expect((await correlateOne(scores, human)).metrics.m.pairwiseAccuracy).toBe(2 / 3);
});

describe('on simulated ratings', () => {
  const random = seeded(9);
  const human = [0, 1, 2, 3, 4].map((system) =>
    Array.from({ length: 120 }, () => random() + system / 10),
  );
  const noisy = (noise, sign = 1) =>
    human.map((own) => own.map((rating) => sign * (rating + noise * random())));
  const close = noisy(0.5, -1);
  const measured = measurementsOf(
    givenMetric('far', noisy(3)),
    givenMetric('errors', close, { higherIsBetter: false }),
    givenMetric(
      'twin',
      close.map((own) => own.map((score) => -score)),
    ),
    givenMetric(
      'none',
      human.map((own) => own.map(() => null)),
    ),
  );
  const documents = human[0].map((_, segment) => `doc ${segment % 12}`);

  test('signs are kept, while the ranking and the tests allow for direction', async () => {
    const { metrics, ranking, baseline, comparisons } = await correlateMeasurements(
      measured,
      human,
      { documents },
    );
    expect([ranking, baseline]).toEqual([['errors', 'twin', 'far'], 'errors']);
    for (const level of ['segment', 'document', 'system']) {
      const { pearson, intervals } = metrics.errors[level];
      expect(pearson).toBeLessThan(-0.8);
      expect(intervals.pearson[0] < pearson && intervals.pearson[1] < 0).toBe(true);
    }
    expect(comparisons.filter(({ a }) => a === 'twin').map(({ p }) => p)).toEqual(Array(9).fill(1));
    expect(comparisons[0]).toMatchObject({
      a: 'far',
      level: 'segment',
      coefficient: 'pearson',
      p: 1 / 1001,
    });
    expect(comparisons[0].interval[1]).toBeLessThan(0);
    expect(metrics.none.segment).toMatchObject({
      pearson: null,
      points: 0,
      intervals: { kendall: null },
    });
  });

  test('copies of a system do not narrow the interval, as they share their sources', async () => {
    const [scores] = noisy(1);
    const intervalOf = async (copies) =>
      (await correlateOne(Array(copies).fill(scores), Array(copies).fill(human[0]), {})).metrics.m
        .segment.intervals.pearson;
    expect(await intervalOf(4)).toEqual((await intervalOf(1)).map((end) => expect.closeTo(end, 9)));
  });

  test('a filter equals a bed of those segments', async () => {
    const segments = [...documents.keys()].filter((segment) => segment % 5 > 1);
    const part = (own) => segments.map((segment) => own[segment]);
    const options = { ...FEW, search: true };
    const shares = noisy(0.5, 0.5);
    expect(await correlateOne(shares, human, { ...options, documents, segments })).toEqual(
      await correlateOne(shares.map(part), human.map(part), {
        ...options,
        documents: part(documents),
      }),
    );
    expect((await correlateOne(shares, human, { ...options, segments: [] })).ranking).toEqual([]);
  });

  test('workers change nothing, and the result is plain JSON', async () => {
    const run = (workers) =>
      correlateMeasurements(measured, human, { workers, documents, search: true, resamples: 101 });
    expect(JSON.parse(JSON.stringify(await run(2)))).toEqual(await run(0));
  });

  test('progress reaches its total, and work can be cancelled', async () => {
    let last;
    await correlateMeasurements(measured, human, {
      ...FEW,
      documents,
      onProgress: (step) => (last = step),
    });
    expect(last.done).toBe(last.total);
    const stop = new AbortController();
    const work = correlateMeasurements(measured, human, {
      signal: stop.signal,
      onProgress: ({ done }) => done > 1000 && stop.abort(),
    });
    await expect(work).rejects.toMatchObject({ code: 'aborted' });
  });
});

describe('the search', () => {
  const random = seeded(3);
  const draw = () => Array.from({ length: 200 }, random);
  const [meaning, grammar] = [draw(), draw()];
  const human = meaning.map((value, i) => 0.6 * value + 0.4 * grammar[i]);
  const search = async (metrics, options = {}, ratings = human) =>
    (
      await correlateMeasurements(measurementsOf(...metrics), [ratings], {
        ...FEW,
        search: true,
        ...options,
      })
    ).search;

  test('starts with the best, turns error rates, breaks ties by name and keeps only gains', async () => {
    const found = await search([
      givenMetric('noise', [draw()]),
      givenMetric('slips', [grammar.map((value) => 100 - 100 * value)], {
        id: 'slips',
        higherIsBetter: false,
      }),
      givenMetric('twin', [meaning]),
      givenMetric('meaning', [meaning]),
    ]);
    expect(found.steps.map(({ metric, kept }) => [metric, kept])).toEqual([
      ['meaning', true],
      ['twin', false],
      ['slips', true],
      ['noise', false],
    ]);
    expect(found.metric).toBe('ulc:members=meaning+slips');
    expect(found.fitted).toBeCloseTo(
      coefficients(
        meaning.map((value, i) => value + grammar[i]),
        human,
      ).pearson,
      12,
    );
    // Every fold finds the same set, so nothing was gained by seeing the ratings.
    expect(found.heldOut).toBeCloseTo(found.fitted, 12);
  });

  test('the held-out figure exposes a set that only fits noise', async () => {
    const noise = Array.from({ length: 60 }, (_, i) => givenMetric(`noise ${i}`, [draw()]));
    const { fitted, heldOut } = await search(noise);
    expect(fitted).toBeGreaterThan(0.25);
    expect(heldOut).toBeLessThan(0.14);
  });

  test('a metric cannot win by scoring a few rows, and rows that none scores are dropped', async () => {
    const sparse = givenMetric('sparse', [
      human.map((value, i) => (i > 0 && i < 6 ? value : null)),
    ]);
    const { steps, points } = await search([
      sparse,
      givenMetric('meaning', [meaning.with(0, null)]),
    ]);
    expect([steps[0].metric, points]).toEqual(['meaning', 199]);
  });

  test('folds keep documents whole', async () => {
    // One metric is right only in the first document, so a fold without that one cannot choose it.
    const documents = human.map((_, i) => String(i < 160 ? 0 : 1 + (i % 4)));
    const local = givenMetric('local', [human.map((value, i) => (i < 160 ? value : 1 - value))]);
    const { foldedBy, folds } = await search([local, givenMetric('grammar', [grammar])], {
      documents,
    });
    expect(foldedBy).toBe('document');
    expect(folds.map(({ members }) => members.includes('local'))).toEqual([
      false,
      true,
      true,
      true,
      true,
    ]);
  });

  test('without any correlation there is no set', async () => {
    const found = await search(
      [givenMetric('m', [meaning])],
      {},
      human.map(() => 1),
    );
    expect(found).toMatchObject({ members: [], metric: null, fitted: null, heldOut: null });
  });
});

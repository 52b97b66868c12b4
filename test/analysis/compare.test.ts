import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compareMeasurements } from '../../src/analysis/compare.ts';
import { compare, score } from '../../src/index.ts';
import { givenMetric, measurementsOf, seeded, sharedBed } from '../support/measurements.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

const TESTS = ['bootstrap', 'randomization'];
const WORDS = 'take one two tablets daily with water after meals rest'.split(' ');

function noisyRecords(count, noise, seed = 1) {
  const random = seeded(seed);
  const word = () => WORDS[Math.floor(random() * WORDS.length)];
  return Array.from({ length: count }, () => {
    const words = Array.from({ length: 4 + Math.floor(random() * 10) }, word);
    const garbled = (share) => words.map((right) => (random() < share ? word() : right)).join(' ');
    const hypotheses = Object.entries(noise).map(([name, share]) => [name, garbled(share)]);
    return { hypotheses: Object.fromEntries(hypotheses), references: [words.join(' ')] };
  });
}

describe.each(TESTS)('%s', (how) => {
  test('identical systems have p = 1', async () => {
    const records = noisyRecords(30, { a: 0.3 }).map(({ hypotheses: { a }, references }) => ({
      hypotheses: { a, b: a },
      references,
    }));
    const metrics = ['bleu', 'chrf', 'ter', 'nist', 'rouge-l'];
    const { comparisons } = await compare(records, { test: how, metrics });
    const same = {
      a: 'a',
      b: 'b',
      difference: 0,
      interval: [0, 0],
      p: 1,
      pAdjusted: 1,
      better: null,
      test: how,
      segments: 30,
    };
    expect(comparisons).toEqual(metrics.map((metric) => ({ metric, ...same })));
  });

  test('scores that differ only by rounding have p = 1', async () => {
    const scores = Array.from({ length: 40 }, (_, i) => 0.1 * i);
    const metric = givenMetric('m', [scores, scores.map((value) => value * (1 + 2 ** -50))]);
    const { comparisons } = await compareMeasurements(measurementsOf(metric), { test: how });
    expect(comparisons[0].p).toBe(1);
  });

  test('a true null is rejected about 5% of the time', async () => {
    const random = seeded(42);
    let rejected = 0;
    for (let seed = 0; seed < 1000; seed++) {
      const difficulty = Array.from({ length: 200 }, random);
      const system = () => difficulty.map((base) => base + random() ** 2);
      const measured = measurementsOf(givenMetric('m', [system(), system()]));
      const { comparisons } = await compareMeasurements(measured, {
        test: how,
        seed,
        resamples: 399,
      });
      if (comparisons[0].better) rejected++;
    }
    expect(rejected).toBeGreaterThan(32);
    expect(rejected).toBeLessThan(70);
  });

  test('the better system and the clusters allow for direction', async () => {
    const records = noisyRecords(200, { poor: 0.6, good: 0.1 });
    records.forEach(({ hypotheses }, i) => (hypotheses.alike = i > 0 ? hypotheses.good : 'rest'));
    const { comparisons, systems } = await compare(records, {
      test: how,
      metrics: ['chrf', 'ter'],
    });
    expect(comparisons.map(({ better }) => better)).toEqual([
      'good',
      'alike',
      null,
      'good',
      'alike',
      null,
    ]);
    expect([comparisons[0], comparisons[3]].map(({ difference }) => Math.sign(difference))).toEqual(
      [-1, 1],
    );
    for (const metric of ['chrf', 'ter']) {
      expect(systems.map(({ scores }) => scores[metric].cluster)).toEqual([2, 1, 1]);
      expect(systems.map(({ scores }) => scores[metric].rank)).toEqual([
        [3, 3],
        [1, 2],
        [1, 2],
      ]);
    }
  });

  test('workers change nothing', async () => {
    const records = noisyRecords(60, { a: 0.3, b: 0.35 });
    const options = { test: how, metrics: ['bleu', 'rouge-l'], resamples: 5000 };
    expect(await compare(records, { ...options, workers: 2 })).toEqual(
      await compare(records, { ...options, workers: 0 }),
    );
  });

  test('one segment proves nothing', async () => {
    const result = await compareMeasurements(measurementsOf(givenMetric('m', [[1], [9]])), {
      test: how,
    });
    expect(result.comparisons[0].p).toBe(1);
    expect(result.notices[0].message).toMatch(/only 1 segment .* no difference can be significant/);
  });
});

describe('exact enumeration', () => {
  test('randomisation equals scoring every swap of the texts', async () => {
    const records = noisyRecords(7, { a: 0.2, b: 0.5 });
    const metrics = ['bleu', 'ter', 'rouge-l'];
    const gaps = [];
    for (let swaps = 0; swaps < 2 ** 7; swaps++) {
      const swapped = records.map(({ hypotheses: { a, b }, references }, i) => ({
        hypotheses: (swaps >> i) & 1 ? { a: b, b: a } : { a, b },
        references,
      }));
      const [a, b] = (await score(swapped, { metrics })).systems;
      gaps.push(metrics.map((metric) => Math.abs(a.scores[metric].score - b.scores[metric].score)));
    }
    const { comparisons, exact } = await compare(records, { metrics, test: 'randomization' });
    expect(exact).toBe(true);
    expect(comparisons.map(({ p }) => p)).toEqual(
      metrics.map((_, m) => gaps.filter((gap) => gap[m] >= gaps[0][m] - 1e-9).length / 2 ** 7),
    );
  });

  test('random swaps approach the sign test, ties counted', async () => {
    const wins = Array.from({ length: 20 }, (_, i) => (i < 14 ? 0.1 : 0));
    const measured = measurementsOf(givenMetric('m', [wins, wins.map((win) => 0.1 - win)]));
    const result = await compareMeasurements(measured, {
      test: 'randomization',
      resamples: 100_000,
    });
    expect(result.exact).toBe(false);
    // 2 P(X ≥ 14) for X ~ Binomial(20, ½).
    expect(result.comparisons[0].p).toBeCloseTo((2 * 60_460) / 2 ** 20, 2);
  });

  test('the bootstrap approaches the share among all resamples', async () => {
    const gains = [3, -1, 2, 0, 1, -2];
    let extreme = 0;
    for (let draw = 0; draw < 6 ** 6; draw++) {
      const sum = gains.reduce((so, _, i) => so + gains[Math.floor(draw / 6 ** i) % 6], 0);
      if (Math.abs(sum - 3) >= 3) extreme++;
    }
    const measured = measurementsOf(givenMetric('m', [gains, gains.map(() => 0)]));
    const { comparisons } = await compareMeasurements(measured, {
      test: 'bootstrap',
      resamples: 200_000,
    });
    expect(comparisons[0].p).toBeCloseTo(extreme / 6 ** 6, 2);
  });
});

describe('options', () => {
  const random = seeded(5);
  const scores = Array.from({ length: 5 }, () => Array.from({ length: 50 }, random));
  const five = measurementsOf(givenMetric('m', scores));

  test('resamples grow with the pairs, and a baseline is always b', async () => {
    expect(await compareMeasurements(five)).toMatchObject({ resamples: 2000, baseline: null });
    const result = await compareMeasurements(five, { baseline: 'C' });
    expect(result.resamples).toBe(1000);
    expect(result.comparisons.map(({ a, b }) => a + b)).toEqual(['AC', 'BC', 'DC', 'EC']);
    expect(result.systems[0].scores.m.cluster).toBeNull();
  });

  test('too few resamples for any significance get a warning', async () => {
    expect((await compareMeasurements(five, { resamples: 100 })).notices[0].message).toMatch(
      /no difference can be/,
    );
  });

  test('another metric changes no figure', async () => {
    const both = measurementsOf(givenMetric('other', scores.toReversed()), ...five.metrics);
    expect((await compareMeasurements(both)).comparisons.slice(10)).toEqual(
      (await compareMeasurements(five)).comparisons,
    );
  });

  test('a filter equals a bed of those segments', async () => {
    const segments = [...scores[0].keys()].filter((i) => i % 3 > 0);
    const part = measurementsOf(
      givenMetric(
        'm',
        scores.map((row) => segments.map((i) => row[i])),
      ),
    );
    expect(await compareMeasurements(five, { segments })).toEqual(await compareMeasurements(part));
  });

  test.each(TESTS)('an empty filter gives nulls (%s)', async (how) => {
    const result = await compareMeasurements(five, { segments: [], test: how });
    expect(result.systems[0].scores.m).toMatchObject({ score: null, interval: null });
    expect(result.comparisons[0].p).toBeNull();
  });

  test('a system without scores is in no test and no cluster', async () => {
    const partial = givenMetric('m', [
      scores[0],
      scores[1].map(() => null),
      scores[2].with(0, null),
    ]);
    const { systems, comparisons } = await compareMeasurements(measurementsOf(partial));
    expect(systems.map(({ scores: { m } }) => m.cluster)).toEqual([1, null, 1]);
    expect(comparisons[0]).toMatchObject({
      difference: null,
      interval: null,
      p: null,
      pAdjusted: null,
    });
    expect(comparisons[1].pAdjusted).toBe(comparisons[1].p);
  });

  test('one system gets the interval that score gives', async () => {
    const records = noisyRecords(40, { only: 0.3 });
    const { systems, comparisons } = await compare(records);
    const { score: value, interval } = (await score(records, { interval: true })).systems[0].scores
      .bleu;
    expect(comparisons).toEqual([]);
    expect(systems[0].scores.bleu.interval).toEqual(interval);
    expect(interval[0] < value && value < interval[1]).toBe(true);
  });

  test.each([
    [{ baseline: 'Z' }, /"Z" is not a system. Choose from A, B/],
    [{ test: 't-test' }, /bootstrap or randomization/],
    [{ resamples: 0 }, /resamples must/],
    [{ seed: 1.5 }, /seed must/],
    [{ alpha: 5 }, /alpha must/],
    [{ segments: [50] }, /from 0 to 49/],
  ])('%j is refused', async (options, message) => {
    await expect(compareMeasurements(five, options)).rejects.toThrow(message);
  });

  test('progress reaches its total, and work can be cancelled', async () => {
    const seen = [];
    await compareMeasurements(five, {
      test: 'randomization',
      onProgress: (step) => seen.push(step),
    });
    expect(seen.at(-1)).toEqual({ stage: 'Resampling', done: 4000, total: 4000 });
    const stop = new AbortController();
    const onProgress = ({ done }) => done > 0 && stop.abort();
    const work = compareMeasurements(five, { resamples: 100_000, signal: stop.signal, onProgress });
    await expect(work).rejects.toMatchObject({ code: 'aborted' });
  });
});

describe.skipIf(!hasShared)('public beds', () => {
  const files = hasShared
    ? readdirSync(sharedPath('expected')).filter((name) => name.endsWith('.json'))
    : [];
  const withIntervals = files
    .map((file) => JSON.parse(readFileSync(sharedPath('expected', file), 'utf8')))
    .filter(({ metrics }) => metrics.bleu.bootstrap);

  test.each(withIntervals)("intervals on $bed are as wide as sacreBLEU's", async (expected) => {
    const { systems, references } = sharedBed(expected.bed);
    const named = (names) => (column) =>
      names.some((name) => name.replace(/^.*\/|\.txt$/g, '') === column.name);
    const bed = {
      systems: systems.filter(named([expected.system])),
      references: references.filter(named(expected.references)),
    };
    const metrics = Object.keys(expected.metrics).filter((key) => expected.metrics[key].bootstrap);
    const [{ scores }] = (await score(bed, { metrics, lang: expected.lang, interval: true }))
      .systems;
    for (const key of metrics) {
      const [low, high] = scores[key].interval;
      const { mean, half_width: halfWidth } = expected.metrics[key].bootstrap;
      expect(Math.abs((high - low) / 2 / halfWidth - 1), key).toBeLessThan(0.15);
      expect(low < mean && mean < high, key).toBe(true);
    }
  });

  test('the best and the worst TED system differ after correction', async () => {
    const { comparisons, systems, resamples } = await compare(sharedBed('ted-zh-en-mqm'), {
      metrics: ['bleu'],
    });
    const ranked = systems.toSorted((a, b) => b.scores.bleu.score - a.scores.bleu.score);
    const ends = [ranked[0].name, ranked[12].name];
    expect(resamples).toBe(200 * 78);
    expect(comparisons.find(({ a, b }) => ends.includes(a) && ends.includes(b)).better).toBe(
      ends[0],
    );
    expect(ranked[12].scores.bleu.cluster).toBeGreaterThan(1);
  });
});

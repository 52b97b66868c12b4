import { expect, test } from 'vitest';
import { compareMeasurements } from '../../src/analysis/compare.ts';
import { compare, correlate, score } from '../../src/index.ts';
import { givenMetric, measurementsOf, seeded } from '../support/measurements.ts';

const random = seeded(5);
const WORDS = 'take one two tablets daily with water after meals rest'.split(' ');
const word = () => WORDS[Math.floor(random() * WORDS.length)];
const RECORDS = Array.from({ length: 90 }, (_, i) => {
  const words = Array.from({ length: 8 }, word);
  const garbled = (share) => words.map((one) => (random() < share ? word() : one)).join(' ');
  const domain = ['news', 'social', 'speech'][i % 3];
  return {
    hypotheses: { a: garbled(domain === 'news' ? 0.1 : 0.5), b: garbled(0.3) },
    references: [words.join(' ')],
    labels: { domain },
    human: { a: random(), b: random() },
  };
});
const only = (...domains) => RECORDS.filter(({ labels }) => domains.includes(labels.domain));

test('a slice is scored and tested as that part alone is', async () => {
  const { slices } = await compare(RECORDS, { by: 'Domain' });
  const scored = await score(RECORDS, { by: 'domain', interval: true });
  expect(slices.map(({ value, segments }) => [value, segments])).toEqual([
    ['news', 30],
    ['social', 30],
    ['speech', 30],
  ]);
  for (const [at, slice] of slices.entries()) {
    const { systems, comparisons } = await compare(only(slice.value));
    expect(slice).toMatchObject({ systems, comparisons });
    expect(systems).toMatchObject(scored.slices[at].systems);
  }
  expect(slices.map(({ comparisons }) => comparisons[1].better)).toEqual(['a', 'b', 'b']);
});

test.each([score, compare, correlate])(
  'a filter gives what those segments alone give',
  async (call) => {
    const { filter, ...result } = await call(RECORDS, { where: { domain: ['news', 'SPEECH'] } });
    expect(result).toEqual(await call(only('news', 'speech')));
    expect(filter).toBe('domain = news or speech (60 of 90 segments)');
  },
);

test.each([
  [{ by: 'genre' }, 'Choose from domain'],
  [{ where: { domain: 'sport' } }, 'Choose from news, social, speech'],
  [{ resampleBy: 'document' }, 'No column "document"'],
  [{ where: 'news' }, 'where must name columns'],
])('%j is refused', (options, words) => expect(compare(RECORDS, options)).rejects.toThrow(words));

test('resampling by document is resampling the documents’ means', async () => {
  const means = Array.from({ length: 10 }, () => random() - 0.3);
  const scores = means.flatMap((mean) => Array(20).fill(mean));
  const against = (values) => measurementsOf(givenMetric('m', [values, values.map(() => 0)]));
  const columns = [{ name: 'document', lines: scores.map((_, i) => `d${Math.floor(i / 20)}`) }];
  const grouped = await compareMeasurements(
    { ...against(scores), columns },
    { resampleBy: 'document' },
  );
  const [plain] = (await compareMeasurements(against(means))).comparisons;
  expect(grouped).toMatchObject({ test: 'randomization', exact: true, resampleBy: 'document' });
  expect(grouped.comparisons[0]).toMatchObject({
    p: plain.p,
    interval: plain.interval.map((end) => expect.closeTo(end, 9)),
  });
  expect((await compareMeasurements(against(scores))).comparisons[0].p).toBeLessThan(plain.p);
});

test('correlations by group have wider intervals where a group’s segments go together', async () => {
  const records = Array.from({ length: 40 }, (_, talk) => ({
    talk,
    value: random(),
    noise: random(),
  })).flatMap(({ talk, value, noise }) =>
    Array(9).fill({
      hypothesis: 'a',
      references: ['a'],
      labels: { talk: `${talk}` },
      scores: { comet: value },
      human: value + noise,
    }),
  );
  const width = async (options) => {
    const [low, high] = (await correlate(records, { metrics: [], ...options })).metrics.comet
      .segment.intervals.pearson;
    return high - low;
  };
  // Nine copies of each point make the interval three times too narrow.
  expect((await width({ resampleBy: 'talk' })) / (await width({}))).toBeCloseTo(3, 0);
});

import { describe, expect, test } from 'vitest';
import { score } from '../../src/index.ts';
import { combinationName, splitMembers } from '../../src/metrics/combination.ts';
import { resultsOf } from '../support/annotations.ts';
import { resultOf } from '../support/scores.ts';

const RECORDS = [
  {
    hypothesis: 'Ana gives the boy the pill today.',
    references: ['Ana gave the red pill to the boy today.'],
  },
  { hypothesis: 'Take two tablets with water.', references: ['Take two tablets with food.'] },
  { hypothesis: 'a pill for the pain', references: ['painkiller'] },
];

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const close = (values: number[]) => values.map((value) => expect.closeTo(value, 9));
const withScores = (name: string, values) =>
  RECORDS.map((record, i) => ({ ...record, scores: { [name]: values[i] } }));

describe('the named sets', () => {
  const OPT = 'ROUGE-L ROUGE-W METEOR-wnsyn Ol DP-Or-* DR-Orp-*';
  const H =
    'ROUGE-W METEOR-wnsyn CP-STM DP-HWCc DP-HWCr DP-Or-* SR-Or-* SR-Mr-* SR-Or DR-Or-* DR-Orp-*';

  test.each([
    ['ulc-opt', 'en', OPT],
    ['ulc-h', 'en', H],
    ['ulc-opt', 'es', OPT],
    ['ulc-h', 'es', H],
  ])('%s in %s is the mean of its members', async (id, lang, names) => {
    const members = names.split(' ');
    const results = await resultsOf(RECORDS, [id, ...members], { lang, asIs: true });
    const expected = RECORDS.map((_, i) =>
      mean(members.map((member) => results[member].segments[i])),
    );
    expect(results[id].segments).toEqual(close(expected));
    expect(results[id].score).toBeCloseTo(mean(expected), 9);
    expect(results[id].signature).toMatch(new RegExp(`^${id}\\|.*model:${lang}-`));
    expect(results[id]).not.toHaveProperty('partial');
  });

  test.each(['en', 'es', 'de', 'hmn'])(
    'ulc is whole in %s, and its signature names its members',
    async (lang) => {
      const result = await resultOf('ulc', RECORDS, { lang, asIs: true });
      expect(result).not.toHaveProperty('partial');
      expect(result.signature).toMatch(/^ulc:members=/);
      expect((await resultOf(result.signature, RECORDS, { asIs: true })).score).toBe(result.score);
    },
  );

  test('a set that lacks members says so, and is signed as what is left', async () => {
    const result = await resultOf('ulc-opt', RECORDS, { lang: 'de', asIs: true });
    expect(result.partial.missing).toEqual(['meteor-wnsyn', 'dp-or-all', 'dr-orp-all']);
    expect(result.signature).toMatch(/^ulc:members=rouge-l\+rouge-w\+ol\|partial\|/);
    expect(result.warnings).toEqual([
      expect.stringMatching(/ulc-opt is partial.*no annotator for German/),
    ]);
    expect((await resultOf(result.signature, RECORDS, { asIs: true })).score).toBe(result.score);
  });

  test('a set that lacks all its members is not available', async () => {
    const result = await resultOf('ulc:members=cp-stm+dr-stm', RECORDS, { lang: 'de', asIs: true });
    expect(result).toMatchObject({ score: null, unavailable: expect.stringContaining('German') });
  });

  test('"all" has only the sets that are whole', async () => {
    const keys = async (lang?: string) =>
      Object.keys(await resultsOf(RECORDS, ['all'], { lang, asIs: true })).filter((key) =>
        key.startsWith('ulc'),
      );
    expect(await keys('de')).toEqual(['ulc']);
    expect(await keys()).toEqual([]);
  });
});

describe('scaling', () => {
  test('an error rate enters as what is left of 1, and never below 0', async () => {
    const results = await resultsOf(RECORDS, ['ulc:members=ter', 'ter']);
    const [first, second, third] = results.ter.segments;
    expect(third).toBe(500);
    expect(results['ulc:members=ter'].segments).toEqual(close([100 - first, 100 - second, 0]));
  });

  test('a member without a score is skipped', async () => {
    const records = [{ hypothesis: 'rest now', references: ['rest'] }];
    const results = await resultsOf(records, ['ulc:members=rouge-4+ol', 'ulc:members=nist']);
    expect(Object.values(results).map((result) => result.score)).toEqual([50, null]);
  });

  test.each([
    ['comet', [0.2, 0.9, null], [20, 90, null], false],
    ['rating', [20, 90, 55], [20, 90, 55], true],
    ['rating', [-1, 0, 3], [0, 25, 100], true],
    ['metricx', [0, 5, 25], [100, 80, 0], false],
    ['comet', [-0.1, 0.5, 1.02], [0, 50, 100], false],
  ])('outside scores %s %j', async (name, values, expected, warns) => {
    const { segments, warnings } = await resultOf(
      `ulc:members=${name.toUpperCase()}`,
      withScores(name, values),
      name === 'rating' ? { higherIsBetter: [name] } : {},
    );
    expect(segments).toEqual(
      expected.map((value) => (value === null ? null : expect.closeTo(value))),
    );
    expect(warnings.some((warning) => warning.includes('judging by its scores'))).toBe(warns);
  });

  test("adding a system changes no other system's score", async () => {
    const both = RECORDS.map(({ hypothesis, references }) => ({
      hypotheses: { system: hypothesis, perfect: references[0] },
      references,
    }));
    const metric = 'ulc:members=nist+ter+chrf';
    expect((await resultOf(metric, both)).score).toBe((await resultOf(metric, RECORDS)).score);
  });
});

describe('naming members', () => {
  test.each([
    ['chrf+++ter', ['chrf++', 'ter']],
    ['ter+chrf++', ['ter', 'chrf++']],
    ['chrf++:beta=3+chrf', ['chrf++:beta=3', 'chrf']],
    ['chrf++ + ter', ['chrf++', 'ter']],
    ['bleu:tokenize=intl,case=lower+DP-Or-*', ['bleu:tokenize=intl,case=lower', 'DP-Or-*']],
  ])('%s', (text, names) => {
    expect(splitMembers(text)).toEqual(names);
  });

  test('any name of outside scores can be written', async () => {
    const name = 'QE+ (50%|a, b)';
    const metric = combinationName([{ id: 'chrf++', key: 'chrf++' }, { key: name }]);
    const { systems } = await score(withScores(name, [1, 1, 1]), {
      metrics: [metric, 'chrf++'],
      segments: true,
      higherIsBetter: [name],
    });
    const results = systems[0].scores;
    expect(results[metric].segments).toEqual(
      close(results['chrf++'].segments.map((value) => (value + 100) / 2)),
    );
  });

  test.each([
    ['ulc:members=chrf+comet', 'unknown-metric', '"comet"'],
    ['ulc:members=+ter', 'bad-option', 'without a name'],
    ['ulc:members=ulc-h+ter', 'bad-option', 'another set'],
    ['ulc:members=', 'bad-option', 'a value'],
    ['ulc-opt:members=ter', 'bad-option', 'takes none'],
  ])('%s is refused', async (metric, code, words) => {
    await expect(score(RECORDS, { metrics: [metric] })).rejects.toMatchObject({
      code,
      message: expect.stringContaining(words),
    });
  });
});

import { describe, expect, test } from 'vitest';
import { cotejo } from '../support/cli.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

/** Words with an extension, or that start with "beds/", are shared files. */
const run = (line, ...more) =>
  cotejo([
    ...line.split(' ').map((word) => {
      if (word.startsWith('beds/')) return sharedPath(word);
      return /\.(txt|csv|jsonl)$/.test(word) ? sharedPath('cases/scores', word) : word;
    }),
    ...more,
  ]);
const json = async (line) => JSON.parse((await run(`${line} --format json`)).stdout);
const bare = async (line, ...more) => (await run(`score -b ${line}`, ...more)).stdout.trim();

describe.skipIf(!hasShared)('files that gave a wrong score', () => {
  const GERMAN = '-r german-ref.txt -i german-out.txt';

  test('a pair names its target language', async () => {
    expect(await bare(`${GERMAN} -l en-de -m meteor-stem`)).toBe('34.00');
  });

  test.each([
    'meteor-stem',
    'rouge-l:stem=true',
    'dp-or-all',
    'ulc',
    'clinical-facts',
    'syntactic',
  ])('%s asks for the language', async (metric) => {
    const { status, stderr } = await run(`score ${GERMAN} -m ${metric}`);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/none was given.*\(-l\)/)]);
  });

  test('the wrong language stops only the metrics that depend on it', async () => {
    const { status, stderr } = await run(`score ${GERMAN} -l en -m chrf meteor-stem`);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/in German.*-l de, or --as-is/)]);
    expect((await run(`score ${GERMAN} -l en`)).status).toBe(0);
    expect((await run(`score ${GERMAN} -l zh -m bleu`)).status).toBe(2);
    expect(await bare(`${GERMAN} -l en --as-is -m meteor-stem`)).toBe('12.00');
  });

  test("sacreBLEU's signature is applied", async () => {
    const signature = 'BLEU|nrefs:1|case:lc|eff:no|tok:13a|smooth:exp|version:2.6.0';
    expect(await bare('-r sig-ref.txt -i sig-out.txt -m', signature)).toBe('100.00');
  });

  test('Japanese is split by its script', async () => {
    const scores = await bare('-r ja.ref.txt -i ja.out.txt');
    expect(scores).toBe(await bare('-r ja.ref.txt -i ja.out.txt -l ja'));
    const [bleu, , ter] = scores.split('\t').map(Number);
    expect([bleu > 50, ter < 30]).toEqual([true, true]);
  });

  test.each(['', ' -l zh'])('so is Chinese%s', async (lang) => {
    const bed = sharedPath('beds/wmt24-en-zh-esa');
    const files = ['-r', `${bed}/refs/refA.txt`, '-i'];
    const outputs = ['Aya23', 'Claude-3.5'].map((name) => `${bed}/systems/${name}.txt`);
    const scores = (await bare(`-m bleu ter${lang}`, ...files, ...outputs)).split(/\s/).map(Number);
    expect(scores).toEqual([39.33, expect.closeTo(49.3, 1), 42.98, expect.closeTo(47.2, 1)]);
  });

  test.each([
    ['-r ref.txt -i nfd.txt', '100.00', '77.19'],
    ['-r gap-refA.txt gap-refB.txt -i gap-hyp.txt', '22.31', '100.00'],
  ])('%s departs from sacreBLEU', async (files, ours, theirs) => {
    expect(await bare(`${files} -m bleu bleu:compat=sacrebleu`)).toBe(`${ours}\t${theirs}`);
  });

  test('junk does not win by being left out', async () => {
    const { systems } = await json(
      'score -r short.ref.txt -i short.good.txt short.junk.txt -m rouge-3',
    );
    const [good, junk] = systems.map(({ scores }) => scores['rouge-3']);
    expect([good.scored, junk.scored, junk.score]).toEqual([1, 1, good.score]);
  });

  test('outside scores with gaps are compared where both have them, and every format says so', async () => {
    const { comparisons } = await json('compare blank-scores.csv -m chrf');
    expect(comparisons[1]).toMatchObject({ better: 'Alpha', segments: 20, test: 'randomization' });
    for (const command of ['score', 'compare']) {
      for (const format of ['table', 'csv', 'markdown', 'latex', 'html']) {
        const { stdout } = await run(`${command} blank-scores.csv -m chrf --format ${format}`);
        expect(stdout, format).toMatch(
          format === 'csv' ? /segments\r\n.*,20\r\n/s : /20 (of 40 )?segments/,
        );
      }
    }
  });

  test('system-level correlation is over the rated segments', async () => {
    const { metrics } = await json('correlate partly-rated.jsonl -m chrf');
    expect(metrics.comet.system.pearson).toBeCloseTo(1, 9);
  });

  test('a hundred systems need few resamples', async () => {
    const { comparisons, resamples, warnings } = await json('compare systems100.csv -m chrf');
    expect([comparisons.length, resamples]).toEqual([4950, 2000]);
    expect(warnings.at(-1)).toMatch(/no difference can be significant/);
  });
});

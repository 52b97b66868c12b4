// Our model against PyTorch. The cases are model-written. After training, renew their results with:
// python -m cotejo_training.meaning.scorer models/meaning test/fixtures/meaning.jsonl
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/files.ts';
import { pearson } from '../../src/analysis/correlation/coefficients.ts';
import { groupBy } from '../../src/base/memo.ts';
import { judgeMeaning } from '../../src/encoder/judge.ts';
import { LEAST_PROBABILITY } from '../../src/encoder/verdict.ts';

const CASES = readFileSync(fromRoot('test/fixtures/meaning.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const rowOf = ({ output, source, references }) => ({
  output,
  source: source ?? undefined,
  references,
});
const highest = (chances: number[]) => Math.max(LEAST_PROBABILITY, ...chances);

test('scores, risks and doubtful words are those of PyTorch', async () => {
  const ours: number[] = [];
  const theirs: number[] = [];
  for (const [language, cases] of groupBy(CASES, (one) => one.language ?? '')) {
    const verdicts = await judgeMeaning(cases.map(rowOf), language || undefined, {
      workers: 0,
      cache: false,
    });
    cases.forEach((expected, index) => {
      const verdict = verdicts[index];
      for (const [own, other] of [
        [verdict.meaning, expected.meaning],
        [verdict.meaningQe, expected.meaning_qe],
      ]) {
        expect(own, expected.output).toEqual(other === null ? null : expect.closeTo(other, 0));
        ours.push(own ?? 0);
        theirs.push(other ?? 0);
      }
      expect(verdict.risk, expected.output).toBeCloseTo(expected.risk, 1);
      for (const side of ['unsupported', 'unrendered']) {
        const chances = verdict[side].map(({ probability }) => probability);
        expect(highest(chances), expected.output).toBeCloseTo(highest(expected[side]), 1);
      }
    });
  }
  expect(pearson(ours, theirs)).toBeGreaterThan(0.9999);
}, 300_000);

test('a verdict does not depend on its batch or on the workers', async () => {
  const rows = CASES.slice(0, 11).map(rowOf);
  const together = await judgeMeaning(rows, 'es', { workers: 1, cache: false });
  for (const index of [0, 7, 10]) {
    expect(await judgeMeaning([rows[index]], 'es', { workers: 0, cache: false })).toEqual([
      together[index],
    ]);
  }
}, 300_000);

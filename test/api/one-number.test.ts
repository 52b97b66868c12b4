import { expect, test } from 'vitest';
import { bleu, chrf, ter, wer } from '../../src/index.ts';

const REFERENCE = 'No tome más de 4 tabletas de 500 mg en 24 horas.';

test("one segment has sacreBLEU's sentence score", async () => {
  expect(await bleu('Rest now', 'Rest now')).toBe(100);
  expect(await chrf(REFERENCE.replace('4', '40'), REFERENCE)).toBeCloseTo(92, 0);
  expect(await ter('a b c', ['x y z', 'a b d'])).toBeCloseTo(100 / 3);
  expect(await chrf('', 'Rest.')).toBe(0);
});

test("a list has the test set's score, which is not the mean of its segments'", async () => {
  expect(await wer(['a', 'b c d'], ['x', ['b c d']])).toBe(25);
  await expect(wer(['a', 'b'], ['a'])).rejects.toMatchObject({ code: 'length-mismatch' });
});

test('options reach the metric, and there is never a null in place of a number', async () => {
  expect(await chrf('REST', 'rest', { case: 'lower' })).toBe(100);
  await expect(chrf('a', 'a', { cas: 'lower' })).rejects.toThrow('no option "cas"');
  await expect(chrf('a', ' ')).rejects.toMatchObject({ code: 'bad-input' });
});

import { expect, test } from 'vitest';
import { readBed, score } from '../../src/index.ts';
import { fixture } from './support.ts';

test('a bed that was read from a File is scored like records', async () => {
  const bed = await readBed([new File([fixture('bed.xlsx').bytes], 'bed.xlsx')]);
  const { systems } = await score(JSON.parse(JSON.stringify(bed)));
  // From sacreBLEU 2.6.0.
  expect(systems[1].scores.bleu.score).toBeCloseTo(64.4796, 4);
});

test("a file's language and warnings reach the result", async () => {
  const content = 'English,Chinese,MT\nTake three a day,每天服用三片药,每天服用两片药\nTotal,,\n';
  const result = await score(await readBed([{ name: 'a.csv', content }]));
  expect(result.systems[0].scores.bleu.score).toBeCloseTo(48.89, 2);
  expect(result.warnings[0]).toContain('row 3 was left out');
});

test('roles can be given, and bad calls are refused', async () => {
  const bed = await readBed([
    { name: 'a.txt', content: 'one', role: 'reference' },
    { name: 'b.txt', content: new TextEncoder().encode('two').buffer },
  ]);
  expect(bed).toMatchObject({ references: [{ lines: ['one'] }], systems: [{ name: 'b' }] });
  for (const files of [undefined, 'bed.csv', ['bed.csv'], [{ name: 'a.txt' }], []])
    await expect(readBed(files)).rejects.toMatchObject({ code: 'bad-input' });
  await expect(readBed([{ name: 'a.txt', content: 'x', role: 'ref' }])).rejects.toThrow(
    /not a role/,
  );
});

test('records carry outside scores', async () => {
  const record = (scores) => ({ hypotheses: { a: 'x', b: 'y' }, references: ['x'], scores });
  const records = [record({ mine: { a: 1, b: 4 } }), record({ mine: { a: 2, b: null } })];
  const { systems } = await score(records, { lowerIsBetter: ['mine'] });
  expect(systems.map(({ scores }) => scores.mine.score)).toEqual([1, 4]);
  expect(systems[0].scores.mine.signature).toContain('better:lower');
  await expect(score(records, { lowerIsBetter: ['other'] })).rejects.toThrow(/There are: mine/);
  await expect(score([record({ mine: 1 })])).rejects.toThrow(/say whose "mine" score/);
  await expect(score([record({ mine: { a: '1' } })])).rejects.toThrow(/must be a number/);
});

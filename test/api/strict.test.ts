import { expect, test } from 'vitest';
import {
  agree,
  annotate,
  check,
  compare,
  correlate,
  metrics,
  readBed,
  score,
} from '../../src/index.ts';

const RECORDS = [{ hypothesis: 'Rest today.', references: ['Rest at home today.'] }];

test.each([
  [() => score(RECORDS, { metric: ['chrf'] }), '`metrics`'],
  [() => score(RECORDS, { language: 'de' }), '`lang`'],
  [() => compare(RECORDS, { samples: 10 }), '`resamples`'],
  [() => correlate(RECORDS, { humans: [] }), '`human`'],
  [() => check(RECORDS, { sourceLanguage: 'en' }), '`sourceLang`'],
  [() => agree([[1, 2]], { scales: [1, 2] }), '`scale`'],
  [() => annotate(['Rest.'], { lang: 'en', worker: 0 }), '`workers`'],
  [() => readBed([], { column: {} }), '`columns`'],
  [async () => metrics({ language: 'en' }), '`lang`'],
])('an unknown option is refused with the nearest real one: %$', async (call, nearest) => {
  await expect(call()).rejects.toMatchObject({
    code: 'bad-option',
    message: expect.stringContaining(`Did you mean ${nearest}`),
  });
});

test("a misspelt field of a record is named, and a user's own field is let be", async () => {
  await expect(score([{ hypothesis: 'a', reference: 'a' }])).rejects.toThrow(
    /Record 1.*`reference`.*`references`/,
  );
  await expect(score([{ ...RECORDS[0], id: 7, note: 'mine' }])).resolves.toHaveProperty('systems');
});

test('an outside score needs a known direction', async () => {
  const records = [{ ...RECORDS[0], scores: { mine: 3, comet: 0.8 } }];
  await expect(score(records)).rejects.toThrow("`higherIsBetter: ['mine']`");
  const { systems } = await score(records, { lowerIsBetter: ['mine'] });
  expect(systems[0].scores.mine.signature).toContain('better:lower');
  expect(systems[0].scores.comet.signature).toContain('better:higher');
});

test('each warning has a notice with its code', async () => {
  const { warnings, notices } = await score(
    [{ hypotheses: { a: 'x', b: 'x' }, references: ['y'] }],
    { metrics: ['chrf'] },
  );
  expect(warnings).toEqual(['The systems "a" and "b" are identical.']);
  expect(notices).toEqual([{ code: 'identical-systems', message: warnings[0] }]);
});

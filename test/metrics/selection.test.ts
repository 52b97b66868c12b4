import { expect, test } from 'vitest';
import { metrics, score } from '../../src/index.ts';
import { resultOf } from '../support/scores.ts';

const RECORDS = [
  { hypothesis: 'The nurses gave him two pills.', references: ['the nurse gives him 2 tablets.'] },
];

async function keysOf(names, lang?) {
  const { systems, warnings } = await score(RECORDS, { metrics: names, lang });
  return { keys: Object.keys(systems[0].scores), warnings };
}

test('the lexical level has the 27 ids of the contract', async () => {
  const ids = `bleu bleu-1 bleu-2 bleu-3 chrf chrf++ ter wer cer per nist gtm-1 gtm-2 gtm-3 ol rouge-1
    rouge-2 rouge-3 rouge-4 rouge-l rouge-w rouge-s rouge-su meteor-exact meteor-stem meteor-wnstem meteor-wnsyn`;
  expect((await keysOf(['Lexical'], 'en')).keys).toEqual(ids.split(/\s+/));
});

test('a metric keeps the name that it was given', async () => {
  const names = ['BLEU', 'Bleu:Tokenize=INTL', 'ROUGE-SU*'];
  expect((await keysOf([...names, 'BLEU'])).keys).toEqual(names);
});

test('without a language, "all" leaves out what needs one, and says so', async () => {
  const { keys, warnings } = await keysOf(['all']);
  expect(keys).toContain('meteor-exact');
  expect(keys).not.toContain('meteor-stem');
  expect(
    metrics().filter(({ id, level }) => keys.includes(id) && !/lexical|neural/.test(level)),
  ).toEqual([]);
  expect(warnings.join()).toContain('No language');
});

test('a metric that the language cannot support has no number, but a reason', async () => {
  expect(await resultOf('meteor-stem', RECORDS, { lang: 'hmn' })).toMatchObject({
    score: null,
    segments: [null],
    unavailable: expect.stringContaining('Hmong'),
    warnings: [expect.stringContaining('not available')],
  });
});

test('a signature reproduces its score without the other settings', async () => {
  const options = {
    metrics: ['lexical', 'bleu:case=lower', 'rouge-w:compat=original'],
    lang: 'en',
  };
  const { systems } = await score(RECORDS, options);
  for (const { signature, score: first } of Object.values(systems[0].scores)) {
    expect(await resultOf(signature, RECORDS)).toMatchObject({ score: first, signature });
  }
});

test.each([
  [{ metrics: ['blue'] }, 'unknown-metric', /"blue".*bleu/],
  [{ metrics: ['bleu:tokenise=intl'] }, 'bad-option', /no option "tokenise".*tokenize/],
  [{ metrics: ['bleu:tokenize=mecab'] }, 'bad-option', /13a, intl, zh, char, none/],
  [{ metrics: ['bleu:constructor=1'] }, 'bad-option', /no option/],
  [{ metrics: 'bleu' }, 'bad-option', /list of names/],
  [{ metrics: [] }, 'bad-option', /No metric/],
  [{ lang: 'Spanish' }, 'bad-option', /BCP 47/],
  [{ lang: 'english language' }, 'bad-option', /not a language tag/],
  [{ workers: -1 }, 'bad-option', /whole number/],
  [{ referenceSets: { a: ['refZ'] } }, 'bad-option', /"refZ".*reference 1/],
])('%j is refused', (options, code, message) =>
  expect(score(RECORDS, options)).rejects.toMatchObject({
    code,
    message: expect.stringMatching(message),
  }),
);

test.each([
  [[], 'bad-input', /one record for each segment/],
  [['text'], 'bad-input', /Record 1/],
  [[{ hypothesis: 'a', references: 'a' }], 'bad-input', /list of strings/],
  [[{ hypothesis: 'a' }], 'bad-input', /no reference/],
  [[RECORDS[0], { hypothesis: 'a', references: [] }], 'bad-input', /Segment 2 has no reference/],
  [
    [RECORDS[0], { hypothesis: 'a'.repeat(50_001), references: ['a'] }],
    'too-large',
    /line 2.*50,000/,
  ],
])('bad records %# are refused', (records, code, message) =>
  expect(score(records)).rejects.toMatchObject({ code, message: expect.stringMatching(message) }),
);

test('the limit on a segment counts characters, not UTF-16 units', async () => {
  const text = '😀'.repeat(50_000);
  expect((await resultOf('chrf', [{ hypothesis: text, references: [text] }])).score).toBe(100);
});

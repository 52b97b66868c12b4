import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { metrics, score } from '../../src/index.ts';
import { resultOf, scoreOf } from '../support/scores.ts';

const LEXICAL = metrics().filter(({ level }) => level === 'lexical');
const SACREBLEU = /^(bleu|chrf|ter)/;
const ENGLISH = { lang: 'en' };

test.each([
  ['ol', 100 * (6 / 11)],
  ['bleu-2:compat=original', 28.89],
  ['bleu-3:compat=original', 0],
  ['bleu:compat=original', 0],
  ['nist', 2.1413],
  ['gtm-1', 70.59],
  ['gtm-2', 33.28],
  ['gtm-3', 26.93],
  ['meteor-exact', 49.09],
  ['meteor-wnstem', 59.95],
  ['ter', 100 * (5 / 9)],
  ['wer', 100 * (6 / 9)],
  ['per', 100 * (3 / 9)],
  ['rouge-l:stem=false', 47.06],
  ['rouge-s:stem=false', 37.5],
  ['rouge-su:stem=false', 44.44],
  ['rouge-w:stem=false', 39.65],
  ['rouge-su:stem=false,compat=original', 43.04],
  ['rouge-w:stem=false,compat=original', 33.28],
])('the worked example: %s', async (metric, expected) => {
  const output = 'Ana Ruiz gives the boy the pill today';
  const reference = 'Ana gave the red pill to the boy today';
  expect(await scoreOf(metric, output, reference, ENGLISH)).toBeCloseTo(
    expected,
    metric === 'nist' ? 4 : 2,
  );
});

describe('inputs that break other tools', () => {
  test('each output is scored against its own reference', async () => {
    const { systems } = await score([
      { hypothesis: 'Drink water with every meal.', references: ['Drink water with every meal.'] },
      { hypothesis: 'Stop all tablets today.', references: ['Call us if the fever returns.'] },
    ]);
    expect(systems).toMatchObject([
      {
        name: 'system',
        scores: {
          bleu: { score: expect.closeTo(49.2) },
          chrf: { score: expect.closeTo(55.27) },
          ter: { score: expect.closeTo(54.55) },
        },
      },
    ]);
  });

  test('perfect short text has a corpus BLEU of 0, with the reason', async () => {
    const text = '¿Tiene tos?';
    const result = await resultOf('bleu', [{ hypothesis: text, references: [text] }]);
    expect(result).toMatchObject({ score: 0, segments: [expect.closeTo(100)] });
    expect(result.warnings.join()).toMatch(/too short.*BLEU-2.*chrF/);
    expect(await scoreOf('bleu-2', text, text)).toBeCloseTo(100);
    expect(await scoreOf('chrf', text, text)).toBe(100);
  });

  test.each(LEXICAL)('an empty output gets the worst $id', async ({ id, higherIsBetter }) => {
    const worst = id === 'ter' ? 85.71 : 100;
    const references = ['Rest for two days.', 'Rest two days.'];
    expect(await scoreOf(id, '', references, ENGLISH)).toBeCloseTo(higherIsBetter ? 0 : worst);
  });

  test('an error rate passes 100', async () => {
    expect(await scoreOf('ter', 'pastilla para el dolor', 'analgésico')).toBe(400);
    expect(await scoreOf('wer', 'pastilla para el dolor', 'analgésico')).toBe(400);
  });

  test('Chinese takes the zh tokenizer, with or without a language', async () => {
    const records = [{ hypothesis: '每天服用两片药', references: ['每天服用三片药'] }];
    expect(await resultOf('bleu', records, { lang: 'zh-Hans-CN' })).toMatchObject({
      score: expect.closeTo(48.89),
      warnings: [],
    });
    expect((await resultOf('wer', records, { lang: 'zh' })).score).toBeCloseTo(100 / 7);
    expect((await resultOf('bleu', records)).score).toBeCloseTo(48.89);
    expect((await resultOf('bleu:tokenize=13a', records)).warnings.join()).toMatch(
      /without spaces/,
    );
  });

  test.each([
    ['ko', '매일 두 알을 복용하세요', /Korean.*"13a".*ko-mecab/],
    ['th', 'รับประทานวันละสองเม็ด', /Thai.*"char"/],
  ])('%s is told which tokenizer was used', async (lang, text, warning) => {
    const result = await resultOf('bleu', [{ hypothesis: text, references: [text] }], { lang });
    expect(result).toMatchObject({
      score: expect.closeTo(100),
      warnings: [expect.stringMatching(warning)],
    });
  });

  test('NIST on short text', async () => {
    expect(await scoreOf('nist', 'sip warm tea', 'sip warm tea')).toBeCloseTo(1.585, 3);
  });

  test('METEOR matches a word once', async () => {
    const [output, reference] = ['changes or removes the bandage', 'change or remove the bandage'];
    expect(await scoreOf('meteor-stem', output, reference, ENGLISH)).toBe(100);
  });

  test.each(['1', '2', 'l', 'w', 's', 'su'])(
    'ROUGE-%s keeps letters outside ASCII',
    async (kind) => {
      expect(await scoreOf(`rouge-${kind}`, 'Пейте воду', 'Пейте воду')).toBeCloseTo(100, 9);
    },
  );

  test('precision and recall are the right way round', async () => {
    expect(await scoreOf('rouge-1:measure=precision', 'rest today', 'rest at home today')).toBe(
      100,
    );
    expect(await scoreOf('rouge-1:measure=recall', 'rest today', 'rest at home today')).toBe(50);
  });

  test.each(LEXICAL)('decomposed accents under $id', async ({ id }) => {
    const text = 'tome una cápsula cada mañana';
    const result = await resultOf(
      id,
      [{ hypothesis: text.normalize('NFD'), references: [text] }],
      ENGLISH,
    );
    expect(result.score).toBe(await scoreOf(id, text, text, ENGLISH));
    if (!SACREBLEU.test(id)) return;
    expect(await scoreOf(`${id}:compat=sacrebleu`, text.normalize('NFD'), text)).not.toBe(
      result.score,
    );
  });
});

describe('references', () => {
  test.each(LEXICAL)('$id ignores blank ones', async ({ id, higherIsBetter }) => {
    const record = {
      hypothesis: 'take two pills at night',
      references: ['take two tablets at bedtime'],
    };
    const alone = await resultOf(id, [record], ENGLISH);
    const blanks = [
      { ...record, references: [' ', ...record.references] },
      { hypothesis: 'rest', references: [''] },
    ];
    expect(await resultOf(id, blanks, ENGLISH)).toMatchObject({
      // An error rate's sum counts what was output against nothing: one word, or four letters.
      score: expect.closeTo(alone.score + (higherIsBetter ? 0 : id === 'cer' ? 400 / 27 : 20)),
      segments: [alone.segments[0], null],
      scored: 1,
    });
  });

  test('a segment may have fewer than others', async () => {
    const records = [
      { hypothesis: 'a b', references: ['a b c d'] },
      { hypothesis: 'a', references: ['a', 'b c d'] },
    ];
    expect(await resultOf('ter', records)).toMatchObject({
      score: 100 * (2 / 6),
      signature: expect.stringContaining('nrefs:var'),
    });
  });

  test('an error rate takes the reference with the lowest rate, not the fewest edits', async () => {
    expect(await scoreOf('wer', 'a b c', ['a b', 'a b c d e'])).toBe(40);
  });

  test('with nothing to count on either side there is no score', async () => {
    expect(await scoreOf('rouge-3', 'rest today', 'rest now')).toBeNull();
  });

  test('named sets are scored side by side', async () => {
    const { systems } = await score([{ hypothesis: 'a b', references: ['a b', 'a c'] }], {
      metrics: ['wer'],
      referenceSets: { nurses: [2] },
    });
    expect(systems[0].scores).toMatchObject({ wer: { score: 0 }, 'wer@nurses': { score: 50 } });
  });
});

test('a document pools statistics, or averages, as a system does', async () => {
  const records = [
    { hypothesis: 'a', references: ['b'], document: '__proto__' },
    { hypothesis: 'x', references: ['x'], document: 'two' },
    { hypothesis: 'a b c', references: ['a b c'], document: '__proto__' },
  ];
  const documentsOf = async (metric) => Object.entries((await resultOf(metric, records)).documents);
  expect(await documentsOf('wer')).toEqual([
    ['__proto__', 25],
    ['two', 0],
  ]);
  expect(await documentsOf('ol')).toEqual([
    ['__proto__', 50],
    ['two', 100],
  ]);
});

test('any text gives scores in range or null, and a text against itself the best', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.oneof(fc.lorem({ maxCount: 8 }), fc.string(), fc.string({ unit: 'binary' })), {
        minLength: 2,
        maxLength: 4,
      }),
      async ([other, ...references]) => {
        const hypotheses = { other, same: references[0] };
        const { systems } = await score([{ hypotheses, references }], {
          metrics: ['lexical'],
          lang: 'en',
          asIs: true,
          segments: true,
        });
        for (const { id, range, higherIsBetter } of LEXICAL) {
          const [first, second] = systems.map(({ scores }) => scores[id].segments[0]);
          expect(first === null || (first >= 0 && first <= (range[1] ?? 1e9)), id).toBe(true);
          if (
            references.length > 1 ||
            second === null ||
            id === 'nist' ||
            !/\w/.test(references[0])
          )
            continue;
          expect(second, id).toBeCloseTo(higherIsBetter ? 100 : 0, 9);
        }
      },
    ),
  ));

import { expect, test } from 'vitest';
import { doubtOf } from '../../src/clinical/meaning/differences.ts';
import { check } from '../../src/index.ts';
import { scratch } from '../support/cli.ts';

const SOURCE = 'Water the plants in the garden, and lock the door when you leave.';
const recordsOf = (...translations) =>
  translations.map((hypothesis) => ({ source: SOURCE, hypothesis }));
const WHOLE = 'Gießen Sie die Pflanzen im Garten und schließen Sie die Tür ab, wenn Sie gehen.';
const OPTIONS = { lang: 'de', sourceLang: 'en' };

test('a dropped clause and a wrong word are found in a language without a pack, and rank first', async () => {
  const records = recordsOf(
    WHOLE,
    'Gießen Sie die Pflanzen im Garten.',
    WHOLE.replace('Pflanzen im Garten', 'Fische im Keller'),
  );
  const {
    systems: [{ findings, risks }],
    notChecked,
  } = await check(records, OPTIONS);
  expect(findings.map(({ segment, kind, severity }) => [segment, kind, severity])).toEqual([
    [2, 'omission', 'warning'],
    [3, 'meaning', 'warning'],
  ]);
  const marked = (text, [{ start, end }]) => text.slice(start, end);
  expect(marked(SOURCE, findings[0].sourceSpans)).toContain('lock the door');
  expect(marked(SOURCE, findings[1].sourceSpans)).toMatch(/plants|garden/);
  expect(marked(records[2].hypothesis, findings[1].translationSpans)).toMatch(/Fische|Keller/);
  expect(risks[0]).toBeLessThan(Math.min(risks[1], risks[2]));
  expect(notChecked).not.toContain('meaning');
});

test('what the rules know to be equal raises no doubt, and a changed dose outranks any doubt', async () => {
  const source = 'Replace the patch every 72 hours.';
  const {
    systems: [{ findings, risks }],
  } = await check(
    ['Cambie el parche cada tres días.', 'Cambie el parche cada 12 horas.'].map((hypothesis) => ({
      source,
      hypothesis,
    })),
    { lang: 'es-US', sourceLang: 'en' },
  );
  expect(findings.map(({ segment, severity }) => [segment, severity])).toEqual([[2, 'critical']]);
  expect(risks[1]).toBeGreaterThanOrEqual(0.9);
});

test.each([
  [
    'cannot be loaded',
    () => ({ ...OPTIONS, assetsUrl: scratch()(), cache: false, workers: 1 }),
    /could not be used/,
  ],
  ['does not know the language', () => ({ ...OPTIONS, lang: 'hmn' }), /does not know Hmong/],
])('where the model %s, its kinds are listed as not checked', async (_, options, why) => {
  const { notChecked, notices } = await check(recordsOf(WHOLE), options());
  expect(notChecked).toEqual(expect.arrayContaining(['omission', 'meaning']));
  expect(notices).toContainEqual({ code: 'no-meaning-model', message: expect.stringMatching(why) });
});

test('the model withdraws a guess that words were lost, but not where one was', async () => {
  const source =
    'It is recommended that people receive their influenza vaccination by the end of October.';
  const records = [
    { source, hypothesis: '建议人们在10月底前接种流感疫苗。' },
    {
      source: 'Call us if you have fever, a rash or vomiting.',
      hypothesis: '如果您发烧或呕吐，请给我们打电话。',
    },
  ];
  const { systems } = await check(records, { lang: 'zh', sourceLang: 'en' });
  expect(systems[0].findings.map(({ segment, kind }) => [segment, kind])).toEqual([
    [2, 'omission'],
  ]);
});

test('a lost warning sign stays a finding, though the model overlooks it', async () => {
  const source =
    'Call your doctor if you notice swelling, redness, pus or bleeding around the wound in the next few days.';
  const hypothesis =
    'Llame a su médico si nota hinchazón, enrojecimiento o sangrado alrededor de la herida en los próximos días.';
  const { systems } = await check([{ source, hypothesis }], { lang: 'es-US', sourceLang: 'en' });
  expect(systems[0].findings.map(({ message }) => message)).toEqual([
    expect.stringContaining('“pus”'),
  ]);
});

test('in prose, the score of the whole row decides, and doubted words alone do not', () => {
  const texts = ['The samples were stained.', 'Die Proben wurden befleckt.'];
  const words = [[{ start: 17, end: 24 }], [{ start: 18, end: 26 }]];
  const judged = (meaningQe, probability, isProse) => {
    const [unrendered, unsupported] = words.map(([word]) => [{ ...word, probability }]);
    const verdict = { meaningQe, unrendered, unsupported };
    return doubtOf(verdict, texts, { words, isProse }, 'source').difference;
  };
  expect(judged(50, 0.2, true)).toMatchObject({
    severity: 'warning',
    message: expect.stringContaining('rates this translation low'),
    sourceSpans: words[0],
    translationSpans: words[1],
  });
  expect(judged(50, 0.6, true).message).toContain('“befleckt” may not mean what “stained” does');
  expect(judged(90, 0.6, true)).toBeUndefined();
  expect(judged(90, 0.95, true)).toBeDefined();
  expect(judged(50, 0.2, false)).toBeUndefined();
  expect(judged(90, 0.6, false)).toBeDefined();
  // Against a reference there is no such score.
  expect(judged(null, 0.6, true)).toBeDefined();
});

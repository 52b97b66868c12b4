import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readTsv } from '../../bench/clinical/rows.ts';
import { checkBed } from '../../src/clinical/check-bed.ts';
import { bedFromRecords } from '../../src/import/records.ts';
import { guessLanguage } from '../../src/language/guess.ts';
import { readGlossary } from '../../src/medical/lists/glossary-file.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

async function findings(source, hypothesis, lang = 'es-US', options = {}) {
  const bed = bedFromRecords([{ source, hypothesis }]);
  return (await checkBed(bed, { sourceLang: 'en', lang, ...options })).systems[0].findings;
}

async function kinds(...texts) {
  return (await findings(...texts)).map(({ severity, kind }) => `${severity} ${kind}`);
}

/** "[good|bad]" marks where the two translations differ. */
async function expectOnlyBad(expected, source, marked, lang?, options?) {
  const [good, bad] = ['$1', '$2'].map((one) => marked.replace(/\[([^[\]|]*)\|([^[\]|]*)\]/g, one));
  expect(await kinds(source, good, lang, options)).toEqual([]);
  expect(await kinds(source, bad, lang, options)).toContain(expected);
}

const TAKE = {
  en: 'Do not take more than 2 tablets of warfarin after dinner.',
  es: 'No tome más de 2 tabletas de warfarina después de la cena.',
  fr: 'Ne prenez pas plus de 2 comprimés de warfarine après le dîner.',
  pt: 'Não tome mais de 2 comprimidos de varfarina depois do jantar.',
  ru: 'Не принимайте больше 2 таблеток варфарина после ужина.',
  ar: 'لا تتناول أكثر من 2 أقراص من الوارفارين بعد العشاء.',
  vi: 'Không uống quá 2 viên warfarin sau bữa tối.',
  ko: '저녁 식사 후에 와파린을 2정 넘게 복용하지 마세요.',
  zh: '晚餐後服用華法林不要超過2片。',
};

describe('any two packs', () => {
  it.each(Object.keys(TAKE))('are compared, from %s', async (sourceLang) => {
    for (const [lang, text] of Object.entries(TAKE))
      await expectOnlyBad('critical number', TAKE[sourceLang], text.replace('2', '[2|6]'), lang, {
        sourceLang,
      });
  });

  it.each(Object.entries(TAKE))('are told apart: %s', (code, text) => {
    expect(guessLanguage([text]).code).toBe(code);
  });

  it('are not taken for other languages of their script', () => {
    expect(guessLanguage(['Не приймайте більше двох таблеток після вечері.']).code).toBeUndefined();
    expect(guessLanguage(['بعد از شام بیش از دو قرص مصرف نکنید.']).code).toBeUndefined();
    expect(guessLanguage(['夕食後に2錠以上服用しないでください。']).code).toBe('ja');
  });

  it('keep every span inside its text, and find nothing critical between a text and itself', async () => {
    const pieces = [
      ...Object.values(TAKE).flatMap((text) => text.split(/ |(?<=\p{sc=Han}{2})/u)),
      ...'{a} %s ☐ ☒ 半 点 月 두세 \n 10⁵ يومين tháng'.split(' '),
    ];
    const text = fc
      .array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(' ', '')), { maxLength: 10 })
      .map((parts) => parts.flat().join(''));
    const lang = fc.constantFrom(...Object.keys(TAKE));
    await fc.assert(
      fc.asyncProperty(text, text, lang, lang, async (source, translation, sourceLang, lang) => {
        for (const one of await findings(source, translation, lang, { sourceLang }))
          for (const [spans, { length }] of [
            [one.sourceSpans, source],
            [one.translationSpans, translation],
          ])
            for (const { start, end } of spans)
              expect(0 <= start && start < end && end <= length).toBe(true);
        const same = await kinds(source, source, lang, { sourceLang: lang });
        expect(same.filter((one) => one.startsWith('critical'))).toEqual([]);
      }),
      { numRuns: 300, seed: 7 },
    );
  });
});

describe('marks and layout', () => {
  it.each([
    [
      'critical placeholder',
      'Take {dose} mg every {hours} hours.',
      'Cada [{hours}|{dose}] horas, tome [{dose}|{hours}] mg.',
    ],
    ['critical placeholder', 'Hello {{name}}, rest today.', 'Hola[ {{ name }}|], descanse hoy.'],
    ['critical placeholder', 'Rest today.', 'Descanse hoy[| %s].'],
    [
      'critical placeholder',
      'Take %1$s mg for %2$s days.',
      'Durante [%2$s|%s] días, tome [%1$s|%s] mg.',
    ],
    ['critical placeholder', 'Take warfarin {5 mg}.', 'Tome warfarina [{5 mg}|{50 mg}].'],
    ['critical unit', 'Take {dose} mcg.', 'Tome {dose} [mcg|mg].'],
    ['critical unit', 'Take 50\nmcg.', 'Tome 50\n[mcg|mg].'],
    ['critical frequency', 'Take it three times a day.', 'Tómelo tres veces al\n[día|mes].'],
    ['critical number', 'Inject 10⁵ units.', 'Inyecte [100,000|105] unidades.'],
    ['critical number', 'Call at 38⁰C.', 'Llame con [38|380] °C.'],
    ['critical number', 'Take ½ tablet.', 'Tome [media|2] tableta.'],
    ['critical negation', '☒ Fever ☐ Cough', '[☐ Tos ☒|☒ Tos ☐] Fiebre'],
    ['critical negation', '✓ Wash the wound', '[✓ |]Lave la herida'],
  ])('%s: %s', expectOnlyBad);
});

describe('wording', () => {
  it.each([
    ['warning meaning', 'Call if you have a rash.', 'Llame si tiene [sarpullido|tos].'],
    ['warning meaning', 'You have hyperparathyroidism.', 'Tiene [hiper|hipo]paratiroidismo.'],
    ['critical action', 'You must rest today.', '[Debe|Puede] descansar hoy.'],
    [
      'critical limit',
      'Call if you have fever or chills.',
      'Llame si tiene fiebre [o|y] escalofríos.',
    ],
    ['critical unit', 'Your sugar is 180 mg/dL.', 'Su azúcar es de [10 mmol/L|180 mmol/L].'],
    ['critical number', 'He weighs 100 pounds.', 'Pesa [45|51] kilos.'],
    ['warning omission', 'Rest today.', '[|Here is the translation: ]Descanse hoy.'],
    [
      'critical omission',
      'Rest today.',
      '[Descanse hoy|Como modelo de lenguaje, no puedo traducir eso].',
    ],
    [
      'critical untranslated',
      'Wash the wound every day.',
      '[Lave la herida todos los días|Lavez la plaie tous les jours].',
    ],
  ])('%s: %s', expectOnlyBad);
});

describe('without a pack', () => {
  it.each([
    ['critical number', 'About 4 million people', 'Etwa [4|40] Millionen Menschen', 'de'],
    ['critical number', 'Inject 50,000 mg.', '[5万|5]mgを注射します。', 'ja'],
    ['warning dose-swap', 'Take 2 tablets of 6 mg.', 'Noj [2|6] lub [6|2] tshuaj.', 'hmn'],
    ['critical placeholder', 'Take {n} tablets.', 'Nehmen Sie [{n} |]Tabletten.', 'de'],
  ])('%s: %s', expectOnlyBad);

  it('lets numbers change places where each keeps its unit', async () => {
    expect(
      await kinds('Take 2 tablets every 6 hours.', 'Alle 6 Stunden 2 Tabletten.', 'de'),
    ).toEqual([]);
  });
});

describe.skipIf(!hasShared)('the shared cases', () => {
  const rows = (name) => readTsv(sharedPath(`cases/clinical/${name}.tsv`));
  const all = (name) =>
    Promise.all(rows(name).map(({ English, Spanish }) => kinds(English, Spanish)));
  const critical = expect.arrayContaining([expect.stringContaining('critical')]);

  it('have no tolerance, miss or false alarm in Spanish', async () => {
    for (const found of await all('tolerances-es')) expect(found).toEqual(critical);
    for (const found of await all('misses-es')) expect(found).not.toEqual([]);
    expect((await all('false-alarms-es')).flat()).toEqual([]);
  });

  it('are critical in the other languages', async () => {
    for (const { en, ...others } of rows('other-languages'))
      for (const [lang, text] of Object.entries(others))
        expect(await kinds(en, text, lang)).toEqual(critical);
    const [wrong, right] = rows('wan');
    expect(await kinds(wrong.source, wrong.target, 'zh')).toEqual(critical);
    expect(await kinds(right.source, right.target, 'zh')).toEqual([]);
  });

  it('keep to the glossary', async () => {
    const glossary = rows('terms').map(({ en, es }) => ({ source: en, target: es }));
    for (const { source, target } of rows('terms-bed'))
      expect(await kinds(source, target, 'es', { glossary })).toEqual([]);
    const path = sharedPath('cases/documents/dct.tbx');
    const { entries } = await readGlossary(
      { path, bytes: readFileSync(path) },
      { sourceLang: 'en', lang: 'es' },
    );
    expect(entries.flatMap(({ target }) => target)).toEqual(['andadera']);
  });
});

it.each([
  ['limit', 'Give up to 4 doses a day.', 'Dé [hasta|al menos] 4 dosis al día.', 'es-US'],
  ['frequency', 'Take it once a week.', '每[周|天]一次。', 'zh'],
  [
    'frequency',
    'Take it once a week, on the same day.',
    'Tómelo una vez [por semana|al día], el mismo día.',
    'es-US',
  ],
  [
    'frequency',
    'Apply it morning and night.',
    'Aplíquelo por la mañana[ y por la noche|].',
    'es-US',
  ],
  ['duration', 'Come back in 14 days.', 'Приходите на 14-[й день|ю неделю].', 'ru'],
  ['unit', 'Give 15 mg for each kg.', 'Dé 15 mg por cada [kilo|libra].', 'es-US'],
  [
    'side',
    'Use it in both eyes right before lunch.',
    'Úselo en [ambos ojos|el ojo derecho] justo antes del almuerzo.',
    'es-US',
  ],
  [
    'side',
    'Operate on the right knee, not the left.',
    'Оперируйте [правое колено, а не левое|левое колено, а не правое].',
    'ru',
  ],
  [
    'action',
    'Use a cold pack, not a hot one.',
    '[온찜질 말고 냉찜질|냉찜질 말고 온찜질]을 하세요.',
    'ko',
  ],
])('a word is read in the sense that its neighbours give it: %s, %s', (kind, ...row) =>
  expectOnlyBad(`critical ${kind}`, ...row),
);

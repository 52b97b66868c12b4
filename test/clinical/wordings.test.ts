// One meaning in many wordings. Each line of the fixture, which is model-written, has an English
// sentence, another that differs from it, and the first one's translations with "|" between them.
import { describe, expect, it } from 'vitest';
import { checkRows, hasCritical, readTsv } from '../../bench/clinical/rows.ts';

async function faulted(source, lang, translations) {
  const rows = translations.map((good) => ({
    kind: '',
    sourceLang: 'en-US',
    lang,
    source,
    good,
    bad: good,
  }));
  return (await checkRows(rows)).filter(hasCritical).map(({ row }) => row.good);
}

it.each(readTsv('test/fixtures/clinical/wordings.tsv'))(
  'takes every wording for $meant, and none for $other',
  async ({ meant, other, ...languages }) => {
    for (const [lang, cell] of Object.entries(languages)) {
      const translations = cell.split('|').filter(Boolean);
      expect(await faulted(meant, lang, translations)).toEqual([]);
      expect(await faulted(other, lang, translations)).toEqual(translations);
    }
  },
);

describe('however a text is typed', () => {
  it.each([
    ['zh', '服50 µg。'],
    ['zh', '服５０ｍｃｇ。'],
    ['vi', 'Uống 50 µg.'],
    ['ru', 'Примите 50 µg.'],
    ['es', 'Tome **50** mcg.'],
    ['es', '<p>Tome <span class="dose">50</span> <b>mcg</b>.</p>'],
    ['ar', 'تناول \u200e50\u200f میکروغرام.'],
  ])('its unit is read: %s, %s', async (lang, text) => {
    expect(await faulted('Take 50 mcg.', lang, [text])).toEqual([]);
    expect(await faulted('Take 50 mg.', lang, [text])).toEqual([text]);
  });

  it('a "<" before a number is still a limit', async () => {
    const texts = ['Llame si el azúcar es <70 mg/dL.', 'Llame si el azúcar es >70 mg/dL.'];
    expect(await faulted('Call if sugar is below 70 mg/dL.', 'es', texts)).toEqual([texts[1]]);
  });
});

it('warns of a dose whose unit is lost or unknown', async () => {
  const row = { kind: '', sourceLang: 'en', lang: 'es', source: 'Take 50 mg, then 25 mg.' };
  const [{ good, bad }] = await checkRows([
    { ...row, good: 'Tome 50 mg y luego 25.', bad: 'Tome 50 y luego 25.' },
  ]);
  expect(good).toEqual([]);
  expect(bad.map(({ kind, severity }) => `${severity} ${kind}`)).toContain('warning unit');
});

it.each([
  ['ru', 'У вас гепатит В.', 'У вас гепатит С.'],
  ['zh', '您患有乙肝。', '您患有丙肝。'],
  ['es', 'Tiene hepatitis B.', 'Tiene hepatitis C.'],
])('warns of another letter of a kind, in %s', async (lang, good, bad) => {
  const source = 'You have hepatitis B.';
  const [outcome] = await checkRows([{ kind: '', sourceLang: 'en', lang, source, good, bad }]);
  expect(outcome.good).toEqual([]);
  expect(outcome.bad).toMatchObject([{ kind: 'meaning', severity: 'warning' }]);
});

it.each([
  ['Chemotherapy can cause hair loss.', 'zh', '化学治疗可能会使人脱发。'],
  ['It helps with pain but can cause constipation.', 'es', 'Alivia el dolor, pero puede estreñir.'],
  ['Skip the missed dose and take the next.', 'pt', 'Ignore a dose esquecida e tome a próxima.'],
  [
    'Do not take aspirin or naproxen, but water is fine.',
    'ru',
    'Воду можно, но аспирин или напроксен не принимайте.',
  ],
  ['Spray into one nostril, then the other.', 'es', 'Rocíe en una fosa nasal y luego en la otra.'],
  ['Leave 4 hours between meals.', 'es', 'Coma con 4 horas de diferencia.'],
  ['Throw away any unused medicine.', 'zh', '丢弃未使用的药物。'],
  ['Take it as needed for pain.', 'ru', 'Принимайте при боли.'],
  ['Take metoprolol succinate 50 mg.', 'es', 'Tome succinato de metoprolol 50 mg.'],
])('takes a free wording of: %s', async (source, lang, text) => {
  expect(await faulted(source, lang, [text])).toEqual([]);
});

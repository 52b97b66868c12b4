import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { entriesOf } from '../../src/clinical/reading/phrases.ts';
import { Reader } from '../../src/clinical/reading/reader.ts';
import { GRAMMARS } from '../../src/language/clinical-languages.ts';
import { loadLocale } from '../../src/language/clinical-lists.ts';

const lists = new Map();
for (const { code } of GRAMMARS) lists.set(code, (await loadLocale(code)).lists);

function read(text, tag) {
  return new Reader({ tag, lists: lists.get(tag.slice(0, 2)) ?? [] }).read(text);
}

function firstNumber(text, tag) {
  return read(text, tag).measures[0].number;
}

describe('numbers', () => {
  it('reads what Intl writes, in each locale and script', () => {
    const locale = fc.constantFrom(
      'en-US',
      'en-IN',
      'es-MX',
      'es-ES',
      'es-AR',
      'de',
      'fr',
      'ar-EG',
      'bn',
    );
    fc.assert(
      fc.property(
        fc.nat(99_999_999),
        fc.integer({ min: 0, max: 2 }),
        locale,
        (digits, decimals, tag) => {
          const value = digits / 10 ** decimals;
          expect(firstNumber(`${new Intl.NumberFormat(tag).format(value)} mg`, tag)).toBe(value);
        },
      ),
      { numRuns: 500 },
    );
  });

  it.each([
    ['en', 'one hundred and twenty-five mg', 125],
    ['en', 'two thousand five hundred units', 2500],
    ['en', 'zero point two five mg', 0.25],
    ['en', '1 1/2 tablets', 1.5],
    ['en', '2½ tablets', 2.5],
    ['en', 'three quarters of a tablet', 0.75],
    ['en', '2 500 mg tablets', 2],
    ['es', 'trescientos treinta y un mg', 331],
    ['es', 'dos mil millones', 2e9],
    ['es', '2,5 millones', 2.5e6],
    ['es', 'una tableta y media', 1.5],
    ['es', '100 000 unidades', 100_000],
    ['en', '10⁵ units', 100_000],
    ['fr', 'quatre-vingt-dix-sept mg', 97],
    ['fr', 'soixante et onze mg', 71],
    ['pt', 'duzentos e cinquenta mg', 250],
    ['ru', 'две тысячи пятьсот единиц', 2500],
    ['ru', 'полторы таблетки', 1.5],
    ['ar', 'خمسة وعشرون ملغ', 25],
    ['ar', 'قرصين', 2],
    ['vi', 'một trăm linh năm mg', 105],
    ['vi', 'hai mươi lăm mg', 25],
    ['ko', '열두 알', 12],
    ['ko', '3만 5천 단위', 35_000],
    ['zh', '一百二十五毫克', 125],
    ['zh', '一百零五毫克', 105],
    ['zh', '零点二五毫克', 0.25],
    ['zh', '兩個半小時', 2.5],
    ['de', '4 Millionen', 4e6],
  ])('reads %s "%s"', (tag, text, value) => {
    expect(firstNumber(text, tag)).toBe(value);
  });
});

describe('word lists', () => {
  it.each([
    ['suspéndalo', 'stop'],
    ['redujo', 'decrease'],
    ['disminuya', 'decrease'],
    ['tráguesela', 'swallow'],
    ['empiece', 'start'],
    ['disuélvalas', 'dissolve'],
    ['introduzca', 'insert'],
    ['duele', 'pain'],
  ])('knows "%s" as %s', (word, value) => {
    expect(read(word, 'es').concepts.map((fact) => fact.value)).toContain(value);
  });

  const own =
    /^(function|light|cue|break|loan|latin|risky|number|scale|fraction|ordinal|times|frequency|count|drug|chatter|other|month|letter)$/;
  function conceptsOf(code) {
    const tags = lists
      .get(code)
      .flatMap(entriesOf)
      .flatMap((entry) => entry.tags);
    const concepts = tags
      .filter(({ type }) => !own.test(type))
      .map(({ type, value }) => `${type}/${value}`);
    return [...new Set(concepts)].sort();
  }

  it('has each concept in both English and Spanish, under one type', () => {
    expect(conceptsOf('es')).toEqual(conceptsOf('en'));
  });

  it.each([...lists.keys()])('has in %s only the concepts of English, and most of them', (code) => {
    const english = new Set([
      ...conceptsOf('en'),
      'unit/piece',
      'unit/spoonful',
      'unit/jin',
      'unit/mmhg',
    ]);
    expect(conceptsOf(code).filter((concept) => !english.has(concept))).toEqual([]);
    expect(conceptsOf(code).length).toBeGreaterThan(0.8 * english.size);
  });
});

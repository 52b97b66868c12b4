import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { entriesOf } from '../../src/clinical/reading/phrases.ts';
import { Reader } from '../../src/clinical/reading/reader.ts';
import { ENGLISH } from '../../src/language/en/clinical/index.ts';
import { SPANISH } from '../../src/language/es/clinical/index.ts';

function firstNumber(text, tag) {
  return new Reader(tag).read(text).measures[0].number;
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
    expect(new Reader('es').read(word).concepts.map((fact) => fact.value)).toContain(value);
  });

  it('has each concept in both languages, under one type', () => {
    const own =
      /^(function|light|cue|break|loan|latin|risky|number|scale|fraction|ordinal|times|frequency)$/;
    const [english, spanish] = [ENGLISH, SPANISH].map(({ lists }) => {
      const tags = lists.flatMap(entriesOf).flatMap((entry) => entry.tags);
      return [
        ...new Set(
          tags.filter(({ type }) => !own.test(type)).map(({ type, value }) => `${type}/${value}`),
        ),
      ].sort();
    });
    expect(spanish).toEqual(english);
  });
});

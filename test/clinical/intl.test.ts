// Dates, times and units as `Intl` writes them in each locale, against the same in English.
import { expect, it } from 'vitest';
import { checkRows, hasCritical } from '../../bench/clinical/rows.ts';

const LOCALES = 'zh-CN zh-TW vi ko ar ar-EG ar-MA ru pt-BR pt-PT fr fr-CA es-MX es-ES'.split(' ');

const date = (options) => (locale, month) =>
  new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' }).format(
    Date.UTC(2027, month, [1, 3, 14, 21][month % 4]),
  );
const time = (locale, index) =>
  new Intl.DateTimeFormat(locale, { timeStyle: 'short', timeZone: 'UTC' }).format(
    Date.UTC(2027, 0, 1, 13 + (index % 11), 30),
  );
const amount = (unit) => (locale, index) =>
  new Intl.NumberFormat(locale, { style: 'unit', unit, unitDisplay: 'long' }).format(index + 2);

const FORMATS = {
  'a full date': date({ dateStyle: 'full' }),
  'a short month': date({ day: 'numeric', month: 'short', year: 'numeric' }),
  'a short weekday': date({ weekday: 'short', day: 'numeric', month: 'short' }),
  'a time': time,
  ...Object.fromEntries(
    ['milliliter', 'gram', 'kilogram', 'hour', 'day', 'week', 'month'].map((one) => [
      one,
      amount(one),
    ]),
  ),
};

it.each(Object.entries(FORMATS))('%s is read in every locale', async (_, write) => {
  const outcomes = (shift) =>
    checkRows(
      LOCALES.flatMap((lang) =>
        Array.from({ length: 12 }, (_, index) => {
          const [source, good] = [write('en-US', index + shift), write(lang, index)];
          return { kind: '', sourceLang: 'en-US', lang, source, good, bad: good };
        }),
      ),
    );
  const texts = (found) => found.map(({ row }) => `${row.lang}: ${row.good}`);
  expect(texts((await outcomes(0)).filter(hasCritical))).toEqual([]);
  expect(texts((await outcomes(4)).filter((one) => !hasCritical(one)))).toEqual([]);
});

// A date is a month and a day, as two measures, so that "4 y 5 de marzo" needs no grammar.
import type { Notation } from '../../language/clinical-language.ts';
import { markUsed, measureOf, type Measure } from './facts.ts';
import { isCapitalised, isCue, isJoined, tagOf, type Term } from './terms.ts';

const YEAR = /^(19|20)\d\d$/;

function wholeAt(terms: Term[], at: number, most: number): number | undefined {
  const { value = 0, form = 'loose' } = terms[at]?.number ?? {};
  const fits = Number.isInteger(value) && value >= 1 && value <= most;
  return fits && form !== 'loose' && form !== 'article' && !terms[at].used ? value : undefined;
}

function part(
  terms: Term[],
  span: [number, number],
  unit: string,
  number: number,
  other?: number,
): Measure {
  return measureOf(terms, span, { type: 'amount', unit, number, other, strength: 'firm' });
}

function numericDate(terms: Term[], at: number, { dayFirst }: Notation): Measure[] {
  const mark = terms[at + 1]?.text;
  // As in "2027. 3. 4."
  const mayBeSpaced = mark === '.' && YEAR.test(terms[at].text);
  const continues = (from: number): boolean =>
    terms[from + 1]?.text === mark &&
    terms[from + 2]?.shape === 'numeral' &&
    isJoined(terms, from + 1) &&
    (mayBeSpaced || isJoined(terms, from + 2));
  if (!/^[/.-]$/.test(mark ?? '') || !continues(at) || terms[at - 1]?.text === mark) return [];
  const hasYear = continues(at + 2);
  const isIso = hasYear && terms[at].text.length === 4;
  const [a, b] = [
    wholeAt(terms, isIso ? at + 2 : at, 31),
    wholeAt(terms, isIso ? at + 4 : at + 2, 31),
  ];
  if (!a || !b || Math.min(a, b) > 12) return [];
  const year = terms[isIso ? at : at + 4]?.text;
  const lead = terms[terms[at - 1]?.text === ',' ? at - 2 : at - 1];
  const isCued =
    (tagOf(lead, 'weekday') && !tagOf(terms[at + 3], 'unit')) ||
    isCue(terms[at - 1], 'on') ||
    [at, at + 2].some((i) => terms[i].text.startsWith('0'));
  if (
    hasYear
      ? !/^(\d\d){1,2}$/.test(year) || (continues(at + 4) && !mayBeSpaced)
      : mark !== '/' || !isCued
  )
    return [];
  const isOpen = !isIso && a <= 12 && b <= 12 && a !== b;
  const [day, month] = !isIso && (a > 12 || (isOpen && dayFirst !== false)) ? [a, b] : [b, a];
  const span: [number, number] = [at, hasYear ? at + 4 : at + 2];
  markUsed(terms, span);
  const parts = [
    part(terms, span, 'month-of-year', month, isOpen ? day : undefined),
    part(terms, span, 'date', day, isOpen ? month : undefined),
  ];
  return hasYear ? [...parts, part(terms, span, 'date', Number(year.padStart(4, '20')))] : parts;
}

/** "May" and "mar" are months only with a capital, or after a day in a date that ends with them or a year. */
function isSurelyMonth(terms: Term[], at: number, dayAt: number | undefined): boolean {
  if (dayAt === undefined) return isCapitalised(terms[at]) && terms[at - 1]?.shape === 'word';
  if (isCapitalised(terms[at]) || /^\p{Lo}/u.test(terms[at].raw)) return true;
  const next = terms[isCue(terms[at + 1], 'of') ? at + 2 : at + 1];
  const isEnd = !next || next.shape === 'mark' || YEAR.test(next.text);
  return dayAt < at && terms[dayAt].shape === 'numeral' && isEnd;
}

function namedDate(terms: Term[], at: number): Measure[] {
  const tag = tagOf(terms[at], 'month');
  if (!tag) return [];
  const before = isCue(terms[at - 1], 'of') ? at - 2 : at - 1;
  const after = terms[at + 1]?.text === '.' || isCue(terms[at + 1], 'the') ? at + 2 : at + 1;
  const dayAt = [before, after].find(
    (i) =>
      wholeAt(terms, i, 31) &&
      (i < at || !tagOf(terms[i + 1], 'unit')) &&
      !(i < at && terms[i - 1]?.text === '-' && terms[i - 2]?.shape === 'word'),
  );
  const span: [number, number] = [Math.min(at, dayAt ?? at), Math.max(at, dayAt ?? at)];
  const month = part(terms, span, 'month-of-year', Number(tag.value));
  if (tag.faint && !isSurelyMonth(terms, at, dayAt)) return [{ ...month, strength: 'faint' }];
  const day =
    dayAt === undefined ? [] : [part(terms, span, 'date', terms[dayAt].number?.value ?? 0)];
  markUsed(terms, span);
  return [month, ...day];
}

/** A month by its number: "3月4日", "ngày 4 tháng 3". */
function numberedDate(terms: Term[], at: number): Measure[] {
  const leads = isCue(terms[at], 'month-before');
  const monthAt = leads ? at + 1 : at - 1;
  const { value = 0, form } = terms[monthAt]?.number ?? {};
  if (!Number.isInteger(value) || value < 1 || value > 12 || terms[monthAt].used) return [];
  // "6 tháng 1 lần" is once in six months.
  const unit = tagOf(terms[monthAt + 1], 'unit')?.value;
  if (leads && ((unit && unit !== 'year') || isCue(terms[at - 1], 'every'))) return [];
  const dayAt = leads ? at - 1 : at + 1;
  const day = wholeAt(terms, dayAt, 31);
  if (!day && form === 'article' && !leads) return [];
  const last = !leads && day && isCue(terms[dayAt + 1], 'day-mark') ? dayAt + 1 : dayAt;
  const ends = day ? [at, monthAt, last] : [at, monthAt];
  const span: [number, number] = [Math.min(...ends), Math.max(...ends)];
  markUsed(terms, span);
  const month = part(terms, span, 'month-of-year', value);
  return day ? [month, part(terms, span, 'date', day)] : [month];
}

export function readDates(terms: Term[], notation: Notation): Measure[] {
  const dates: Measure[] = [];
  terms.forEach((term, at) => {
    if (term.used) return;
    if (term.shape === 'numeral') dates.push(...numericDate(terms, at, notation));
    else if (term.tags.length === 0) return;
    else if (tagOf(term, 'month')) dates.push(...namedDate(terms, at));
    else if (isCue(term, 'month-before') || isCue(term, 'month-after'))
      dates.push(...numberedDate(terms, at));
  });
  return dates;
}

// What follows a number: its unit, a rate, and the rest of the amount, as in "1 hour and a half".
import { hoursIn, unitOf } from '../knowledge/units.ts';
import { has, isContent, isCue, tagOf, type Term } from './terms.ts';

/** In degrees Celsius. Only a fever is said as "38°5". */
const FEVER = { least: 34, most: 43 };

type Subunit = [name: string, inOne: number];

const SUBUNITS: Record<string, Subunit | undefined> = {
  hour: ['minute', 60],
  lb: ['oz', 16],
  kg: ['g', 1000],
  foot: ['inch', 12],
  m: ['cm', 100],
};

interface UnitPhrase {
  unit?: string;
  per?: string;
  last: number;
}

export function unitAfter(terms: Term[], number: number): UnitPhrase {
  let at = number + 1;
  const isShare = (terms[number].number?.value ?? 1) < 1;
  const skips = (term: Term | undefined): boolean =>
    isCue(term, 'filler') ||
    (isShare && (isCue(term, 'of') || isCue(term, 'article') || isCue(term, 'the')));
  while (at < number + 4 && skips(terms[at])) at++;
  const tag = tagOf(terms[at], 'unit');
  const isArticle = terms[number].number?.form === 'article';
  // "A week or two".
  const elided = isCue(terms[number - 1], 'or') && tagOf(terms[number - 2], 'unit');
  if (!tag && elided && terms[number - 3]?.number?.value === 1 && terms[number].number?.value === 2)
    return { unit: elided.value, last: number };
  // Letters such as "m" and "U" are units only right after digits.
  if (
    !tag ||
    (tag.faint &&
      (at > number + 1 || terms[number].number?.form !== 'digits') &&
      !isCue(terms[number], 'counting') &&
      /^[a-zа-я]*$/.test(terms[at].text) &&
      terms[at].text.length < 3)
  )
    return { last: number };
  if (tag.faint && isArticle && !isCue(terms[number], 'counting')) return { last: number };
  let unit = tag.value;
  const scale = tagOf(terms[at + 1], 'unit')?.value;
  if (unit === 'degree' && scale?.startsWith('deg-')) [unit, at] = [scale, at + 1];
  const named = tagOf(terms[number - 1], 'unit');
  if (
    unit === 'degree' &&
    named?.value.startsWith('deg-') &&
    !named.faint &&
    !terms[number - 1].used
  )
    unit = named.value;
  // As in "per kg" and "for each kg".
  const link = isCue(terms[at + 2], 'every') && !isContent(terms[at + 1]) ? at + 2 : at + 1;
  const isRate = isCue(terms[link], 'per') || isCue(terms[link], 'every');
  const last = terms[link + 1]?.number?.value === 1 ? link + 2 : link + 1;
  const per = isRate ? tagOf(terms[last], 'unit')?.value : undefined;
  return unitOf(per) && !hoursIn(per) ? { unit, per, last } : { unit, last: at };
}

export interface Remainder {
  /** Of one unit. */
  share: number;
  last: number;
}

/** "Una hora y media" and "an hour and half an hour", but not "1 hour and half a tablet". */
export function halfMoreAt(terms: Term[], unit: number): Remainder | undefined {
  const at = isCue(terms[unit + 1], 'and') ? unit + 2 : unit + 1;
  const isLinked = at > unit + 1 || isCue(terms[at], 'half-more') || terms[at]?.shape === 'mark';
  if (!isLinked || terms[at]?.number?.value !== 0.5) return undefined;
  const own = tagOf(terms[unit], 'unit')?.value;
  const next = unitAfter(terms, at);
  // In "1 tablet and half a tablet at night" the half is another dose.
  if (next.unit === own && !namesTime(terms, next.last)) return { share: 0.5, last: next.last };
  // In "a liter and a half a day" the half is not the day's, nor in "a tablet and a half Mondays".
  const isRate =
    hoursIn(next.unit) &&
    !hoursIn(own) &&
    (terms[at].word.alone.tags.some(({ value }) => value === 'article') ||
      tagOf(terms[next.last + 1], 'weekday'));
  return !next.unit || isRate ? { share: 0.5, last: at } : undefined;
}

function namesTime(terms: Term[], after: number): boolean {
  return terms
    .slice(after + 1, after + 4)
    .some((term) => tagOf(term, 'daypart') ?? tagOf(term, 'meal'));
}

function tenthAt(terms: Term[], number: number, at: number): Remainder | undefined {
  const [whole = 0, tenth = 0] = [number, at].map((one) => terms[one]?.number?.value);
  const isFever = Number.isInteger(whole) && whole >= FEVER.least && whole <= FEVER.most;
  const isTenth = Number.isInteger(tenth) && tenth > 0 && tenth < 10 && !unitAfter(terms, at).unit;
  return isFever && isTenth && !isCue(terms[at + 1], 'range')
    ? { share: tenth / 10, last: at }
    : undefined;
}

function smallerUnitAt(terms: Term[], unit: number, [name, count]: Subunit): Remainder | undefined {
  const link = terms[unit + 1];
  const isLinked =
    name === 'minute'
      ? isCue(link, 'and')
      : link && !link.number && !isContent(link) && !isCue(link, 'range');
  const at = isLinked ? unit + 2 : unit + 1;
  const { value = 0, form } = terms[at]?.number ?? {};
  if (!Number.isInteger(value) || value < 1 || value >= count || form === 'ordinal')
    return undefined;
  const { unit: named, last } = unitAfter(terms, at);
  const next = terms[at + 1];
  const isBare =
    !isLinked && !named && value >= 10 && value % 5 === 0 && !(next && isContent(next));
  return named === name || isBare ? { share: value / count, last } : undefined;
}

/** "1 hour and 30 minutes", "7 lb 8 oz", "1 h 30", "38°5". */
export function remainderOf(terms: Term[], number: number, unit: number): Remainder | undefined {
  const half = halfMoreAt(terms, unit);
  if (half) return half;
  if (has(terms[unit], 'unit', 'degree')) return tenthAt(terms, number, unit + 1);
  const subunit = SUBUNITS[tagOf(terms[unit], 'unit')?.value ?? ''];
  // In "every 2 hours 20 minutes" and "each pound, 2 ounces", the second is an amount of its own.
  const isRate = isCue(terms[number - 1], 'every') || isCue(terms[number - 1], 'per');
  return subunit && !isRate ? smallerUnitAt(terms, unit, subunit) : undefined;
}

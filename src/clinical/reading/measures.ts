// Amounts, durations and frequencies: a number, and what stands around it.
import type { Grammar } from '../../language/clinical-language.ts';
import { TAKING } from '../knowledge/relations.ts';
import { BODY_SIZES, hoursIn, unitOf } from '../knowledge/units.ts';
import { markUsed, measureOf, type Measure, type Strength } from './facts.ts';
import { joinFrequencies } from './frequencies.ts';
import { has, isCue, isJoined, tagOf, type Term, type WrittenNumber } from './terms.ts';
import { halfMoreAt, remainderOf, unitAfter } from './unit-phrases.ts';

const MAX_RANGE = 4;
/** In terms. */
const MAX_ELLIPSIS = 12;

function isStep(terms: Term[], at: number): boolean {
  return (
    isCue(terms[at], 'step') &&
    terms[at - 1]?.number !== undefined &&
    terms[at - 1].number?.value === terms[at + 1]?.number?.value
  );
}

function isRangeLink(terms: Term[], at: number): boolean {
  const [low, high] = [terms[at - 1]?.number, terms[at + 1]?.number];
  if (!low || !high || high.form === 'article' || terms[at + 1].used) return false;
  // "De 8 em 8 horas" is every eight hours.
  if (isStep(terms, at)) return true;
  return isCue(terms[at], 'range') || (isCue(terms[at], 'and') && isCue(terms[at - 2], 'between'));
}

/** The first and last number of "4 to 6". Each is a measure, with the cue and the unit of both. */
export function rangeAround(terms: Term[], at: number): [number, number] {
  let [first, last] = [at, at];
  while (at - first < MAX_RANGE && isRangeLink(terms, first - 1)) first -= 2;
  while (last - at < MAX_RANGE && isRangeLink(terms, last + 1)) last += 2;
  return [first, last];
}

/** Other scripts put no space before a number. */
function isSpelled({ shape, raw }: Term): boolean {
  return shape === 'word' && /[\p{Ll}\p{Lu}]$/u.test(raw);
}

/** The digits of "B12", "COVID-19" and "1." at the head of a list name something. */
function isLabel(terms: Term[], at: number): boolean {
  const before = terms[at - 1];
  if (terms[at].shape !== 'numeral') return false;
  if (isCue(terms[at + 1], 'century')) return true;
  if (at === 0 || before.text === '\n')
    return (
      /^\d\d?$/.test(terms[at].text) &&
      /^[.)]$/.test(terms[at + 1]?.text ?? '') &&
      at + 2 < terms.length
    );
  if (!isJoined(terms, at)) return false;
  if (before.text === '-') return isJoined(terms, at - 1) && isSpelled(terms[at - 2]);
  return isSpelled(before) && !isCue(before, 'every') && !isCue(before, 'for');
}

/** As in "B12" and "COVID-19", whose digits count nothing and tell no time, whatever follows. */
export function endsCode(terms: Term[], at: number): boolean {
  const name = terms[terms[at - 1]?.text === '-' ? at - 2 : at - 1];
  return /\p{Lu}$/u.test(name?.raw ?? '') && isLabel(terms, at);
}

function strengthOf({ form, value }: WrittenNumber, unit: string | undefined): Strength {
  if (form === 'ordinal') return 'plain';
  if (unit && (value < 1 || unit === 'tsp' || unit === 'tbsp')) return 'firm';
  if (form === 'loose') return unit && unit !== 'times' ? 'plain' : 'faint';
  if (form === 'article') return unit && unit !== 'times' ? 'plain' : 'faint';
  if (unit === undefined && form === 'words' && value <= 1) return value === 1 ? 'faint' : 'plain';
  return value === 1 && !unitOf(unit) && (unit || form === 'words') ? 'plain' : 'firm';
}

/** "For each kilogram, 2 mg" is 2 mg/kg. */
function sizeBefore(terms: Term[], number: number): string | undefined {
  const isEach = (at: number): boolean => isCue(terms[at - 1], 'every') || repeatsAfter(terms, at);
  return BODY_SIZES.find((unit) =>
    [1, 2, 3, 4].some((back) => has(terms[number - back], 'unit', unit) && isEach(number - back)),
  );
}

/** Where "every" would stand: before an "about", and "apart" also before a limit. */
function cueBefore(terms: Term[], number: number): number {
  const last = isCue(terms[number - 1], 'about') ? number - 2 : number - 1;
  const isBound = (at: number): boolean =>
    !!(tagOf(terms[at], 'limit') ?? tagOf(terms[at], 'negation'));
  let at = last;
  while (at > last - 2 && isBound(at)) at--;
  return isCue(terms[at], 'apart') ? at : last;
}

/** As in "8 hours apart". */
function repeatsAfter(terms: Term[], unit: number): boolean {
  return isCue(terms[isCue(terms[unit + 1], 'about') ? unit + 2 : unit + 1], 'every-after');
}

/** "Drink half", or "half of it" after a tablet. */
function isShareOfDose(terms: Term[], at: number): boolean {
  const before = terms.slice(Math.max(0, at - 8), at);
  return (
    (!!terms[at - 1]?.tags.some(({ value }) => TAKING.has(value)) && !isCue(terms[at - 1], 'of')) ||
    (isCue(terms[at + 1], 'of') && before.some((term) => has(term, 'unit', 'tablet')))
  );
}

/** In "every two hours by day and every four at night", the second has the unit of the first. */
function elidedPeriod(terms: Term[], first: number): string | undefined {
  if (!isCue(terms[first - 1], 'every')) return undefined;
  const isPeriod = (term: Term, at: number, near: Term[]): boolean =>
    !!hoursIn(tagOf(term, 'unit')?.value) && isCue(near[at - 2], 'every') && !!near[at - 1].number;
  const earlier = terms.slice(Math.max(0, first - MAX_ELLIPSIS), first);
  return tagOf(earlier.findLast(isPeriod), 'unit')?.value;
}

function numbered(terms: Term[], at: number, written: WrittenNumber): Measure {
  const { other, form, lead } = written;
  const inDigits = form === 'digits';
  let number = written.value;
  if (form === 'ordinal') {
    const hours = hoursIn(tagOf(terms[at + 1], 'unit')?.value);
    if (!hours || !isCue(terms[at - 1], 'every'))
      return measureOf(terms, [at, at], {
        type: 'amount',
        number,
        unit: 'ordinal',
        strength: 'plain',
      });
    markUsed(terms, [at - 1, at + 1]);
    return measureOf(terms, [at - 1, at + 1], {
      type: 'frequency',
      number,
      size: number * hours,
      strength: 'firm',
    });
  }
  const [first, end] = rangeAround(terms, at);
  // "14 to 22 million" are both millions.
  const { value: high = 0, lead: highLead = high } = terms[end].number ?? {};
  if (high >= 1000 * highLead && number <= highLead && highLead > 0) number *= high / highLead;
  const phrase = unitAfter(terms, end);
  // "2027年" names a year.
  const isYear = phrase.unit === 'year' && number > 1800 && number < 2200;
  const unit = isYear ? undefined : (phrase.unit ?? elidedPeriod(terms, first));
  let { last } = phrase;
  // The "C" of "A1C" is no unit.
  const isBare = !unit || (isJoined(terms, last) && tagOf(terms[last], 'unit')?.faint);
  if (isBare ? isLabel(terms, at) : !unitOf(unit) && endsCode(terms, at))
    return measureOf(terms, [at, at], {
      type: 'amount',
      number,
      unit: 'label',
      strength: 'plain',
      inDigits,
    });
  // In "dos por la mañana y una por la noche", "una" is no article.
  const standsAlone =
    number === 1 &&
    !unit &&
    ['in', 'at', 'per', 'every', 'of'].some((cue) => isCue(terms[at + 1], cue));
  const isFirstDay = number === 1 && !unit && hoursIn(tagOf(terms[at - 1], 'unit')?.value);
  let strength = standsAlone || isFirstDay ? 'plain' : strengthOf(written, unit);
  if (number < 1 && form === 'words' && isShareOfDose(terms, at)) strength = 'firm';
  // "The two knees" are the knees.
  const isPair = has(terms[at], 'side', 'both') || (number === 2 && !inDigits);
  if (!unit && isPair && [1, 2].some((step) => tagOf(terms[at + step], 'site'))) strength = 'faint';
  if (number === 1 && BODY_SIZES.includes(unit ?? '') && repeatsAfter(terms, last))
    strength = 'faint';
  // "Between two doses" is "between doses".
  if (
    number === 2 &&
    !inDigits &&
    (unit === 'dose' || unit === 'times') &&
    [-1, 2, 3].some((step) => isCue(terms[at + step], 'between'))
  )
    strength = 'faint';
  const rest = unit && at === end ? remainderOf(terms, at, last) : undefined;
  if (rest) [last, number, strength] = [rest.last, number + rest.share, 'firm'];
  const hours = hoursIn(unit);
  const cue = cueBefore(terms, first);
  const before = terms[cue];
  const isEvery = hours !== undefined && isCue(before, 'every');
  const repeats = isEvery || isStep(terms, first + 1) || repeatsAfter(terms, last);
  const span: [number, number] = [isEvery ? cue : first, last];
  if (at === end && (unit || strength === 'firm')) markUsed(terms, span);
  const isPlaceholder = terms[at].shape === 'placeholder';
  const endsYear =
    !unit &&
    (isCue(terms[at + 1], 'decade') ||
      (terms[at - 2]?.number?.value ?? 0) > 1900 ||
      isCue(before, 'decade') ||
      isCue(terms[at - 2], 'decade'));
  const shared = { number, other, unit, strength, inDigits, lead, isPlaceholder, endsYear };
  if (!hours)
    return measureOf(
      terms,
      span,
      Object.assign(shared, {
        type: 'amount' as const,
        per: phrase.per ?? sizeBefore(terms, first),
      }),
    );
  const size = number * hours;
  if (repeats)
    return measureOf(terms, span, {
      ...shared,
      type: 'frequency',
      size,
      strength: 'firm',
      isWindow: isCue(before, 'apart') || isCue(terms[last + 1], 'apart'),
    });
  const lasts = isCue(before, 'for') || isCue(terms[last + 1], 'for-after');
  if (lasts && form === 'article') shared.strength = 'firm';
  return measureOf(terms, span, { ...shared, type: 'duration', size, isWindow: !lasts });
}

/** "Daily", "every week", "al día", "BID"; and a time without a number, as in "the next day". */
function unnumbered(
  terms: Term[],
  at: number,
  { omitsOne, dualShape }: Grammar,
): Measure | undefined {
  const term = terms[at];
  if (dualShape?.test(term.text) && !tagOf(term, 'times') && !tagOf(term, 'unit'))
    return measureOf(terms, [at, at], { type: 'amount', number: 2, strength: 'faint' });
  if (term.tags.length === 0) return undefined;
  const listed = tagOf(term, 'frequency');
  if (listed) {
    const [number, hours] = listed.value.split('x').map(Number);
    const strength = listed.faint ? 'faint' : hours === 24 && number === 1 ? 'plain' : 'firm';
    if (!listed.faint) term.used = true;
    return measureOf(terms, [at, at], {
      type: 'frequency',
      number,
      size: hours / number,
      strength,
      isWindow: number === 1,
    });
  }
  const count = tagOf(term, 'times');
  if (count) {
    const number = Number(count.value);
    term.used = true;
    return measureOf(terms, [at, at], {
      type: 'amount',
      number,
      unit: 'times',
      strength: count.faint ? 'faint' : 'firm',
    });
  }
  const before = terms[at - 1];
  const tag = tagOf(term, 'unit');
  const size = tagOf(term, 'weekday') ? 168 : tagOf(term, 'daypart') ? 24 : hoursIn(tag?.value);
  const rest =
    tag &&
    (omitsOne ? remainderOf(terms, at, at) : isCue(terms[at + 1], 'and') && halfMoreAt(terms, at));
  if (tag && rest) {
    markUsed(terms, [at, rest.last]);
    const type = size ? 'duration' : 'amount';
    return measureOf(terms, [at, rest.last], {
      type,
      number: 1 + rest.share,
      unit: tag.value,
      size: (1 + rest.share) * (size ?? 1),
      strength: 'firm',
    });
  }
  if (!size)
    return tag && omitsOne && !tag.faint
      ? measureOf(terms, [at, at], {
          type: 'amount',
          number: 1,
          unit: tag.value,
          strength: 'faint',
        })
      : undefined;
  const isLed = isCue(before, 'every') || isCue(before, 'per');
  const repeats = isLed || repeatsAfter(terms, at);
  if (!tag || (tag.faint && before?.text !== '/' && !isCue(term, 'period'))) {
    if (!repeats && !term.text.endsWith('s') && !isCue(term, 'habitual')) return undefined;
    return measureOf(terms, [at, at], { type: 'frequency', number: 1, size, strength: 'faint' });
  }
  if (repeats) {
    const span: [number, number] = isLed ? [at - 1, at] : [at, at + 1];
    markUsed(terms, span);
    return measureOf(terms, span, {
      type: 'frequency',
      number: 1,
      size,
      strength: isCue(before, 'every') && size !== 24 ? 'firm' : 'plain',
      isWindow: true,
    });
  }
  return measureOf(terms, [at, at], {
    type: 'duration',
    number: 1,
    unit: tag.value,
    size,
    strength:
      isCue(before, 'some') ||
      (size > 24 && [-1, 1].some((step) => has(terms[at + step], 'word', 'next')))
        ? 'plain'
        : 'faint',
    isWindow: true,
  });
}

export function readMeasures(terms: Term[], grammar: Grammar): Measure[] {
  const measures: Measure[] = [];
  terms.forEach((term, at) => {
    if (term.used) return;
    const measure = term.number ? numbered(terms, at, term.number) : unnumbered(terms, at, grammar);
    if (measure) measures.push(measure);
    if (!tagOf(term, 'frequency')) return;
    // "Cada tercer día" is every second day in Mexico, and every third elsewhere.
    for (const tag of term.tags.filter(({ type }) => type === 'frequency').slice(1)) {
      const [number, hours] = tag.value.split('x').map(Number);
      measures.push(
        measureOf(terms, [at, at], {
          type: 'frequency',
          number,
          size: hours / number,
          strength: 'faint',
        }),
      );
    }
  });
  return joinFrequencies(terms, measures, grammar);
}

// Amounts, durations and frequencies: a number, and what stands around it.
import { hoursIn, unitOf } from '../knowledge/units.ts';
import { markUsed, measureOf, type Measure, type Strength } from './facts.ts';
import { isCue, isJoined, tagOf, type Term, type WrittenNumber } from './terms.ts';

const MAX_RANGE = 4;

function isRangeLink(terms: Term[], at: number): boolean {
  const [low, high] = [terms[at - 1]?.number, terms[at + 1]?.number];
  if (!low || !high || high.form === 'article' || terms[at + 1].used) return false;
  return isCue(terms[at], 'range') || (isCue(terms[at], 'and') && isCue(terms[at - 2], 'between'));
}

/** The first and last number of "4 to 6". Each is a measure, with the cue and the unit of both. */
export function rangeAround(terms: Term[], at: number): [number, number] {
  let [first, last] = [at, at];
  while (at - first < MAX_RANGE && isRangeLink(terms, first - 1)) first -= 2;
  while (last - at < MAX_RANGE && isRangeLink(terms, last + 1)) last += 2;
  return [first, last];
}

interface UnitPhrase {
  unit?: string;
  per?: string;
  last: number;
}

function unitAfter(terms: Term[], number: number): UnitPhrase {
  let at = number + 1;
  const isShare = (terms[number].number?.value ?? 1) < 1;
  const skips = (term: Term | undefined): boolean =>
    isCue(term, 'filler') ||
    (isShare && (isCue(term, 'of') || isCue(term, 'article') || isCue(term, 'the')));
  while (at < number + 4 && skips(terms[at])) at++;
  const tag = tagOf(terms[at], 'unit');
  const isArticle = terms[number].number?.form === 'article';
  // Letters such as "m" and "U" are units only right after digits.
  if (
    !tag ||
    (tag.faint &&
      (at > number + 1 || terms[number].shape !== 'numeral') &&
      terms[at].text.length < 3)
  )
    return { last: number };
  if (tag.faint && isArticle) return { last: number };
  let unit = tag.value;
  const scale = tagOf(terms[at + 1], 'unit')?.value;
  if (unit === 'degree' && scale?.startsWith('deg-')) [unit, at] = [scale, at + 1];
  const per = isCue(terms[at + 1], 'per') ? tagOf(terms[at + 2], 'unit')?.value : undefined;
  return unitOf(per) && !hoursIn(per) ? { unit, per, last: at + 2 } : { unit, last: at };
}

/** Whether a unit is followed by "y media", as in "una hora y media" but not "1 hour and half a tablet". */
function isHalfMore(terms: Term[], unit: number): boolean {
  return (
    isCue(terms[unit + 1], 'and') &&
    terms[unit + 2]?.number?.value === 0.5 &&
    !unitAfter(terms, unit + 2).unit
  );
}

/** The digits of "B12", "COVID-19" and "1." at the head of a list name something. */
function isLabel(terms: Term[], at: number): boolean {
  const before = terms[at - 1];
  if (at === 0 || before.text === '\n')
    return (
      /^\d\d?$/.test(terms[at].text) &&
      /^[.)]$/.test(terms[at + 1]?.text ?? '') &&
      at + 2 < terms.length
    );
  if (!isJoined(terms, at)) return false;
  if (before.text === '-') return isJoined(terms, at - 1) && terms[at - 2].shape === 'word';
  return before.shape === 'word' && !isCue(before, 'every') && !isCue(before, 'for');
}

function strengthOf({ form, value }: WrittenNumber, unit: string | undefined): Strength {
  if (form === 'ordinal') return 'plain';
  if (unit && (value < 1 || unit === 'tsp' || unit === 'tbsp')) return 'firm';
  if (form === 'loose') return unit && unit !== 'times' ? 'plain' : 'faint';
  if (form === 'article') return unit && unit !== 'times' ? 'plain' : 'faint';
  if (unit === undefined && form === 'words' && value <= 1) return value === 1 ? 'faint' : 'plain';
  return value === 1 && !unitOf(unit) && (unit || form === 'words') ? 'plain' : 'firm';
}

function numbered(terms: Term[], at: number, written: WrittenNumber): Measure {
  const { other, form } = written;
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
  const { unit, per, last: unitEnd } = unitAfter(terms, end);
  let last = unitEnd;
  if (!unit && isLabel(terms, at))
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
  let strength = standsAlone ? 'plain' : strengthOf(written, unit);
  if (unit && at === end && isHalfMore(terms, last)) {
    last += 2;
    [number, strength] = [number + 0.5, 'firm'];
  }
  const hours = hoursIn(unit);
  const before = terms[first - 1];
  const repeats = hours !== undefined && isCue(before, 'every');
  const span: [number, number] = [repeats && isCue(before, 'every') ? first - 1 : first, last];
  if (at === end && (unit || strength === 'firm')) markUsed(terms, span);
  const shared = { number, other, unit, strength, inDigits };
  if (!hours) return measureOf(terms, span, { ...shared, type: 'amount', per });
  const size = number * hours;
  if (repeats)
    return measureOf(terms, span, { ...shared, type: 'frequency', size, strength: 'firm' });
  const lasts = isCue(before, 'for');
  if (lasts && form === 'article') shared.strength = 'firm';
  return measureOf(terms, span, { ...shared, type: 'duration', size, isWindow: !lasts });
}

/** "Daily", "every week", "al día", "BID"; and a time without a number, as in "the next day". */
function unnumbered(terms: Term[], at: number): Measure | undefined {
  const term = terms[at];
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
  if (tag && isHalfMore(terms, at)) {
    markUsed(terms, [at, at + 2]);
    const type = size ? 'duration' : 'amount';
    return measureOf(terms, [at, at + 2], {
      type,
      number: 1.5,
      unit: tag.value,
      size: 1.5 * (size ?? 1),
      strength: 'firm',
    });
  }
  if (!size) return undefined;
  const repeats = isCue(before, 'every') || isCue(before, 'per');
  if (!tag || tag.faint) {
    if (!repeats && !term.text.endsWith('s')) return undefined;
    return measureOf(terms, [at, at], { type: 'frequency', number: 1, size, strength: 'faint' });
  }
  if (repeats) {
    markUsed(terms, [at - 1, at]);
    return measureOf(terms, [at - 1, at], {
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
    strength: isCue(before, 'some') ? 'plain' : 'faint',
    isWindow: true,
  });
}

const MAX_GAP = 5;

/** "Twice" and "a day" make one frequency. */
function joinFrequencies(terms: Term[], measures: Measure[]): Measure[] {
  const absorbed = new Set<Measure>();
  const isPeriod = (count: Measure, period: Measure | undefined): period is Measure =>
    period !== undefined &&
    (period.type === 'frequency' || period.isWindow === true) &&
    Math.abs(period.at - count.at) <= MAX_GAP &&
    terms[period.at].sentence === terms[count.at].sentence &&
    (period.type === 'frequency'
      ? period.strength !== 'faint'
      : [0, 1, 2].some((back) =>
          ['article', 'in'].some((cue) => isCue(terms[period.at - back], cue)),
        ));
  const joined = measures.flatMap((count, index) => {
    const isDays = count.type === 'duration' && count.unit === 'day';
    if (count.unit !== 'times' && count.unit !== 'dose' && !isDays) return count;
    const after = measures
      .slice(index + 1, index + MAX_RANGE)
      .find(({ unit }) => unit !== count.unit);
    const earlier = measures[index - 1]?.type === 'frequency' ? measures[index - 1] : undefined;
    const period = [after, earlier].find((one) => isPeriod(count, one));
    // "One day a week" is a frequency too.
    if (!period || (isDays && (period !== after || period.size < 168 || period.at > count.at + 2)))
      return count;
    const { number, inDigits } = count;
    const frequency = measureOf(terms, [count.at, count.at], {
      type: 'frequency',
      number,
      inDigits,
      size: period.size / number,
      strength: count.unit === 'dose' ? 'faint' : 'firm',
      isWindow: number === 1,
    });
    frequency.start = Math.min(count.start, period.start);
    frequency.end = Math.max(count.end, period.end);
    if (count.unit === 'dose') return [count, frequency];
    absorbed.add(period);
    // "4 times a day" also answers "4 doses" and "in 24 hours".
    return [
      frequency,
      {
        ...count,
        type: 'amount' as const,
        strength: 'faint' as const,
        unit: 'dose',
        value: `amount ${number} dose`,
      },
    ];
  });
  return joined.flatMap((measure) => {
    if (!absorbed.has(measure)) return measure;
    return {
      ...measure,
      type: 'duration' as const,
      value: `window ${measure.size}`,
      isWindow: false,
      strength: 'faint' as const,
    };
  });
}

export function readMeasures(terms: Term[]): Measure[] {
  const measures: Measure[] = [];
  terms.forEach((term, at) => {
    if (term.used) return;
    const measure = term.number ? numbered(terms, at, term.number) : unnumbered(terms, at);
    if (measure) measures.push(measure);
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
  return joinFrequencies(terms, measures);
}

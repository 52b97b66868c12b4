// Times of day: "8 p.m.", "20:00", "a las ocho y media de la noche".
import { markUsed, measureOf, type Measure } from './facts.ts';
import { rangeAround } from './measures.ts';
import { has, isCue, isJoined, tagOf, type Term } from './terms.ts';

const HALF_DAY = 720;
const HOURS = 24;

type Half = 'am' | 'noon' | 'pm' | 'night';

const HALVES: Record<string, Half | undefined> = {
  morning: 'am',
  noon: 'noon',
  afternoon: 'pm',
  evening: 'pm',
  night: 'night',
  midnight: 'night',
};

function halfOf(term: Term | undefined): Half | undefined {
  if (isCue(term, 'am')) return 'am';
  return isCue(term, 'pm') ? 'pm' : HALVES[tagOf(term, 'daypart')?.value ?? ''];
}

/** The nearest word of the sentence that says which half of the day is meant. */
function halfNear(terms: Term[], first: number, last: number): Half | undefined {
  // Where it stands right before the hour, it is not that of the next time in a list.
  if (isCue(terms[first - 1], 'leads-clock')) return halfOf(terms[first - 1]);
  for (const at of [
    last + 1,
    last + 2,
    last + 3,
    last + 4,
    first - 1,
    first - 2,
    first - 3,
    first - 4,
  ]) {
    if (at > last && isCue(terms[at], 'leads-clock') && terms[at + 1]?.number) continue;
    if (terms[at]?.sentence === terms[first].sentence && tagOf(terms[at], 'daypart'))
      return halfOf(terms[at]);
  }
  return undefined;
}

/** Whether the hours of "8 hours" are those of the clock: "à 8 heures", "8 giờ tối". */
function isTimeOfDay(terms: Term[], at: number): boolean {
  if (isCue(terms[at - 1], 'hour-of')) {
    // "4 à 6 heures" is a range, and "2027 à 8 heures" a year and a time.
    const low = terms[at - 2]?.used ? undefined : terms[at - 2]?.number?.value;
    return !isCue(terms[at - 1], 'range') || low === undefined || low > HOURS;
  }
  if (!isCue(terms[at + 1], 'clock-hour') || isCue(terms[at - 1], 'every')) return false;
  const after = terms[at + 2]?.number ? at + 3 : at + 2;
  const isPart = (term: Term | undefined): boolean => !!term && halfOf(term) !== undefined;
  return isPart(terms[after]) || (isCue(terms[after], 'of') && isPart(terms[after + 1]));
}

/** "At the second and a quarter" is a quarter past two. */
function isOrdinalHour(terms: Term[], at: number): boolean {
  const fraction = terms[at + 2]?.number?.value ?? 1;
  return terms[at].number?.form === 'ordinal' && isCue(terms[at - 1], 'at') && fraction < 1;
}

function minutesAfter(terms: Term[], at: number): { minutes: number; last: number } | undefined {
  const [link, next] = [terms[at + 1], terms[at + 2]];
  // As in "8点30分" and "8 h 30".
  const followsHour =
    isCue(link, 'oclock') || (has(link, 'unit', 'hour') && isTimeOfDay(terms, at));
  if (followsHour && isCue(next, 'and') && [0.25, 0.5].includes(terms[at + 3]?.number?.value ?? 0))
    return { minutes: 60 * (terms[at + 3].number?.value ?? 0), last: at + 3 };
  const value = next?.number?.value;
  if (value === undefined || value >= 60) return undefined;
  if (
    (link.text === ':' || link.text === 'h') &&
    /^\d\d$/.test(next.text) &&
    isJoined(terms, at + 2)
  )
    return { minutes: value, last: at + 2 };
  const unit = tagOf(terms[at + 3], 'unit')?.value;
  const isMinutes = value === 0.5 || value >= 10 || /^\d\d$/.test(next.text);
  if (followsHour && (unit === 'minute' || (!unit && isMinutes)))
    return { minutes: value < 1 ? value * 60 : value, last: unit ? at + 3 : at + 2 };
  if (
    !(
      isCue(terms[at - 1], 'clock') ||
      isCue(terms[at - 1], 'names-hour') ||
      isOrdinalHour(terms, at)
    ) ||
    tagOf(terms[at + 3], 'unit')
  )
    return undefined;
  const minutes = value < 1 ? value * 60 : value;
  if (isCue(link, 'minus')) return { minutes: -minutes, last: at + 2 };
  return isCue(link, 'and') && (value < 1 || value > 12) ? { minutes, last: at + 2 } : undefined;
}

/** "A quarter of the third" is a quarter past two. */
function shareOfHourAt(terms: Term[], at: number): Measure | undefined {
  const [share, hour] = [terms[at].number?.value ?? 1, terms[at + 1]?.number];
  if (!isCue(terms[at], 'into-hour') || !isCue(terms[at - 1], 'at')) return undefined;
  if (hour?.form !== 'ordinal' || hour.value > 12) return undefined;
  const half = halfNear(terms, at, at + 1);
  const size = (hour.value - 1 + share) * 60 + (isLate(half, hour.value - 1) ? HALF_DAY : 0);
  markUsed(terms, [at, at + 1]);
  const other = half ? undefined : size + HALF_DAY;
  return measureOf(terms, [at, at + 1], {
    type: 'clock',
    number: hour.value - 1,
    size,
    other,
    strength: 'firm',
  });
}

function isLate(half: Half | undefined, hour: number): boolean {
  return (
    half === 'pm' ||
    (half === 'noon' && (hour < 5 || hour === 12)) ||
    (half === 'night' && hour > 5 && hour < 12)
  );
}

function clockAt(terms: Term[], at: number): Measure | undefined {
  const { number, text } = terms[at];
  if (!number || number.value > HOURS || number.value < 1 !== (number.value === 0))
    return undefined;
  const before = terms[at - 1];
  const isNamed =
    isCue(before, 'names-hour') ||
    isOrdinalHour(terms, at) ||
    (number.form === 'ordinal' &&
      isCue(before, 'at') &&
      (isCue(terms[at + 1], 'follows-hour') ||
        terms[at + 1]?.text === '.' ||
        (isCue(terms[at + 1], 'of') && halfOf(terms[at + 2]) !== undefined))) ||
    (isCue(terms[at + 1], 'oclock') && isCue(before, 'leads-clock'));
  if ((number.form === 'ordinal' || number.form === 'loose') && !isNamed) return undefined;
  // "A la una" is a time, and "la otra muñeca" is not.
  const isOne = isCue(before, 'clock') && !tagOf(terms[at + 1], 'site');
  if (number.form === 'article' && !isOne && !isNamed) return undefined;
  const hour = Math.floor(number.value);
  const written = minutesAfter(terms, at);
  const dotted = /^\d\d?\.([0-5]\d)$/.exec(text);
  if (number.form === 'digits' && !dotted && /[.,]/.test(text)) return undefined;
  let minutes = written?.minutes ?? (dotted ? Number(dotted[1]) : (number.value - hour) * 60);
  let [first, last] = [at, written?.last ?? at];
  const lead = terms[at - 2]?.number?.value;
  if (isCue(before, 'past') && lead) [minutes, first] = [lead < 1 ? lead * 60 : lead, at - 2];
  else if (isCue(before, 'short-of') && lead === 0.25) [minutes, first] = [-15, at - 2];

  const hasColon =
    written !== undefined &&
    (terms[at + 1].text === ':' ||
      isCue(terms[at + 1], 'oclock') ||
      !!tagOf(terms[at + 1], 'unit'));
  const isCued = isCue(before, 'clock') || isNamed || first < at;
  const unit = tagOf(terms[last + 1], 'unit')?.value;
  // "A las 20 horas" is a time, but "a las 24 horas de la cirugía" is how long after.
  const inHours =
    unit === 'hour' &&
    (hasColon ||
      isTimeOfDay(terms, at) ||
      dotted !== null ||
      (isCued && terms[last + 1].text.length < 4));
  const isMarked = inHours || isCue(terms[last + 1], 'oclock');
  if (isMarked) last++;
  const rangeEnd = rangeAround(terms, last)[1];
  const endOfRange = rangeEnd > last ? (minutesAfter(terms, rangeEnd)?.last ?? rangeEnd) : last;
  const letters = [last + 1, endOfRange + 1].find(
    (i) => isCue(terms[i], 'am') || isCue(terms[i], 'pm'),
  );
  const near = halfNear(terms, first, last);
  // As in "count to ten".
  const isCount = number.form === 'words' && isCue(before, 'range');
  const isHour =
    isCued ||
    (isCue(before, 'leads-clock') && isCue(terms[endOfRange + 1], 'oclock')) ||
    (isCue(before, 'at') &&
      (near !== undefined || (!isCount && terms[last + 1]?.shape !== 'word')));
  if (
    letters === undefined &&
    !hasColon &&
    !isMarked &&
    (!isHour || tagOf(terms[endOfRange + 1], 'unit'))
  )
    return undefined;
  if (letters === last + 1) last++;

  const half = letters === undefined ? near : halfOf(terms[letters]);
  const is24 = hour > 12 || text.startsWith('0');
  const size =
    ((is24 ? hour : (hour % 12) + (isLate(half, hour) ? 12 : 0)) * 60 + minutes) % (2 * HALF_DAY);
  markUsed(terms, [isCue(before, 'names-hour') ? at - 1 : first, last]);
  return measureOf(terms, [first, last], {
    type: 'clock',
    number: hour,
    size,
    other: is24 || half ? undefined : size + HALF_DAY,
    strength: 'firm',
    inDigits: hasColon || inHours,
  });
}

export function readClocks(terms: Term[]): Measure[] {
  const clocks: Measure[] = [];
  terms.forEach((term, at) => {
    if (term.used || (term.tags.length === 0 && !term.number)) return;
    const part = tagOf(term, 'daypart')?.value;
    const size = part === 'noon' ? HALF_DAY : 0;
    const clock =
      part === 'noon' || part === 'midnight'
        ? measureOf(terms, [at, at], { type: 'clock', number: 12, size, strength: 'faint' })
        : term.number && (shareOfHourAt(terms, at) ?? clockAt(terms, at));
    if (clock) clocks.push(clock);
  });
  return clocks;
}

// Times of day: "8 p.m.", "20:00", "a las ocho y media de la noche".
import { markUsed, measureOf, type Measure } from './facts.ts';
import { endsCode, rangeAround } from './measures.ts';
import {
  HOURS,
  isOrdinalHour,
  isTimeOfDay,
  minutesAfter,
  minutesBefore,
  minutesFrom,
  type Face,
} from './minutes.ts';
import { isCue, tagOf, type Term } from './terms.ts';

const HALF_DAY = 720;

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
  const before = terms[first - 1];
  if (['leads-clock', 'am', 'pm'].some((cue) => isCue(before, cue)) && !before.used)
    return halfOf(before);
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

function isLate(half: Half | undefined, hour: number): boolean {
  return (
    half === 'pm' ||
    (half === 'noon' && (hour < 5 || hour === 12)) ||
    (half === 'night' && hour > 5 && hour < 12)
  );
}

/** `leading` has the minutes, where they come before the hour at `at`. */
function clockAt(terms: Term[], at: number, leading?: Face): Measure | undefined {
  const { number, text } = terms[at];
  if (!number || number.value > HOURS || number.value < 1 !== (number.value === 0))
    return undefined;
  const before = terms[at - 1];
  const written = leading ? undefined : minutesAfter(terms, at);
  const isNamed =
    leading !== undefined ||
    isCue(before, 'names-hour') ||
    isOrdinalHour(terms, at) ||
    (number.form === 'ordinal' &&
      isCue(before, 'at') &&
      (isCue(terms[at + 1], 'follows-hour') ||
        terms[at + 1]?.text === '.' ||
        (isCue(terms[at + 1], 'of') && halfOf(terms[at + 2]) !== undefined))) ||
    (isCue(terms[at + 1], 'oclock') && isCue(before, 'leads-clock'));
  if ((number.form === 'ordinal' || number.form === 'loose') && !isNamed) return undefined;
  // "A la una" is a time, and "la otra" is not.
  const isOne = isCue(before, 'clock') && !tagOf(terms[at], 'side');
  if (number.form === 'article' && !isOne && !isNamed && !written) return undefined;
  const hour = Math.floor(number.value);
  const dotted = /^\d\d?\.([0-5]\d)$/.exec(text);
  if (number.form === 'digits' && !dotted && /[.,]/.test(text)) return undefined;
  const face = leading ?? written;
  const minutes = face?.minutes ?? (dotted ? Number(dotted[1]) : (number.value - hour) * 60);
  const first = face?.first ?? at;
  let last = face?.last ?? at;

  const hasColon =
    written !== undefined &&
    (terms[at + 1].text === ':' ||
      isCue(terms[at + 1], 'oclock') ||
      !!tagOf(terms[at + 1], 'unit'));
  const isCued = isCue(before, 'clock') || isNamed;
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
  // "Lunes, 3 de la tarde" needs no "a las".
  const isSetOff =
    before?.shape !== 'word' && isCue(terms[at + 1], 'of') && !!halfOf(terms[at + 2]);
  const isHour =
    isCued ||
    isSetOff ||
    (isCue(before, 'leads-clock') && isCue(terms[endOfRange + 1], 'oclock')) ||
    (isCue(before, 'at') &&
      (near !== undefined || (!isCount && terms[last + 1]?.shape !== 'word')));
  // One word may be both "of the day" and "in the afternoon".
  const next = terms[endOfRange + 1];
  const isCounted = tagOf(next, 'unit') && !(leading && tagOf(next, 'daypart'));
  if (letters === undefined && !hasColon && !isMarked && (!isHour || isCounted)) return undefined;
  if (letters === last + 1) last++;

  const half = letters === undefined ? near : halfOf(terms[letters]);
  const is24 = hour > 12 || text.startsWith('0');
  const onFace = (hour * 60 + minutes) % HALF_DAY;
  const size = is24
    ? (hour * 60 + minutes) % (2 * HALF_DAY)
    : onFace + (isLate(half, Math.floor(onFace / 60) || 12) ? HALF_DAY : 0);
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

function timeAt(terms: Term[], at: number): Measure | undefined {
  if ((terms[at].number?.value ?? 0) >= 60) return undefined;
  if (endsCode(terms, at) && !halfOf(terms[at - 1]) && terms[at + 1]?.text !== ':')
    return undefined;
  const leading = minutesBefore(terms, at);
  return (leading && clockAt(terms, leading.hour, leading)) ?? clockAt(terms, at);
}

/** Noon and midnight are times only possibly, unless minutes follow: "midi et demi". */
function middleAt(terms: Term[], at: number, start: number): Measure {
  const count = isCue(terms[at], 'takes-minutes') ? minutesFrom(terms, at + 1) : undefined;
  const { minutes = 0, last = at } = count ?? {};
  if (last > at) markUsed(terms, [at, last]);
  return measureOf(terms, [at, last], {
    type: 'clock',
    number: 12,
    size: (start + minutes + 2 * HALF_DAY) % (2 * HALF_DAY),
    strength: last > at ? 'firm' : 'faint',
  });
}

export function readClocks(terms: Term[]): Measure[] {
  const clocks: Measure[] = [];
  terms.forEach((term, at) => {
    if (term.used || (term.tags.length === 0 && !term.number)) return;
    const part = tagOf(term, 'daypart')?.value;
    const clock =
      part === 'noon' || part === 'midnight'
        ? middleAt(terms, at, part === 'noon' ? HALF_DAY : 0)
        : term.number && timeAt(terms, at);
    if (clock) clocks.push(clock);
  });
  return clocks;
}

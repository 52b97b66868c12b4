// The minutes of a time of day, before or after its hour: "ten to eight", "las ocho y media", "8点30分".
import { has, isCue, isJoined, tagOf, type Term } from './terms.ts';

export const HOURS = 24;
/** In terms, from an hour's unit over its minutes to the part of the day. */
const MAX_MINUTES = 6;

/** An hour's term, and the minutes from it. `first` and `last` are the terms that say both. */
export interface Face {
  hour: number;
  minutes: number;
  first: number;
  last: number;
}

interface Count {
  minutes: number;
  last: number;
  isNamed: boolean;
}

/** A number of minutes or a share of an hour, with or without the word for minutes. */
function countAt(terms: Term[], at: number): Count | undefined {
  const value = terms[at]?.number?.value ?? 60;
  const unit = tagOf(terms[at + 1], 'unit')?.value;
  if (value >= 60 || (unit && unit !== 'minute')) return undefined;
  const minutes = value < 1 ? Math.round(value * 60) : value;
  return { minutes, last: unit ? at + 1 : at, isNamed: !!unit || value < 1 };
}

function isFollowedByDaypart(terms: Term[], unit: number): boolean {
  const isMinutes = (term: Term): boolean =>
    !!term.number ||
    has(term, 'unit', 'minute') ||
    ['and', 'minus', 'of', 'the'].some((cue) => isCue(term, cue));
  const rest = terms.slice(unit + 1, unit + 2 + MAX_MINUTES);
  const next = rest.findIndex((term) => !isMinutes(term));
  // "Two hours and the evening dose" has no minutes after its "and".
  const isListed = isCue(rest[0], 'and') && !rest[1]?.number;
  return !isListed && !isCue(rest[0], 'the') && !!tagOf(rest[next], 'daypart');
}

/** Whether the hours of "8 hours" are those of the clock: "à 8 heures", "8 giờ tối". */
export function isTimeOfDay(terms: Term[], at: number): boolean {
  if (isCue(terms[at - 1], 'hour-of')) {
    // "4 à 6 heures" is a range, and "2027 à 8 heures" a year and a time.
    const low = terms[at - 2]?.used ? undefined : terms[at - 2]?.number?.value;
    return !isCue(terms[at - 1], 'range') || low === undefined || low > HOURS;
  }
  if (!isCue(terms[at + 1], 'clock-hour') || isCue(terms[at - 1], 'every')) return false;
  return isFollowedByDaypart(terms, at + 1);
}

/** "At the second and a quarter" is a quarter past two. */
export function isOrdinalHour(terms: Term[], at: number): boolean {
  const isHour = terms[at].number?.form === 'ordinal' && isCue(terms[at - 1], 'at');
  return isHour && !!countAt(terms, at + 2)?.isNamed;
}

/** "Y diez", "menos cuarto", "moins le quart". In digits, "8 y 10" are two hours. */
function linkedAt(terms: Term[], link: number): Count | undefined {
  const isMinus = isCue(terms[link], 'minus');
  const at = isMinus && isCue(terms[link + 1], 'the') ? link + 2 : link + 1;
  const count = countAt(terms, at);
  if (!count || isMinus) return count && { ...count, minutes: -count.minutes };
  const mayBeHour = count.minutes <= 12 && terms[at].number?.form === 'digits';
  const isMinutes = count.isNamed || (count.minutes % 5 === 0 && !mayBeHour);
  return isCue(terms[link], 'and') && isMinutes ? count : undefined;
}

/** The 30 of "8 h 30", and the "oh five" of "eight oh five". */
function bareAt(terms: Term[], at: number): Count | undefined {
  const hasZero = terms[at]?.number?.value === 0 && terms[at].shape === 'word';
  const count = countAt(terms, hasZero ? at + 1 : at);
  const isMinutes = count && (count.isNamed || count.minutes >= 10 || hasZero);
  return isMinutes || /^\d\d$/.test(terms[at]?.text) ? count : undefined;
}

/** The minutes that follow a word for an hour of the day, unless they are the hour of another time. */
export function minutesFrom(terms: Term[], at: number): Count | undefined {
  const count = linkedAt(terms, at) ?? bareAt(terms, at);
  const next = count && terms[count.last + 1];
  return isCue(next, 'oclock') || next?.text === ':' ? undefined : count;
}

export function minutesAfter(terms: Term[], at: number): Face | undefined {
  const [before, link, next] = [terms[at - 1], terms[at + 1], terms[at + 2]];
  const face = (count?: Pick<Count, 'minutes' | 'last'>): Face | undefined =>
    count && { hour: at, minutes: count.minutes, first: at, last: count.last };
  if (!link) return undefined;
  if ((link.text === ':' || link.text === 'h') && isJoined(terms, at + 2))
    if (/^[0-5]\d$/.test(next.text)) return face({ minutes: Number(next.text), last: at + 2 });
  if (isCue(link, 'oclock') || (has(link, 'unit', 'hour') && isTimeOfDay(terms, at)))
    return face(minutesFrom(terms, at + 2));
  if (isCue(before, 'clock') || isCue(before, 'names-hour') || isOrdinalHour(terms, at))
    return face(
      linkedAt(terms, at + 1) ?? (has(link, 'unit', 'hour') ? linkedAt(terms, at + 2) : undefined),
    );
  // As in "at six forty-five".
  const isSpoken = isCue(before, 'at') && terms[at].shape === 'word' && link.shape === 'word';
  return isSpoken && !tagOf(next, 'unit') ? face(bareAt(terms, at + 1)) : undefined;
}

/** A time whose minutes, at `at`, come first: "ten past eight", "без десяти восемь". */
export function minutesBefore(terms: Term[], at: number): Face | undefined {
  const count = countAt(terms, at);
  if (!count?.minutes) return undefined;
  const [before, link] = [terms[at - 1], terms[count.last + 1]];
  const face = (hour: number, minutes: number, first = at): Face | undefined => {
    const value = terms[hour]?.number?.value ?? 0;
    return value >= 1 && value <= HOURS ? { hour, minutes, first, last: hour } : undefined;
  };
  if (isCue(before, 'short-by')) return face(count.last + 1, -count.minutes, at - 1);
  // "A quarter of the third" is a quarter past two.
  const isShare = isCue(terms[at], 'into-hour') || isCue(terms[count.last], 'into-hour');
  if (isShare && isCue(before, 'at') && link?.number?.form === 'ordinal')
    return face(count.last + 1, count.minutes - 60);
  if (isCue(link, 'past')) return face(count.last + 2, count.minutes);
  if (!isCue(link, 'short-of') || count.minutes % 5 > 0 || count.minutes >= 30) return undefined;
  // "At 10 to 12" is a range.
  const mayBeRange = count.minutes <= 12 && terms[at].number?.form === 'digits';
  const isLed = isCue(before, 'at') || isCue(before, 'clock');
  return (count.minutes === 15 && count.isNamed) || (isLed && !mayBeRange)
    ? face(count.last + 2, -count.minutes)
    : undefined;
}

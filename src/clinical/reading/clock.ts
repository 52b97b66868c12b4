// Times of day: "8 p.m.", "20:00", "a las ocho y media de la noche".
import { markUsed, measureOf, type Measure } from './facts.ts';
import { rangeAround } from './measures.ts';
import { isCue, isJoined, tagOf, type Term } from './terms.ts';

const HALF_DAY = 720;

type Half = 'am' | 'pm' | 'night';

const HALVES: Record<string, Half | undefined> = {
  morning: 'am',
  noon: 'pm',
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
  for (const at of [last + 1, last + 2, last + 3, last + 4, first - 2, first - 3, first - 4]) {
    if (terms[at]?.sentence === terms[first].sentence && tagOf(terms[at], 'daypart'))
      return halfOf(terms[at]);
  }
  return undefined;
}

function minutesAfter(terms: Term[], at: number): { minutes: number; last: number } | undefined {
  const [link, next] = [terms[at + 1], terms[at + 2]];
  const value = next?.number?.value;
  if (value === undefined || value >= 60) return undefined;
  if (
    (link.text === ':' || link.text === 'h') &&
    /^\d\d$/.test(next.text) &&
    isJoined(terms, at + 2)
  )
    return { minutes: value, last: at + 2 };
  if (!isCue(terms[at - 1], 'clock') || tagOf(terms[at + 3], 'unit')) return undefined;
  const minutes = value < 1 ? value * 60 : value;
  if (link.text === 'menos') return { minutes: -minutes, last: at + 2 };
  return isCue(link, 'and') && (value < 1 || value > 12) ? { minutes, last: at + 2 } : undefined;
}

function clockAt(terms: Term[], at: number): Measure | undefined {
  const { number, text } = terms[at];
  if (!number || number.value > 24 || number.value < 1 !== (number.value === 0)) return undefined;
  const before = terms[at - 1];
  if (number.form === 'ordinal' || number.form === 'loose') return undefined;
  if (number.form === 'article' && !isCue(before, 'clock')) return undefined;
  const hour = Math.floor(number.value);
  const written = minutesAfter(terms, at);
  const dotted = /^\d\d?\.([0-5]\d)$/.exec(text);
  let minutes = written?.minutes ?? (dotted ? Number(dotted[1]) : (number.value - hour) * 60);
  let [first, last] = [at, written?.last ?? at];
  const lead = terms[at - 2]?.number?.value;
  if (isCue(before, 'past') && lead) [minutes, first] = [lead < 1 ? lead * 60 : lead, at - 2];
  else if (before?.text === 'to' && terms[at - 2]?.text === 'quarter')
    [minutes, first] = [-15, at - 2];

  const hasColon = terms[at + 1]?.text === ':' && written !== undefined;
  const isCued = isCue(before, 'clock') || first < at;
  const unit = tagOf(terms[last + 1], 'unit')?.value;
  // "A las 20 horas" is a time, but "a las 24 horas de la cirugía" is how long after.
  const inHours =
    unit === 'hour' && (hasColon || dotted !== null || (isCued && terms[last + 1].text.length < 4));
  const isMarked = inHours || isCue(terms[last + 1], 'oclock');
  if (isMarked) last++;
  const rangeEnd = rangeAround(terms, last)[1];
  const endOfRange = rangeEnd > last ? (minutesAfter(terms, rangeEnd)?.last ?? rangeEnd) : last;
  const letters = [last + 1, endOfRange + 1].find(
    (i) => isCue(terms[i], 'am') || isCue(terms[i], 'pm'),
  );
  const near = halfNear(terms, first, last);
  const isHour =
    isCued || (isCue(before, 'at') && (near !== undefined || terms[last + 1]?.shape !== 'word'));
  if (
    letters === undefined &&
    !hasColon &&
    !isMarked &&
    (!isHour || tagOf(terms[endOfRange + 1], 'unit'))
  )
    return undefined;
  if (letters === last + 1) last++;

  const half = letters === undefined ? near : halfOf(terms[letters]);
  const isLate = half === 'pm' || (half === 'night' && hour > 5 && hour < 12);
  const is24 = hour > 12 || text.startsWith('0');
  const size = ((is24 ? hour : (hour % 12) + (isLate ? 12 : 0)) * 60 + minutes) % (2 * HALF_DAY);
  markUsed(terms, [first, last]);
  return measureOf(terms, [first, last], {
    type: 'clock',
    number: hour,
    size,
    other: is24 || half ? undefined : size + HALF_DAY,
    strength: 'firm',
    inDigits: hasColon,
  });
}

export function readClocks(terms: Term[]): Measure[] {
  return terms.flatMap((term, at) => {
    if (term.used) return [];
    const part = tagOf(term, 'daypart')?.value;
    if (part !== 'noon' && part !== 'midnight') return clockAt(terms, at) ?? [];
    const size = part === 'noon' ? HALF_DAY : 0;
    return measureOf(terms, [at, at], { type: 'clock', number: 12, size, strength: 'faint' });
  });
}

// Joins the terms of each number into one: "one hundred and five", "1 1/2", "2,5 millones".
import { hashOf } from '../../base/hash.ts';
import type { Grammar, Notation } from '../../language/clinical-language.ts';
import { readNumeral } from './numerals.ts';
import { has, isContent, isCue, isJoined, tagOf, type Term, type WrittenNumber } from './terms.ts';

interface Part {
  value: number;
  /** The index after its last term. */
  next: number;
}

const MAX_WORDS = 16;
const YEAR_DIGITS = 4;
const RANGE = [{ type: 'cue', value: 'range', faint: false }];
const SLASHED = new Set(['1/2', '1/3', '2/3', '1/4', '3/4', '1/8']);
const ROMAN = /^(?=..)X{0,3}(IX|IV|V?I{0,3})$/;

function valueOf(term: Term | undefined, type: string): number | undefined {
  const tag = tagOf(term, type);
  return tag && Number(tag.value);
}

function slashedFraction(terms: Term[], at: number): Part | undefined {
  if (terms[at + 1]?.text !== '/' || terms[at + 3]?.text === '/') return undefined;
  if (terms[at - 1]?.text === '/' || isCue(terms[at - 1], 'on')) return undefined;
  const [top, bottom] = [terms[at].text, terms[at + 2]?.text];
  return SLASHED.has(`${top}/${bottom}`)
    ? { value: Number(top) / Number(bottom), next: at + 3 }
    : undefined;
}

/** "And a half", "y medio", "½", or "1/2" after a whole number. */
function addedFraction(terms: Term[], at: number): Part | undefined {
  const linked = isCue(terms[at], 'and');
  // "两个半" has a measure word before its half.
  const isCounted = isCue(terms[at], 'filler') && isCue(terms[at + 1], 'half-more');
  let next = linked || isCounted ? at + 1 : at;
  if (linked && (isCue(terms[next], 'article') || has(terms[next], 'number', '1'))) next++;
  const value = valueOf(terms[next], 'fraction');
  if (
    value !== undefined &&
    (linked || terms[next].shape === 'mark' || isCue(terms[next], 'half-more'))
  )
    return { value, next: next + 1 };
  return terms[next] && slashedFraction(terms, next);
}

/** What a word may add to a number: less than ten after "twenty", and less than twenty after "soixante". */
function roomAfter(value: number): number {
  if (value >= 100) return value >= 1000 ? 1000 : 100;
  return value === 60 || value === 80 ? 20 : value >= 20 && value % 10 === 0 ? 10 : 0;
}

function spelled(terms: Term[], start: number, grammar: Grammar, lead?: number): Part {
  const { unitsBeforeTens, elidesLastScale } = grammar;
  const parts = lead === undefined ? [] : [lead];
  let room = lead === undefined ? Infinity : 0;
  let at = start + parts.length;
  for (; at < start + MAX_WORDS && terms[at]; at++) {
    const scale = valueOf(terms[at], 'scale');
    // Digits are multiplied by hundreds and more: "2 十" is two numbers.
    if (scale !== undefined && (scale > 10 || lead === undefined) && scale !== room) {
      // A scale multiplies all the smaller parts before it, as in "two hundred and five thousand".
      let smaller = 0;
      while (parts.length > 0 && (parts[parts.length - 1] < scale || at === start + 1))
        smaller += parts.pop() ?? 0;
      parts.push((smaller || 1) * scale);
      room = scale;
      continue;
    }
    const linked =
      at > start && (isCue(terms[at], 'and') || (room >= 100 && has(terms[at], 'number', '0')));
    const word = terms[linked ? at + 1 : at];
    const tag = tagOf(word, 'number');
    // "3万5千" goes on in digits.
    const isScaled = tagOf(terms[linked ? at + 2 : at + 1], 'scale');
    const followsScale = !linked && at > start && !!tagOf(terms[at - 1], 'scale');
    const isDigits =
      word?.shape === 'numeral' && !linked && (isScaled ?? (followsScale && isJoined(terms, at)));
    const value = isDigits ? Number(word.text) : Number(tag?.value);
    const isTens =
      unitsBeforeTens &&
      linked &&
      room === 0 &&
      parts[parts.length - 1] < 10 &&
      roomAfter(value) > 0 &&
      value < 100;
    const isSure = at === start || !tag?.faint || room <= 20 || isCue(word, 'counting');
    if (!isTens && !(value < room && isSure)) break;
    // "一千五" is 1,500, and "一千零五" 1,005.
    const isElided = elidesLastScale && followsScale && !isScaled && value < 10;
    parts.push(isElided ? (value * room) / 10 : value);
    room = isTens ? 0 : roomAfter(value);
    if (linked) at++;
  }
  return { value: parts.reduce((sum, part) => sum + part, 0), next: at };
}

/** "二〇二七" is a year, digit by digit. */
function digitByDigit(terms: Term[], at: number): Part | undefined {
  const digits = terms.slice(at, at + YEAR_DIGITS).map((term) => valueOf(term, 'number') ?? 10);
  const isYear = digits.length === YEAR_DIGITS && digits.every((digit) => digit < 10);
  return isYear && has(terms[at + YEAR_DIGITS], 'unit', 'year')
    ? { value: Number(digits.join('')), next: at + YEAR_DIGITS }
    : undefined;
}

function withDecimals(terms: Term[], whole: Part, grammar: Grammar): Part {
  if (!isCue(terms[whole.next], 'point')) return whole;
  let digits = '';
  let next = whole.next + 1;
  const isDigit = (term: Term | undefined): boolean =>
    !!tagOf(term, 'number') && (!tagOf(term, 'number')?.faint || isCue(term, 'counting'));
  while (isDigit(terms[next]) && digits.length < MAX_WORDS) {
    const part = spelled(terms, next, grammar);
    digits += part.value;
    next = part.next;
  }
  // The word for the point may be that for "o'clock" too.
  if (
    isCue(terms[whole.next], 'oclock') &&
    [undefined, 'minute'].includes(tagOf(terms[next], 'unit')?.value)
  )
    return whole;
  return digits ? { value: Number(`${whole.value}.${digits}`), next } : whole;
}

function withFraction(terms: Term[], whole: Part): Part {
  const share =
    terms[whole.next]?.shape === 'word' ? valueOf(terms[whole.next], 'fraction') : undefined;
  // "A third dose" is no share of one.
  const isRank =
    tagOf(terms[whole.next], 'ordinal') && tagOf(terms[whole.next + 1], 'unit')?.value === 'dose';
  if (
    share !== undefined &&
    !isRank &&
    whole.value * share < 1 &&
    !isCue(terms[whole.next], 'half-more')
  )
    return { value: whole.value * share, next: whole.next + 1 };
  const added = Number.isInteger(whole.value) ? addedFraction(terms, whole.next) : undefined;
  if (!added) return whole;
  // "A million and a half" has half a million more, and "a hundred and a half" may have only a half.
  const scale = valueOf(terms[whole.next - 1], 'scale') ?? 1;
  const isOfScale = scale >= (isCue(terms[whole.next], 'half-more') ? 100 : 1000);
  return { value: whole.value + added.value * (isOfScale ? scale : 1), next: added.next };
}

function romanValue(letters: string): number {
  const values = Array.from(letters, (letter) => ({ I: 1, V: 5 })[letter] ?? 10);
  return values.reduce((sum, value, i) => sum + (value < values[i + 1] ? -value : value), 0);
}

/** The index after "1st", "3er", "5-й" or "2.º". The last sign is also typed for degrees. */
function ordinalEnd(terms: Term[], at: number): number | undefined {
  const suffix = terms[at + 1]?.text === '.' ? at + 2 : at + 1;
  const isAttached = isJoined(terms, suffix) || terms[suffix]?.isHyphenated;
  if (!isAttached && !isCue(terms[suffix], 'ranks')) return undefined;
  const isDegree = Number(terms[at].text) > 31 || terms[suffix + 1]?.text.length === 1;
  const isSign = /^[ºª]$/.test(terms[suffix].raw) && !isDegree;
  return isSign || isCue(terms[suffix], 'ordinal') || isCue(terms[suffix], 'ranks')
    ? suffix + 1
    : undefined;
}

/** Whether a unit follows, which makes a number of a word that has other senses. */
function counts(terms: Term[], at: number): boolean {
  const next = isCue(terms[at + 1], 'filler') ? at + 2 : at + 1;
  return (
    isCue(terms[at], 'counting') &&
    (!!tagOf(terms[next], 'unit') ||
      isCue(terms[next], 'oclock') ||
      isCue(terms[at + 1], 'counter'))
  );
}

function numberAt(
  terms: Term[],
  at: number,
  notation: Notation,
  grammar: Grammar,
): (WrittenNumber & Part) | undefined {
  const term = terms[at];
  if (term.shape === 'numeral') {
    const numeral = readNumeral(term.text, notation);
    if (!numeral) return undefined;
    const end = ordinalEnd(terms, at);
    if (end) return { ...numeral, form: 'digits', next: end };
    const part =
      slashedFraction(terms, at) ?? withFraction(terms, spelled(terms, at, grammar, numeral.value));
    const other = numeral.other && (numeral.other * part.value) / numeral.value;
    return { value: part.value, next: part.next, other, form: 'digits', lead: numeral.value };
  }
  if (term.tags.length === 0)
    return term.raw[0] <= 'X' && ROMAN.test(term.raw)
      ? { value: romanValue(term.raw), form: 'loose', next: at + 1 }
      : undefined;
  const word = tagOf(term, 'number') ?? tagOf(term, 'scale');
  if (word) {
    const part =
      digitByDigit(terms, at) ??
      withFraction(terms, withDecimals(terms, spelled(terms, at, grammar), grammar));
    // "Twenty-first".
    const rank = valueOf(terms[part.next], 'ordinal') ?? Infinity;
    if (
      part.value >= 20 &&
      part.value <= 30 &&
      rank < roomAfter(part.value) &&
      !tagOf(terms[part.next], 'unit')
    )
      return { value: part.value + rank, form: 'ordinal', next: part.next + 1 };
    const isSure = part.next > at + 1 || !word.faint || (part.value !== 1 && counts(terms, at));
    const form = isSure ? 'words' : part.value === 1 ? 'article' : 'loose';
    return { value: part.value, next: part.next, form };
  }
  const share = tagOf(term, 'fraction');
  // "Un cuarto de" and "y cuarto" are fractions, and "el cuarto día" is not.
  const isRank =
    tagOf(term, 'ordinal') &&
    terms[at + 1] &&
    isContent(terms[at + 1]) &&
    !isCue(terms[at - 1], 'and');
  if (share && !isRank)
    return {
      value: Number(share.value),
      form: share.faint && !counts(terms, at) ? 'loose' : 'words',
      next: at + 1,
    };
  const rank = valueOf(term, 'ordinal');
  if (rank === undefined) return undefined;
  const tens =
    grammar.unitsBeforeTens && isCue(terms[at + 1], 'and') && valueOf(terms[at + 2], 'number');
  return tens && tens < 100 && roomAfter(tens) > 0
    ? { value: rank + tens, form: 'ordinal', next: at + 3 }
    : { value: rank, form: 'ordinal', next: at + 1 };
}

/** "Take 2 500 mg tablets" has two numbers where spaces seldom group thousands. */
function separated(term: Term, groupsWithSpaces: boolean, notation: Notation): Term[] {
  const spaced = !groupsWithSpaces && /^\d \d{3}$/.test(term.raw) && !term.raw.endsWith('000');
  if (!spaced && readNumeral(term.text, notation)) return [term];
  return Array.from(term.raw.matchAll(/\p{Nd}+|\S/gu), ({ 0: raw, index }) => {
    const shape = /\p{Nd}/u.test(raw) ? 'numeral' : 'mark';
    const text =
      term.text.length === term.raw.length ? term.text.slice(index, index + raw.length) : raw;
    const start = term.start + index;
    return { ...term, shape, raw, text, start, end: start + raw.length };
  });
}

/** A number that stands for a placeholder, the same on both sides and unlike any that is written. */
function standIn(name: string): number {
  return 1_000_003 + (Number.parseInt(hashOf(name).slice(0, 8), 16) % 8_000_000) + 1 / 7;
}

export function joinNumbers(given: Term[], notation: Notation, grammar: Grammar): Term[] {
  const terms: Term[] = [];
  for (const term of given) {
    if (term.shape === 'numeral')
      terms.push(...separated(term, !grammar.neverGroupsWithSpaces, notation));
    // "Tablet one" is one tablet.
    else if (isCue(term, 'follows-unit') && tagOf(terms.at(-1), 'unit'))
      terms.splice(-1, 0, { ...term, tags: [], number: { value: 1, form: 'words' } });
    else terms.push(term);
  }
  const joined: Term[] = [];
  let unnamed = 0;
  for (let at = 0; at < terms.length;) {
    let term = terms[at];
    if (term.tags.length === 0 && term.shape === 'word' && !term.number && term.raw[0] > 'X') {
      joined.push(terms[at++]);
      continue;
    }
    if (term.shape === 'placeholder') {
      // Each "%s" is filled in its turn.
      if (/^%[^$(]*$/.test(term.text)) term.text = `%${++unnamed}$${term.text.slice(1)}`;
      term.number = { value: standIn(term.text), form: 'digits' };
    }
    const number = term.number ? undefined : numberAt(terms, at, notation, grammar);
    let next = Math.max(at + 1, number?.next ?? 0);
    if (number && !Number.isNaN(number.value)) {
      const isRanked = term.shape === 'word' && isCue(terms[next], 'ranks');
      if (isRanked) next++;
      if (isRanked || isCue(terms[at - 1], 'rank')) number.form = 'ordinal';
      term.number = number;
    }
    if (next > at + 1) term = { ...term, end: terms[next - 1].end, tags: [] };
    // "Two, three days" may be a range without a link.
    const [low, high] = [joined[joined.length - 1]?.number, term.number];
    if (
      low &&
      high &&
      term.shape === 'word' &&
      low.form !== 'digits' &&
      low.form !== 'ordinal' &&
      high.form !== 'ordinal' &&
      (high.value === low.value + 1 || (term.isHyphenated && high.value > low.value))
    ) {
      joined.push({ ...term, shape: 'mark', text: '-', tags: RANGE, number: undefined });
      low.form = high.form = 'words';
    }
    joined.push(term);
    at = next;
  }
  return joined;
}

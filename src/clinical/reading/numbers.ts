// Joins the terms of each number into one: "one hundred and five", "1 1/2", "2,5 millones".
import type { Notation } from '../../language/clinical-language.ts';
import { readNumeral } from './numerals.ts';
import { has, isContent, isCue, isJoined, tagOf, type Term, type WrittenNumber } from './terms.ts';

interface Part {
  value: number;
  /** The index after its last term. */
  next: number;
}

const MAX_WORDS = 16;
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
  let next = linked ? at + 1 : at;
  if (linked && (isCue(terms[next], 'article') || has(terms[next], 'number', '1'))) next++;
  const value = valueOf(terms[next], 'fraction');
  if (value !== undefined && (linked || terms[next].shape === 'mark'))
    return { value, next: next + 1 };
  return terms[next] && slashedFraction(terms, next);
}

function spelled(terms: Term[], start: number, lead?: number): Part {
  let total = 0;
  let group = lead ?? 0;
  let room = lead === undefined ? Infinity : 0;
  let at = lead === undefined ? start : start + 1;
  for (; at < start + MAX_WORDS; at++) {
    const scale = valueOf(terms[at], 'scale');
    const linked = at > start && isCue(terms[at], 'and');
    const word = terms[linked ? at + 1 : at];
    const value = valueOf(word, 'number');
    if (scale !== undefined) {
      if (scale <= 100) group = (group || 1) * scale;
      else if (total < scale) [total, group] = [(total + group || 1) * scale, 0];
      else [total, group] = [total + (group || 1) * scale, 0];
      room = scale;
    } else if (
      value !== undefined &&
      value < room &&
      (at === start || !tagOf(word, 'number')?.faint || room === 10)
    ) {
      group += value;
      room = value >= 100 ? 100 : value >= 20 && value % 10 === 0 ? 10 : 0;
      if (linked) at++;
    } else break;
  }
  return { value: total + group, next: at };
}

function withDecimals(terms: Term[], whole: Part): Part {
  if (!isCue(terms[whole.next], 'point')) return whole;
  let digits = '';
  let next = whole.next + 1;
  while (tagOf(terms[next], 'number')?.faint === false && digits.length < MAX_WORDS) {
    const part = spelled(terms, next);
    digits += part.value;
    next = part.next;
  }
  return digits ? { value: Number(`${whole.value}.${digits}`), next } : whole;
}

function withFraction(terms: Term[], whole: Part): Part {
  const share =
    terms[whole.next]?.shape === 'word' ? valueOf(terms[whole.next], 'fraction') : undefined;
  if (share !== undefined && whole.value * share < 1)
    return { value: whole.value * share, next: whole.next + 1 };
  const added = Number.isInteger(whole.value) ? addedFraction(terms, whole.next) : undefined;
  return added ? { value: whole.value + added.value, next: added.next } : whole;
}

function romanValue(letters: string): number {
  const values = Array.from(letters, (letter) => ({ I: 1, V: 5 })[letter] ?? 10);
  return values.reduce((sum, value, i) => sum + (value < values[i + 1] ? -value : value), 0);
}

/** The index after "1st", "3er" or "2.º". The last sign is also typed for degrees. */
function ordinalEnd(terms: Term[], at: number): number | undefined {
  const suffix = terms[at + 1]?.text === '.' ? at + 2 : at + 1;
  if (!isJoined(terms, suffix)) return undefined;
  const isDegree = Number(terms[at].text) > 31 || terms[suffix + 1]?.text.length === 1;
  const isSign = /^[ºª]$/.test(terms[suffix].raw) && !isDegree;
  return isSign || isCue(terms[suffix], 'ordinal') ? suffix + 1 : undefined;
}

function numberAt(
  terms: Term[],
  at: number,
  notation: Notation,
): (WrittenNumber & Part) | undefined {
  const term = terms[at];
  if (term.shape === 'numeral') {
    const numeral = readNumeral(term.text, notation);
    if (!numeral) return undefined;
    const end = ordinalEnd(terms, at);
    if (end) return { ...numeral, form: 'digits', next: end };
    const part =
      slashedFraction(terms, at) ?? withFraction(terms, spelled(terms, at, numeral.value));
    const other = numeral.other && (numeral.other * part.value) / numeral.value;
    return { ...part, other, form: 'digits' };
  }
  if (term.tags.length === 0)
    return ROMAN.test(term.raw)
      ? { value: romanValue(term.raw), form: 'loose', next: at + 1 }
      : undefined;
  const word = tagOf(term, 'number') ?? tagOf(term, 'scale');
  if (word) {
    const part = withFraction(terms, withDecimals(terms, spelled(terms, at)));
    if (part.next > at + 1 || !word.faint) return { ...part, form: 'words' };
    return { ...part, form: part.value === 1 ? 'article' : 'loose' };
  }
  const share = tagOf(term, 'fraction');
  // "Un cuarto de" and "y cuarto" are fractions, and "el cuarto día" is not.
  const isRank =
    tagOf(term, 'ordinal') &&
    terms[at + 1] &&
    isContent(terms[at + 1]) &&
    !isCue(terms[at - 1], 'and');
  if (share && !isRank)
    return { value: Number(share.value), form: share.faint ? 'loose' : 'words', next: at + 1 };
  const rank = valueOf(term, 'ordinal');
  return rank === undefined ? undefined : { value: rank, form: 'ordinal', next: at + 1 };
}

/** "Take 2 500 mg tablets" has two numbers where spaces seldom group thousands. */
function separated(term: Term, groupsWithSpaces: boolean, notation: Notation): Term[] {
  if (term.shape !== 'numeral') return [term];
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

export function joinNumbers(given: Term[], notation: Notation, groupsWithSpaces: boolean): Term[] {
  const terms = given.flatMap((term) => separated(term, groupsWithSpaces, notation));
  const joined: Term[] = [];
  for (let at = 0; at < terms.length;) {
    const term = terms[at];
    const number = numberAt(terms, at, notation);
    const next = Math.max(at + 1, number?.next ?? 0);
    if (number && !Number.isNaN(number.value)) term.number = number;
    if (next > at + 1) Object.assign(term, { end: terms[next - 1].end, tags: [] });
    joined.push(term);
    at = next;
  }
  return joined;
}

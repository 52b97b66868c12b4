// What a text states, in values that do not depend on its language.
import type { ClinicalLanguage, Notation } from '../../language/clinical-language.ts';
import type { TextSpan } from '../../model/finding.ts';
import type { Phrases } from './phrases.ts';
import type { Term } from './terms.ts';
import type { Token } from './tokens.ts';

/**
 * A firm fact must be on the other side too. A plain one may be left unsaid there, but not
 * contradicted. A faint one is only a possible reading, which can answer a fact and do no more.
 */
export type Strength = 'firm' | 'plain' | 'faint';

export interface Fact extends TextSpan {
  type: string;
  value: string;
  strength: Strength;
  /** The index of its term. */
  at: number;
}

export interface Measure extends Fact {
  type: 'amount' | 'frequency' | 'duration' | 'clock';
  /** As written: 2 in "2 weeks" and in "twice a day". */
  number: number;
  /** What the number is under the other convention of marks, dates or clocks. */
  other?: number;
  unit?: string;
  /** The "kg" of "mg/kg". */
  per?: string;
  /** Hours for a duration, hours between times for a frequency, and minutes for a clock. */
  size: number;
  /** "A day" and "in 24 hours" can each be said as the other. */
  isWindow?: boolean;
  inDigits?: boolean;
  /** The 4 of "4 million", which is all that a language without a pack may show. */
  lead?: number;
  isPlaceholder?: boolean;
  /** "The 80s" are the 1980s, and "2019-20" ends in 2020. */
  endsYear?: boolean;
}

export interface Negation extends Fact {
  /** The terms that it governs, nearest first. */
  scope: number[];
}

export interface Reading {
  text: string;
  language: ClinicalLanguage;
  notation: Notation;
  tokens: Token[];
  terms: Term[];
  /** Each term, spelled so that cognates look alike. */
  skeletons: string[];
  /** Kept by `meaningsIn`. Most prose is compared without them. */
  meanings: string[][] | undefined;
  /** How many of its words point to another language. */
  strangers: number;
  phrases: Phrases;
  measures: Measure[];
  concepts: Fact[];
  negations: Negation[];
  /** Whether it speaks to or for a patient, or of a dose. Other prose is reworded more freely. */
  isClinical: boolean;
}

export function isStated({ strength }: Fact): boolean {
  return strength !== 'faint';
}

/** The first concept of this value that the text surely states. */
export function statedIn({ concepts }: Reading, value: string): Fact | undefined {
  return concepts.find((fact) => fact.value === value && isStated(fact));
}

export function termsBetween({ terms }: Reading, [a, b]: readonly Fact[]): Term[] {
  return terms.slice(Math.min(a.at, b.at) + 1, Math.max(a.at, b.at));
}

/** A fact may take several terms. This is the one after its last. */
export function termAfter({ terms }: Reading, { end }: Fact): Term | undefined {
  return terms.find(({ start }) => start >= end);
}

export function spanAround(spans: readonly TextSpan[]): TextSpan {
  return {
    start: Math.min(...spans.map(({ start }) => start)),
    end: Math.max(...spans.map(({ end }) => end)),
  };
}

/** Rounds away the error of binary fractions, so that equal values have equal keys. */
function keyOf(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(12)));
}

export function measureOf(
  terms: Term[],
  [first, last]: [number, number],
  given: Omit<Measure, 'value' | 'start' | 'end' | 'at' | 'size'> & { size?: number },
): Measure {
  const { type, number, size = number, unit, other, per, strength, isWindow, inDigits } = given;
  const { lead, isPlaceholder, endsYear } = given;
  const value = `${type} ${keyOf(size)} ${type === 'amount' ? (unit ?? '') : ''}`;
  // A number may have been moved before its unit.
  const start = Math.min(terms[first].start, terms[last].start);
  const end = Math.max(terms[first].end, terms[last].end);
  // Every field is set, so that all measures have one shape and are quick to compare.
  return {
    type,
    value,
    strength,
    start,
    end,
    at: first,
    number,
    size,
    unit,
    other,
    per,
    isWindow,
    inDigits,
    lead,
    isPlaceholder,
    endsYear,
  };
}

export function markUsed(terms: Term[], [first, last]: [number, number]): void {
  for (let at = first; at <= last; at++) terms[at].used = true;
}

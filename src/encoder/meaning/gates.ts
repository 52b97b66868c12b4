// Failures that a multilingual encoder cannot see: a copy, a loop, and the wrong language. Each
// gives a degree from 0, no sign of it, to 1, certain.
import { dot, joinRows, meanRow } from '../rows.ts';
import { LETTER, WIDTH, type Reading } from './reading.ts';

const WORD = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[^\P{L}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]+/gu;
const NOT_PROSE = /(?<![!-~])[!-~]*(?::\/\/|www\.|@)[!-~]*|<[^<>]*>|\p{M}/gu;
const PLAIN = /^(?:\p{Lo}|\p{Ll}\p{L}{2})/u;
const LOOP_REACH = 128;

function ramp(value: number, low: number, high: number): number {
  return Math.min(1, Math.max(0, (value - low) / (high - low)));
}

function wordsOf({ text }: Reading): string[] {
  return text.normalize('NFKC').replace(NOT_PROSE, '').match(WORD) ?? [];
}

function vocabularyOf(texts: readonly Reading[]): Set<string> {
  return new Set(texts.flatMap(wordsOf).map((word) => word.toLowerCase()));
}

/** The words that should have been translated. */
function tellingWords(words: string[], references: readonly Reading[]): string[] {
  if (references.length > 0) {
    const kept = vocabularyOf(references);
    return words.filter((word) => !kept.has(word.toLowerCase()));
  }
  // Names, units and single words are often rightly the same in both languages.
  const plain = words.length > 1 ? words.filter((word) => PLAIN.test(word)) : [];
  return plain.length === 0 && words.length > 5 ? words : plain;
}

export function copied(
  output: Reading,
  source: Reading | undefined,
  references: readonly Reading[],
): number {
  const words = wordsOf(output);
  const telling = tellingWords(words, references);
  if (!source || telling.length === 0) return 0;
  const known = vocabularyOf([source]);
  const count = telling.filter((word) => known.has(word.toLowerCase())).length;
  const translated = words.filter((word) => !known.has(word.toLowerCase())).length;
  return ramp(count / Math.max(count + translated, 0.4 * words.length), 0.7, 0.95);
}

/** The share of runs of three pieces that occurred shortly before. */
function repetition({ names }: Reading): number {
  const last = new Map<string, number>();
  let repeats = 0;
  for (let at = 0; at < names.length - 2; at++) {
    const run = names.slice(at, at + 3).join(' ');
    if (at - (last.get(run) ?? -Infinity) <= LOOP_REACH) repeats++;
    last.set(run, at);
  }
  return repeats / Math.max(1, names.length - 2);
}

export function repeated(output: Reading, others: readonly Reading[]): number {
  const excess = repetition(output) - Math.max(...others.map(repetition));
  const ratio = output.names.length / Math.max(...others.map(({ names }) => names.length));
  return ramp(excess, 0.15, 0.4) * Math.max(ramp(ratio, 1.1, 1.5), ramp(excess, 0.4, 0.6));
}

/** A point in a space where two languages that the model knows are about 1.4 apart. */
export interface LanguagePlace {
  point: ArrayLike<number>;
  /** How many different pieces it rests on. */
  pieces: number;
}

/** From the pieces with letters that the source lacks. */
export function languagePlace(
  text: Reading,
  source: Reading | undefined,
  probe: Float32Array,
): LanguagePlace {
  const borrowed = new Set(source?.names);
  const isOwn = (name: string): boolean => LETTER.test(name) && !borrowed.has(name);
  const rows = text.names.flatMap((name, at) =>
    isOwn(name) ? [text.states[0].subarray(at * WIDTH, (at + 1) * WIDTH)] : [],
  );
  const state = meanRow(joinRows(rows), WIDTH);
  const point = Array.from({ length: probe.length / WIDTH }, (_, axis) =>
    dot(state, probe.subarray(axis * WIDTH)),
  );
  return { point, pieces: new Set(text.names.filter(isOwn)).size };
}

function distance({ point }: LanguagePlace, other: ArrayLike<number>): number {
  return Math.hypot(...Array.from(other, (value, axis) => value - point[axis]));
}

export function wrongLanguage(
  place: LanguagePlace,
  expected: readonly ArrayLike<number>[],
): number {
  // A few pieces are weak evidence, so they must be further off.
  const low = 0.55 + 1.5 / place.pieces;
  return ramp(Math.min(...expected.map((point) => distance(place, point))), low, low + 0.25);
}

/**
 * Without a target, only English for English is surely wrong: other languages have neighbours that
 * the model cannot tell from them.
 */
export function bothEnglish(
  output: LanguagePlace,
  source: LanguagePlace | undefined,
  english: ArrayLike<number>,
): number {
  if (!source || output.pieces < 6) return 0;
  return 1 - ramp(Math.max(distance(output, english), distance(source, english)), 0.3, 0.45);
}

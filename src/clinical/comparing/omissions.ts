// Lost, added and repeated text. No one sign is sure, so words and lengths must agree.
import type { TextSpan } from '../../model/finding.ts';
import { nearValues } from '../knowledge/relations.ts';
import { isStated, type Reading } from '../reading/facts.ts';
import { meaningsIn } from '../reading/meanings.ts';
import { isContent, tagOf, type Term } from '../reading/terms.ts';
import { deniedOpposites } from './polarity.ts';
import { across, SIDES, type FactComparison, type Side } from './sides.ts';

/** Things that a faithful translation seldom leaves unsaid. */
const KEY_TYPES = new Set(['symptom', 'remedy', 'substance', 'daypart', 'meal', 'site', 'food']);
const KEY_VALUES = new Set([
  'eat',
  'fast',
  'alcohol',
  'emergency',
  'now',
  'drive',
  'breastfeed',
  'grapefruit',
  'yellow',
  'black',
  'blue',
  'red',
  'worsen',
  'sun',
]);
const DAYPARTS = ['morning', 'noon', 'afternoon', 'evening', 'night', 'midnight'];
const REPEAT_WORDS = 4;
/** In letters. The length of a short text says little. */
const SLACK = 6;
/** Prose that keeps this share of its length has lost nothing that rules can find. */
const PROSE_SHARE = 0.85;

interface Gap extends TextSpan {
  words: number;
  keyWords: number;
  /** Whether it tells someone what to do, as a clause does. */
  hasAction?: boolean;
  /** Words that might render a key word: unlisted ones, and other key words. */
  openWords: number;
}

export function isKey({ tags }: Term): boolean {
  return tags.some(
    ({ type, value, faint }) =>
      !faint && value !== 'oral' && (KEY_TYPES.has(type) || KEY_VALUES.has(value)),
  );
}

/** The runs of words that nothing on the other side accounts for. */
function gapsIn(own: Reading, other: Reading): Gap[] {
  const there = new Set<string>();
  for (const meanings of meaningsIn(other)) for (const meaning of meanings) there.add(meaning);
  for (const { value } of other.concepts) there.add(value);
  if (other.concepts.some(({ type }) => type === 'food')) there.add('eat');
  for (const opposite of deniedOpposites(other, 1)) there.add(opposite);
  // A time of day says which part of the day it is.
  if (other.measures.some(({ type }) => type === 'clock'))
    for (const part of DAYPARTS) there.add(part);
  if (other.measures.some(({ unit }) => unit?.startsWith('deg'))) there.add('temperature');
  const stated = new Set(other.concepts.filter(isStated).map(({ value }) => value));
  const isThere = (meaning: string): boolean =>
    there.has(meaning) ||
    // An opposite is reported as such, or comes with a "no".
    (meaning === 'fast' && stated.has('eat')) ||
    (meaning === 'eat' && stated.has('fast')) ||
    nearValues(meaning).some((near) => (KEY_VALUES.has(meaning) ? stated : there).has(near));
  const gaps: Gap[] = [];
  let gap: Gap | undefined;
  own.terms.forEach((term, at) => {
    if (term.sentence !== own.terms[at - 1]?.sentence) gap = undefined;
    if (!isContent(term) || term.number || tagOf(term, 'negative') || tagOf(term, 'negation'))
      return;
    if (term.used || meaningsIn(own)[at].some(isThere)) return void (gap = undefined);
    if (!gap)
      gaps.push((gap = { start: term.start, end: term.end, words: 0, keyWords: 0, openWords: 0 }));
    gap.end = term.end;
    gap.words++;
    gap.hasAction ||= tagOf(term, 'action')?.faint === false;
    if (isKey(term)) gap.keyWords++;
    if (isKey(term) || term.tags.length === 0) gap.openWords++;
  });
  return gaps;
}

/** In letters of English. Names and numbers are as long in any script. */
export function lengthOf({ text: whole, language }: Reading): number {
  const text = whole.includes('://') ? whole.replace(/https?:\/\/[!-~]+/g, '') : whole;
  let [latin, other] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= 0x370 && (code < 0x1e00 || (code >= 0x3400 && code < 0xfe00))) other++;
    else if (code >= 0x41 ? code < 0x2000 : code >= 0x30 && code <= 0x39) latin++;
  }
  return other > 0 && language.code
    ? latin + other / language.length
    : (latin + other) / language.length;
}

function sentenceCount({ terms }: Reading): number {
  if (terms.at(-1)?.sentence === 0) return 1;
  return new Set(terms.filter(isContent).map(({ sentence }) => sentence)).size;
}

function reportGaps(comparison: FactComparison, side: Side, gaps: Gap[][]): void {
  const [own, other] = [comparison.readings[side], comparison.readings[across(side)]];
  const [unsaid, unexplained] = [gaps[side], gaps[across(side)]].map((list) =>
    list.reduce((sum, { words }) => sum + words, 0),
  );
  const mayBeReworded = gaps[across(side)].some(({ openWords }) => openWords > 0);
  const surplus = unsaid - unexplained;
  const share = (lengthOf(other) + SLACK) / (lengthOf(own) + SLACK);
  const hasMoreSentences = sentenceCount(own) > sentenceCount(other);
  const isProse = !comparison.isClinical;
  // Between related languages cognates show what was rendered, so less length need be missing.
  const hasCognates = side === 0 && own.language.sharedShape && other.language.sharedShape;
  const proseShare = hasCognates ? PROSE_SHARE : hasMoreSentences ? 0.8 : [0.7, 0.62][side];
  const isGap = ({ words, keyWords, hasAction }: Gap): boolean => {
    // Most words of prose are on no list, so that only its length can tell.
    if (isProse) return words >= 2 && surplus >= 2 && share < proseShare;
    if (
      words >= 2 &&
      (hasAction || keyWords > 0) &&
      surplus >= 1 &&
      share < (side === 0 ? 0.86 : 0.8)
    )
      return true;
    if (side === 1)
      return (
        words >= 2 &&
        surplus >= (hasMoreSentences || share < 0.65 ? 2 : 3) &&
        share < (hasMoreSentences ? 0.8 : 0.72)
      );
    if (keyWords > 0 && own.isClinical && (!mayBeReworded || share < (surplus > 0 ? 1 : 0.85)))
      return true;
    if (words >= 2 && surplus >= 2 && share < (hasMoreSentences ? 0.95 : 0.85)) return true;
    if (words >= 2 && share < 0.74) return true;
    return surplus >= 1 && share < 0.72 && own.negations.length === other.negations.length;
  };
  const found = gaps[side].filter(isGap);
  for (const gap of found) comparison.unanswered('omission', 'warning', side, gap);
  if (found.length === 0 && side === 0 && share < 0.6 && lengthOf(own) > 34)
    reportLength(comparison, 'shorter');
}

function whole({ text }: Reading): TextSpan {
  return { start: 0, end: text.length };
}

function reportLength(comparison: FactComparison, how: 'shorter' | 'longer'): void {
  const [source, translation] = comparison.readings.map(whole);
  const message = `The translation is much ${how} than the ${comparison.against}. Text may be ${how === 'shorter' ? 'missing' : 'added'}.`;
  comparison.add('omission', 'warning', message, [source], [translation]);
}

/** The first run of words that has been said before, and how many words are repeats. */
function repeats({ terms }: Reading): { span?: TextSpan; count: number } {
  const words = terms.filter(isContent);
  const size = Math.max(2, Math.min(REPEAT_WORDS, Math.floor(words.length / 2)));
  const seen = new Set<string>();
  let span: TextSpan | undefined;
  let count = 0;
  for (let at = 0; at + size <= words.length; at++) {
    const run = words.slice(at, at + size);
    const key = run.map(({ raw }) => raw.toLowerCase()).join(' ');
    if (seen.has(key)) {
      count++;
      span ??= { start: run[0].start, end: run[size - 1].end };
      if (run[0].start < span.end) span.end = run[size - 1].end;
    }
    seen.add(key);
  }
  return { span, count };
}

/** "Iowa Department of Public Health" is as long as each language likes. */
function isName({ terms }: Reading): boolean {
  const isTitled = (term: Term): boolean => !isContent(term) || /^\p{Lu}\p{Ll}/u.test(term.raw);
  return (
    terms.length > 1 &&
    terms.every(isTitled) &&
    !terms.some((term) => isKey(term) || tagOf(term, 'action'))
  );
}

export function compareCoverage(comparison: FactComparison): void {
  const [source, translation] = comparison.readings;
  const growth = lengthOf(translation) / lengthOf(source);
  if (growth > 1.25) {
    const { span, count } = repeats(translation);
    if (span && count > 2 * repeats(source).count) {
      const message = `The translation repeats ${comparison.quote(1, span)}.`;
      comparison.add('omission', 'warning', message, [], [span]);
    }
  }
  if (!comparison.isRead || isName(source)) return;
  if (!comparison.isClinical && Math.min(growth, 1 / growth) >= PROSE_SHARE) return;
  const gaps = [gapsIn(source, translation), gapsIn(translation, source)];
  for (const side of SIDES) reportGaps(comparison, side, gaps);
}

// Facts that are a listed word, with the few rules that tell a word's senses apart.
import type { ClinicalLanguage, Grammar } from '../../language/clinical-language.ts';
import { CHANGES } from '../knowledge/relations.ts';
import { hoursIn } from '../knowledge/units.ts';
import { isDose } from './drugs.ts';
import type { Fact, Measure, Strength } from './facts.ts';
import { letterAt } from './letters.ts';
import type { Tag } from './phrases.ts';
import { has, isContent, isCue, means, tagOf, type Term } from './terms.ts';

const CONCEPT_TYPES = new Set([
  ...['action', 'state', 'limit', 'condition', 'side', 'site', 'symptom', 'remedy', 'substance'],
  ...['daypart', 'meal', 'weekday', 'day', 'thing', 'word', 'negative', 'question', 'food'],
  'letter',
]);

/** A route other than the mouth does not go without saying. */
const FIRM_VALUES = new Set(['as-needed', 'sublingual', 'subcutaneous', 'rectum', 'vagina']);

const DEGREE = /^(?:h[iy]p|гип)(?:(er|ер)|[oо])..../;

/** Up to `count` terms of the same clause, nearest first. */
export function neighbours(terms: Term[], at: number, step: 1 | -1, count: number): Term[] {
  const found: Term[] = [];
  for (let i = at + step; found.length < count && terms[i]?.clause === terms[at].clause; i += step)
    found.push(terms[i]);
  return found;
}

/** The same, on the side where a language puts what a verb or a denial is about. */
export function governedBy(
  terms: Term[],
  at: number,
  { deniesBackwards }: Grammar,
  count: number,
): Term[] {
  return neighbours(terms, at, deniesBackwards ? -1 : 1, count);
}

export function joinSplitVerbs(terms: Term[], { splitVerbs = [] }: ClinicalLanguage): void {
  terms.forEach((term, at) => {
    // A phrase of several words has its particle already.
    if (!term.text || (!tagOf(term, 'light') && !tagOf(term, 'action'))) return;
    const keys = term.word.keys;
    for (const { verbs, particles, type, value } of splitVerbs) {
      if (!verbs.some((verb) => keys.includes(verb))) continue;
      const step = neighbours(terms, at, 1, 5).findIndex(({ raw }) =>
        particles.includes(raw.toLowerCase()),
      );
      const next = terms[at + step + 2];
      // In "keep it in the fridge" the word is a preposition.
      const hasObject =
        next !== undefined && (isContent(next) || isCue(next, 'the') || isCue(next, 'article'));
      // "Keep it 3 feet away" gives a distance.
      const isMeasured = terms.slice(at + 1, at + step + 1).some((one) => tagOf(one, 'unit'));
      if (step < 1 || (hasObject && type === 'action') || (isMeasured && type === 'negation'))
        continue;
      term.tags = [{ type, value, faint: false }];
      terms[at + step + 1].tags = [{ type: 'function', value: 'function', faint: false }];
      return;
    }
  });
}

export function isMedicine(term: Term | undefined): boolean {
  return (
    !!(tagOf(term, 'drug') ?? tagOf(term, 'remedy')) ||
    has(term, 'thing', 'medicine') ||
    ['dose', 'tablet', 'capsule', 'piece'].some((unit) => has(term, 'unit', unit))
  );
}

/** "Finish the antibiotics" is not "stop" them, though a fever may do either. */
export function isCourseFinished(terms: Term[], at: number): boolean {
  return means(terms[at], 'finish') && neighbours(terms, at, 1, 4).some(isMedicine);
}

/** "Up" and "back" are directions after "pull" or "lean", and mostly mere particles elsewhere. */
function isAimed(terms: Term[], at: number): boolean {
  const after = neighbours(terms, at, 1, 3);
  const own = after.some((term) => isCue(term, 'and')) ? [] : after;
  return [...neighbours(terms, at, -1, 5), terms[at], ...own].some((term) =>
    means(term, 'bend', 'pull', 'push', 'point'),
  );
}

function sideStrength(terms: Term[], at: number, { value, faint }: Tag): Strength {
  const isSite = (term: Term): boolean =>
    (tagOf(term, 'site')?.value ?? 'oral') !== 'oral' || has(term, 'word', 'side');
  const isPlaced = [...neighbours(terms, at, 1, 2), ...neighbours(terms, at, -1, 2)].some(isSite);
  // As in "front to back".
  const isWay = [-2, -1, 1, 2].some((step) =>
    has(terms[at + step], 'side', value === 'front' ? 'rear' : 'front'),
  );
  if (value === 'front' || value === 'rear')
    return isPlaced || isWay || isAimed(terms, at) ? 'plain' : 'faint';
  if (value !== 'left' && value !== 'right') return isPlaced ? 'plain' : 'faint';
  const follows = terms[tagOf(terms[at - 1], 'side') ? at - 2 : at - 1];
  if (!faint) return 'firm';
  // "The right arm" and "el brazo derecho", but not "keep your arm right there".
  const isBeside =
    neighbours(terms, at, 1, 2).some(isSite) || (isCue(terms[at], 'follows-site') && isPlaced);
  if (isBeside) return 'firm';
  const next = terms[at + 1];
  const isNamed = isCue(follows, 'the') || has(follows, 'negative', 'instead');
  return isNamed && (!next || !isContent(next) || has(next, 'number', '1')) ? 'plain' : 'faint';
}

/** "Hold the metformin" stops it, and "hold the inhaler upright" does not. */
function stopStrength(terms: Term[], at: number, { faint }: Tag): Strength {
  const after = neighbours(terms, at, 1, 5);
  const ofMedicine =
    after.some(isMedicine) || (!faint && neighbours(terms, at, -1, 2).some(isMedicine));
  if (!faint)
    return ofMedicine ||
      after.slice(0, 1).some((term) => tagOf(term, 'action') ?? tagOf(term, 'light'))
      ? 'firm'
      : 'plain';
  const isPlaced = after.some((term) => tagOf(term, 'site') ?? tagOf(term, 'state'));
  if (!ofMedicine || isPlaced || (!isCue(terms[at], 'withholds') && !tagOf(terms[at], 'risky')))
    return 'faint';
  return tagOf(terms[at], 'risky') ? 'firm' : 'plain';
}

/** The number that a limit such as "at most" or "or more" belongs to. */
function limited(terms: Term[], at: number): Term | undefined {
  const isNumber = ({ number, tags }: Term): boolean =>
    number
      ? number.form !== 'ordinal' && number.form !== 'loose'
      : tags.some(({ type }) => type === 'times');
  const after = neighbours(terms, at, 1, 4).find(
    (term) => isNumber(term) && (term.used || term.number?.form !== 'article'),
  );
  return after ?? neighbours(terms, at, -1, 4).find((term) => isNumber(term) && term.used);
}

function isTimeUnit(term: Term): boolean {
  return hoursIn(tagOf(term, 'unit')?.value) !== undefined;
}

function strengthOf(terms: Term[], at: number, tag: Tag): Strength {
  const { type, value, faint } = tag;
  if (type === 'side') return sideStrength(terms, at, tag);
  if (value === 'stop') return stopStrength(terms, at, tag);
  const isSkipped = (term: Term): boolean => isMedicine(term) || !!tagOf(term, 'food');
  if (value === 'skip' && !faint && neighbours(terms, at, 1, 4).some(isSkipped)) return 'firm';
  if (value === 'at-most' || value === 'at-least') {
    // "Under 70" is a limit, and "under the tongue" is not.
    const next = terms[at + 1];
    // "Over 180" is one too, but "over 3 days" need not be.
    const isVague = isCue(terms[at], 'vague') && neighbours(terms, at, 1, 3).some(isTimeUnit);
    if (faint && (!next?.number || !next.used || isVague || isCue(terms[at], 'either-way')))
      return 'faint';
    // As in a blood pressure of "140 over 90".
    if (faint && terms[at - 1]?.number?.form === 'digits') return 'faint';
    if (faint) return isCue(terms[at], 'vague') ? 'plain' : 'firm';
    return limited(terms, at) ? 'firm' : 'plain';
  }
  // One word may mean both "before" and "up to".
  if (value === 'before' && has(terms[at], 'limit', 'at-most') && isDose(terms[at + 2]))
    return 'faint';
  // "By Thursday" is a deadline.
  if (
    value === 'before' &&
    isCue(terms[at], 'on') &&
    (tagOf(terms[at + 1], 'weekday') ??
      tagOf(terms[at + 1], 'month') ??
      tagOf(terms[at + 1], 'day'))
  )
    return 'plain';
  // "Up 5 mg" is an increase.
  if (faint && CHANGES.has(value) && terms[at + 1]?.number && isDose(terms[at + 2])) return 'plain';
  if (faint && isHeight(tag) && isMeasuredOnBody(terms, at)) return 'plain';
  if (faint && (value === 'upward' || value === 'downward') && isAimed(terms, at)) return 'plain';
  if (faint) return 'faint';
  const isBoth = isCue(terms[at + 1], 'and') && has(terms[at + 2], 'limit', 'after');
  if (value === 'before' && (isBoth || isEve(terms, at))) return 'firm';
  return FIRM_VALUES.has(value) || type === 'weekday' ? 'firm' : 'plain';
}

/** "The day before" and "la veille" are not the day itself. */
function isEve(terms: Term[], at: number): boolean {
  return (
    isCue(terms[at], 'eve') || (has(terms[at - 1], 'unit', 'day') && isCue(terms[at - 2], 'the'))
  );
}

/** "Above" is a height in "above the heart", and a limit in "above 180". */
function isHeight({ value }: Tag): boolean {
  return value === 'high' || value === 'low';
}

function isMeasuredOnBody(terms: Term[], at: number): boolean {
  const isSiteAt = (step: number): boolean =>
    !!tagOf(terms[at + step], 'site') || means(terms[at + step], 'wound');
  const isLevel = [1, 2].some((step) => has(terms[at + step], 'thing', 'level'));
  return (isLevel ? [2, 3, 4, 5] : [-2, -1, 1, 2]).some(isSiteAt);
}

function isBound(terms: Term[], at: number): boolean {
  return !!tagOf(terms[at], 'limit') && limited(terms, at) !== undefined;
}

function daypartAt(minutes: number): string {
  if (minutes < 720) return minutes === 0 ? 'midnight' : 'morning';
  return minutes < 1080 ? 'afternoon' : 'evening';
}

export function readConcepts(
  terms: Term[],
  measures: Measure[],
  language: ClinicalLanguage,
): Fact[] {
  const facts: Fact[] = [];
  terms.forEach((term, at) => {
    const { start, end, tags, text } = term;
    if (term.shape !== 'word' && tags.length === 0) return;
    const first = facts.length;
    for (const tag of tags) {
      const { type, value } = tag;
      if (!CONCEPT_TYPES.has(type) || (isHeight(tag) && isBound(terms, at))) continue;
      if (value === 'stop' && isCourseFinished(terms, at)) continue;
      if (value === 'halve' && neighbours(terms, at, 1, 2).some(isTimeUnit)) continue;
      if (facts.length > first && facts.slice(first).some((fact) => fact.value === value)) continue;
      // In "6 feet" there is no foot.
      const strength =
        term.used && (type === 'site' || type === 'symptom') ? 'faint' : strengthOf(terms, at, tag);
      facts.push({ type, value, strength, start, end, at });
    }
    const letter = letterAt(terms, at);
    if (letter) facts.push(letter);
    if (tags.length > 0 || text.length < 2) return;
    const degree = DEGREE.exec(text);
    if (degree)
      facts.push({
        type: 'state',
        value: degree[1] ? 'hyper' : 'hypo',
        strength: 'plain',
        start,
        end,
        at,
      });
    if (language.negativeShape?.test(text))
      facts.push({ type: 'negative', value: 'un-', strength: 'faint', start, end, at });
  });
  for (const { type, size, other, start, end, at } of measures) {
    if (type === 'clock' && other === undefined)
      facts.push({ type: 'daypart', value: daypartAt(size), strength: 'faint', start, end, at });
  }
  return facts;
}

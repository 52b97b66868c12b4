// One time in two roles: "for 3 days" against "after 3 days", or "until Friday" against "from Friday".
import { isStated, termAfter, type Fact, type Measure, type Reading } from '../reading/facts.ts';
import { has, isCue, means, type Term } from '../reading/terms.ts';
import { isSameMeasure } from './equal-measures.ts';
import { MAX_INSTRUCTION, type FactComparison } from './sides.ts';

const ROLES = ['span', 'elapsed', 'later', 'earlier'] as const;

type Role = (typeof ROLES)[number];

/** In terms, over "of the first". */
const MAX_GAP = 4;
/** With these, either role may say the same: "wait for an hour" is "after an hour". */
const TURNING = new Set(['wait', 'if', 'unless', 'resume', 'still', 'only', 'improve', 'go-away']);

function rolesOf(term: Term | undefined, isLeading: boolean, { type }: Fact): Role[] {
  const isAgo = isCue(term, 'ago');
  const isSince = isCue(term, 'since') && type === 'duration';
  const isBefore = has(term, 'limit', 'before') && !isAgo;
  const isBound = has(term, 'limit', 'at-most') && !means(term, 'before');
  const lasts = isCue(term, 'for') || isCue(term, 'for-after');
  const holds: Record<Role, boolean> = {
    later:
      !isAgo && !has(term, 'word', 'next') && (has(term, 'limit', 'after') || isCue(term, 'hence')),
    earlier: isAgo || isSince || (isBefore && !isCue(term, 'in')),
    elapsed: lasts || isSince || isCue(term, 'past'),
    span:
      lasts ||
      isCue(term, 'in') ||
      has(term, 'negative', 'until') ||
      (isBefore && !isSince && (isLeading || isBound)),
  };
  return ROLES.filter((role) => holds[role]);
}

/** What a time may be by the word that governs it, and then by the word on its other side. */
function rolesIn(reading: Reading, time: Fact): Role[] {
  const { terms, language } = reading;
  const isSkipped = (term: Term): boolean =>
    ['filler', 'the', 'of'].some((cue) => isCue(term, cue)) || term.number?.form === 'ordinal';
  const before = terms
    .slice(Math.max(0, time.at - MAX_GAP), time.at)
    .findLast((term) => rolesOf(term, true, time).length > 0 || !isSkipped(term));
  const after = termAfter(reading, time);
  if (terms.some((term) => isCue(term, 'then') && term !== before && term !== after)) return [];
  const [leading, trailing] = [rolesOf(before, true, time), rolesOf(after, false, time)];
  const governing = language.hasPostpositions || isCue(after, 'ago') ? trailing : leading;
  if (governing.length === 0) return [];
  // The 在 of 在两周前 says nothing of its own.
  const roles =
    governing === trailing && isCue(before, 'in') ? trailing : [...leading, ...trailing];
  // "Not in two weeks" is "not since two weeks ago".
  return roles.includes('span') && reading.negations.length > 0 ? [...roles, 'elapsed'] : roles;
}

function onlyTimeIn({ measures, concepts }: Reading): Fact | Measure | undefined {
  const times = [
    ...measures.filter(({ type }) => type === 'duration'),
    ...concepts.filter(({ type }) => type === 'weekday'),
  ].filter(isStated);
  return times.length === 1 && times[0].strength === 'firm' ? times[0] : undefined;
}

function isSameTime(a: Fact | Measure, b: Fact | Measure): boolean {
  return 'number' in a && 'number' in b ? isSameMeasure(a, b) : a.value === b.value;
}

/** Equal where both sides give the same order, and only its time may differ. */
function shapeOf({ terms, concepts, negations }: Reading): string | undefined {
  const stated = concepts.filter(isStated);
  // In "leave it on for an hour and rinse", the rinsing is after that time.
  const verbs = new Set(stated.filter(({ type }) => type === 'action').map(({ at }) => at));
  const isPlain =
    terms.length <= MAX_INSTRUCTION &&
    verbs.size <= 1 &&
    !stated.some(({ value }) => TURNING.has(value));
  const stops = stated.some(({ value }) => value === 'stop');
  return isPlain ? `${negations.filter(isStated).length} ${stops}` : undefined;
}

export function compareTimeRoles(comparison: FactComparison): void {
  const { readings, differences } = comparison;
  if (!comparison.isClinical || differences.some(({ kind }) => kind === 'limit')) return;
  const [from, to] = readings.map(onlyTimeIn);
  if (!from || !to || !isSameTime(from, to)) return;
  const [shape, otherShape] = readings.map(shapeOf);
  if (shape === undefined || shape !== otherShape) return;
  const [said, rendered] = [rolesIn(readings[0], from), rolesIn(readings[1], to)];
  if (said.length === 0 || rendered.length === 0 || said.some((role) => rendered.includes(role)))
    return;
  const note = 'But on one side it is up to that time or before it, and on the other after it.';
  comparison.changed('limit', 'critical', from, to, note);
}

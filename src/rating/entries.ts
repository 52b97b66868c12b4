// Which of a rater's answers to an item counts. What is given or chosen in the page replaces all
// that came before it. Files only add, so two of them can conflict.
import { groupBy } from '../base/memo.ts';
import { timeAfter, type Answer } from './answer.ts';
import { newRound, raterNamed, ROUND, type Entry, type RatingRound } from './round.ts';

export interface Standing {
  /** The one that was given last. */
  current: Entry;
  /** For each other value that it conflicts with, its last entry. */
  rivals: Entry[];
}

export function answerKey({ rater, item }: Pick<Entry, 'rater' | 'item'>): string {
  return `${item}\0${rater}`;
}

/** The same for an answer however often it is imported. */
export function fingerprint({ rater, item, value, comment, correction, at }: Entry): string {
  return JSON.stringify([rater, item, value, comment ?? '', correction ?? '', at]);
}

function arrival({ imported, at }: Entry): number {
  return imported ?? at;
}

/** A spreadsheet's answers have no time but that of their import. */
function given(entry: Entry): number {
  return entry.at || arrival(entry);
}

function standingOf(own: Entry[]): Standing {
  const arrived = own.toSorted((a, b) => arrival(a) - arrival(b));
  const chosen = arrived.findLastIndex(({ imported }) => imported === undefined);
  const live = arrived.slice(Math.max(0, chosen)).sort((a, b) => given(a) - given(b));
  const current = live[live.length - 1];
  const others = live.filter(({ value }) => value !== null && value !== current.value);
  return { current, rivals: [...new Map(others.map((entry) => [entry.value, entry])).values()] };
}

const worked = new WeakMap<RatingRound['entries'], Map<string, Standing>>();

/** Under each `answerKey`. */
export function standings({
  entries,
}: Pick<RatingRound, 'entries'>): ReadonlyMap<string, Standing> {
  let found = worked.get(entries);
  if (!found) {
    const groups = groupBy(entries, answerKey);
    found = new Map(Array.from(groups, ([key, own]) => [key, standingOf(own)]));
    worked.set(entries, found);
  }
  return found;
}

export function currentEntries(review: RatingRound): Entry[] {
  return Array.from(standings(review).values(), ({ current }) => current);
}

/** Later than all that the review holds, even if another computer's clock made some of it. */
export function nextArrival(entries: readonly Entry[]): number {
  return timeAfter(entries.reduce((latest, entry) => Math.max(latest, arrival(entry)), 0));
}

/** Gives an answer in the page, or settles a conflict. */
export function withAnswer(review: RatingRound, rater: string, answer: Answer): RatingRound {
  const { item, value, comment, correction } = answer;
  const at = nextArrival(review.entries);
  // Imported entries stay, so that importing their file again changes nothing.
  const kept = review.entries.filter(
    (entry) => entry.item !== item || entry.rater !== rater || entry.imported !== undefined,
  );
  return { ...review, entries: [...kept, { rater, item, value, comment, correction, at }] };
}

function union<T>(mine: readonly T[], theirs: readonly T[], keyOf: (one: T) => string): T[] {
  return [...new Map([...theirs, ...mine].map((one) => [keyOf(one), one])).values()];
}

function stamp({ at, reviewer, item }: { at: number; reviewer: string; item?: string }): string {
  return JSON.stringify([at, reviewer, item]);
}

/** All the work of two copies of a review, as in two tabs. Undefined if their plans differ. */
export function joinRounds(mine: RatingRound, theirs: RatingRound): RatingRound | undefined {
  // Reading puts the fields in one order.
  const [a, b] = [mine, theirs].map(({ plan }) =>
    JSON.stringify(ROUND.read(newRound({ ...plan, raters: [] }), ROUND.version)),
  );
  if (a !== b) return undefined;
  const { plan } = mine;
  const strangers = theirs.plan.raters.filter(({ name }) => !raterNamed(plan, name));
  return {
    ...mine,
    plan: strangers.length > 0 ? { ...plan, raters: [...plan.raters, ...strangers] } : plan,
    entries: union(mine.entries, theirs.entries, fingerprint),
    decisions: union(mine.decisions, theirs.decisions, stamp),
    signOffs: union(mine.signOffs, theirs.signOffs, stamp),
  };
}

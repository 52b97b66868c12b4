// Which of a rater's answers to an item counts. What is given or chosen in the page replaces all
// that came before it. Files only add, so two of them can conflict, and a blank in one erases nothing.
import { groupBy } from '../base/memo.ts';
import type { Answer } from './answer.ts';
import { arrival, logged, nextTime } from './log.ts';
import { presentNames, type Plan } from './plan.ts';
import type { Entry, RatingRound } from './round.ts';

/** Its entries bear the rater's present name. */
export interface Standing {
  /** The value that was given last, with the last comment and correction. */
  current: Entry;
  /** For each other value that it conflicts with, its last entry. */
  rivals: Entry[];
  /** All of them, in the order in which they reached the study. */
  history: Entry[];
}

export function answerKey({ rater, item }: Pick<Entry, 'rater' | 'item'>): string {
  return `${item}\0${rater}`;
}

/** A spreadsheet's answers have no time but that of their import. */
function given(entry: Entry): number {
  return entry.at || arrival(entry);
}

function standingOf(own: Entry[]): Standing {
  if (own.length === 1) return { current: own[0], rivals: [], history: own };
  const history = own.toSorted((a, b) => arrival(a) - arrival(b));
  const chosen = history.findLastIndex(({ imported }) => imported === undefined);
  const live = history.slice(Math.max(0, chosen)).sort((a, b) => given(a) - given(b));
  const rated = live.filter(({ value }) => value !== null);
  const last = rated.at(-1) ?? live[live.length - 1];
  // An empty remark is one that its rater deleted. A sheet's empty cell gives none at all.
  const [comment, correction] = (['comment', 'correction'] as const).map(
    (remark) => live.findLast((entry) => entry[remark] !== undefined)?.[remark],
  );
  const others = rated.filter(({ value }) => value !== last.value);
  return {
    current: { ...last, comment, correction },
    rivals: [...new Map(others.map((entry) => [entry.value, entry])).values()],
    history,
  };
}

const worked = new WeakMap<Entry[], { raters: Plan['raters']; all: Map<string, Standing> }>();

/** Under each `answerKey`. */
export function standings({ entries, plan }: RatingRound): ReadonlyMap<string, Standing> {
  const known = worked.get(entries);
  if (known?.raters === plan.raters) return known.all;
  const nameOf = presentNames(plan);
  const named = entries.map((entry) => {
    const rater = nameOf(entry.rater);
    return rater === entry.rater ? entry : { ...entry, rater };
  });
  const all = new Map(
    Array.from(groupBy(named, answerKey), ([key, own]) => [key, standingOf(own)]),
  );
  worked.set(entries, { raters: plan.raters, all });
  return all;
}

export function currentEntries(round: RatingRound): Entry[] {
  return Array.from(standings(round).values(), ({ current }) => current);
}

/** Gives an answer in the page. */
export function withAnswer(
  round: RatingRound,
  rater: string,
  { item, value, comment, correction }: Omit<Answer, 'at'>,
): RatingRound {
  const entry = { rater, item, value, comment, correction, at: nextTime(round) };
  const [before, last] = [round.entries.at(-2), round.entries.at(-1)];
  const isSame = (other?: Entry): boolean =>
    other?.item === item && other.rater === rater && other.value === value;
  // A remark is stored at every key. Its drafts share one entry, after the one with the rating.
  const isDraft = isSame(before) && isSame(last) && !last?.imported && !last?.settles;
  const kept = isDraft ? { ...round, entries: round.entries.slice(0, -1) } : round;
  return logged(kept, { entries: [entry] });
}

/** Settles conflicts, each in favour of one of its entries. The rater's remarks stay. */
export function withChoices(round: RatingRound, chosen: readonly Entry[]): RatingRound {
  const [at, all] = [nextTime(round), standings(round)];
  const entries = chosen.map((entry): Entry => {
    const { rater, item, value } = entry;
    const { current = entry } = all.get(answerKey(entry)) ?? {};
    const [comment, correction] = [
      entry.comment || current.comment,
      entry.correction || current.correction,
    ];
    return { rater, item, value, comment, correction, at, settles: true };
  });
  return logged(round, { entries });
}

// Adding to a round's log. Nothing leaves it, so two copies are joined by taking all that either has.
import * as v from 'valibot';
import { timeAfter } from './answer.ts';
import { PLAN, raterNamed } from './plan.ts';
import { LOG_PARTS, type Entry, type Log, type RatingRound } from './round.ts';

export function logged(round: RatingRound, added: Partial<Log>): RatingRound {
  const grown = LOG_PARTS.flatMap((part) =>
    added[part]?.length ? [[part, [...round[part], ...added[part]]]] : [],
  );
  return grown.length > 0 ? { ...round, ...Object.fromEntries(grown) } : round;
}

/** When an answer reached the study. */
export function arrival({ imported, at }: Entry): number {
  return imported ?? at;
}

/** Later than all that the log holds, even if another computer's clock made some of it. */
export function nextTime({ entries, decisions, edits, signOffs }: Log): number {
  const times = [...decisions, ...edits, ...signOffs].map(({ at }) => at);
  return timeAfter([...times, ...entries.map(arrival)].reduce((a, b) => Math.max(a, b), 0));
}

export function inOrder<T extends { at: number }>(all: readonly T[]): T[] {
  return all.toSorted((a, b) => a.at - b.at);
}

/** Whatever the order of the fields. A sign-off's own fields are enough to tell it from others. */
function identity(line: object): string {
  const fields = Object.entries(line).filter(([name, is]) => is !== undefined && name !== 'record');
  return JSON.stringify(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** All the work of two copies of a round, as in two tabs. Undefined if their plans differ. */
export function joinRounds(mine: RatingRound, stored: RatingRound): RatingRound | undefined {
  const { plan } = stored;
  const strangers = mine.plan.raters.filter(({ name }) => !raterNamed(plan, name));
  // Parsing puts the fields in one order.
  const [a, b] = [mine, stored].map((one) => {
    const other = one === mine ? plan : mine.plan;
    const raters = one.plan.raters.filter(({ name }) => raterNamed(other, name));
    return JSON.stringify(v.parse(PLAN, { ...one.plan, raters }));
  });
  if (a !== b) return undefined;
  const lacking = LOG_PARTS.map((part) => {
    const known = new Set(stored[part].map(identity));
    return [part, mine[part].filter((line) => !known.has(identity(line)))];
  });
  const joined = { ...stored, plan: { ...plan, raters: [...plan.raters, ...strangers] } };
  return logged(joined, Object.fromEntries(lacking));
}

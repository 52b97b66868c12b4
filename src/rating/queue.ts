// The cases of a round, derived from its log. A vote can hide a dangerous translation, so one such
// rating makes a case, and nothing that happens later unmakes it.
import { groupBy } from '../base/memo.ts';
import { StoredIds } from '../clinical/finding-ids.ts';
import type { CheckResult, Finding } from '../model/finding.ts';
import { answerKey, standings, type Standing } from './entries.ts';
import type { Item, Items } from './items.ts';
import { arrival, inOrder } from './log.ts';
import { isDangerous, presentNames, type Plan } from './plan.ts';
import type { Case, Outcome, ShownRating, Withdrawal } from './record-format.ts';
import type { Decision, Entry, RatingRound } from './round.ts';
import { keptTexts, loggedCases, placedText, successionsOf } from './texts.ts';

export interface Queued extends Case {
  /** What a decision answers: dangerous ratings, open critical findings, and edits. */
  causes: string[];
}

/** Under the ids of their items. */
export type Findings = ReadonlyMap<string, readonly Finding[]>;

/** Those of the source alone are no fault of an item. */
export function findingsByItem(items: Items, { systems }: CheckResult): Findings {
  const found = new Map<string, Finding[]>();
  for (const system of items.systems) {
    for (const finding of systems[system].findings) {
      const { id } = items.grid[system][finding.segment - 1];
      const own = found.get(id) ?? [];
      if (finding.kind === 'source' || own.some((other) => other.id === finding.id)) continue;
      found.set(id, [...own, finding]);
    }
  }
  return found;
}

export function shownRating(plan: Plan, { rater, value, comment, correction }: Entry): ShownRating {
  return { rater, value, dangerous: isDangerous(plan, value), comment, correction };
}

function ratingsOf(plan: Plan, { current, rivals }: Standing): ShownRating[] {
  const others = rivals.map((rival) => ({
    ...rival,
    ...(rival.comment === current.comment && { comment: undefined }),
    ...(rival.correction === current.correction && { correction: undefined }),
  }));
  return [current, ...others]
    .filter(({ value, comment, correction }) => value !== null || comment || correction)
    .map((entry) => shownRating(plan, entry));
}

function withdrawalsOf(plan: Plan, { current, rivals, history }: Standing): Withdrawal[] {
  const standing = [current, ...rivals].map(({ value }) => value);
  return plan.scale.flatMap(({ label: value, dangerous }) => {
    const last = history.findLastIndex((entry) => entry.value === value);
    if (!dangerous || last < 0 || standing.includes(value)) return [];
    const next = history.slice(last + 1).find((one) => one.imported === undefined) ?? current;
    const { rater, comment } = history[last];
    const [became, settled] = [current.value, next.settles === true];
    return { rater, value, comment, became, settled, at: arrival(next) };
  });
}

function isAlarm({ severity, accepted }: Finding): boolean {
  return severity === 'critical' && !accepted;
}

/** A decision's causes as they are called today: a rater may be renamed, and a rule improved. */
function causesAnswered(
  { causes }: Decision,
  { source, translation }: Item,
  findings: readonly Finding[],
  nameOf: (rater: string) => string,
): string[] {
  const stored = new StoredIds(causes.flatMap((cause) => /^finding:(.*)/.exec(cause)?.[1] ?? []));
  const matches = stored.match(findings, () => [source, translation]);
  return [
    ...causes.map((cause) => cause.replace(/(?<=^rating:).*/s, (name) => nameOf(name))),
    ...findings.flatMap(({ id }, at) => (matches[at] ? `finding:${id}` : [])),
  ];
}

/** Everything that the record must account for, in the order of the text. */
export function casesOf(round: RatingRound, items: Items, found: Findings): Queued[] {
  const { plan } = round;
  const [answers, kept, nameOf] = [standings(round), keptTexts(round), presentNames(plan)];
  const decided = groupBy(inOrder(round.decisions), ({ item }) => item);
  const editsFrom = groupBy(inOrder(round.edits), ({ from }) => from);
  const answersTo = (item: string): Standing[] =>
    plan.raters.flatMap(({ name: rater }) => answers.get(answerKey({ rater, item })) ?? []);
  const ratingsFor = (item: string): ShownRating[] =>
    answersTo(item).flatMap((own) => ratingsOf(plan, own));
  const successions = successionsOf(
    round,
    items,
    (item) => decided.has(item) || ratingsFor(item).some(({ dangerous }) => dangerous),
  );
  const [from, to] = [
    groupBy(successions, (one) => one.from),
    groupBy(successions, (one) => one.to),
  ];

  const caseOf = (item: string): Queued => {
    const present = items.byId.get(item);
    const [ratings, decisions] = [ratingsFor(item), decided.get(item) ?? []];
    const critical = (found.get(item) ?? []).filter(isAlarm);
    const alarms = [
      ...ratings.filter(({ dangerous }) => dangerous).map(({ rater }) => `rating:${rater}`),
      ...critical.map(({ id }) => `finding:${id}`),
    ];
    const made = to.get(item) ?? [];
    const edits = made.map((one) => `edit:${one.from}`);
    const isRated = ratings.some(({ value }) => value !== null);
    const pending = isRated ? alarms : [...alarms, ...edits];
    const last = decisions.at(-1);
    const answered = last && present ? causesAnswered(last, present, critical, nameOf) : [];
    const outcome = (): Outcome => {
      if (!present) return from.has(item) ? 'edited' : 'removed';
      if (last?.verdict && pending.every((cause) => answered.includes(cause))) return last.verdict;
      if (last || pending.length > 0) return 'open';
      return made.length > 0 ? 'rated' : 'withdrawn';
    };
    const findings = found.get(item) ?? editsFrom.get(item)?.at(-1)?.findings ?? [];
    const changes = [...made, ...(from.get(item) ?? [])];
    return {
      ...{ item, text: present ? placedText(present, items) : kept.get(item) },
      ...{ outcome: outcome(), ratings, decisions, causes: [...alarms, ...edits] },
      withdrawals: answersTo(item).flatMap((own) => withdrawalsOf(plan, own)),
      findings: findings.map(({ severity, message }) => ({ severity, message })),
      changes: changes.sort((a, b) => (a.by?.at ?? Infinity) - (b.by?.at ?? Infinity) || 0),
    };
  };

  const flagged = [...found].flatMap(([item, own]) => (own.some(isAlarm) ? item : []));
  const ids = new Set([...loggedCases(round), ...to.keys(), ...flagged]);
  const systems = items.bed.systems.map(({ name }) => name);
  // A text that was replaced comes just before the one that took its place.
  const rank = ({ text, item }: Case): number[] => [
    text?.segments[0] ?? Number.MAX_SAFE_INTEGER,
    systems.indexOf(text?.systems[0] ?? ''),
    Number(items.byId.has(item)),
    editsFrom.get(item)?.[0].at ?? 0,
  ];
  return Array.from(ids, caseOf)
    .map((one) => ({ one, by: rank(one) }))
    .sort(
      (a, b) =>
        a.by.map((own, at) => own - b.by[at]).find(Boolean) ?? (a.one.item < b.one.item ? -1 : 1),
    )
    .map(({ one }) => one);
}

/** Whether it needs, or has had, a reviewer's attention. The others are only on the record. */
export function isInQueue({ outcome }: Case): boolean {
  return outcome !== 'edited' && outcome !== 'removed' && outcome !== 'withdrawn';
}

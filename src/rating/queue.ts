// Adjudication. A vote can hide a dangerous translation, so one such rating is enough to queue it.
import { CotejoError } from '../base/errors.ts';
import { hashOf } from '../base/hash.ts';
import { VERSION } from '../base/version.ts';
import { plural } from '../base/wording.ts';
import type { CheckResult, Finding } from '../model/finding.ts';
import { timeAfter } from './answer.ts';
import { answerKey, standings } from './entries.ts';
import type { Item, Items } from './items.ts';
import { conflictsOf } from './judged.ts';
import type { Decision, Entry, RatingRound, SignOff } from './round.ts';

export interface Queued {
  item: Item;
  /** Every rater's answers, those in conflict included. */
  entries: Entry[];
  findings: Finding[];
  /** The dangerous ratings and the open critical findings. */
  causes: string[];
  /** Absent while it is open. */
  decision?: Decision;
}

/** The findings of each item, under its id. Those of the source alone are no fault of the item. */
export function findingsByItem(items: Items, { systems }: CheckResult): Map<string, Finding[]> {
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

export function isDangerous({ plan }: RatingRound, { value }: Entry): boolean {
  return plan.scale.some(({ label, dangerous }) => dangerous && label === value);
}

function latest<T extends { at: number }>(all: readonly T[]): T[] {
  return all.toSorted((a, b) => a.at - b.at);
}

/** In the order of the text. `checked` is the result of checking the same bed. */
export function queueOf(review: RatingRound, items: Items, checked: CheckResult): Queued[] {
  const answers = standings(review);
  const found = findingsByItem(items, checked);
  const decisions = new Map(latest(review.decisions).map((one) => [one.item, one]));
  return [...items.byId.values()].flatMap((item) => {
    const entries = review.plan.raters.flatMap(({ name }) => {
      const standing = answers.get(answerKey({ rater: name, item: item.id }));
      return standing ? [standing.current, ...standing.rivals] : [];
    });
    const findings = found.get(item.id) ?? [];
    const open = findings.filter(({ severity, accepted }) => severity === 'critical' && !accepted);
    const causes = [
      ...entries.filter((one) => isDangerous(review, one)).map(({ rater }) => `rating:${rater}`),
      ...open.map(({ id }) => `finding:${id}`),
    ];
    const last = decisions.get(item.id);
    // A translation that was corrected or rejected stays on the record, whatever raters say later.
    const wasTurnedDown = last?.verdict === 'corrected' || last?.verdict === 'rejected';
    if (causes.length === 0 && !wasTurnedDown) return [];
    const stands = last?.verdict && causes.every((cause) => last.causes.includes(cause));
    return { item, entries, findings, causes, ...(stands && { decision: last }) };
  });
}

function refuse(message: string): never {
  throw new CotejoError('bad-input', message);
}

export function withDecision(
  review: RatingRound,
  { item, causes }: Queued,
  given: Pick<Decision, 'verdict' | 'note' | 'correction' | 'reviewer'>,
): RatingRound {
  const { verdict, note } = given;
  const [reviewer, correction] = [given.reviewer.trim(), given.correction?.trim()];
  if (verdict !== null && reviewer === '') refuse("Give the reviewer's name first.");
  if (verdict === 'corrected' && (!correction || correction === item.translation.trim())) {
    refuse('Write the corrected translation first.');
  }
  const at = timeAfter(latest(review.decisions).at(-1)?.at);
  const decision = { item: item.id, verdict, note: note.trim(), reviewer, causes, at };
  const decided = verdict === 'corrected' ? { ...decision, correction } : decision;
  return { ...review, decisions: [...review.decisions, decided] };
}

/** SHA-256 of a JSON array: the source's lines, and then each judged system's. */
export function textHash(items: Items): string {
  const { systems } = items.bed;
  const sources = systems[0].lines.map((_, segment) => items.sourceOf(segment));
  return hashOf([sources, ...items.systems.map((system) => systems[system].lines)]);
}

function queueHash(queue: readonly Queued[]): string {
  return hashOf(
    queue.map(({ item, causes, decision }) => [item.id, causes.toSorted(), decision?.at ?? null]),
  );
}

/** Why the review cannot be signed yet. */
export function obstacles(review: RatingRound, items: Items, queue: readonly Queued[]): string[] {
  const open = queue.filter(({ decision }) => !decision).length;
  const conflicts = conflictsOf(review, items).length;
  return [
    ...(open > 0 ? [`Decide ${plural(open, 'open translation')}.`] : []),
    ...(conflicts > 0
      ? [`Settle ${plural(conflicts, 'conflict')} between a rater's answers.`]
      : []),
  ];
}

export function withSignOff(
  review: RatingRound,
  items: Items,
  queue: readonly Queued[],
  reviewer: string,
): RatingRound {
  const left = obstacles(review, items, queue);
  if (left.length > 0) refuse(`This cannot be signed yet. ${left.join(' ')}`);
  if (reviewer.trim() === '') refuse("Give the reviewer's name first.");
  const signOff: SignOff = {
    reviewer: reviewer.trim(),
    at: timeAfter(latest(review.signOffs).at(-1)?.at),
    textHash: textHash(items),
    queueHash: queueHash(queue),
    version: VERSION,
  };
  return { ...review, signOffs: [...review.signOffs, signOff] };
}

export interface Signature {
  signOff: SignOff;
  /** Why it no longer holds. */
  voided?: string;
}

export function signatureOf(
  review: RatingRound,
  items: Items,
  queue: readonly Queued[],
): Signature | undefined {
  const signOff = latest(review.signOffs).at(-1);
  if (!signOff) return undefined;
  if (signOff.textHash !== textHash(items)) return { signOff, voided: 'the text has changed' };
  const holds = signOff.queueHash === queueHash(queue);
  return holds ? { signOff } : { signOff, voided: 'the queue or a decision has changed' };
}

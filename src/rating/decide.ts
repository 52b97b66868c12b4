// What a reviewer can do with a case: decide it, reopen it, or edit its text.
import { CotejoError } from '../base/errors.ts';
import { validateBed, type TestBed } from '../model/testbed.ts';
import { itemId, type Item, type Items } from './items.ts';
import { logged, nextTime } from './log.ts';
import type { Queued } from './queue.ts';
import type { Case } from './record-format.ts';
import type { Decision, RatingRound } from './round.ts';
import { withTextsKept } from './texts.ts';

/** What the reviewer has typed. */
export interface Ruling {
  reviewer: string;
  note: string;
  correction: string;
}

export function refuseStep(message: string): never {
  throw new CotejoError('bad-input', message);
}

export function reviewerNamed(name: string): string {
  return name.trim() || refuseStep("Give the reviewer's name first.");
}

function correctionOf({ text }: Case, { correction }: Ruling): string {
  const given = correction.trim();
  const isNew = given !== '' && given !== text?.translation.trim();
  return isNew ? given : refuseStep('Write the corrected translation first.');
}

/** What the form starts with: the last decision's words or, to be read before use, a rater's. */
export function offeredRuling({ decisions, ratings, text }: Case): Omit<Ruling, 'reviewer'> {
  const offer =
    decisions.findLast((one) => one.correction) ?? ratings.find((one) => one.correction);
  return {
    note: decisions.findLast(({ verdict }) => verdict)?.note ?? '',
    correction: offer?.correction ?? text?.translation ?? '',
  };
}

export function withDecision(
  round: RatingRound,
  queued: Queued,
  verdict: Decision['verdict'],
  ruling: Ruling,
): RatingRound {
  const decision = {
    ...{ item: queued.item, verdict, causes: queued.causes, at: nextTime(round) },
    reviewer: verdict ? reviewerNamed(ruling.reviewer) : ruling.reviewer.trim(),
    note: verdict ? ruling.note.trim() : '',
    ...(verdict === 'corrected' && { correction: correctionOf(queued, ruling) }),
  };
  return logged(round, { decisions: [decision] });
}

function withText(bed: TestBed, { places }: Item, text: string): TestBed {
  const systems = bed.systems.map((column, system) => {
    const edited = new Set(places.filter((at) => at.system === system).map((at) => at.segment));
    if (edited.size === 0) return column;
    const { lines, annotations } = column;
    return {
      ...column,
      lines: lines.map((line, segment) => (edited.has(segment) ? text : line)),
      ...(annotations && {
        annotations: annotations.map((one, segment) => (edited.has(segment) ? null : one)),
      }),
    };
  });
  const changed = { ...bed, systems };
  validateBed(changed);
  return changed;
}

/**
 * The bed with a translation changed wherever it stands, which makes a new item. `log` puts that on
 * the record, and is for when the study has taken the bed.
 */
export function editOf(
  items: Items,
  queued: Case,
  ruling: Ruling,
): { bed: TestBed; log(round: RatingRound): RatingRound } {
  const item = items.byId.get(queued.item) ?? refuseStep('This text is no longer in the study.');
  const [editor, text] = [reviewerNamed(ruling.reviewer), correctionOf(queued, ruling)];
  return {
    bed: withText(items.bed, item, text),
    log(round) {
      const edit = {
        ...{ from: item.id, to: itemId(round.plan.id, item.source, text) },
        ...{ findings: queued.findings, note: ruling.note.trim(), editor, at: nextTime(round) },
      };
      return withTextsKept(logged(round, { edits: [edit] }), items);
    },
  };
}

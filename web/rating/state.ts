// The open study's round, as the views of this area share it.
import type { CoveredResult } from '../../src/model/finding.ts';
import type { TestBed } from '../../src/model/testbed.ts';
import { assignmentFor, type Assignment } from '../../src/rating/assignment.ts';
import type { Items } from '../../src/rating/items.ts';
import { openRound, withRound } from '../../src/rating/open.ts';
import type { Rater } from '../../src/rating/plan.ts';
import { findingsByItem } from '../../src/rating/queue.ts';
import type { OpenRound } from '../../src/rating/record.ts';
import { ROUND, type RatingRound } from '../../src/rating/round.ts';
import type { Study } from '../../src/storage/study.ts';
import { activity, type Work } from '../state/activity.ts';
import { store } from '../state/store.ts';
import { Computed } from '../ui/computed.ts';
import { View } from '../ui/view.ts';

/** Names are users' text, so they are kept here and not in the address. */
export const atDesk: { rater?: string; reviewer: string } = { reviewer: '' };

export function storeRound(round: RatingRound): void {
  store.update({ sections: withRound(store.study, round).sections });
}

/** A change that is refused is reported, and changes nothing. */
export function changeRound(change: (open: OpenRound) => RatingRound): boolean {
  try {
    const open = openRound(store.study);
    const round = open && change(open);
    if (round && round !== open.round) storeRound(round);
    if (activity.error) activity.report();
    return true;
  } catch (error) {
    activity.report(error);
    return false;
  }
}

/** A study without references has no scores to work out again. */
export async function changeText(change: Partial<Study>): Promise<boolean> {
  if (store.results) return store.rescore(change);
  store.update(change);
  return true;
}

let lastCheck: { bed: TestBed; key: string; result: CoveredResult } | undefined;

async function checkText(bed: TestBed, work: Work): Promise<CoveredResult> {
  const { lang, sourceLang } = store.study.settings;
  // The queue must not wait for the meaning model. The record says that it did not run.
  const options = { lang, sourceLang, model: false, ...store.section(ROUND)?.checks };
  const key = JSON.stringify(options);
  if (lastCheck?.bed !== bed || lastCheck.key !== key) {
    const { check } = await import('../../src/api/check.ts');
    // Given the bed itself, `check` may read its files again, into other segments than the study's.
    const copy = { ...bed, systems: [...bed.systems] };
    lastCheck = { bed, key, result: await check(copy, { ...options, ...work }) };
  }
  return lastCheck.result;
}

export async function assignmentOf(
  { round: { plan }, items }: OpenRound,
  rater: Rater,
  work: Work,
): Promise<Assignment> {
  const found = plan.showFindings && findingsByItem(items, await checkText(items.bed, work));
  const { lang, sourceLang } = store.study.settings;
  const findingsOf = found ? ({ id }: { id: string }) => found.get(id) ?? [] : undefined;
  return assignmentFor(items, plan, rater, { lang, sourceLang, findingsOf });
}

/** The automatic findings, with the items that they are of. */
export interface Checked {
  items: Items;
  checked: CoveredResult;
}

/** A view that is shown only while a round is open. */
export class RoundView extends View {
  protected open!: OpenRound;

  protected override shouldUpdate(): boolean {
    try {
      const open = openRound(store.study);
      if (open) this.open = open;
      return open !== undefined;
    } catch {
      // The area shows the error in this view's place.
      return false;
    }
  }

  protected checking(): Computed<readonly unknown[], Checked> {
    return new Computed<readonly unknown[], Checked>(
      this,
      () => [this.open.items, store.study.settings],
      async (_, work) => {
        const { items } = this.open;
        return { items, checked: await checkText(items.bed, work) };
      },
    );
  }
}

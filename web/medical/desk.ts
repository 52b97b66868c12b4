// The open review, its findings and what is shown of them. It outlasts a visit to another area.
import {
  checkReview,
  listRows,
  type Checked,
  type Listing,
} from '../../src/clinical/review/findings.ts';
import { correctRow, type Pair } from '../../src/clinical/review/pairs.ts';
import type { Review } from '../../src/clinical/review/review.ts';
import type { Receipt } from '../../src/clinical/review/storage.ts';
import { messageOf } from '../../src/errors.ts';
import { activity } from '../state/activity.ts';
import { changed } from '../state/changes.ts';

export const PAGE_SIZE = 25;
const UNDO_STEPS = 100;

export interface Open {
  review: Review;
  checked: Checked;
}

class Desk {
  open?: Open;
  listing: Listing = 'open';
  /** The listed rows. A row stays in its place when it is dealt with, so that nothing jumps. */
  listed: number[] = [];
  page = 0;
  /** The row that is chosen in the table of pairs. */
  cursor = 0;
  /** Corrections that are being typed. */
  drafts = new Map<Pair, string[]>();
  /** Set while every change is stored in this browser. */
  receipt?: Receipt;
  storageProblem?: string;

  private history: Review[] = [];
  /** The last state that can be had again: as opened, stored or saved as a file. */
  private kept?: Review;
  private changes: Promise<unknown> = Promise.resolve();
  private storing: Promise<void> = Promise.resolve();

  get hasUnsavedWork(): boolean {
    return this.open?.review !== this.kept || this.drafts.size > 0;
  }

  get canUndo(): boolean {
    return this.history.length > 0 && this.drafts.size === 0;
  }

  /** Asks first, where that would lose work. */
  mayReplace(): boolean {
    return (
      !this.hasUnsavedWork ||
      confirm('The open review has changes that are not saved. Close it and lose them?')
    );
  }

  async begin(review: Review, receipt?: Receipt): Promise<boolean> {
    const checked = await activity.run('Checking', (work) => checkReview(review, undefined, work));
    if (!checked) return false;
    this.close();
    Object.assign(this, { open: { review, checked }, kept: review, receipt });
    this.list('open');
    return true;
  }

  close(): void {
    Object.assign(this, {
      open: undefined,
      kept: undefined,
      receipt: undefined,
      storageProblem: undefined,
    });
    Object.assign(this, { history: [], cursor: 0, drafts: new Map() });
    changed();
  }

  list(listing: Listing = this.listing): void {
    this.listing = listing;
    const { open, drafts } = this;
    const rows = open ? listRows(open.review, open.checked, listing) : [];
    // A correction that is being typed is never out of sight.
    const typed = [...drafts.keys()].map((pair) => open?.review.pairs.indexOf(pair) ?? 0);
    this.listed = [...new Set([...typed, ...rows])];
    this.page = 0;
    changed();
  }

  /** Changes run in turn, and each shows only with its findings. Gives whether it was made. */
  change(make: (review: Review) => Review | undefined, keepsList = false): Promise<boolean> {
    return this.inTurn(async (open) => {
      const review = make(open.review);
      if (!review || !(await this.show(open, review, keepsList))) return false;
      this.history = [...this.history.slice(1 - UNDO_STEPS), open.review];
      return true;
    });
  }

  undo(): Promise<boolean> {
    return this.inTurn(async (open) => {
      const review = this.canUndo ? this.history.at(-1) : undefined;
      if (!review || !(await this.show(open, review, false))) return false;
      this.history.pop();
      return true;
    });
  }

  async correct(pair: Pair): Promise<void> {
    const texts = this.drafts.get(pair);
    const isMade = await this.change((review) => {
      const row = review.pairs.indexOf(pair);
      return texts && row >= 0
        ? { ...review, pairs: correctRow(review.pairs, row, texts) }
        : undefined;
    }, true);
    if (isMade) this.drafts.delete(pair);
    changed();
  }

  markKept(review: Review): void {
    this.kept = review;
    changed();
  }

  /** Stores the review now, and from then on after every change. */
  store(): Promise<void> {
    return (this.storing = this.storing.then(async () => {
      const { open, receipt: last } = this;
      if (!open || (last && open.review === this.kept)) return;
      try {
        const { storeReview } = await import('../../src/clinical/review/storage.ts');
        const receipt = await storeReview(open.review, last);
        if (this.open?.review.origin !== open.review.origin) return;
        this.receipt = receipt;
        this.kept = receipt ? open.review : undefined;
        this.storageProblem = receipt ? undefined : 'another tab has changed or erased it';
      } catch (error) {
        this.storageProblem = messageOf(error);
      }
      changed();
    }));
  }

  private inTurn(work: (open: Open) => Promise<boolean>): Promise<boolean> {
    const done = this.changes.then(() => (this.open ? work(this.open) : false));
    this.changes = done.catch(activity.report.bind(activity)).then(changed);
    return done.catch(() => false);
  }

  private async show(before: Open, review: Review, keepsList: boolean): Promise<boolean> {
    const isSame =
      review.pairs === before.review.pairs && review.settings === before.review.settings;
    const checked = isSame
      ? before.checked
      : await activity.run('Checking', (work) => checkReview(review, before.checked, work));
    if (!checked || this.open !== before) return false;
    this.open = { review, checked };
    this.cursor = Math.min(this.cursor, review.pairs.length - 1);
    if (!keepsList || review.pairs.length !== before.review.pairs.length) this.list();
    if (this.receipt) void this.store();
    return true;
  }
}

export const desk = new Desk();

addEventListener('beforeunload', (event) => {
  if (desk.hasUnsavedWork) event.preventDefault();
});

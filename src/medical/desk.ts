// The open review, its findings and what is shown of them. It outlasts a visit to another area.
import type { WorkOptions } from '../runtime/progress.ts';
import { Autosave } from '../storage/autosave.ts';
import type { Receipt } from '../storage/shelf.ts';
import { checkReview, listRows, type Checked, type Listing } from './findings.ts';
import { correctRow, type Pair } from './pairs.ts';
import type { MedicalReview } from './review.ts';

const UNDO_STEPS = 100;

async function save(review: MedicalReview, seen?: Receipt): Promise<Receipt | 'conflict'> {
  return (await import('./storage.ts')).REVIEWS.save(review, seen);
}

export interface Open {
  review: MedicalReview;
  checked: Checked;
}

/** What the desk asks of whatever shows it. */
export interface DeskHost {
  changed(): void;
  /** Gives undefined if the work fails or is cancelled. */
  run<T>(stage: string, work: (options: WorkOptions) => Promise<T>): Promise<T | undefined>;
  report(error: unknown): void;
  confirm(question: string): boolean;
}

export class Desk {
  open?: Open;
  listing: Listing = 'open';
  /** The listed rows. A row stays in its place when it is dealt with, so that nothing jumps. */
  listed: number[] = [];
  page = 0;
  /** The row that is chosen in the table of pairs. */
  cursor = 0;
  /** Corrections that are being typed. */
  drafts = new Map<Pair, string[]>();
  saver?: Autosave<MedicalReview>;

  private history: MedicalReview[] = [];
  private changes: Promise<unknown> = Promise.resolve();

  constructor(private readonly host: DeskHost) {}

  get hasUnsavedWork(): boolean {
    return this.saver?.hasUnsavedWork || this.drafts.size > 0;
  }

  get canUndo(): boolean {
    return this.history.length > 0 && this.drafts.size === 0;
  }

  /** Asks first, where that would lose work. */
  mayReplace(): boolean {
    return (
      !this.hasUnsavedWork ||
      this.host.confirm('The open review has changes that are not saved. Close it and lose them?')
    );
  }

  async begin(review: MedicalReview, receipt?: Receipt): Promise<boolean> {
    const checked = await this.host.run('Checking', (work) => checkReview(review, undefined, work));
    if (!checked) return false;
    this.close();
    this.open = { review, checked };
    this.saver = new Autosave({ save, onChange: this.host.changed }, review, receipt);
    this.list('open');
    return true;
  }

  close(): void {
    Object.assign(this, {
      open: undefined,
      saver: undefined,
      history: [],
      cursor: 0,
      drafts: new Map(),
    });
    this.host.changed();
  }

  list(listing: Listing = this.listing): void {
    this.listing = listing;
    const { open, drafts } = this;
    const rows = open ? listRows(open.review, open.checked, listing) : [];
    // A correction that is being typed is never out of sight.
    const typed = [...drafts.keys()].map((pair) => open?.review.pairs.indexOf(pair) ?? 0);
    this.listed = [...new Set([...typed, ...rows])];
    this.page = 0;
    this.host.changed();
  }

  /** Changes run in turn, and each shows only with its findings. Gives whether it was made. */
  change(
    make: (review: MedicalReview) => MedicalReview | undefined,
    keepsList = false,
  ): Promise<boolean> {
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
    this.host.changed();
  }

  markKept(review: MedicalReview): void {
    this.saver?.markExported(review);
    this.host.changed();
  }

  /** Stores the review now, and from then on after every change. */
  async store(): Promise<void> {
    if (this.saver?.state === 'conflict') this.saver.detach();
    await this.saver?.save();
  }

  get storageProblem(): string | undefined {
    if (this.saver?.state === 'conflict') return 'another tab has changed or erased it';
    return this.saver?.state === 'failed' ? this.saver.problem : undefined;
  }

  private inTurn(work: (open: Open) => Promise<boolean>): Promise<boolean> {
    const done = this.changes.then(() => (this.open ? work(this.open) : false));
    this.changes = done.catch(this.host.report).then(this.host.changed);
    return done.catch(() => false);
  }

  private async show(before: Open, review: MedicalReview, keepsList: boolean): Promise<boolean> {
    const isSame =
      review.pairs === before.review.pairs && review.settings === before.review.settings;
    const checked = isSame
      ? before.checked
      : await this.host.run('Checking', (work) => checkReview(review, before.checked, work));
    if (!checked || this.open !== before) return false;
    this.open = { review, checked };
    this.cursor = Math.min(this.cursor, review.pairs.length - 1);
    if (!keepsList || review.pairs.length !== before.review.pairs.length) this.list();
    this.saver?.follow(review);
    return true;
  }
}

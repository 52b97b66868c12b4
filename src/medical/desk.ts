// The open review, its findings and what is shown of them. It outlasts a visit to another area.
import type { InputFile } from '../model/draft.ts';
import type { Decisions } from '../model/finding.ts';
import type { WorkOptions } from '../runtime/progress.ts';
import { Autosave } from '../storage/autosave.ts';
import type { Receipt } from '../storage/shelf.ts';
import { withDecisions, withPresentIds } from './decisions.ts';
import { checkReview, listRows, type Checked, type Listing } from './findings.ts';
import { ModelRun, type ModelHost } from './model-run.ts';
import { correctRow, isCorrected, whereOf, type Pair } from './pairs.ts';
import type { MedicalReview } from './review.ts';

const UNDO_STEPS = 100;
export const PAGE_SIZE = 25;

async function save(review: MedicalReview, seen?: Receipt): Promise<Receipt | 'conflict'> {
  return (await import('./storage.ts')).saveReview(review, seen);
}

export interface Open {
  review: MedicalReview;
  checked: Checked;
}

/** What the desk asks of whatever shows it. */
export interface DeskHost extends Pick<ModelHost, 'judge' | 'changed' | 'report'> {
  /** Gives undefined if the work fails or is cancelled. */
  run<T>(stage: string, work: (options: WorkOptions) => Promise<T>): Promise<T | undefined>;
  confirm(question: string): boolean;
  /** Whether the reviewer is among the rows, which must then stay where they are. */
  isInUse(): boolean;
}

/** A change, as Undo names it. With a row, the list stays as it is, and Undo turns to that row. */
export interface Step {
  /** As in "the correction of Row 4". */
  label: string;
  row?: number;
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

  /** What the last step did, where that does not show by itself. */
  message?: string;
  readonly model: ModelRun;
  /** The model has found more since the rows were listed. */
  isOutOfOrder = false;

  private history: (Step & { review: MedicalReview })[] = [];
  /** The decisions that the message is about, which the model's findings may yet match. */
  private taken?: { given: Decisions; name: string };
  private changes: Promise<unknown> = Promise.resolve();

  constructor(private readonly host: DeskHost) {
    this.model = new ModelRun({
      ...host,
      rows: () => this.open && { pairs: this.open.review.pairs, memory: this.open.checked.memory },
      judged: () => this.inTurn((open) => this.showJudged(open)),
    });
  }

  get hasUnsavedWork(): boolean {
    return this.saver?.hasUnsavedWork || this.drafts.size > 0;
  }

  get canUndo(): boolean {
    return this.history.length > 0 && this.drafts.size === 0;
  }

  /** Whether the open review is of these very files, and has corrections or decisions. */
  hasWorkOn(given: readonly InputFile[]): boolean {
    if (!this.open) return false;
    const { origin, pairs, decisions } = this.open.review;
    const isGiven = ({ bytes }: InputFile): boolean =>
      given.some(
        (one) =>
          one.bytes.length === bytes.length && one.bytes.every((byte, i) => byte === bytes[i]),
      );
    const hasWork = this.drafts.size + Object.keys(decisions).length > 0 || pairs.some(isCorrected);
    return hasWork && origin.files.every(isGiven);
  }

  /** Asks first, where that would lose work. */
  mayReplace(): boolean {
    return (
      !this.hasUnsavedWork ||
      this.host.confirm('The open review has changes that are not saved. Close it and lose them?')
    );
  }

  async begin(given: MedicalReview, receipt?: Receipt): Promise<boolean> {
    const open = await this.host.run('Checking', async (work) => {
      const checked = await checkReview(given, undefined, work);
      return { review: await withPresentIds(given, checked), checked };
    });
    if (!open) return false;
    this.close();
    this.open = open;
    this.saver = new Autosave({ save, onChange: this.host.changed }, open.review, receipt);
    this.list('open');
    this.model.resume();
    return true;
  }

  close(): void {
    this.model.stop();
    Object.assign(this, {
      open: undefined,
      saver: undefined,
      message: undefined,
      taken: undefined,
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
    this.isOutOfOrder = false;
    this.host.changed();
  }

  /** Changes run in turn, and each shows only with its findings. Gives whether it was made. */
  change(
    step: Step,
    make: (
      review: MedicalReview,
      checked: Checked,
    ) => MedicalReview | Promise<MedicalReview> | undefined,
  ): Promise<boolean> {
    return this.inTurn(async (open) => {
      this.message = this.taken = undefined;
      const review = await make(open.review, open.checked);
      if (!review || !(await this.show(open, review, step.row !== undefined))) return false;
      this.history = [...this.history.slice(1 - UNDO_STEPS), { ...step, review: open.review }];
      return true;
    });
  }

  /** Gives the row that it was about, if any. */
  async undo(): Promise<number | undefined> {
    let row: number | undefined;
    await this.inTurn(async (open) => {
      const step = this.canUndo ? this.history.at(-1) : undefined;
      if (!step || !(await this.show(open, step.review, step.row !== undefined))) return false;
      this.history.pop();
      this.taken = undefined;
      this.message = `Undid ${step.label}.`;
      row = step.row;
      if (row !== undefined) this.turnTo(row);
      return true;
    });
    return row;
  }

  async correct(pair: Pair): Promise<void> {
    const texts = this.drafts.get(pair);
    const step = { label: `the correction of ${whereOf(pair)}`, row: 0 };
    await this.change(step, (review) => {
      step.row = review.pairs.indexOf(pair);
      if (!texts || step.row < 0) return undefined;
      return { ...review, pairs: correctRow(review.pairs, step.row, texts) };
    });
    // A check that failed or was cancelled leaves the row, and so its draft.
    if (!this.open?.review.pairs.includes(pair)) this.drafts.delete(pair);
    this.host.changed();
  }

  /** The review with whatever is being typed, as every file and every save must have it. */
  async finished(): Promise<Open | undefined> {
    for (const pair of [...this.drafts.keys()]) await this.correct(pair);
    await this.changes;
    return this.drafts.size === 0 ? this.open : undefined;
  }

  async takeDecisions(given: Decisions, name: string): Promise<void> {
    await this.change({ label: `loading ${name}` }, async (before, checked) => {
      const { review, message } = await withDecisions(before, checked, given);
      this.message = `${name}: ${message}`;
      this.taken = { given, name };
      return review;
    });
  }

  markKept(review: MedicalReview): void {
    this.saver?.markExported(review);
    this.host.changed();
  }

  /** Stores the review now, and from then on after every change. */
  async store(): Promise<void> {
    if (!(await this.finished())) return;
    if (this.saver?.state === 'conflict') this.saver.detach();
    await this.saver?.save();
  }

  get storageProblem(): string | undefined {
    if (this.saver?.state === 'conflict') return 'another tab has changed or erased it';
    return this.saver?.state === 'failed' ? this.saver.problem : undefined;
  }

  /** New rows join the end of the list. It is sorted again only if the reviewer has not begun. */
  private async showJudged(before: Open): Promise<boolean> {
    const checked = await checkReview(before.review, before.checked);
    const review =
      checked.waiting > 0 ? before.review : await withPresentIds(before.review, checked);
    const { given, name } = (checked.waiting === 0 && this.taken) || {};
    const told = given && (await withDecisions(review, checked, given));
    if (this.open !== before) return false;
    if (told) this.message = `${name}: ${told.message}`;
    this.open = { review, checked };
    if (review !== before.review) this.saver?.follow(review);
    const rows = listRows(review, checked, this.listing);
    this.listed = [...new Set([...this.listed, ...rows])];
    const wanted = new Set(rows);
    this.isOutOfOrder = this.listed
      .filter((row) => wanted.has(row))
      .some((row, i) => row !== rows[i]);
    const hasBegun =
      this.page > 0 || this.drafts.size > 0 || this.history.some(({ row }) => row !== undefined);
    if (checked.waiting === 0 && !hasBegun && !this.host.isInUse()) this.list();
    return true;
  }

  private turnTo(row: number): void {
    if (!this.listed.includes(row))
      this.listed = this.listed.toSpliced(this.page * PAGE_SIZE, 0, row);
    this.page = Math.floor(this.listed.indexOf(row) / PAGE_SIZE);
  }

  private inTurn(work: (open: Open) => Promise<boolean>): Promise<boolean> {
    const done = this.changes.then(() => (this.open ? work(this.open) : false));
    this.changes = done.catch(this.host.report).then(this.host.changed);
    return done.catch(() => false);
  }

  private async show(before: Open, given: MedicalReview, keepsList: boolean): Promise<boolean> {
    const hasSameSettings = given.settings === before.review.settings;
    const checked =
      hasSameSettings && given.pairs === before.review.pairs
        ? before.checked
        : await this.host.run('Checking', (work) => checkReview(given, before.checked, work));
    // Another language or list may grade or mark a finding otherwise.
    const review = checked && !hasSameSettings ? await withPresentIds(given, checked) : given;
    if (!checked || this.open !== before) return false;
    this.open = { review, checked };
    this.cursor = Math.min(this.cursor, review.pairs.length - 1);
    if (!keepsList || review.pairs.length !== before.review.pairs.length) this.list();
    this.saver?.follow(review);
    void this.model.catchUp();
    return true;
  }
}

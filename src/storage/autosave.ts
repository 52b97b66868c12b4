import { messageOf } from '../base/errors.ts';
import type { Receipt } from './shelf.ts';

type SaveState = 'off' | 'saving' | 'saved' | 'conflict' | 'failed';

interface Keeping<T> {
  save(value: T, seen?: Receipt): Promise<Receipt | 'conflict'>;
  onChange(): void;
}

/** Stores nothing until the user asks. From then on it saves each change of one piece of work, in order. */
export class Autosave<T> {
  state: SaveState;
  /** Why the state is "failed". */
  problem = '';
  /** The last state that can be had again: as opened, saved or exported. */
  private kept?: T;

  constructor(
    private readonly keeping: Keeping<T>,
    private latest: T,
    public receipt?: Receipt,
  ) {
    this.kept = latest;
    this.state = receipt ? 'saved' : 'off';
  }

  get hasUnsavedWork(): boolean {
    return this.latest !== this.kept;
  }

  follow(value: T): void {
    this.latest = value;
    if (this.state === 'saved' || this.state === 'failed') void this.save();
  }

  markExported(value: T): void {
    this.kept = value;
  }

  /** For work that cannot be had again as it was opened. */
  markUnsaved(): void {
    this.kept = undefined;
  }

  async save(): Promise<void> {
    if (this.state === 'saving') return;
    this.enter('saving');
    try {
      let value: T;
      do {
        value = this.latest;
        const outcome = await this.keeping.save(value, this.receipt);
        if (outcome === 'conflict') return this.enter('conflict');
        this.receipt = outcome;
        this.kept = value;
      } while (value !== this.latest);
      this.enter('saved');
    } catch (error) {
      this.problem = messageOf(error);
      this.enter('failed');
    }
  }

  /** Stops saving, for when what was saved was deleted or is to be left alone. */
  detach(): void {
    this.receipt = undefined;
    this.markUnsaved();
    this.enter('off');
  }

  /** Follows `onRemoval`, and says whether this work was removed. */
  removed(id: string | undefined): boolean {
    if (!this.receipt || (id !== undefined && id !== this.receipt.id)) return false;
    this.detach();
    return true;
  }

  private enter(state: SaveState): void {
    this.state = state;
    this.keeping.onChange();
  }
}

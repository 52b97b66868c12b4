import { messageOf } from '../../src/errors.ts';
import type { Receipt } from '../../src/project/storage.ts';
import type { Study } from '../../src/project/study.ts';
import { changed } from './changes.ts';

export type SaveState = 'off' | 'saving' | 'saved' | 'conflict' | 'failed';

/** Stores nothing until the user asks. From then on it saves each change of one study, in order. */
export class Saver {
  state: SaveState;
  /** Why the state is "failed". */
  problem = '';
  /** The last state of the study that can be had again: as opened, saved or exported. */
  private kept: Study;

  constructor(
    private latest: Study,
    public receipt?: Receipt,
  ) {
    this.kept = latest;
    this.state = receipt ? 'saved' : 'off';
  }

  /** Sections hold work such as ratings. Files and settings are quickly given again. */
  get hasUnsavedWork(): boolean {
    return this.latest.sections !== this.kept.sections;
  }

  follow(study: Study): void {
    this.latest = study;
    if (this.state === 'saved' || this.state === 'failed') void this.save();
  }

  markExported(study: Study): void {
    this.kept = study;
  }

  async save(): Promise<void> {
    if (this.state === 'saving') return;
    this.enter('saving');
    try {
      const { saveStudy } = await import('../../src/project/storage.ts');
      let study: Study;
      do {
        study = this.latest;
        const outcome = await saveStudy(study, this.receipt);
        if (outcome === 'conflict') return this.enter('conflict');
        this.receipt = outcome;
        this.kept = study;
      } while (study !== this.latest);
      this.enter('saved');
    } catch (error) {
      this.problem = messageOf(error);
      this.enter('failed');
    }
  }

  /** Stops saving, for when the saved study was deleted or is to be left alone. */
  detach(): void {
    this.receipt = undefined;
    this.enter('off');
  }

  private enter(state: SaveState): void {
    this.state = state;
    changed();
  }
}

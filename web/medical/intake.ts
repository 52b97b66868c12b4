// Files and pasted text on their way to becoming a review. The open one is untouched until then.
import { messageOf, throwIfAborted } from '../../src/base/errors.ts';
import { FileError } from '../../src/files/limits.ts';
import { isReviewFile, readReview } from '../../src/medical/file.ts';
import { likelyLanguages, USUAL_LANGUAGES } from '../../src/medical/languages.ts';
import { guessSides, openFiles, type Opening, type Text } from '../../src/medical/opening.ts';
import {
  changedSettings,
  startReview,
  type Origin,
  type Settings,
} from '../../src/medical/review.ts';
import type { FileChoices, InputFile } from '../../src/model/draft.ts';
import { activity } from '../state/activity.ts';
import { changed } from '../state/changes.ts';
import { go } from '../state/route.ts';
import { readFiles, type PickedFile } from '../ui/files.ts';
import { desk } from './desk.ts';

export interface Sides {
  source: Text;
  target: Text;
  isSure: boolean;
}

export function textFile(path: string, text: string): InputFile {
  return { path, bytes: new TextEncoder().encode(text) };
}

class Intake {
  pasted = { source: '', target: '' };
  files: readonly InputFile[] = [];
  choices: Origin['choices'] = {};
  opening?: Opening;
  sides?: Sides;
  /** A file that is not in the encoding that was tried. */
  undecoded?: { path: string; message: string };
  /** The lists stay from one review to the next, as the hospital's do. */
  settings: Settings = USUAL_LANGUAGES;

  async take(picked: readonly PickedFile[], earlier: readonly InputFile[] = []): Promise<void> {
    const files = await activity.run('Reading files', (work) => readFiles(picked, work));
    if (!files) return;
    if (files.length > 1 || !isReviewFile(files[0])) return this.begin([...earlier, ...files]);
    const review = await activity.run('Opening the review', () => readReview(files[0]));
    if (review && desk.mayReplace() && (await desk.begin(review))) go('medical');
  }

  async begin(files: readonly InputFile[]): Promise<void> {
    if (await this.read(files, {})) go('medical', 'confirm');
  }

  async choose(path: string, change: FileChoices): Promise<void> {
    const { files = {} } = this.choices;
    await this.read(this.files, { files: { ...files, [path]: { ...files[path], ...change } } });
  }

  /** Each text brings its language along. A region that the user chose for it stays. */
  pick(sides: Sides): void {
    const chosen = [this.settings.lang, this.settings.sourceLang];
    this.sides = sides;
    this.settings = changedSettings(
      this.settings,
      likelyLanguages(sides.source, sides.target, chosen),
    );
    changed();
  }

  async check(): Promise<void> {
    const { opening, sides, settings, choices } = this;
    if (!opening || !sides || !desk.mayReplace()) return;
    const stage = 'Pairing the sentences';
    const review = await activity.run(stage, ({ signal, onProgress }) =>
      startReview(opening, { ...sides, settings, choices }, async (done, total) => {
        onProgress({ stage, done, total });
        await new Promise((resolve) => setTimeout(resolve));
        throwIfAborted(signal);
      }),
    );
    if (review && (await desk.begin(review))) go('medical');
  }

  forget(): void {
    Object.assign(this, new Intake(), {
      opening: undefined,
      sides: undefined,
      undecoded: undefined,
    });
    desk.close();
  }

  private async read(files: readonly InputFile[], choices: Origin['choices']): Promise<boolean> {
    const done = await activity.run('Reading', async ({ signal }) => {
      let opening: Opening | undefined;
      let undecoded: Intake['undecoded'];
      try {
        opening = await openFiles(files, choices);
      } catch (error) {
        if (!(error instanceof FileError && error.code === 'bad-encoding')) throw error;
        undecoded = { path: error.path, message: messageOf(error) };
      }
      throwIfAborted(signal);
      Object.assign(this, { files, choices, opening, undecoded, sides: undefined });
      if (opening && opening.texts.length > 1) this.pick(guessSides(opening));
      return true;
    });
    return done ?? false;
  }
}

export const intake = new Intake();

// Files and pasted text on their way to becoming a review. The open one is untouched until then.
import { isReviewFile, readReview } from '../../src/clinical/review/file.ts';
import { OTHER_LANGUAGE } from '../../src/clinical/review/findings.ts';
import {
  guessSides,
  openFiles,
  type Opening,
  type Text,
} from '../../src/clinical/review/opening.ts';
import {
  changedSettings,
  startReview,
  type Origin,
  type Settings,
} from '../../src/clinical/review/review.ts';
import { messageOf, throwIfAborted } from '../../src/errors.ts';
import type { FileChoices, InputFile } from '../../src/testbed/draft.ts';
import { FileError } from '../../src/testbed/limits.ts';
import { activity } from '../state/activity.ts';
import { changed } from '../state/changes.ts';
import { go } from '../state/route.ts';
import { readFiles, type PickedFile } from '../ui/files.ts';
import { desk } from './desk.ts';

const FEW_CHARACTERS = 80;

export interface Sides {
  source: Text;
  target: Text;
  isSure: boolean;
}

export function textFile(path: string, text: string): InputFile {
  return { path, bytes: new TextEncoder().encode(text) };
}

/** A few words may show no language. They are then taken for English or Spanish, whichever is left. */
function likelyLanguages({ source, target }: Sides): string[] {
  const isFromEnglish = source.lang?.startsWith('en') ?? !target.lang?.startsWith('en');
  const usual = isFromEnglish ? ['en', 'es'] : ['es', 'en'];
  return [source, target].map(({ lang, blocks }, side) => {
    const length = blocks.reduce((sum, { text }) => sum + text.length, 0);
    return lang ?? (length < FEW_CHARACTERS ? usual[side] : OTHER_LANGUAGE);
  });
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
  settings: Settings = { sourceLang: 'en', lang: 'es-US' };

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
    const [sourceLang, lang] = likelyLanguages(sides).map(
      (tag) => chosen.find((one) => one.startsWith(`${tag}-`)) ?? (tag === 'es' ? 'es-US' : tag),
    );
    this.sides = sides;
    this.settings = changedSettings(this.settings, { sourceLang, lang });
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

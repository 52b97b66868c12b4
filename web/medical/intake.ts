// Files and pasted text on their way to becoming a review. The open one is untouched until then.
import { messageOf, throwIfAborted } from '../../src/base/errors.ts';
import { pacer } from '../../src/base/pacing.ts';
import { FileError } from '../../src/files/limits.ts';
import { decodeText } from '../../src/files/text/decode.ts';
import { isReviewFile, readReview } from '../../src/medical/file.ts';
import { likelyLanguages, USUAL_LANGUAGES } from '../../src/medical/languages.ts';
import {
  arrange,
  readDocuments,
  type OpenChoices,
  type Opening,
} from '../../src/medical/opening/open.ts';
import { groupsOf, type Group } from '../../src/medical/opening/tracks.ts';
import {
  languagesOf,
  startReview,
  withLanguages,
  type MedicalReview,
  type Settings,
} from '../../src/medical/review.ts';
import type { FileChoices, InputFile } from '../../src/model/draft.ts';
import type { Decisions } from '../../src/model/finding.ts';
import { isDecisionFile, readDecisions } from '../../src/storage/accepted.ts';
import { activity } from '../state/activity.ts';
import { changed } from '../state/changes.ts';
import { go } from '../state/route.ts';
import { readFiles, type PickedFile } from '../ui/files.ts';
import { desk } from './desk.ts';

export function textFile(path: string, text: string): InputFile {
  return { path, bytes: new TextEncoder().encode(text) };
}

export function decisionsIn({ path, bytes }: InputFile): { name: string; decisions: Decisions } {
  return { name: path, decisions: readDecisions(decodeText(bytes, path), path) };
}

class Intake {
  pasted = { source: '', target: '' };
  files: readonly InputFile[] = [];
  choices: OpenChoices = {};
  opening?: Opening;
  /** The translations, in the order of the settings' languages. */
  groups: Group[] = [];
  /** A file that is not in the encoding that was tried. */
  undecoded?: { path: string; message: string };
  /** The lists stay from one review to the next, as the hospital's do. */
  settings: Settings = USUAL_LANGUAGES;
  /** The author of tracked changes. */
  reviewer = '';
  /** Files of decisions, which wait for the review. */
  decided: ReturnType<typeof decisionsIn>[] = [];
  /** The review that was last begun from the present texts. */
  private begun?: MedicalReview['origin'];

  /** Whether Back has led here from the open review. */
  get isOpen(): boolean {
    return this.begun !== undefined && this.begun === desk.open?.review.origin;
  }

  async take(picked: readonly PickedFile[], earlier: readonly InputFile[] = []): Promise<void> {
    const given = await activity.run('Reading files', async (work) => {
      const all = await readFiles(picked, work);
      const lists = all.filter(({ bytes }) => isDecisionFile(bytes));
      return {
        files: all.filter((file) => !lists.includes(file)),
        decided: lists.map(decisionsIn),
      };
    });
    if (!given) return;
    const { files } = given;
    this.decided = [...this.decided, ...given.decided];
    if (files.length === 0) return changed();
    if (files.length > 1 || !isReviewFile(files[0])) return this.begin([...earlier, ...files]);
    const review = await activity.run('Opening the review', () => readReview(files[0]));
    if (review && desk.mayReplace()) await this.show(review);
  }

  async begin(files: readonly InputFile[]): Promise<void> {
    if (await this.read(files, {})) go('medical', 'confirm');
  }

  async choose(path: string, change: FileChoices): Promise<void> {
    const { files = {} } = this.choices;
    await this.read(this.files, { files: { ...files, [path]: { ...files[path], ...change } } });
  }

  async assign(roles: OpenChoices['roles']): Promise<void> {
    const { opening } = this;
    const choices = { ...this.choices, roles };
    const arranged = opening && (await activity.run('Reading', () => arrange(opening, choices)));
    if (arranged) this.adopt(arranged, choices);
  }

  /** Keeps up with a review's settings. Its languages are of use only for its own texts. */
  follow({ origin }: MedicalReview, settings: Settings): void {
    const { glossaries, drugs } = settings;
    const isOwn = origin === this.begun || this.groups.length === 0;
    this.settings = isOwn ? settings : { ...this.settings, glossaries, drugs };
  }

  async check(): Promise<void> {
    const { opening, groups, settings, choices } = this;
    if (!opening || groups.length === 0) return;
    if (this.isOpen) {
      const step = { label: 'the change of languages or lists' };
      await desk.change(step, (review) =>
        review.settings === settings ? undefined : { ...review, settings },
      );
      return this.finish();
    }
    const isAgain = desk.hasWorkOn(opening.files);
    const question =
      'This starts the review again, without the corrections and decisions made so far. Start again?';
    if (!(isAgain ? confirm(question) : desk.mayReplace())) return;
    const stage = 'Pairing the sentences';
    const review = await activity.run(stage, ({ signal, onProgress }) => {
      const pause = pacer(signal);
      return startReview(opening, { groups, settings, choices }, (done, total) => {
        onProgress({ stage, done, total });
        return pause();
      });
    });
    if (!review) return;
    this.begun = review.origin;
    await this.show(review);
  }

  /** Hands the waiting decisions to the open review, and goes to it. */
  async finish(): Promise<void> {
    for (const { decisions, name } of this.decided.splice(0))
      await desk.takeDecisions(decisions, name);
    go('medical');
  }

  forget(): void {
    Object.assign(this, new Intake(), {
      opening: undefined,
      undecoded: undefined,
      begun: undefined,
    });
    desk.close();
  }

  private async show(review: MedicalReview): Promise<void> {
    if (await desk.begin(review)) await this.finish();
  }

  /** Each text brings its language along. A region that the user chose for it stays. */
  private adopt(opening: Opening | undefined, choices: OpenChoices): void {
    const groups = groupsOf(opening?.links ?? []);
    Object.assign(this, { opening, choices, groups, begun: undefined });
    const chosen = languagesOf(this.settings).flatMap(({ lang, sourceLang }) => [lang, sourceLang]);
    const languages = groups.map((group) => likelyLanguages(group, chosen));
    if (groups.length > 0) this.settings = withLanguages(this.settings, languages);
    changed();
  }

  private async read(files: readonly InputFile[], choices: OpenChoices): Promise<boolean> {
    const done = await activity.run('Reading', async ({ signal }) => {
      let opening: Opening | undefined;
      let undecoded: Intake['undecoded'];
      try {
        opening = await arrange(await readDocuments(files, choices), choices);
      } catch (error) {
        if (!(error instanceof FileError && error.code === 'bad-encoding')) throw error;
        undecoded = { path: error.path, message: messageOf(error) };
      }
      throwIfAborted(signal);
      Object.assign(this, { files, undecoded });
      this.adopt(opening, choices);
      return true;
    });
    return done ?? false;
  }
}

export const intake = new Intake();

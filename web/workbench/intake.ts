// Files and pasted text on their way to becoming a study, or to joining the open one. The open study
// is untouched until they are scored.
import { throwIfAborted } from '../../src/base/errors.ts';
import { decodeText } from '../../src/files/text/decode.ts';
import { DEFAULT_METRICS, defaultMetrics } from '../../src/metrics/registry.ts';
import type { Part } from '../../src/model/draft.ts';
import type { TestBed } from '../../src/model/testbed.ts';
import { emptyStudy, type Study, type StudySettings } from '../../src/storage/study.ts';
import {
  NO_CORRECTIONS,
  correctPart,
  movedCorrections,
  movedKeys,
  withMovedKeys,
  type Corrections,
  type PartCorrection,
} from '../../src/study/corrections.ts';
import type { Given, Preview } from '../../src/study/preview.ts';
import { fitted, namesOf, renamedSettings, type Names } from '../../src/study/renaming.ts';
import { activity } from '../state/activity.ts';
import { changed } from '../state/changes.ts';
import { go } from '../state/route.ts';
import { store } from '../state/store.ts';
import { readFiles, type PickedFile } from '../ui/files.ts';

export interface Box {
  role: 'source' | 'reference' | 'system';
  text: string;
}

export type Setup = Pick<Study, 'name' | 'settings'>;

/** The study that the preview's texts are those of. */
interface Link {
  saver: unknown;
  /** As it was when the preview last agreed with it. */
  study: Study;
  /** What that study calls each part. */
  names: Names;
}

function nothingPasted(): { boxes: Box[]; cells: string } {
  const roles = ['source', 'reference', 'system'] as const;
  return { boxes: roles.map((role) => ({ role, text: '' })), cells: '' };
}

/** The folder's name, or the only file's. */
function nameOf(given: Given): string {
  if ('cells' in given) return 'Pasted cells';
  const tops = new Set(given.files.map(({ path }) => path.split('/')[0]));
  const [top] = tops;
  if (tops.size > 1) return emptyStudy().name;
  return given.files[0].path === top ? top.replace(/\.\w+$/, '') : top;
}

class Intake {
  /** Kept here, so that going back from the preview loses no typing. */
  pasted = nothingPasted();
  given?: Given;
  corrections = NO_CORRECTIONS;
  reading: Preview = {};
  name = '';
  settings: StudySettings = emptyStudy().settings;
  /** The names that `settings` use: those of the last reading that made a bed. */
  private names: Names = {};
  /** For that bed. Until the user chooses others, the metrics follow it as roles are corrected. */
  private usualMetrics: readonly string[] = DEFAULT_METRICS;
  private link?: Link;
  private scoredTyping = '';
  private latestReading: Promise<unknown> = Promise.resolve();

  /** Whether scoring would change the open study, and not start another. */
  get isOpen(): boolean {
    return this.link?.saver === store.saver;
  }

  /** Whether a reload would lose typing or corrections that are in no study yet. */
  get hasUnscoredWork(): boolean {
    const isTyped = this.typing !== '' && this.typing !== this.scoredTyping;
    return isTyped || (!this.link && this.corrections !== NO_CORRECTIONS);
  }

  private get typing(): string {
    return this.pasted.cells + this.pasted.boxes.map(({ text }) => text).join('');
  }

  /** Opens a project file at once. Anything else goes to the preview. */
  async take(picked: readonly PickedFile[]): Promise<void> {
    const found = await activity.run('Reading files', async (work) => {
      const files = await readFiles(picked, work);
      const { isProjectFile, readProject } = await import('../../src/storage/project.ts');
      const [first] = files;
      const isProject = files.length === 1 && isProjectFile(first);
      return isProject ? readProject(decodeText(first.bytes, first.path), first.path) : files;
    });
    if (Array.isArray(found)) await this.begin({ files: found });
    else if (found && (await store.open(found))) go(areaOf(found));
  }

  async begin(given: Given, name = nameOf(given)): Promise<void> {
    if (!(await this.reread(given, NO_CORRECTIONS))) return;
    const { lang, sourceLang } = this.reading.draft ?? {};
    this.link = undefined;
    this.name = name;
    this.settings = { ...emptyStudy().settings, metrics: this.usualMetrics, lang, sourceLang };
    go('workbench', 'files');
  }

  /** Shows the open study's texts, to be renamed or added to, with settings that may be unscored. */
  async revise(setup: Setup = store.study): Promise<boolean> {
    const { study, saver } = store;
    const isCurrent = this.isOpen && this.link?.study.bed === study.bed;
    if (!isCurrent && !(await this.reread({ files: [], bed: study.bed }, NO_CORRECTIONS)))
      return false;
    const names = isCurrent && this.link ? this.link.names : this.names;
    this.link = { saver, study, names };
    this.name = setup.name;
    this.settings = renamedSettings(setup.settings, names, this.names);
    changed();
    return true;
  }

  /** The study may have changed since the preview was left, and the preview must not undo that. */
  async catchUp(): Promise<void> {
    if (this.isOpen && this.link?.study !== store.study) await this.revise();
  }

  /** A file with the path of an earlier one replaces it. */
  async add(picked: readonly PickedFile[]): Promise<void> {
    const added = await activity.run('Reading files', (work) => readFiles(picked, work));
    if (!added) return;
    if (this.isOpen && this.given && 'cells' in this.given) {
      this.link = undefined;
      await this.revise({ name: this.name, settings: store.study.settings });
    }
    if (!this.given || !('files' in this.given)) return;
    // Leave to score one output as it is does not extend to the next.
    this.settings = { ...this.settings, asIs: undefined };
    const paths = added.map(({ path }) => path);
    const kept = this.given.files.filter(({ path }) => !paths.includes(path));
    await this.reread({ ...this.given, files: [...kept, ...added] }, this.corrections, paths);
  }

  async leaveOut(path: string): Promise<void> {
    if (!this.given || !('files' in this.given)) return;
    const files = this.given.files.filter((file) => file.path !== path);
    await this.reread({ ...this.given, files }, this.corrections);
  }

  async correct(change: Partial<Corrections>): Promise<void> {
    const files = this.reading.draft?.files ?? [];
    const turned = files.filter(
      ({ path, sheet }) => (change.files?.[path]?.sheet ?? sheet) !== sheet,
    );
    this.corrections = { ...this.corrections, ...change };
    const paths = turned.map(({ path }) => path);
    if (this.given) await this.reread(this.given, this.corrections, paths);
  }

  setUp(setup: Setup): void {
    const { lang, sourceLang } = setup.settings;
    const isNew = lang !== this.settings.lang || sourceLang !== this.settings.sourceLang;
    Object.assign(this, setup);
    changed();
    // Files that hold several languages are read for the chosen ones.
    const { files = [], parts = [] } = this.reading.draft ?? {};
    const isAsked = [...files, ...parts].some(({ doubt }) => doubt?.remedy?.lang);
    if (isNew && (isAsked || this.corrections.lang)) void this.correct({ lang, sourceLang });
  }

  async correctPart(part: Part, change: PartCorrection): Promise<void> {
    const { draft } = this.reading;
    if (draft) await this.correct(correctPart(this.corrections, draft, part, change));
  }

  /** Scores what the preview shows, as a new study or as the open one with other texts. */
  async score(): Promise<void> {
    // A field that was left by pressing Score has only just been reported.
    await this.latestReading;
    const { given, corrections, names, isOpen } = this;
    const { bed, draft, question } = this.reading;
    if (!given || !bed || !draft || question) return;
    const { adoptHumanScores, revisedStudy } = await import('./revision.ts');
    const earlier = isOpen ? { study: store.study, names: this.link?.names ?? {} } : undefined;
    const study = revisedStudy(earlier, { ...this.setupFor(bed), bed }, names, corrections);
    if (!study || !(await (isOpen ? store.rescore(study) : store.create(study)))) return;
    this.link = { saver: store.saver, study: store.study, names };
    this.scoredTyping = this.typing;
    go('workbench');
    await adoptHumanScores(given, draft);
  }

  forget(): void {
    Object.assign(this, {
      given: undefined,
      link: undefined,
      reading: {},
      names: {},
      scoredTyping: '',
    });
    this.corrections = NO_CORRECTIONS;
    this.pasted = nothingPasted();
    changed();
  }

  private setupFor(bed: TestBed): Setup {
    return { name: this.name.trim() || emptyStudy().name, settings: fitted(this.settings, bed) };
  }

  /** `changedPaths` are the files whose columns may now stand elsewhere. */
  private async reread(
    given: Given,
    said: Corrections,
    changedPaths: readonly string[] = [],
  ): Promise<boolean> {
    const done = activity.run('Reading', async ({ signal }) => {
      const { previewOf } = await import('../../src/study/preview.ts');
      let reading = await previewOf(given, said);
      const [before, after] = [this.reading.draft, reading.draft];
      const moves = before && after ? movedKeys(before, after, changedPaths) : new Map();
      const corrections = moves.size > 0 ? movedCorrections(said, moves) : said;
      if (corrections !== said) reading = await previewOf(given, corrections);
      throwIfAborted(signal);
      Object.assign(this, { given, corrections, reading });
      this.followNames(moves);
      return true;
    });
    this.latestReading = done;
    return (await done) ?? false;
  }

  private followNames(moves: ReadonlyMap<string, string | undefined>): void {
    if (this.link) this.link = { ...this.link, names: withMovedKeys(this.link.names, moves) };
    this.names = withMovedKeys(this.names, moves);
    if (!this.reading.bed) return;
    const names = namesOf(this.reading.draft);
    this.settings = renamedSettings(this.settings, this.names, names);
    this.names = names;
    const wasUsual = this.settings.metrics.join() === this.usualMetrics.join();
    this.usualMetrics = defaultMetrics(this.reading.bed);
    if (wasUsual) this.settings = { ...this.settings, metrics: this.usualMetrics };
  }
}

/** A study that is only rated has nothing to show in the workbench. */
export function areaOf({ sections }: Pick<Study, 'sections'>): string {
  return !store.results && !store.failure && 'review' in sections ? 'rating' : 'workbench';
}

export const intake = new Intake();

addEventListener('beforeunload', (event) => {
  if (intake.hasUnscoredWork) event.preventDefault();
});

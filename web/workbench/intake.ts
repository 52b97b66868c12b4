// Files and pasted text on their way to becoming a study. The open study is untouched until then.
import { CotejoError, messageOf, throwIfAborted } from '../../src/base/errors.ts';
import { decodeText } from '../../src/files/text/decode.ts';
import type { Choices, Draft, InputFile } from '../../src/model/draft.ts';
import type { TestBed } from '../../src/model/testbed.ts';
import { emptyStudy, type StudySettings } from '../../src/storage/study.ts';
import { activity } from '../state/activity.ts';
import { changed } from '../state/changes.ts';
import { go } from '../state/route.ts';
import { store } from '../state/store.ts';
import { readFiles, type PickedFile } from '../ui/files.ts';

export type Given = { files: readonly InputFile[] } | { cells: string };

export interface Box {
  role: 'source' | 'reference' | 'system';
  text: string;
}

function nothingPasted(): { boxes: Box[]; cells: string } {
  const roles = ['source', 'reference', 'system'] as const;
  return { boxes: roles.map((role) => ({ role, text: '' })), cells: '' };
}

/** Why there is no bed yet. `path` is the file that could not be read, if it is one. */
export interface Problem {
  message: string;
  path?: string;
  isEncoding?: boolean;
}

interface Preview {
  draft?: Draft;
  bed?: TestBed;
  problem?: Problem;
}

async function read(given: Given, choices: Choices): Promise<Preview> {
  const { FileError, assembleBed, draftBed, draftPasted } =
    await import('../../src/import/read.ts');
  let draft: Draft | undefined;
  try {
    draft = await ('cells' in given
      ? draftPasted(given.cells, choices)
      : draftBed(given.files, choices));
    // The preview shows each score's direction, with a field to turn it.
    for (const part of draft.parts) if (part.role === 'score') part.higherIsBetter ??= true;
    return { draft, bed: assembleBed(draft) };
  } catch (error) {
    const path = error instanceof FileError ? error.path : undefined;
    const isEncoding = error instanceof CotejoError && error.code === 'bad-encoding';
    return { draft, problem: { message: messageOf(error), path, isEncoding } };
  }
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
  choices: Choices = {};
  reading: Preview = {};
  name = '';
  settings: StudySettings = emptyStudy().settings;

  /** Whether the open study's texts came from here, so that their roles can still be changed. */
  get isOpen(): boolean {
    return this.opened !== undefined && this.opened === store.study.bed;
  }

  private opened?: TestBed;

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
    else if (found && (await store.open(found))) go(store.results ? 'workbench' : 'rating');
  }

  async begin(given: Given, name = nameOf(given)): Promise<void> {
    if (!(await this.reread(given, {}))) return;
    const { lang, sourceLang } = this.reading.draft ?? {};
    this.opened = undefined;
    this.name = name;
    this.settings = { ...emptyStudy().settings, lang, sourceLang };
    go('workbench', 'files');
  }

  /** A file with the path of an earlier one replaces it. */
  async add(picked: readonly PickedFile[]): Promise<void> {
    const added = await activity.run('Reading files', (work) => readFiles(picked, work));
    if (!added || !this.given || !('files' in this.given)) return;
    const kept = this.given.files.filter(({ path }) => !added.some((file) => file.path === path));
    await this.reread({ files: [...kept, ...added] }, this.choices);
  }

  async leaveOut(path: string): Promise<void> {
    if (!this.given || !('files' in this.given)) return;
    await this.reread(
      { files: this.given.files.filter((file) => file.path !== path) },
      this.choices,
    );
  }

  async choose(change: Choices): Promise<void> {
    this.choices = { ...this.choices, ...change };
    if (this.given) await this.reread(this.given, this.choices);
  }

  /** Scores what the preview shows, as a new study or as the open one with other roles. */
  async score(): Promise<void> {
    const { bed, draft } = this.reading;
    if (!bed) return;
    const change = {
      name: this.name.trim() || emptyStudy().name,
      bed,
      settings: fitted(this.settings, bed),
    };
    const extras = this.isOpen ? [] : (draft?.extras ?? []);
    const done = this.isOpen ? store.rescore(change) : store.open({ ...emptyStudy(), ...change });
    if (!(await done)) return;
    this.opened = bed;
    go('workbench');
    if (extras.length > 0) await (await import('../correlation/sources.ts')).adoptScores(extras);
  }

  forget(): void {
    Object.assign(this, { given: undefined, opened: undefined, reading: {}, choices: {} });
    this.pasted = nothingPasted();
    changed();
  }

  private async reread(given: Given, choices: Choices): Promise<boolean> {
    const done = await activity.run('Reading', async ({ signal }) => {
      const reading = await read(given, choices);
      throwIfAborted(signal);
      Object.assign(this, { given, choices, reading });
      return true;
    });
    return done ?? false;
  }
}

/** Drops what names a reference or a system that the bed no longer has. */
export function fitted(settings: StudySettings, bed: TestBed): StudySettings {
  const has = (columns: { name: string }[], wanted?: string): boolean =>
    columns.some(({ name }) => name === wanted);
  return {
    ...settings,
    baseline: has(bed.systems, settings.baseline) ? settings.baseline : undefined,
    referenceSets: settings.referenceSets.map(({ name, references }) => ({
      name: name.trim(),
      references: references.filter((reference) => has(bed.references, reference)),
    })),
  };
}

export const intake = new Intake();

import { selectSegments, type Filter } from '../../src/analysis/explore/filter.ts';
import { throwIfAborted } from '../../src/base/errors.ts';
import type { MeasuredMetric, Measurements } from '../../src/metrics/measurements.ts';
import type { TestBed } from '../../src/model/testbed.ts';
import { Autosave } from '../../src/storage/autosave.ts';
import type { Receipt } from '../../src/storage/shelf.ts';
import {
  emptyStudy,
  readSection,
  withSection,
  type Section,
  type Study,
} from '../../src/storage/study.ts';
import { measureOptions } from '../../src/study/settings.ts';
import { activity, type Work } from './activity.ts';
import { changed } from './changes.ts';

/** A scored bed. The object is replaced whenever a part changes, so it can be a task's argument. */
export interface Results {
  bed: TestBed;
  measurements: Measurements;
  /** The segments that pass the filter, in order and counting from 0. Absent without a filter. */
  segments?: Int32Array;
}

/** What the user is looking at, which tabs share. Systems and the segment are indices. */
export interface Focus {
  /** A metric's key. */
  metric?: string;
  system: number;
  rival: number;
  segment: number;
}

async function scoreStudy({ bed, settings }: Study, work: Work): Promise<Results | undefined> {
  // Text that is only rated by people needs no references.
  if (!bed || settings.metrics.length + bed.references.length === 0) return undefined;
  const { measure } = await import('../../src/metrics/engine/measure.ts');
  const measurements = await measure(bed, { ...measureOptions(settings), ...work });
  throwIfAborted(work.signal);
  return { bed, measurements };
}

const KEEPING = {
  save: async (study: Study, seen?: Receipt) =>
    (await import('../../src/study/storage.ts')).STUDIES.save(study, seen),
  onChange: changed,
  // Sections hold work such as ratings. Files and settings are quickly given again.
  workOf: (study: Study) => study.sections,
};

/** The open study. A study is never changed in place. */
class Store {
  study = emptyStudy();
  results?: Results;
  filter: Filter = {};
  focus: Focus = { system: 0, rival: 0, segment: 0 };
  saver = new Autosave(KEEPING, this.study);
  private filtering?: AbortController;

  /** The metric in focus, or else the first that has scores. Only for views of `results`. */
  get metric(): MeasuredMetric {
    const metrics = this.results?.measurements.metrics ?? [];
    return (
      metrics.find(({ key }) => key === this.focus.metric) ??
      metrics.find(({ unavailable }) => !unavailable) ??
      metrics[0]
    );
  }

  /** Scores a study and then shows it. If that fails or is cancelled, the open one stays. */
  async open(study: Study, receipt?: Receipt): Promise<boolean> {
    if (!this.mayDiscard()) return false;
    const scored = await activity.run('Scoring', async (work) => [await scoreStudy(study, work)]);
    if (scored) this.replace(study, scored[0], receipt);
    return scored !== undefined;
  }

  /** Changes the bed or the settings, and scores again. On failure nothing changes. */
  async rescore(change: Partial<Study>): Promise<boolean> {
    const scored = await activity.run('Scoring', (work) =>
      scoreStudy({ ...this.study, ...change }, work),
    );
    if (!scored) return false;
    this.show(scored);
    this.update(change);
    return true;
  }

  /** For changes that leave the scores as they are. */
  update(change: Partial<Study>): void {
    this.study = { ...this.study, ...change };
    this.saver.follow(this.study);
    changed();
  }

  section<T>(section: Section<T>): T | undefined {
    return readSection(this.study, section);
  }

  setSection<T>(section: Section<T>, data: T): void {
    this.update(withSection(this.study, section, data));
  }

  setFocus(change: Partial<Focus>): void {
    this.focus = { ...this.focus, ...change };
    changed();
  }

  async setFilter(filter: Filter): Promise<void> {
    this.filtering?.abort();
    const { signal } = (this.filtering = new AbortController());
    const { results } = this;
    this.filter = filter;
    changed();
    if (!results) return;
    try {
      const segments = await selectSegments(results.bed, results.measurements, filter, signal);
      if (!signal.aborted) this.results = { ...results, segments };
      changed();
    } catch (error) {
      if (!signal.aborted) activity.report(error);
    }
  }

  /** Forgets the open study without asking. What was saved stays saved. */
  close(): void {
    this.replace(emptyStudy(), undefined);
  }

  /** Asks first if there is work that is neither saved nor exported. */
  mayDiscard(): boolean {
    return (
      !this.saver.hasUnsavedWork ||
      confirm('The open study has changes that are not saved or exported. Discard them?')
    );
  }

  private replace(study: Study, results: Results | undefined, receipt?: Receipt): void {
    this.study = study;
    this.saver = new Autosave(KEEPING, study, receipt);
    this.show(results);
    changed();
  }

  private show(results: Results | undefined): void {
    this.filtering?.abort();
    if (results?.bed !== this.results?.bed) {
      const rival = results && results.bed.systems.length > 1 ? 1 : 0;
      this.focus = { system: 0, rival, segment: 0 };
    }
    this.results = results;
    this.filter = {};
  }
}

export const store = new Store();

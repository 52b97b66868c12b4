import { selectSegments, withMetrics, type Filter } from '../../src/analysis/explore/filter.ts';
import type { Order } from '../../src/analysis/explore/order.ts';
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
import { rememberOpen } from './reopening.ts';

/** A scored bed. The object is replaced whenever a part changes, so it can be a task's argument. */
export interface Results {
  bed: TestBed;
  measurements: Measurements;
  /** The filter that gave `segments`. The store's own may be ahead of it. */
  filter: Filter;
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
  /** Of the list of segments. */
  order: Order;
  /** The column that Groups goes by. */
  by?: string;
}

interface Outcome {
  results?: Results;
  failure?: unknown;
}

const FIRST_FOCUS: Focus = { system: 0, rival: 0, segment: 0, order: 'position' };

async function scoreStudy({ bed, settings }: Study, work: Work): Promise<Results | undefined> {
  // Text that is only rated by people needs no metrics.
  if (!bed || settings.metrics.length + bed.references.length + (bed.outside?.length ?? 0) === 0)
    return undefined;
  const { measure } = await import('../../src/metrics/engine/measure.ts');
  const measurements = await measure(bed, { ...measureOptions(settings), ...work });
  throwIfAborted(work.signal);
  return { bed, measurements, filter: {} };
}

function keepingOpen(): void {
  rememberOpen(store.saver.receipt?.id);
  changed();
}

const KEEPING = {
  save: async (study: Study, seen?: Receipt) =>
    (await import('../../src/study/storage.ts')).STUDIES.save(study, seen),
  onChange: keepingOpen,
};

/** The open study. A study is never changed in place. */
class Store {
  study = emptyStudy();
  results?: Results;
  /** Why the open study could not be scored as it was stored. */
  failure?: unknown;
  filter: Filter = {};
  focus = FIRST_FOCUS;
  saver = new Autosave(KEEPING, this.study);
  /** Settles once `results` follow the filter. */
  filtered = Promise.resolve();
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

  /**
   * Scores a study and then shows it. If that is cancelled, the open one stays. One that cannot be
   * scored opens all the same, since its ratings and texts must stay within reach.
   */
  async open(study: Study, receipt?: Receipt): Promise<boolean> {
    if (!this.mayDiscard()) return false;
    const opened = await activity.run('Scoring', (work) =>
      scoreStudy(study, work).then(
        (results) => ({ results }),
        (failure: unknown) => ({ failure }),
      ),
    );
    if (opened) this.replace(study, opened, receipt);
    return opened !== undefined;
  }

  /** Opens a study that was just set up, and is kept nowhere. On failure nothing changes. */
  async create(study: Study): Promise<boolean> {
    if (!this.mayDiscard()) return false;
    const results = await activity.run('Scoring', (work) => scoreStudy(study, work));
    if (!results) return false;
    this.replace(study, { results });
    this.saver.markUnsaved();
    return true;
  }

  /** Changes the bed or the settings, and scores again. On failure nothing changes. */
  async rescore(change: Partial<Study>): Promise<boolean> {
    const scored = await activity.run('Scoring', async (work) => {
      const results = await scoreStudy({ ...this.study, ...change }, work);
      if (!results || results.bed !== this.results?.bed) return results;
      const { bed, measurements } = results;
      const filter = withMetrics(this.filter, measurements);
      const segments = await selectSegments(bed, measurements, filter, work.signal);
      return { ...results, filter, segments };
    });
    if (!scored) return false;
    this.show({ results: scored });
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
    this.update({ sections: withSection(this.study, section, data).sections });
  }

  setFocus(change: Partial<Focus>): void {
    this.focus = { ...this.focus, ...change };
    changed();
  }

  setFilter(filter: Filter): Promise<void> {
    this.filter = filter;
    changed();
    return (this.filtered = this.applyFilter(filter));
  }

  /** Forgets the open study without asking. What was saved stays saved. */
  close(): void {
    this.replace(emptyStudy(), {});
  }

  /** Asks first if there is work that is neither saved nor exported. */
  mayDiscard(): boolean {
    return (
      !this.saver.hasUnsavedWork ||
      confirm('The open study has changes that are not saved or exported. Discard them?')
    );
  }

  private async applyFilter(filter: Filter): Promise<void> {
    this.filtering?.abort();
    const { signal } = (this.filtering = new AbortController());
    const { results } = this;
    if (!results) return;
    try {
      const segments = await selectSegments(results.bed, results.measurements, filter, signal);
      if (!signal.aborted) this.results = { ...results, filter, segments };
      changed();
    } catch (error) {
      if (!signal.aborted) activity.report(error);
    }
  }

  private replace(study: Study, outcome: Outcome, receipt?: Receipt): void {
    this.study = study;
    this.saver = new Autosave(KEEPING, study, receipt);
    this.show(outcome);
    keepingOpen();
  }

  private show({ results, failure }: Outcome): void {
    this.filtering?.abort();
    if (results?.bed !== this.results?.bed) {
      this.focus = { ...FIRST_FOCUS, rival: results && results.bed.systems.length > 1 ? 1 : 0 };
    }
    this.results = results;
    this.failure = failure;
    this.filter = results?.filter ?? {};
  }
}

export const store = new Store();

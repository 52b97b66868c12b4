// What can be said about a study's settings before anything is scored.
import { CotejoError, messageOf } from '../base/errors.ts';
import type { Notice } from '../base/notices.ts';
import { languageOf } from '../base/tags.ts';
import { adviseOn } from '../metrics/advice.ts';
import { checkAlignment } from '../metrics/alignment.ts';
import { contextOfBed } from '../metrics/context.ts';
import { inspectBed } from '../metrics/inspect.ts';
import type { Context } from '../metrics/options.ts';
import { checkNeeds, selectMetrics } from '../metrics/selection.ts';
import { withReferenceSet } from '../model/references.ts';
import type { TestBed } from '../model/testbed.ts';
import type { StudySettings } from '../storage/study.ts';
import { measureOptions } from './settings.ts';

export interface Forecast {
  notices: Notice[];
  /** Why scoring would fail. */
  problem?: string;
  /** Whether the user may have it scored all the same. */
  mayOverride?: boolean;
}

/** Whether an error is a stop that `asIs` overrides. */
export function mayOverride(error: unknown): boolean {
  return error instanceof CotejoError && error.plain.remedy?.asIs === true;
}

const NO_BED: TestBed = { systems: [], references: [] };

/** A tag that is not one counts as no language here; `forecast` reports it. */
export function contextOf(settings: StudySettings, bed = NO_BED): Context {
  const own = {
    synonyms: settings.synonyms.map(({ name }) => name),
    hasBertscoreModel: settings.bertscoreModel !== undefined,
    hasSpmModel: settings.spmModel !== undefined,
  };
  try {
    return { ...contextOfBed(bed, settings.lang || bed.lang, settings.sourceLang), ...own };
  } catch {
    return { ...contextOfBed(bed, undefined), ...own };
  }
}

/** What depends on the texts alone, and so need not be found again at each change of a setting. */
const inspected = new WeakMap<TestBed, { notices: Notice[]; slip?: unknown }>();

function inspect(bed: TestBed): { notices: Notice[]; slip?: unknown } {
  const notices = inspectBed(bed);
  try {
    return { notices: [...notices, ...checkAlignment(bed)] };
  } catch (slip) {
    return { notices, slip };
  }
}

export function forecast(bed: TestBed, settings: StudySettings): Forecast {
  const found = inspected.get(bed) ?? inspect(bed);
  inspected.set(bed, found);
  try {
    if (found.slip && !settings.asIs) throw found.slip;
    const { metrics, referenceSets } = measureOptions(settings);
    if (metrics.length === 0 && !bed.outside?.length)
      throw new CotejoError('bad-option', 'Choose at least one metric.');
    for (const tag of [settings.lang, settings.sourceLang]) if (tag) languageOf(tag);
    const context = contextOf(settings, bed);
    const { selected, notices } = selectMetrics(metrics, context);
    checkNeeds(bed, selected);
    for (const [name, members] of Object.entries(referenceSets))
      withReferenceSet(bed, name, members);
    return { notices: [...found.notices, ...notices, ...adviseOn(selected, context)] };
  } catch (error) {
    return { notices: found.notices, problem: messageOf(error), mayOverride: mayOverride(error) };
  }
}

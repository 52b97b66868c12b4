// What can be said about a study's settings before anything is scored.
import { importsOf } from '../annotate/availability.ts';
import { messageOf } from '../base/errors.ts';
import type { Notice } from '../base/notices.ts';
import { languageOf } from '../base/tags.ts';
import { adviseOn } from '../metrics/advice.ts';
import { inspectBed, scriptOf } from '../metrics/inspect.ts';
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
}

/** A tag that is not one counts as no language here; `forecast` reports it. */
export function contextOf({ lang, synonyms }: StudySettings, bed: TestBed | undefined): Context {
  const context: Context = {
    synonyms: synonyms.map(({ name }) => name),
    script: bed && scriptOf(bed),
    imports: bed && importsOf(bed),
    outside: bed?.outside?.map(({ name }) => name),
  };
  const tag = lang || bed?.lang;
  try {
    return { ...context, language: tag && languageOf(tag) };
  } catch {
    return context;
  }
}

const inspected = new WeakMap<TestBed, Notice[]>();

export function forecast(bed: TestBed, settings: StudySettings): Forecast {
  const found = inspected.get(bed) ?? inspectBed(bed);
  inspected.set(bed, found);
  try {
    const { metrics, lang, referenceSets } = measureOptions(settings);
    if (lang) languageOf(lang);
    const context = contextOf(settings, bed);
    const { selected, notices } = selectMetrics(metrics, context);
    checkNeeds(bed, selected);
    for (const [name, members] of Object.entries(referenceSets))
      withReferenceSet(bed, name, members);
    return { notices: [...found, ...notices, ...adviseOn(selected, context)] };
  } catch (error) {
    return { notices: found, problem: messageOf(error) };
  }
}

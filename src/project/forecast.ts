// What can be said about a study's settings before anything is scored.
import { importsOf } from '../annotate/availability.ts';
import { messageOf } from '../errors.ts';
import { languageOf } from '../language/tags.ts';
import { adviseOn } from '../metrics/advice.ts';
import type { Context } from '../metrics/metric.ts';
import { selectMetrics } from '../metrics/selection.ts';
import { inspectBed } from '../testbed/inspect.ts';
import { referenceCount, withReferenceSet } from '../testbed/references.ts';
import type { TestBed } from '../testbed/testbed.ts';
import { measureOptions, type StudySettings } from './study.ts';

export interface Forecast {
  warnings: string[];
  /** Why scoring would fail. */
  problem?: string;
}

/** A tag that is not one counts as no language here; `forecast` reports it. */
export function contextOf({ lang, synonyms }: StudySettings, bed: TestBed | undefined): Context {
  const context: Context = {
    synonyms: synonyms.map(({ name }) => name),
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

const inspected = new WeakMap<TestBed, string[]>();

export function forecast(bed: TestBed, settings: StudySettings): Forecast {
  const found = inspected.get(bed) ?? inspectBed(bed);
  inspected.set(bed, found);
  try {
    const { metrics, lang, referenceSets } = measureOptions(settings);
    if (lang) languageOf(lang);
    const context = contextOf(settings, bed);
    const { selected, warnings } = selectMetrics(metrics, context);
    if (selected.length > 0) referenceCount(bed);
    for (const [name, members] of Object.entries(referenceSets))
      withReferenceSet(bed, name, members);
    return { warnings: [...found, ...warnings, ...adviseOn(bed, selected, context)] };
  } catch (error) {
    return { warnings: found, problem: messageOf(error) };
  }
}

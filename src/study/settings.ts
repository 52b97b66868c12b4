// A study's settings as the engine takes them.
import type { TestOptions } from '../analysis/compare-plan.ts';
import type { DrawingOptions } from '../analysis/resampling-options.ts';
import { CotejoError } from '../base/errors.ts';
import type { MeasureOptions } from '../metrics/engine/measure.ts';
import type { StudySettings } from '../storage/study.ts';
import { heldModel } from './model-files.ts';

export function measureOptions(settings: StudySettings): MeasureOptions & {
  metrics: readonly string[];
  referenceSets: Record<string, readonly string[]>;
} {
  const { metrics, lang, sourceLang, synonyms, referenceSets, asIs } = settings;
  const names = referenceSets.map(({ name }) => name);
  if (names.some((name, i) => !/^[^=]+$/.test(name) || names.indexOf(name) < i)) {
    throw new CotejoError('bad-option', 'Give each reference set a name of its own, without "=".');
  }
  const sets = referenceSets.map(({ name, references }) => [name, references] as const);
  return {
    ...{ metrics, lang, sourceLang, synonyms, asIs },
    referenceSets: Object.fromEntries(sets),
    spmModel: heldModel('spmModel', settings),
    bertscoreModel: heldModel('bertscoreModel', settings),
  };
}

export function resamplingOptions({
  resamples,
  seed,
  alpha,
  resampleBy,
}: StudySettings): DrawingOptions {
  return { resamples, seed, alpha, resampleBy };
}

export function testOptions(settings: StudySettings): TestOptions {
  // The engine's default is the bootstrap wherever that holds.
  const test = settings.test === 'bootstrap' ? undefined : settings.test;
  return { ...resamplingOptions(settings), test, baseline: settings.baseline };
}

import type { ResamplingOptions } from '../analysis/resampling-options.ts';
import { CotejoError } from '../base/errors.ts';
import type { SynonymFile } from '../language/synonyms.ts';
import type { StudySettings } from '../storage/study.ts';

/** The settings as `measure` takes them. */
export function measureOptions({ metrics, lang, synonyms, referenceSets }: StudySettings): {
  metrics: readonly string[];
  lang?: string;
  synonyms: readonly SynonymFile[];
  referenceSets: Record<string, readonly string[]>;
} {
  const names = referenceSets.map(({ name }) => name);
  if (names.some((name, i) => !/^[^=]+$/.test(name) || names.indexOf(name) < i)) {
    throw new CotejoError('bad-option', 'Give each reference set a name of its own, without "=".');
  }
  const sets = referenceSets.map(({ name, references }) => [name, references] as const);
  return { metrics, lang, synonyms, referenceSets: Object.fromEntries(sets) };
}

export function resamplingOptions({ resamples, seed, alpha }: StudySettings): ResamplingOptions {
  return { resamples, seed, alpha };
}

import { importsOf } from '../annotate/availability.ts';
import { languageOf, localeOf } from '../base/tags.ts';
import type { TestBed } from '../model/testbed.ts';
import { scriptOf } from './inspect.ts';
import type { Context } from './options.ts';

/** What a bed and its target language settle. The caller adds what its options do. */
export function contextOfBed(
  bed: TestBed,
  tag: string | undefined,
  sourceTag = bed.sourceLang,
): Context {
  return {
    language: tag ? languageOf(tag) : undefined,
    tag,
    sourceLanguage: localeOf(sourceTag)?.language,
    script: scriptOf(bed),
    synonyms: [],
    imports: importsOf(bed),
    outside: bed.outside?.map(({ name }) => name),
    lacks: { source: !bed.source, references: bed.references.length === 0 },
  };
}

import type { AnnotateWork } from '../annotate/annotate-texts.ts';
import type { CacheOptions } from '../runtime/cache/cache.ts';
import { CotejoError } from '../base/errors.ts';
import { languageOf, withLanguagePair } from '../base/tags.ts';
import type { Annotation } from '../model/annotation.ts';
import { checkSegmentLengths } from '../model/testbed.ts';
import { ASSETS, checkOptionNames, WORK } from './options.ts';

export interface AnnotateOptions extends AnnotateWork {
  /** The texts' language, as a BCP 47 tag. There are annotators for English and Spanish. */
  lang: string;
}

/** Analyses each text: its sentences, words, lemmas, tags, chunks, trees, entities and roles. */
export async function annotate(
  texts: readonly string[],
  options: AnnotateOptions,
): Promise<Required<Annotation>[]> {
  if (!Array.isArray(texts) || !Array.from(texts).every((text) => typeof text === 'string')) {
    throw new CotejoError('bad-input', "Give a list of texts, even for one: ['…'].");
  }
  checkOptionNames('annotate', options ?? {}, [...WORK, ...ASSETS, 'lang']);
  if (typeof options?.lang !== 'string' || options.lang === '') {
    throw new CotejoError('bad-option', "Give the texts' language, as in { lang: 'en' }.");
  }
  checkSegmentLengths({ name: 'texts', origin: 'The texts', lines: texts });
  const language = languageOf(withLanguagePair(options).lang);
  const { annotateTexts } = await import('../annotate/annotate-texts.ts');
  return annotateTexts(texts, language, options);
}

/** Erases every kept annotation: from memory, and from IndexedDB or the cache folder. */
export async function eraseCache(options: CacheOptions = {}): Promise<void> {
  checkOptionNames('eraseCache', options, ['cache']);
  const { eraseAnnotations } = await import('../runtime/cache/cache.ts');
  await eraseAnnotations(options);
}

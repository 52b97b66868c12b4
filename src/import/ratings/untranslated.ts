import { folded } from '../../base/names.ts';

/** Blank, or a copy of a source that has words in it. */
export function isUntranslated(source: string | undefined, translation: string): boolean {
  if (translation.trim() === '') return source?.trim() !== '';
  return source !== undefined && /\p{L}/u.test(source) && folded(source) === folded(translation);
}

// Synonyms for METEOR, from the clinical word lists.
import { loadLocale } from '../language/clinical-lists.ts';
import { Reader } from './reading/reader.ts';

const SYNONYM_TYPES = new Set([
  'symptom',
  'site',
  'unit',
  'remedy',
  'thing',
  'food',
  'action',
  'state',
]);

/** The meanings of a word. Words that share one are synonyms. */
export async function clinicalMeanings(
  language: string | undefined,
): Promise<(word: string) => string[]> {
  const { phrases } = new Reader(await loadLocale(language));
  return (word) => {
    const { tags } = phrases.wordOf(phrases.fold(word)).alone;
    const values = tags
      .filter(({ type, faint }) => !faint && SYNONYM_TYPES.has(type))
      .map(({ value }) => value);
    // "Cefalea" is pain and head, and a synonym of neither.
    return values.length > 0 ? [[...new Set(values)].join(' ')] : [];
  };
}

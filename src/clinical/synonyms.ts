// Synonyms for METEOR, from the clinical word lists.
import { Reader } from './reading/reader.ts';
import { fold } from './reading/tokens.ts';

const SYNONYM_TYPES = new Set(['symptom', 'site', 'unit', 'remedy', 'thing', 'action', 'state']);

/** The meanings of a word. Words that share one are synonyms. */
export function clinicalMeanings(language: string | undefined): (word: string) => string[] {
  const { phrases } = new Reader(language);
  return (word) => {
    const { tags } = phrases.match([phrases.keysOf(fold(word))], 0);
    const values = tags
      .filter(({ type, faint }) => !faint && SYNONYM_TYPES.has(type))
      .map(({ value }) => value);
    // "Cefalea" is pain and head, and a synonym of neither.
    return values.length > 0 ? [[...new Set(values)].join(' ')] : [];
  };
}

import { stemmer as porterStem } from 'stemmer';
import { STEMMERS } from './tags.ts';

/** A language without a stemmer keeps its words whole. */
export async function loadStemmer(language: string | undefined): Promise<(word: string) => string> {
  if (language === 'en') return porterStem;
  const algorithm = STEMMERS[language ?? ''];
  if (!algorithm) return (word) => word;
  const { newStemmer } = await import('snowball-stemmers');
  const stemmer = newStemmer(algorithm);
  return (word) => stemmer.stem(word);
}

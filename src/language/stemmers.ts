import { stemmer as porterStem } from 'stemmer';
import { packOf } from './packs.ts';

/** A language without a stemmer keeps its words whole. */
export async function loadStemmer(language: string | undefined): Promise<(word: string) => string> {
  const algorithm = packOf(language).stemmer;
  if (algorithm === 'porter') return porterStem;
  if (!algorithm) return (word) => word;
  const { newStemmer } = await import('snowball-stemmers');
  const stemmer = newStemmer(algorithm);
  return (word) => stemmer.stem(word);
}

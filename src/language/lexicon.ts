// Stems, base forms and synonyms. This runs on the main thread only: workers ask it about their
// batch's vocabulary, so the word lists are held once and the worker's script stays small.
import type { AssetOptions } from '../assets.ts';
import type { WorkOptions } from '../engine/progress.ts';
import { Numbering, remember, rememberSuccess } from '../memo.ts';
import { packLists, type PackedLists } from '../wasm/sequences.ts';
import { rougeStem } from './rouge-stemmer.ts';
import { loadStemmer } from './stemmers.ts';
import { loadIrregularForms, loadWordNet } from './wordnet.ts';

export type KeyKind = 'stem' | 'rouge' | 'rouge-original' | 'base' | 'synonyms';

/**
 * For each word, its keys of one kind. Two words match if they share a key. "facts" takes whole
 * texts instead, each reference before its output, and gives the counts of each pair's facts.
 */
export type LookUp = (kind: KeyKind | 'facts', words: string[]) => Promise<PackedLists>;

type KeysOf = (word: string) => string[];

export interface LexiconOptions extends AssetOptions, Pick<WorkOptions, 'signal' | 'workers'> {
  language: string | undefined;
  /** With its region, which says how numbers are written. */
  tag?: string;
  synonyms: string[][];
}

/** No word is this long, and some stemmers take quadratic time. */
const MAX_WORD_LENGTH = 64;

async function rougeKeys(options: LexiconOptions, original: boolean): Promise<KeysOf> {
  const stem = original ? rougeStem : await loadStemmer(options.language);
  const baseOf =
    original || options.language === 'en' ? await loadIrregularForms(options) : undefined;
  return (word) => [word.length > 3 ? (baseOf?.(word) ?? stem(word)) : word];
}

async function synonymKeys(options: LexiconOptions): Promise<KeysOf> {
  const wordnet = options.language === 'en' ? await loadWordNet(options) : undefined;
  // Lists hold dictionary forms. Where there is no WordNet to find those, stems stand in.
  const stem = wordnet ? (word: string): string => word : await loadStemmer(options.language);
  const meanings =
    options.language === 'es'
      ? (await import('../clinical/lexicon.ts')).spanishMeanings()
      : undefined;
  const groupsOf = new Map<string, string[]>();
  options.synonyms.forEach((group, index) => {
    for (const word of group) remember(groupsOf, stem(word), () => []).push(`#${index}`);
  });
  return (word) => [
    ...(wordnet?.synsets(word) ?? meanings?.(word) ?? []),
    ...[stem(word), ...(wordnet?.baseForms(word) ?? [])].flatMap(
      (form) => groupsOf.get(form) ?? [],
    ),
  ];
}

async function loadKeys(kind: KeyKind, options: LexiconOptions): Promise<KeysOf> {
  if (kind === 'synonyms') return synonymKeys(options);
  if (kind === 'base') return (await loadWordNet(options)).baseForms;
  if (kind !== 'stem') return rougeKeys(options, kind === 'rouge-original');
  const stem = await loadStemmer(options.language);
  return (word) => [stem(word)];
}

export function createLexicon(options: LexiconOptions): LookUp {
  const lookUps = new Map<KeyKind, Promise<(words: string[]) => PackedLists>>();

  async function load(kind: KeyKind): Promise<(words: string[]) => PackedLists> {
    const keysOf = await loadKeys(kind, options);
    const numbering = new Numbering();
    const known = new Map<string, number[]>();
    const idsOf = (word: string): number[] => {
      const keys = word.length > MAX_WORD_LENGTH ? [word] : new Set(keysOf(word));
      return Array.from(keys, (key) => numbering.idOf(key));
    };
    return (words) => {
      const lists = words.map((word) => remember(known, word, () => idsOf(word)));
      return packLists(lists, numbering.size);
    };
  }

  return async (kind, words) => {
    if (kind !== 'facts') return (await rememberSuccess(lookUps, kind, () => load(kind)))(words);
    return (await import('../clinical/lexicon.ts')).countFacts(words, options.tag, options);
  };
}

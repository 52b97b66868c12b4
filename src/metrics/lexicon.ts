// Stems, base forms and synonyms. This runs on the main thread only: workers ask it about their
// batch's vocabulary, so the word lists are held once and the worker's script stays small.
import type { AssetOptions } from '../base/assets.ts';
import { Numbering, remember, rememberSuccess } from '../base/memo.ts';
import { rougeStem } from '../language/en/rouge-stemmer.ts';
import { loadIrregularForms, loadWordNet } from '../language/en/wordnet.ts';
import { packOf } from '../language/packs.ts';
import { loadStemmer } from '../language/stemmers.ts';
import { packLists, type PackedLists } from '../runtime/kernels/sequences.ts';

export type KeyKind = 'stem' | 'rouge' | 'rouge-original' | 'base' | 'synonyms';

/** For each word, its keys of one kind. Two words match if they share a key. */
export type LookUp = (kind: KeyKind, words: string[]) => Promise<PackedLists>;

type KeysOf = (word: string) => string[];

export interface LexiconOptions extends AssetOptions {
  language: string | undefined;
  synonyms: string[][];
}

/** No word is this long, and some stemmers take quadratic time. */
const MAX_WORD_LENGTH = 64;

async function rougeKeys(options: LexiconOptions, original: boolean): Promise<KeysOf> {
  const stem = original ? rougeStem : await loadStemmer(options.language);
  const baseOf =
    original || packOf(options.language).hasWordNet ? await loadIrregularForms(options) : undefined;
  return (word) => [word.length > 3 ? (baseOf?.(word) ?? stem(word)) : word];
}

async function synonymKeys(options: LexiconOptions): Promise<KeysOf> {
  const wordnet = packOf(options.language).hasWordNet ? await loadWordNet(options) : undefined;
  // Lists hold dictionary forms. Where there is no WordNet to find those, stems stand in.
  const stem = wordnet ? (word: string): string => word : await loadStemmer(options.language);
  const meanings = packOf(options.language).hasClinicalSynonyms
    ? await (await import('../clinical/synonyms.ts')).clinicalMeanings(options.language)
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

  return async (kind, words) => (await rememberSuccess(lookUps, kind, () => load(kind)))(words);
}

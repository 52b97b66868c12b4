// The only list of languages. A pack that outgrows its line gets a folder.
import { en } from './en/pack.ts';
import { es } from './es/pack.ts';
import type { LanguagePack } from './pack.ts';

const PACKS: Readonly<Record<string, LanguagePack>> = {
  en,
  es,
  ar: { stemmer: 'arabic', clinicalLocales: ['ar'] },
  ca: { stemmer: 'catalan' },
  cs: { stemmer: 'czech' },
  da: { stemmer: 'danish' },
  de: { stemmer: 'german', meteor: [0.95, 1, 0.98] },
  eu: { stemmer: 'basque' },
  fi: { stemmer: 'finnish' },
  fr: { stemmer: 'french', meteor: [0.76, 0.5, 1], clinicalLocales: ['fr', 'fr-CA'] },
  ga: { stemmer: 'irish' },
  hu: { stemmer: 'hungarian' },
  hy: { stemmer: 'armenian' },
  it: { stemmer: 'italian' },
  ja: { tokenizer: 'char', sacrebleuTokenizer: 'ja-mecab' },
  km: { tokenizer: 'char' },
  ko: {
    sacrebleuTokenizer: 'ko-mecab',
    publishedTokenizer: "mostly use sacreBLEU's ko-mecab",
    clinicalLocales: ['ko'],
  },
  lo: { tokenizer: 'char' },
  my: { tokenizer: 'char' },
  nb: { stemmer: 'norwegian' },
  nl: { stemmer: 'dutch' },
  no: { stemmer: 'norwegian' },
  pt: { stemmer: 'portuguese', clinicalLocales: ['pt-BR', 'pt-PT'] },
  ro: { stemmer: 'romanian' },
  ru: { stemmer: 'russian', clinicalLocales: ['ru'] },
  sl: { stemmer: 'slovene' },
  sv: { stemmer: 'swedish' },
  ta: { stemmer: 'tamil' },
  th: { tokenizer: 'char', publishedTokenizer: 'use various word splitters' },
  tr: { stemmer: 'turkish' },
  vi: { clinicalLocales: ['vi'] },
  yue: { tokenizer: 'zh' },
  zh: { tokenizer: 'zh', sacrebleuTokenizer: 'zh', clinicalLocales: ['zh-CN', 'zh-TW'] },
};

/** What is taken where no language is known: originals are mostly in it, and METEOR was tuned on it. */
export const USUAL_LANGUAGE = 'en';
export const USUAL_METEOR = en.meteor;
/** What a medical translation is taken to be in, until the text or the user says otherwise. */
export const USUAL_TRANSLATION = 'es';

/** `language` has no region or script. One that we know nothing of has an empty pack. */
export function packOf(language = ''): LanguagePack {
  return Object.hasOwn(PACKS, language) ? PACKS[language] : {};
}

export function languagesWith(part: keyof LanguagePack): string[] {
  return Object.keys(PACKS).filter((language) => PACKS[language][part] !== undefined);
}

export function hasStemmer(language: string | undefined): boolean {
  return packOf(language).stemmer !== undefined;
}

import { CotejoError } from '../errors.ts';

/** The language of a BCP 47 tag: "es" for "es-419", "spa" or "ES_mx". */
export function languageOf(tag: string): string {
  // Starting ICU costs a command several milliseconds, and the usual tags do not need it.
  if (/^(en|es|de|fr|zh|cs|ru|ja)$/.test(tag)) return tag;
  const refuse = (remedy: string): never => {
    throw new CotejoError('bad-option', `"${tag}" is not a language tag. ${remedy}`);
  };
  const pair = /^([a-z]{2})-(en|zh|ja|cs|ko|uk|he|hi)$/.exec(tag);
  if (pair && pair[1] !== pair[2]) refuse(`Give only the target language: ${pair[2]}.`);
  try {
    const { language } = new Intl.Locale(tag.replaceAll('_', '-'));
    if (language.length <= 3) return language;
  } catch {
    // Refused below, like a language's name.
  }
  return refuse('Give the target language as a BCP 47 tag, such as en, es-419 or zh.');
}

export function languageName(language: string): string {
  return new Intl.DisplayNames('en', { type: 'language' }).of(language) ?? language;
}

/** The Snowball stemmer of each language that has one. */
export const STEMMERS: Readonly<Record<string, string | undefined>> = {
  ar: 'arabic',
  ca: 'catalan',
  cs: 'czech',
  da: 'danish',
  de: 'german',
  es: 'spanish',
  eu: 'basque',
  fi: 'finnish',
  fr: 'french',
  ga: 'irish',
  hu: 'hungarian',
  hy: 'armenian',
  it: 'italian',
  nb: 'norwegian',
  nl: 'dutch',
  no: 'norwegian',
  pt: 'portuguese',
  ro: 'romanian',
  ru: 'russian',
  sl: 'slovene',
  sv: 'swedish',
  ta: 'tamil',
  tr: 'turkish',
};

export function hasStemmer(language: string | undefined): boolean {
  return language === 'en' || (language !== undefined && language in STEMMERS);
}

import { CotejoError } from './errors.ts';

/** Reads a tag as people and files write it: "es-MX", "ES_mx" or "spa". */
export function localeOf(text: string | undefined): Intl.Locale | undefined {
  try {
    const locale = new Intl.Locale((text ?? '').trim().replaceAll('_', '-'));
    return /^(?!und)[a-z]{2,3}(-|$)/.test(locale.baseName) ? locale : undefined;
  } catch {
    return undefined;
  }
}

/** The canonical form of a tag, such as "es-MX" for "ES_mx", if it is one. */
export function tagOf(text: string | undefined): string | undefined {
  return localeOf(text)?.baseName;
}

function languageIfTag(text: string | undefined): string | undefined {
  return localeOf(text)?.language;
}

export function sameLanguage(first: string | undefined, second: string | undefined): boolean {
  const language = languageIfTag(first);
  return language !== undefined && language === languageIfTag(second);
}

/** The language of a BCP 47 tag: "es" for "es-419", "spa" or "ES_mx". */
export function languageOf(tag: string): string {
  // Starting ICU costs a command several milliseconds, and the usual tags do not need it.
  if (/^(en|es|de|fr|zh|cs|ru|ja)$/.test(tag)) return tag;
  const refuse = (remedy: string): never => {
    throw new CotejoError('bad-option', `"${tag}" is not a language tag. ${remedy}`);
  };
  const pair = /^([a-z]{2})-(en|zh|ja|cs|ko|uk|he|hi)$/.exec(tag);
  if (pair && pair[1] !== pair[2]) refuse(`Give only the target language: ${pair[2]}.`);
  return (
    languageIfTag(tag) ??
    refuse('Give the target language as a BCP 47 tag, such as en, es-419 or zh.')
  );
}

export function languageName(language: string): string {
  return (
    new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' }).of(language) ??
    language
  );
}

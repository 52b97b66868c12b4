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

/** Where a language is at home besides its likeliest region, if a language has the region's code. */
const OTHER_REGIONS =
  `ar-ae ar-sa ar-ma ar-kw ar-lb ar-om ar-so ar-tn ar-sd ar-mr de-be de-ch de-li de-lu
  en-ca en-ie en-in en-ng en-sg en-za en-tt es-ar es-bo es-co es-cr es-cu es-pa es-sv es-ve fr-be
  fr-ca fr-ch fr-lu fr-sn it-ch it-sm ms-sg nl-be pt-mo ru-kg sr-ba hr-ba sv-fi ta-sg ur-in bn-in
  zh-mo zh-sg zh-tw`.split(/\s+/);
/** These are locales only with the region in capitals: "en-uk" is English into Ukrainian. */
const BY_CASE = /^(en-(UK|MY|MT)|zh-MY|fr-HT)$/;

function isLanguage(subtag: string): boolean {
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  return /^[a-z]{2,3}$/i.test(subtag) && names.of(subtag) !== undefined;
}

function isUsualLocale(language: string, region: string): boolean {
  const locale = localeOf(language);
  return (
    locale?.maximize().region === region.toUpperCase() ||
    OTHER_REGIONS.includes(`${locale?.language}-${region.toLowerCase()}`) ||
    BY_CASE.test(`${language}-${region}`)
  );
}

/** The source and target of "en-de", "eng-deu" or "en-US-es-MX". Undefined for one tag, as "pt-br". */
export function pairOf(text: string): [source: string, target: string] | undefined {
  const subtags = text.trim().split(/[-_]/);
  let hasRegion = false;
  for (let at = 1; at < subtags.length && subtags[at].length > 1; at++) {
    const subtag = subtags[at];
    if (isLanguage(subtag) && (hasRegion || !isUsualLocale(subtags[0], subtag))) {
      const [source, target] = [subtags.slice(0, at), subtags.slice(at)].map((part) =>
        tagOf(part.join('-')),
      );
      return source && target ? [source, target] : undefined;
    }
    hasRegion ||= subtag.length < 4;
  }
  return undefined;
}

interface Languages {
  lang?: string;
  sourceLang?: string;
}

/** Options as a user gave them, with a pair in `lang` split into `sourceLang` and `lang`. */
export function withLanguagePair<Options extends Languages>(options: Options): Options & Languages {
  const { lang, sourceLang } = options;
  const pair = typeof lang === 'string' && !lang.includes(',') ? pairOf(lang) : undefined;
  if (!pair) return options;
  if (sourceLang && !sameLanguage(sourceLang, pair[0])) {
    throw new CotejoError(
      'bad-option',
      `The pair "${lang}" has another source language than "${sourceLang}". Give it once.`,
    );
  }
  return { ...options, sourceLang: sourceLang || pair[0], lang: pair[1] };
}

/** The language of a BCP 47 tag: "es" for "es-419", "spa" or "ES_mx". */
export function languageOf(tag: string): string {
  // Starting ICU costs a command several milliseconds, and the usual tags do not need it.
  if (/^(en|es|de|fr|zh|cs|ru|ja)$/.test(tag)) return tag;
  const refuse = (remedy: string): never => {
    throw new CotejoError('bad-option', `"${tag}" is not a language tag. ${remedy}`);
  };
  if (tag !== tagOf(tag) && pairOf(tag)) refuse('Give one language here, and not a pair.');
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

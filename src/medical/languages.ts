// The languages that a review starts with, and those that its user may choose.
import { languageName, languageOf, sameLanguage } from '../base/tags.ts';
import { languagesWith, packOf, USUAL_LANGUAGE, USUAL_TRANSLATION } from '../language/packs.ts';
import type { Group } from './opening/tracks.ts';

/** ISO 639's code for a language that has none. */
export const OTHER_LANGUAGE = 'mis';

const FEW_CHARACTERS = 80;
const OFFERED = 'am ar bn de fa fr hi hmn ht it ja km ko my ne pa pl pt ru so sw tl uk ur vi zh';

export function nameOfLanguage(tag: string): string {
  return tag === OTHER_LANGUAGE ? 'Another language' : languageName(tag);
}

export function hasReader(tag: string): boolean {
  return packOf(languageOf(tag)).clinicalLocales !== undefined;
}

/** As in "English, Spanish and Chinese". */
export function readLanguages(): string {
  return new Intl.ListFormat('en-GB').format(languagesWith('clinicalLocales').map(languageName));
}

/** Those with a reader come first, in each of their locales. */
export function offeredLanguages(): string[] {
  const others = OFFERED.split(' ').filter((tag) => !hasReader(tag));
  return [
    ...languagesWith('clinicalLocales').flatMap(
      (language) => packOf(language).clinicalLocales ?? [],
    ),
    ...others.sort((a, b) => nameOfLanguage(a).localeCompare(nameOfLanguage(b))),
    OTHER_LANGUAGE,
  ];
}

function usualLocale(tag: string): string {
  return packOf(tag).clinicalLocales?.[0] ?? tag;
}

export const USUAL_LANGUAGES = {
  sourceLang: usualLocale(USUAL_LANGUAGE),
  lang: usualLocale(USUAL_TRANSLATION),
};

/**
 * A few words may show no language, and are then taken for whichever usual one is left. A region
 * that the user has chosen for a language stays.
 */
export function likelyLanguages(group: Group, chosen: readonly string[]): typeof USUAL_LANGUAGES {
  const usual = [USUAL_LANGUAGE, USUAL_TRANSLATION];
  const isUsual = group.sourceLang
    ? sameLanguage(group.sourceLang, USUAL_LANGUAGE)
    : !sameLanguage(group.lang, USUAL_LANGUAGE);
  if (!isUsual) usual.reverse();
  const [sourceLang, lang] = [group.sourceLang, group.lang].map((found, side) => {
    const texts = group.links.flatMap(({ source, target }) => [source, target][side].sample);
    const tag = found ?? (texts.join('').length < FEW_CHARACTERS ? usual[side] : OTHER_LANGUAGE);
    return chosen.find((one) => one.startsWith(`${tag}-`)) ?? usualLocale(tag);
  });
  return { sourceLang, lang };
}

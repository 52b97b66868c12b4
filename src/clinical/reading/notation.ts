import { localeOf } from '../../base/tags.ts';
import type { ClinicalLanguage, Notation } from '../../language/clinical-language.ts';

export function notationOf(tag: string | undefined, language: ClinicalLanguage): Notation {
  const locale = localeOf(tag);
  if (!locale || Intl.NumberFormat.supportedLocalesOf(locale).length === 0) return {};
  const parts = new Intl.DateTimeFormat(locale).formatToParts(0).map(({ type }) => type);
  const dayFirst = parts.indexOf('day') < parts.indexOf('month');
  const decimal = new Intl.NumberFormat(locale, { numberingSystem: 'latn' }).format(0.5)[1];
  return language.notationIn?.(locale.region, { decimal, dayFirst }) ?? { decimal, dayFirst };
}

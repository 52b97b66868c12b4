import type { Morphology } from './phrases.ts';

/** All that a reader needs to know of a language. */
export interface Language {
  /** Empty for the reader that knows only digits and symbols. */
  code: string;
  lists: readonly string[];
  morphology: Morphology;
  /** Unlisted words that deny something by their shape, such as "painless". */
  negativeShape?: RegExp;
  /** The shape of words that another language may spell the same. */
  sharedShape?: RegExp;
  /** Verbs whose particle may follow their object, as in "take the patch off". */
  splitVerbs?: readonly { verbs: string[]; particles: string[]; type: string; value: string }[];
  /** The usual length of a text, where English is 1. */
  length: number;
}

/** How a locale writes numbers and dates. Undefined where its writers differ. */
export interface Notation {
  decimal?: string;
  dayFirst?: boolean;
}

export function notationOf(tag: string | undefined): Notation {
  if (!tag) return {};
  const locale = new Intl.Locale(tag.replaceAll('_', '-'));
  const { language, region = '' } = locale;
  if (Intl.NumberFormat.supportedLocalesOf(locale).length === 0) return {};
  const parts = new Intl.DateTimeFormat(locale).formatToParts(0).map(({ type }) => type);
  const dayFirst = parts.indexOf('day') < parts.indexOf('month');
  const decimal = new Intl.NumberFormat(locale, { numberingSystem: 'latn' }).format(0.5)[1];
  if (language !== 'es') return { decimal, dayFirst };
  // Spanish has no one convention, nor has Latin America; and in the US both date orders are seen.
  if (region === '') return {};
  if (region === '419') return { dayFirst };
  return region === 'US' || region === 'PR' ? { decimal } : { decimal, dayFirst };
}

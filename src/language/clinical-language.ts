export interface Morphology {
  verbForms(infinitive: string): string[];
  plurals(word: string): string[];
  /** Words that hold a listed one, as "del" holds "de". */
  contractions?: Record<string, string>;
  /** What a verb might be without the pronouns that are joined to it. */
  withoutClitics?(word: string): string[];
}

/** All that a reader needs to know of a language. */
export interface ClinicalLanguage {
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
  /** Whether "100 000" is always two numbers. */
  neverGroupsWithSpaces?: boolean;
  /** Where a region's writers do not keep to what `Intl` knows of it. */
  notationIn?(region: string | undefined, usual: Notation): Notation;
  /** The usual length of a text, where English is 1. */
  length: number;
}

/** How a locale writes numbers and dates. Undefined where its writers differ. */
export interface Notation {
  decimal?: string;
  dayFirst?: boolean;
}

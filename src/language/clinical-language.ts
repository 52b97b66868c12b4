/** A part of a written word, as "l'" is of "l'eau". */
export interface Piece {
  text: string;
  /** In letters of the word. */
  length: number;
  /** Cut from a longer word that the lists do not know, so that its reading is only possible. */
  isUnsure?: boolean;
}

/** From the words of a text to the words of the lists. A language has the parts that it needs. */
export interface Morphology {
  /** A word as the lists are compared with it. By default in lower case and without accents. */
  fold?(word: string): string;
  /** Words that an accent alone tells from a commoner one. */
  accented?: readonly string[];
  /** The forms of a word that is listed with "*". */
  verbForms?(listed: string): string[];
  plurals?(word: string): string[];
  /** The other way round, where forms are too many to make: the listed words that one may be. */
  lemmas?(word: string): string[];
  /** Words that hold a listed one, as "del" holds "de". */
  contractions?: Record<string, string>;
  /** What a verb might be without the pronouns that are joined to it. */
  withoutClitics?(word: string): string[];
  /** Divides what is written without spaces. */
  split?(word: string, isListed: (word: string) => boolean): Piece[] | undefined;
}

/** How a language works. Its word lists are apart from this, and load where they are used. */
export interface Grammar {
  /** Empty for the reader that knows only digits and symbols. */
  code: string;
  morphology: Morphology;
  /** Unlisted words that deny something by their shape, such as "painless". */
  negativeShape?: RegExp;
  /** The shape of words that another language may spell the same. */
  sharedShape?: RegExp;
  /** The shape of a verb that gives an order. By default no word is known to. */
  orderShape?: RegExp;
  /** Verbs whose particle may follow their object, as in "take the patch off". */
  splitVerbs?: readonly { verbs: string[]; particles: string[]; type: string; value: string }[];
  /** Whether "100 000" is always two numbers. */
  neverGroupsWithSpaces?: boolean;
  /** Whether twenty-five is "five and twenty". */
  unitsBeforeTens?: boolean;
  /** Whether "one thousand five" is 1,500. */
  elidesLastScale?: boolean;
  /** Whether a unit alone, without an article, is one of it. */
  omitsOne?: boolean;
  /** The shape of a noun that may be two of its kind. */
  dualShape?: RegExp;
  /** Whether "twice a day" may be "one day, two times". */
  periodFirst?: boolean;
  /** Whether "before meals" is "meals before". */
  hasPostpositions?: boolean;
  /** Whether a denial follows what it denies. */
  deniesBackwards?: boolean;
  /** For a script that spells foreign names by their sound: a word in Latin letters. */
  romanize?(word: string): string;
  /** Whether medicines have names of its own, which only its lists can give. */
  renamesDrugs?: boolean;
  /** Where a region's writers do not keep to what `Intl` knows of it. */
  notationIn?(region: string | undefined, usual: Notation): Notation;
  /** The usual length of a text, where English is 1. */
  length: number;
}

/** All that a reader needs to know of a language. */
export interface ClinicalLanguage extends Grammar {
  lists: readonly string[];
}

/** How a locale writes numbers and dates. Undefined where its writers differ. */
export interface Notation {
  decimal?: string;
  dayFirst?: boolean;
}

/** What is particular to a language, but for its word lists, which load only where they are used. */
export interface LanguagePack {
  /** A Snowball algorithm, or "porter". */
  stemmer?: string;
  /** Whether WordNet gives its base forms and synonyms. */
  hasWordNet?: boolean;
  /** Whether its clinical word lists give its synonyms. */
  hasClinicalSynonyms?: boolean;
  /** As METEOR 0.6 ships them. */
  meteor?: readonly [alpha: number, beta: number, gamma: number];
  /** For a script without spaces. */
  tokenizer?: string;
  /** What sacreBLEU chooses for it, if not 13a. */
  sacrebleuTokenizer?: string;
  /** What published scores use, where we lack it. */
  publishedTokenizer?: string;
  /** Present where there is an annotator: the tagset of its fine tags. */
  tagset?: string;
  /** The members of `ulc` beside the lexical ones. See docs/meta-evaluation.md. */
  ulc?: string;
  /** Present where clinical facts are read: the locales to offer, the usual one first. */
  clinicalLocales?: readonly string[];
}

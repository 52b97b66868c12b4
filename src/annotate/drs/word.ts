import type { Cue } from '../../language/cues.ts';
import type { Span } from '../../model/annotation.ts';

export type Category = 'noun' | 'name' | 'pronoun' | 'verb' | 'adjective' | 'number' | 'time';

/** How a word depends on its head: the dependency relations, as far as the rules tell them apart. */
export type Link =
  | 'subject'
  | 'object'
  | 'dative'
  | 'agent'
  | 'oblique'
  | 'possessor'
  | 'compound'
  | 'apposition'
  | 'modifier'
  | 'conjunct'
  | 'complement'
  /** A complement that takes its subject from the clause above. */
  | 'controlled'
  | 'adverbial'
  | 'relative'
  /** A root, or anything that merely stands beside its head. */
  | 'loose'
  /** Part of its head: "York" in "New York", "off" in "take off". */
  | 'part'
  // Function words, which end up as features of their heads.
  | 'determiner'
  | 'marker'
  | 'coordinator'
  | 'copula'
  | 'auxiliary'
  | 'expletive'
  | 'punctuation';

export const NONE: readonly never[] = [];

/** A word, or several that act as one, with what its function words say of it. */
export class Word {
  readonly index: number;
  /** In lower case, like `symbol`. */
  readonly form: string;
  /** The lemma; for several words, all of theirs. */
  symbol: string;
  anchors: number[];
  category: Category;
  link: Link;
  cue: Cue | undefined = undefined;
  /** The name, date or time that it is part of. */
  entity: Span | undefined = undefined;
  /** A verb's PropBank arguments. */
  roles: readonly Span[] = NONE;

  parent: Word | undefined = undefined;
  subject: Word | undefined = undefined;
  conjuncts: readonly Word[] = NONE;
  /** The other content words that depend on it. */
  dependents: readonly Word[] = NONE;

  /** Its preposition or subordinating conjunction. */
  marker: Word | undefined = undefined;
  /** The "and", "or" or "nor" before it. */
  coordinator: Word | undefined = undefined;
  /** Its "not" and "never". The rules empty this and the next two as they open a box for them. */
  negators: readonly Word[] = NONE;
  /** Its "no" or its "every"; "nobody" and "everyone" are their own. */
  none: Word | undefined = undefined;
  all: Word | undefined = undefined;
  /** For a marker: "in", and not "that". */
  isPreposition = false;
  hasCopula = false;
  hasAuxiliary = false;
  /** "There is", "it rains", "se vive bien". */
  hasExpletive = false;
  isPassive = false;

  /** Whether it heads a direct question. */
  isQuestion = false;
  /** For a clause that asks: the question word, and the phrase that holds it. */
  asks: { cue: Word; phrase: Word | undefined } | undefined = undefined;
  /** For a relative pronoun, the word that it stands for. */
  antecedent: Word | undefined = undefined;
  hasRelativePronoun = false;

  /** Once built: its own referent, and those of the whole phrase with its conjuncts. */
  referent: number | undefined = undefined;
  referents: readonly number[] | undefined = undefined;

  constructor(index: number, form: string, lemma: string, category: Category, link: Link) {
    this.index = index;
    this.form = form;
    this.symbol = lemma;
    this.anchors = [index];
    this.category = category;
    this.link = link;
  }

  get isClause(): boolean {
    return this.category === 'verb' || this.hasCopula || this.subject !== undefined;
  }
}

/** Most words have empty lists, which are shared until something is added. */
export function append<T>(list: readonly T[], item: T): readonly T[] {
  if (list.length === 0) return [item];
  (list as T[]).push(item);
  return list;
}

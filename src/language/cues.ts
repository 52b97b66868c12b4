// The closed-class words that shape a discourse structure.

/** What a closed-class word or set phrase does to the structure. */
export type Cue =
  /** Negates its head: "not", "never". */
  | 'not'
  /** Negative and universal quantifiers, as determiners or pronouns: "nobody", "every". */
  | 'none'
  | 'all'
  /** An indefinite pronoun, which unlike "she" stays inside a negation: "anything". */
  | 'some'
  | 'without'
  | 'if'
  | 'unless'
  | 'or'
  | 'nor'
  /** Asks a question, or opens a relative clause: "who". */
  | 'wh'
  /** Only opens a relative clause: "that". */
  | 'relative'
  | 'possessive'
  /** A determiner with a meaning of its own: "few". */
  | 'quantity'
  /** A noun that only says how much of another there is: "a lot of". */
  | 'measure'
  /** An adverb that is part of the verb just before it: "run away". */
  | 'particle'
  /** A set phrase whose words are no cues: "not only", "sin embargo". */
  | 'idiom';

/** A language's words, each list separated by white space. "_" joins the words of a phrase. */
export interface CueLists {
  cues: Partial<Record<Cue, string>>;
  /** Whether the negative words of a clause make one negation between them. */
  concord?: boolean;
  /** Whether a finite verb may leave out its subject. */
  dropsSubjects?: boolean;
  /** Whether its trees may have AnCora's departures from Universal Dependencies. */
  followsAncora?: boolean;
  /** The preposition that "without" denies. */
  with?: string;
  /** The prepositions that only mark a recipient and a passive's agent. */
  dative?: string;
  agentive?: string;
  /** Verbs that have no subject to drop. */
  impersonal?: string;
  months?: string;
  /** Each as "word=value". */
  numbers?: string;
  decimalComma?: boolean;
}

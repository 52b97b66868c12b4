/**
 * The linguistic analysis of one text: a table with a row for each word, stored as columns.
 *
 * It is plain data, so it survives structured cloning and JSON. A layer that was not analysed is
 * absent (`undefined`); one that was analysed and holds nothing is an empty array. Labels are
 * strings, so an imported analysis may use any tagset. Words are numbered from 0 through the
 * whole text, not within their sentence.
 */
export interface Annotation {
  text: string;
  /** The words. Usually `text.slice(starts[i], ends[i])`, but "del" gives "de" and "el". */
  forms: string[];
  /** UTF-16 offsets into `text`. The words of one written token ("del", "dámelo") share them. */
  starts: number[];
  ends: number[];
  /** For each sentence, the word after its last. The final entry is the number of words. */
  sentenceEnds: number[];

  lemmas?: string[];
  /** Universal part-of-speech tags. */
  upos?: string[];
  /** Fine tags: Penn's for English, and EAGLES without agreement for Spanish. */
  xpos?: string[];
  /** Base chunks as IOB tags: "B-NP", "I-NP", "O". */
  chunks?: string[];
  /** Each word's head, or `ROOT`. Every sentence is a tree. Present together with `relations`. */
  heads?: number[];
  /** Dependency relations, with their subtypes ("nsubj:pass"). */
  relations?: string[];
  /**
   * The phrases above the tags, in preorder: left to right, and a parent before its children.
   * Of two phrases over the same words, the first is the parent. There are no root wrappers,
   * function tags or traces.
   */
  constituents?: Span[];
  /**
   * In order and never overlapping. The models give PER, LOC, ORG, DATE, TIME, MONEY, PERCENT,
   * QUANTITY and CARDINAL.
   */
  entities?: Span[];
  /** In the order of their verbs. */
  frames?: Frame[];
}

/** The words from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
  label: string;
}

/** A verb and its PropBank arguments ("A0", "AM-TMP"), without `C-` and `R-` prefixes. */
export interface Frame {
  predicate: number;
  arguments: Span[];
}

/** The head of a sentence's root word. */
export const ROOT = -1;

export type Layer = Exclude<
  keyof Annotation,
  'text' | 'forms' | 'starts' | 'ends' | 'sentenceEnds'
>;

/** Each sentence's first word, and the word after its last. */
export function sentenceRanges(annotation: Pick<Annotation, 'sentenceEnds'>): [number, number][] {
  const { sentenceEnds } = annotation;
  return sentenceEnds.map((end, index) => [sentenceEnds[index - 1] ?? 0, end]);
}

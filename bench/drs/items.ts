// What is compared between a gold structure and ours. Both are tied to stretches of the text,
// since the two split it into words differently.

/** Offsets into the text: the first character, and the one after the last. */
export type Stretch = [number, number];

export interface Link {
  verb: Stretch[];
  argument: Stretch[];
  role: string;
}

export interface Negation {
  cue: Stretch[];
  /** The concept words inside it. */
  scope: Stretch[][];
}

export interface Items {
  /** As "n.mouse". */
  concepts: string[];
  names: string[];
  links: Link[];
  negations: Negation[];
  /** The cues of conditionals and universals, and of wh-questions. */
  implications: Stretch[][];
  questions: Stretch[][];
}

export function overlap(a: Stretch[], b: Stretch[]): boolean {
  return a.some(([start, end]) => b.some((other) => start < other[1] && other[0] < end));
}

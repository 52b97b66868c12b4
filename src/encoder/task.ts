// What a worker is asked to do. Plain data.

export type Measure = { kind: 'meaning'; language?: string } | { kind: 'bertscore'; layer: number };

export interface ModelChoice {
  /** Names the weights: equal ids give equal results. */
  id: string;
  /** Present for a folder that the user chose. `space` says whether a text opens with one. */
  folder?: { space: boolean };
}

/** Outputs with what they are judged against, which is encoded once. What is absent is blank. */
export interface Group {
  source: string;
  references: readonly string[];
  outputs: string[];
}

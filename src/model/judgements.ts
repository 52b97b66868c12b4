// What the analysis takes: ratings on a settled scale, at most one by each rater for each item.
import type { Notice } from '../base/notices.ts';

export interface Categories {
  /** From worst to best, where they have an order. */
  labels: readonly string[];
  /** What each is worth. Absent where they have no order. */
  values?: readonly number[];
  /** The labels that send an item to adjudication. */
  dangerous?: readonly string[];
}

export interface Judgement {
  /** Empty where it is unknown, as in a blind file. */
  system: string;
  /** In a ranking, the other system. */
  rival?: string;
  segment: string;
  rater: string;
  group?: string;
  /** An index into the labels of the scale, or of `RANKING`. */
  category: number;
}

/** Which of `system` and `rival` is better. */
export const RANKING: Categories = { labels: ['b', 'tie', 'a'], values: [-1, 0, 1] };

export interface Judgements {
  scale: Categories;
  ratings: readonly Judgement[];
  rankings: readonly Judgement[];
  /** For each system whose text is known, the share that it left untranslated. */
  untranslated?: ReadonlyMap<string, number>;
  notices: readonly Notice[];
}

export function itemKey({ system, rival = '', segment }: Omit<Judgement, 'category'>): string {
  return `${system}\0${rival}\0${segment}`;
}

/** One order whatever the files' order, so that a seed always draws the same resamples. */
export function byName(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : Number(a > b));
}

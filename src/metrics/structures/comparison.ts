// What the linguistic metrics can compare.
import type { PackedLists } from '../../runtime/kernels/sequences.ts';
import { DISCOURSE_VIEWS } from './discourse.ts';
import { SEMANTIC_VIEWS } from './semantics.ts';
import { SYNTAX_VIEWS } from './syntax.ts';
import type { LayerChoice } from './view.ts';

export const VIEWS = { ...SYNTAX_VIEWS, ...SEMANTIC_VIEWS, ...DISCOURSE_VIEWS };

export type ViewName = keyof typeof VIEWS;

/** The rows of `typedOverlap`, and the name of each type. */
export interface Overlaps extends PackedLists {
  types: readonly string[];
}

/** What a metric compares, and how. */
export interface TypedComparison {
  view: ViewName;
  reading: LayerChoice;
  /** Bags whose counts are pooled over types, bags whose overlaps are averaged, or tree paths. */
  kind: 'micro' | 'macro' | 'paths';
  /** The one type to score, in any letter case. */
  type?: string;
  /** The analysis without which the score is the overlap of words. */
  backOff?: 'roles' | 'drs';
}

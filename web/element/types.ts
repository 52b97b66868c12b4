// The element's public type. It stands apart from the class so that users need no types of Lit.
import type { ScoreResult } from '../../src/index.ts';

export interface CotejoScoreElement extends HTMLElement {
  hypothesis?: string;
  reference?: string;
  references?: string[];
  /** The id of a field that holds the translation. */
  hypothesisFrom?: string;
  /** The ids of fields that hold references, with spaces between them. */
  referencesFrom?: string;
  source?: string;
  /** The id of a field that holds the source. */
  sourceFrom?: string;
  /** With spaces between them. */
  metrics?: string;
  /** Not `lang`, which says what language the page itself is in. */
  targetLang?: string;
  perLine: boolean;
  /** Scores text that looks out of step with the references, or in another language. */
  asIs: boolean;
  assetsUrl?: string;
  /** The scores that are shown, if there are any. */
  readonly result: ScoreResult | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    'cotejo-score': CotejoScoreElement;
  }
}

// What has been typed or chosen, and is not yet in the study. It outlasts its view, not its study.
import type { Ruling } from '../../src/rating/decide.ts';
import type { Plan } from '../../src/rating/plan.ts';
import { store } from '../state/store.ts';

export type ScaleKind = 'four-point' | 'own' | 'none';

export interface SetupDraft {
  plan: Plan;
  kind: ScaleKind;
  /** The saved plan that it started from. */
  base?: Plan;
}

interface Drafts {
  setup?: SetupDraft;
  /** Under the ids of their items. */
  rulings: Map<string, Partial<Ruling>>;
  isOpenOnly?: boolean;
  mayRateUnsaved?: boolean;
  /** For a study whose corrections cover only some segments, and so cannot be part of it. */
  scoresCorrections?: boolean;
}

/** Each study has its own saver. */
const all = new WeakMap<object, Drafts>();

export function drafts(): Drafts {
  const own = all.get(store.saver) ?? { rulings: new Map() };
  all.set(store.saver, own);
  return own;
}

addEventListener('beforeunload', (event) => {
  const { setup, rulings } = drafts();
  if (setup || rulings.size > 0) event.preventDefault();
});

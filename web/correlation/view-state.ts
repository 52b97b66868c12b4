// What the Correlation tab shows. It outlasts the tab, which is made anew when metrics are added.
import type { Grain } from '../../src/analysis/correlate.ts';
import { changed } from '../state/changes.ts';
import { store } from '../state/store.ts';

interface CorrelationView {
  /** The name of the human scores. */
  source?: string;
  grain: Grain;
  isSearching: boolean;
}

const views = new WeakMap<object, CorrelationView>();

export function view(): CorrelationView {
  const known = views.get(store.saver) ?? { grain: 'segment', isSearching: false };
  const isGone = known.grain === 'document' && !store.study.bed?.documents;
  return isGone ? { ...known, grain: 'segment' } : known;
}

export function setView(change: Partial<CorrelationView>): void {
  views.set(store.saver, { ...view(), ...change });
  changed();
}

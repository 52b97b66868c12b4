// The only list of a study's tabs. Each loads when it is first shown.

export interface ViewEntry {
  /** Its part of the address, as in #/workbench/segments. */
  id: string;
  label: string;
  /** A module whose default export is the view's element. */
  load(): Promise<{ default: new () => HTMLElement }>;
}

export interface TabEntry extends ViewEntry {
  /** For a tab that does not follow the filter, which hides the filter bar. */
  unfiltered?: boolean;
}

export const TABS: readonly TabEntry[] = [
  { id: 'leaderboard', label: 'Leaderboard', load: () => import('./tabs/leaderboard.ts') },
  { id: 'pairs', label: 'Pairs', load: () => import('./tabs/pairs.ts') },
  { id: 'groups', label: 'Groups', load: () => import('./tabs/groups.ts') },
  { id: 'breakdown', label: 'Breakdown', load: () => import('./tabs/breakdown.ts') },
  { id: 'phrases', label: 'Phrases', load: () => import('./tabs/phrases.ts') },
  { id: 'segments', label: 'Segments', load: () => import('./tabs/segments.ts') },
  { id: 'profile', label: 'Profile', load: () => import('./linguistics/profile.ts') },
  { id: 'structure', label: 'Structure', load: () => import('./linguistics/structure.ts') },
  { id: 'correlation', label: 'Correlation', load: () => import('./correlation/correlation.ts') },
  { id: 'export', label: 'Export', load: () => import('./tabs/export.ts') },
];

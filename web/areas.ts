// The only list of the page's areas. Each loads when it is first shown.
import type { ViewEntry } from './views.ts';

export const AREAS: readonly ViewEntry[] = [
  { id: 'workbench', label: 'Workbench', load: () => import('./workbench/workbench.ts') },
  { id: 'medical', label: 'Medical check', load: () => import('./medical/medical.ts') },
  { id: 'rating', label: 'Rating', load: () => import('./rating/rating.ts') },
];

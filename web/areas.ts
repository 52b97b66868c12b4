// The only list of the page's areas. Each loads when it is first shown.
import type { ViewEntry } from './views.ts';

interface AreaEntry extends ViewEntry {
  /** For an area that does not show the open study, and so need not wait for it after a reload. */
  withoutStudy?: boolean;
}

export const AREAS: readonly AreaEntry[] = [
  { id: 'workbench', label: 'Workbench', load: () => import('./workbench/workbench.ts') },
  {
    id: 'medical',
    label: 'Medical check',
    withoutStudy: true,
    load: () => import('./medical/medical.ts'),
  },
  { id: 'rating', label: 'Rating', load: () => import('./rating/rating.ts') },
];

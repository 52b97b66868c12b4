import type { ProseFormat } from '../format.ts';

export const PDF: ProseFormat = { extensions: /^pdf$/, document: () => import('./document.ts') };

import type { ProseFormat } from '../format.ts';

export const DOCX: ProseFormat = {
  extensions: /^do[ct][xm]$/,
  document: () => import('./document.ts'),
};

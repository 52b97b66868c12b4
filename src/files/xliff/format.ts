import type { XmlFormat } from '../format.ts';

export const XLIFF: XmlFormat = {
  root: 'xliff',
  readUnits: async (text, path) => (await import('./read.ts')).readXliff(text, path),
  document: () => import('./document.ts'),
};

import type { XmlFormat } from '../format.ts';

export const TMX: XmlFormat = {
  root: 'tmx',
  readUnits: async (text, path, wanted) => (await import('./read.ts')).readTmx(text, path, wanted),
  document: () => import('./document.ts'),
};

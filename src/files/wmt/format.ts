import type { XmlFormat } from '../format.ts';

export const WMT: XmlFormat = {
  root: 'dataset',
  readUnits: async (text, path) => (await import('./read.ts')).readWmt(text, path),
};

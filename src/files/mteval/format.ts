import type { XmlFormat } from '../format.ts';

/** Its SGML has no root above its sets. */
export const MTEVAL: XmlFormat[] = ['mteval', 'srcset', 'refset', 'tstset'].map((root) => ({
  root,
  readUnits: async (text, path) => (await import('./read.ts')).readMteval(text, path),
}));

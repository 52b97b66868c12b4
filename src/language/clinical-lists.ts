// Each language's clinical word lists, which load only when a text in it is read.
import { languageOf } from '../base/tags.ts';

const LOADERS = new Map<string, () => Promise<{ LISTS: readonly string[] }>>([
  ['ar', () => import('./ar/clinical/lists.ts')],
  ['en', () => import('./en/clinical/lists.ts')],
  ['es', () => import('./es/clinical/lists.ts')],
  ['fr', () => import('./fr/clinical/lists.ts')],
  ['ko', () => import('./ko/clinical/lists.ts')],
  ['pt', () => import('./pt/clinical/lists.ts')],
  ['ru', () => import('./ru/clinical/lists.ts')],
  ['vi', () => import('./vi/clinical/lists.ts')],
  ['zh', () => import('./zh/clinical/lists.ts')],
]);

/** A locale with its language's word lists: plain data, which a worker can be sent. */
export interface ListedLocale {
  tag?: string;
  /** Empty for a language without a pack. */
  lists: readonly string[];
}

export async function loadLocale(tag: string | undefined): Promise<ListedLocale> {
  const loaded = await LOADERS.get(tag ? languageOf(tag) : '')?.();
  return { tag, lists: loaded?.LISTS ?? [] };
}

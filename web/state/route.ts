// The address names views only. It never holds users' text, since history is often synced.
import { changed } from './changes.ts';

/** For #/workbench/segments, ['workbench', 'segments']. */
export function route(): string[] {
  return location.hash.split('/').slice(1);
}

export function href(...ids: string[]): string {
  return `#/${ids.join('/')}`;
}

export function go(...ids: string[]): void {
  location.hash = href(...ids);
  changed();
}

addEventListener('hashchange', changed);

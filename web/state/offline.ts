import { CotejoError } from '../../src/base/errors.ts';
import type { Work } from './activity.ts';
import { changed } from './changes.ts';
import { ON_DEMAND_CACHE, ON_DEMAND_LIST } from './on-demand.ts';

async function onDemandUrls(): Promise<string[]> {
  const names = (await (await fetch(ON_DEMAND_LIST)).json()) as string[];
  return names.map((name) => new URL(name, document.baseURI).href);
}

async function missingUrls(): Promise<string[]> {
  const cache = await caches.open(ON_DEMAND_CACHE);
  const kept = (await cache.keys()).map(({ url }) => url);
  return (await onDemandUrls()).filter((url) => !kept.includes(url));
}

/** The service worker keeps the program on the first visit; `prepare` adds the large files. */
class Offline {
  state: 'unsupported' | 'installing' | 'program' | 'everything' = 'unsupported';
  updateWaiting = false;

  async start(): Promise<void> {
    if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
    try {
      this.enter('installing');
      const registration = await navigator.serviceWorker.register('sw.js');
      const noticeUpdate = (): void => {
        this.updateWaiting = Boolean(registration.waiting && navigator.serviceWorker.controller);
        changed();
      };
      const watchInstalling = (): void =>
        registration.installing?.addEventListener('statechange', noticeUpdate);
      registration.addEventListener('updatefound', watchInstalling);
      watchInstalling();
      noticeUpdate();
      await navigator.serviceWorker.ready;
      this.enter((await missingUrls()).length === 0 ? 'everything' : 'program');
    } catch {
      // Private windows and managed browsers may refuse; the page works on without it.
      this.enter('unsupported');
    }
  }

  async prepare({ signal, onProgress }: Work): Promise<void> {
    await navigator.serviceWorker.ready;
    const cache = await caches.open(ON_DEMAND_CACHE);
    const missing = await missingUrls();
    for (const [done, url] of missing.entries()) {
      onProgress({ stage: 'Fetching word lists and models', done, total: missing.length });
      const response = await fetch(url, { signal }).catch(() => undefined);
      if (!response?.ok || response.headers.get('content-type')?.includes('html')) {
        throw new CotejoError(
          'bad-asset',
          `${url} could not be fetched. Check the connection, and try again.`,
        );
      }
      await cache.put(url, response);
    }
    await this.dropOldVersions(cache);
    this.enter('everything');
  }

  private async dropOldVersions(cache: Cache): Promise<void> {
    const current = await onDemandUrls();
    const folder = new URL('assets/', document.baseURI).href;
    for (const { url } of await cache.keys()) {
      if (url.startsWith(folder) && !current.includes(url)) await cache.delete(url);
    }
  }

  private enter(state: Offline['state']): void {
    this.state = state;
    changed();
  }
}

export const offline = new Offline();

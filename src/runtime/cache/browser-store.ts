// The cache in IndexedDB.
import { deleteDB, openDB, type DBSchema } from 'idb';
import type { Store } from './store.ts';

const DATABASE = 'cotejo-annotations';
const VERSION = 1;
const MAX_BYTES = 200e6;
/** Roughly what a key and the database's own records add to an entry. */
const ENTRY_BYTES = 150;

interface Schema extends DBSchema {
  results: { key: string; value: Int32Array };
  /** The keys that were written together. Listing these stands in for reading every result. */
  writes: { key: [time: number, bytes: number, firstKey: string]; value: string[] };
}

export async function openBrowserStore(maxBytes = MAX_BYTES): Promise<Store> {
  const database = await openDB<Schema>(DATABASE, VERSION, {
    upgrade(created) {
      created.createObjectStore('results');
      created.createObjectStore('writes');
    },
    // Another tab is erasing the cache.
    blocking: () => database.close(),
  });
  let hasGrown = false;

  async function trim(): Promise<void> {
    const writes = await database.getAllKeys('writes');
    let excess = writes.reduce((sum, [, bytes]) => sum + bytes, -maxBytes);
    for (const write of writes) {
      if (excess <= 0) return;
      const keys = (await database.get('writes', write)) ?? [];
      const change = database.transaction(['results', 'writes'], 'readwrite');
      await Promise.all([
        change.done,
        change.objectStore('writes').delete(write),
        ...keys.map((key) => change.objectStore('results').delete(key)),
      ]);
      excess -= write[1];
    }
  }

  return {
    async read(keys) {
      const { store, done } = database.transaction('results');
      const [, values] = await Promise.all([done, Promise.all(keys.map((key) => store.get(key)))]);
      return values;
    },
    async write(keys, values) {
      hasGrown = true;
      const bytes = values.reduce((sum, { byteLength }) => sum + byteLength + ENTRY_BYTES, 0);
      const change = database.transaction(['results', 'writes'], 'readwrite', {
        durability: 'relaxed',
      });
      // A request that throws at once must not leave the transaction's own failure unheard.
      change.done.catch(() => {});
      await Promise.all([
        ...keys.map(async (key, index) => change.objectStore('results').put(values[index], key)),
        (async () => change.objectStore('writes').put(keys, [Date.now(), bytes, keys[0]]))(),
        change.done,
      ]);
    },
    async close() {
      try {
        if (hasGrown) await trim();
      } finally {
        database.close();
      }
    },
  };
}

export function eraseBrowserStore(): Promise<void> {
  return deleteDB(DATABASE);
}

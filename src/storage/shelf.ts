// What the user chose to keep in this browser. Each kind of work has a shelf: a database with a
// small head for each piece, which lists show, and a body, which holds its text.
import { deleteDB, openDB, type IDBPObjectStore } from 'idb';
import { eraseAnnotations } from '../runtime/cache/cache.ts';
import { CotejoError } from '../base/errors.ts';
import { randomId } from '../base/random.ts';
import { announceRemoval } from './removals.ts';

/** Every database and localStorage key of ours starts with this. */
const PREFIX = 'cotejo';

const LAYOUTS = {
  study: { database: `${PREFIX}-studies`, heads: 'studies', bodies: 'beds', keyPath: 'id' },
  review: { database: `${PREFIX}-reviews`, heads: 'receipts', bodies: 'reviews', keyPath: null },
};

/** Says which saved state a tab has seen. A save goes through only if that is still the latest. */
export interface Receipt {
  id: string;
  savedAt: number;
  /** The body that is stored, so that a small change does not write all the text again. */
  body?: unknown;
}

type Store = IDBPObjectStore<unknown, string[], string, 'readwrite'>;

interface Packing<T, Head> {
  pack(value: T): { head: Head; body: unknown };
  /** Throws if it is damaged, or from a newer version. */
  unpack(head: Head, body: unknown): T;
}

export class Shelf<T, Head extends object> {
  constructor(
    private readonly kind: keyof typeof LAYOUTS,
    private readonly packing: Packing<T, Head>,
  ) {}

  /** The latest first. */
  async list(): Promise<(Head & Receipt)[]> {
    const { database: name, heads } = LAYOUTS[this.kind];
    // Looking must not create a database, and a browser that refuses storage has nothing to list.
    const database = await openDB(name, undefined, {
      upgrade(_database, _from, _to, creating) {
        creating.done.catch(() => {});
        creating.abort();
      },
    }).catch(() => undefined);
    const all = (await database?.getAll(heads).finally(() => database.close())) ?? [];
    return all.sort((a: Receipt, b: Receipt) => b.savedAt - a.savedAt);
  }

  /** Saves anew, or over what `seen` names. Another tab's save or erasure is a conflict. */
  save(value: T, seen?: Receipt): Promise<Receipt | 'conflict'> {
    return this.using(async (heads, bodies) => {
      const id = seen?.id ?? randomId();
      if ((await heads.get(id))?.savedAt !== seen?.savedAt) return 'conflict';
      const savedAt = Math.max(Date.now(), (seen?.savedAt ?? 0) + 1);
      const { head, body } = this.packing.pack(value);
      await Promise.all([
        heads.put({ ...head, id, savedAt }, heads.keyPath ? undefined : id),
        body !== seen?.body && bodies.put(body, id),
      ]);
      return { id, savedAt, body };
    });
  }

  async load(id: string): Promise<{ value: T; receipt: Receipt }> {
    const [head, body] = await this.using((heads, bodies) =>
      Promise.all([heads.get(id), bodies.get(id)]),
    );
    if (!head)
      throw new CotejoError('missing-file', `That ${this.kind} is no longer in this browser.`);
    const value = this.packing.unpack(head, body);
    return { value, receipt: { id, savedAt: head.savedAt, body: this.packing.pack(value).body } };
  }

  async delete(id: string): Promise<void> {
    await this.using((heads, bodies) => Promise.all([heads.delete(id), bodies.delete(id)]));
    announceRemoval(id);
  }

  /** Holds the database only for the work, so that an open tab never blocks erasing or upgrading. */
  private async using<R>(work: (heads: Store, bodies: Store) => Promise<R>): Promise<R> {
    const { database: name, heads, bodies, keyPath } = LAYOUTS[this.kind];
    const database = await openDB(name, 1, {
      upgrade(created) {
        created.createObjectStore(heads, { keyPath });
        created.createObjectStore(bodies);
      },
    });
    try {
      const change = database.transaction([heads, bodies], 'readwrite');
      const [result] = await Promise.all([
        work(change.objectStore(heads), change.objectStore(bodies)),
        change.done,
      ]);
      return result;
    } finally {
      database.close();
    }
  }
}

/** Studies, reviews, annotations and preferences. `onBlocked` hears that another tab holds some. */
export async function eraseEverything(onBlocked: () => void): Promise<void> {
  // First, so that no tab saves again meanwhile.
  announceRemoval();
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  }
  // Firefox before 126 cannot list databases. Only packets that the site hosts have other names.
  const listed = 'databases' in IDBFactory.prototype ? await indexedDB.databases() : [];
  const names = new Set([
    ...Object.values(LAYOUTS).map(({ database }) => database),
    ...listed.flatMap(({ name = '' }) => (name.startsWith(PREFIX) ? name : [])),
  ]);
  await Promise.all([...names].map((name) => deleteDB(name, { blocked: onBlocked })));
  await eraseAnnotations();
}

// A packet's database. Pages opened from disk may all share one storage, so whatever is in it is
// encrypted, and its names say nothing. Not `crypto.subtle`: some such pages lack it, and its
// promises would end a transaction.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { hexToBytes, managedNonce } from '@noble/ciphers/utils.js';
import { deleteDB, openDB, type IDBPDatabase } from 'idb';
import { hashOf } from '../../../src/base/hash.ts';

const RECORDS = 'records';

export class Vault<T> {
  readonly name: string;
  private database?: Promise<IDBPDatabase>;

  constructor(private readonly key: string) {
    this.name = `cotejo-packet-${hashOf([key]).slice(0, 32)}`;
  }

  private open(): Promise<IDBPDatabase> {
    return (this.database ??= openDB(this.name, 1, {
      upgrade: (created) => void created.createObjectStore(RECORDS),
      blocking: () => this.close(),
    }));
  }

  close(): void {
    this.database?.then((database) => database.close()).catch(() => undefined);
    this.database = undefined;
  }

  private get cipher(): Record<'encrypt' | 'decrypt', (bytes: Uint8Array) => Uint8Array> {
    return managedNonce(xchacha20poly1305)(hexToBytes(this.key));
  }

  /** What this key did not write is not there. */
  private unsealed(sealed: Uint8Array): T | undefined {
    try {
      return JSON.parse(new TextDecoder().decode(this.cipher.decrypt(sealed))) as T;
    } catch {
      return undefined;
    }
  }

  async all(): Promise<T[]> {
    const records: Uint8Array[] = await (await this.open()).getAll(RECORDS);
    return records.flatMap((sealed) => this.unsealed(sealed) ?? []);
  }

  /** Changes records by name, all or none. Unlike localStorage, a commit here is on the disk. */
  async update(changes: [name: string, change: (stored?: T) => T][]): Promise<void> {
    const database = await this.open();
    const { store, done } = database.transaction(RECORDS, 'readwrite', { durability: 'strict' });
    const puts = changes.map(async ([name, change]) => {
      const id = hashOf([this.key, name]);
      const text = JSON.stringify(change(this.unsealed(await store.get(id))));
      await store.put(this.cipher.encrypt(new TextEncoder().encode(text)), id);
    });
    await Promise.all([...puts, done]);
  }

  erase(): Promise<void> {
    return deleteDB(this.name);
  }
}

// Reviews kept in the browser. "Erase everything" finds the database by its name's start.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { CotejoError } from '../../errors.ts';
import { checkStored, REVIEW_VERSION } from './file.ts';
import type { Review } from './review.ts';

const DATABASE = 'cotejo-reviews';

/** Names a stored review as this tab last saw it. */
export interface Receipt {
  id: string;
  name: string;
  savedAt: number;
}

interface Schema extends DBSchema {
  receipts: { key: string; value: Receipt };
  reviews: { key: string; value: { version: number; review: unknown } };
}

async function using<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>(DATABASE, 1, {
    upgrade(made) {
      made.createObjectStore('receipts');
      made.createObjectStore('reviews');
    },
  });
  return work(database).finally(() => database.close());
}

/** The latest first. Looking creates nothing. */
export async function listReviews(): Promise<Receipt[]> {
  if (!(await indexedDB.databases()).some(({ name }) => name === DATABASE)) return [];
  const receipts = await using((database) => database.getAll('receipts'));
  return receipts.sort((a, b) => b.savedAt - a.savedAt);
}

/** Stores nothing, and gives undefined, if another tab has changed or erased what `last` names. */
export function storeReview(review: Review, last?: Receipt): Promise<Receipt | undefined> {
  return using(async (database) => {
    const id = last?.id ?? crypto.getRandomValues(new Uint32Array(3)).join('-');
    const transaction = database.transaction(['receipts', 'reviews'], 'readwrite');
    const receipts = transaction.objectStore('receipts');
    if ((await receipts.get(id))?.savedAt !== last?.savedAt) return undefined;
    const receipt = {
      id,
      name: review.name,
      savedAt: Math.max(Date.now(), (last?.savedAt ?? 0) + 1),
    };
    await Promise.all([
      receipts.put(receipt, id),
      transaction.objectStore('reviews').put({ version: REVIEW_VERSION, review }, id),
      transaction.done,
    ]);
    return receipt;
  });
}

export function loadReview(id: string): Promise<{ review: Review; receipt: Receipt }> {
  return using(async (database) => {
    const transaction = database.transaction(['receipts', 'reviews']);
    const receipt = await transaction.objectStore('receipts').get(id);
    const stored = await transaction.objectStore('reviews').get(id);
    if (!receipt || !stored)
      throw new CotejoError('storage-failed', 'That review is no longer in this browser.');
    return { review: checkStored(stored.review, stored.version, receipt.name), receipt };
  });
}

export function deleteReview(id: string): Promise<void> {
  return using(async (database) => {
    await database.delete('receipts', id);
    await database.delete('reviews', id);
  });
}

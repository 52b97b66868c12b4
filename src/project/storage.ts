// Studies that the user chose to keep in this browser.
import { deleteDB, openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { eraseCache } from '../annotate.ts';
import { CotejoError } from '../errors.ts';
import { segmentCount, type TestBed } from '../testbed/testbed.ts';
import { PROJECT_VERSION, checkStudy } from './file.ts';
import type { Study } from './study.ts';

/** Every database and localStorage key of ours starts with this, which is how they are erased. */
const PREFIX = 'cotejo';
const DATABASE = `${PREFIX}-studies`;

/** Says which saved state a tab has seen. A save goes through only if that is still the latest. */
export interface Receipt {
  id: string;
  revision: number;
  /** The bed that is stored, so that a small change does not write all the text again. */
  bed?: TestBed;
}

export interface SavedStudy {
  id: string;
  revision: number;
  version: number;
  savedAt: number;
  systems: number;
  segments: number;
  study: Omit<Study, 'bed'>;
}

interface Schema extends DBSchema {
  studies: { key: string; value: SavedStudy };
  beds: { key: string; value: TestBed | undefined };
}

/** Holds the database only for the work, so that an open tab never blocks erasing or upgrading. */
async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>(DATABASE, 1, {
    upgrade(created) {
      created.createObjectStore('studies', { keyPath: 'id' });
      created.createObjectStore('beds');
    },
  });
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

/** Not `randomUUID`, which pages on plain HTTP lack. */
function newId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** Saves a new study, or over the one that `seen` names. Another tab's save or erase is a conflict. */
export function saveStudy({ bed, ...study }: Study, seen?: Receipt): Promise<Receipt | 'conflict'> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['studies', 'beds'], 'readwrite');
    const studies = transaction.objectStore('studies');
    if (seen && (await studies.get(seen.id))?.revision !== seen.revision) return 'conflict';
    const id = seen?.id ?? newId();
    const revision = (seen?.revision ?? 0) + 1;
    const size = { systems: bed?.systems.length ?? 0, segments: bed ? segmentCount(bed) : 0 };
    await Promise.all([
      studies.put({ id, revision, version: PROJECT_VERSION, savedAt: Date.now(), ...size, study }),
      bed !== seen?.bed && transaction.objectStore('beds').put(bed, id),
      transaction.done,
    ]);
    return { id, revision, bed };
  });
}

/** The latest first. */
export async function listStudies(): Promise<SavedStudy[]> {
  // Looking must not create a database in a browser where nothing was saved.
  if (!(await indexedDB.databases()).some(({ name }) => name === DATABASE)) return [];
  const saved = await withDatabase((database) => database.getAll('studies'));
  return saved.sort((a, b) => b.savedAt - a.savedAt);
}

export function loadStudy(id: string): Promise<{ study: Study; receipt: Receipt }> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['studies', 'beds']);
    const saved = await transaction.objectStore('studies').get(id);
    const bed = await transaction.objectStore('beds').get(id);
    if (!saved) throw new CotejoError('missing-file', 'That study is no longer in this browser.');
    const study = checkStudy({ ...saved.study, bed }, saved.version, 'The saved study');
    return { study, receipt: { id, revision: saved.revision, bed: study.bed } };
  });
}

export function deleteStudy(id: string): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['studies', 'beds'], 'readwrite');
    await Promise.all([
      transaction.objectStore('studies').delete(id),
      transaction.objectStore('beds').delete(id),
      transaction.done,
    ]);
  });
}

/** Studies, annotations, ratings and preferences. `onBlocked` hears that another tab holds some. */
export async function eraseEverything(onBlocked: () => void): Promise<void> {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  }
  const names = (await indexedDB.databases()).map(({ name = '' }) => name);
  await Promise.all(
    names
      .filter((name) => name.startsWith(PREFIX))
      .map((name) => deleteDB(name, { blocked: onBlocked })),
  );
  // Annotations are also held in memory.
  await eraseCache();
}

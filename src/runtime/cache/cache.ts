// Keeps the models' results: offsets, label numbers and scores, under a hash of the model and the text.
import { CotejoError, messageOf, throwIfAborted } from '../../base/errors.ts';
import { hashOfText } from '../../base/hash.ts';
import { builtin, yieldToEvents } from '../../base/platform.ts';
import { eraseBrowserStore, openBrowserStore } from './browser-store.ts';
import { isChecked, type Checked } from './checksum.ts';
import { eraseDiskStore, openDiskStore, usualFolder } from './disk-store.ts';
import type { Store } from './store.ts';

export interface CacheOptions {
  /**
   * Whether annotations and neural scores are kept for later. By default they are kept in IndexedDB in a browser,
   * and only in memory in Node, where `true` is the user's cache folder and a string is another.
   */
  cache?: boolean | string;
}

const KEY_BYTES = 16;
const KEYS_AT_ONCE = 1000;
/** A store that takes longer to answer is taken to be blocked. */
const PATIENCE_MS = 4000;
const MAX_RECENT_BYTES = 32e6;
const RECENT_ENTRY_BYTES = 300;

/** The latest results, oldest first, which spare a store the same questions again. */
const recent = new Map<string, Checked>();
let recentBytes = 0;
/** How often the cache has been erased. Work that began before that stores nothing after it. */
let erasures = 0;

function keepRecent(key: string, raw: Checked): void {
  if (recent.has(key)) return;
  recent.set(key, raw);
  recentBytes += raw.byteLength + RECENT_ENTRY_BYTES;
  if (recentBytes <= MAX_RECENT_BYTES) return;
  for (const [oldest, { byteLength }] of recent) {
    if (recentBytes <= MAX_RECENT_BYTES * 0.75) return;
    recent.delete(oldest);
    recentBytes -= byteLength + RECENT_ENTRY_BYTES;
  }
}

export function cacheKey(model: string, text: string): string {
  return hashOfText(`${model}\n${text}`).slice(0, 2 * KEY_BYTES);
}

/** Mixes the key into the checksum, or out again, so that no result passes under another key. */
function sealed(key: string, raw: Int32Array): Int32Array {
  const copy = raw.slice();
  copy[0] ^= parseInt(key.slice(-8), 16);
  return copy;
}

function inTime<T>(work: Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<T>((resolve, reject) => {
    timer = setTimeout(() => reject(new Error('it did not answer')), PATIENCE_MS);
    work.then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}

function checkOption(cache: unknown): void {
  if (cache === undefined || typeof cache === 'boolean' || (cache && typeof cache === 'string'))
    return;
  throw new CotejoError('bad-option', 'cache must be true, false or the path of a folder.');
}

async function openStore({ cache }: CacheOptions): Promise<Store | undefined> {
  if (!builtin) return cache === false ? undefined : openBrowserStore();
  if (!cache) return undefined;
  return openDiskStore(builtin, cache === true ? usualFolder(builtin) : cache);
}

/** The cache for one piece of work. A store that is full, blocked or damaged costs only time. */
export class ResultCache {
  private readonly erasures = erasures;
  private readonly writes: Promise<unknown>[] = [];
  private store?: Promise<Store | undefined>;
  private hasFailed = false;

  constructor(
    private readonly model: string,
    private readonly options: CacheOptions,
  ) {
    checkOption(options.cache);
  }

  /** The results that it has, by their text. */
  async read(texts: string[], signal?: AbortSignal): Promise<Map<string, Checked>> {
    const found = new Map<string, Checked>();
    for (let first = 0; this.isOn && first < texts.length; first += KEYS_AT_ONCE) {
      if (first > 0) await yieldToEvents();
      throwIfAborted(signal);
      const wanted = new Map<string, string>();
      for (const text of texts.slice(first, first + KEYS_AT_ONCE)) {
        const key = cacheKey(this.model, text);
        const raw = recent.get(key);
        if (raw) found.set(text, raw);
        else wanted.set(key, text);
      }
      if (wanted.size === 0) continue;
      const values = (await this.ask((store) => store.read([...wanted.keys()]))) ?? [];
      [...wanted].forEach(([key, text], index) => {
        const value = values[index];
        const raw = value instanceof Int32Array && sealed(key, value);
        if (!isChecked(raw)) return;
        found.set(text, raw);
        if (this.isOn) keepRecent(key, raw);
      });
    }
    return found;
  }

  /** Returns at once. `close` waits for the writing. */
  write(texts: string[], raws: Checked[]): void {
    if (!this.isOn) return;
    const keys = texts.map((text) => cacheKey(this.model, text));
    keys.forEach((key, index) => keepRecent(key, raws[index]));
    const values = (): Int32Array[] => keys.map((key, index) => sealed(key, raws[index]));
    this.writes.push(this.ask((store) => store.write(keys, values())));
  }

  async close(): Promise<void> {
    await Promise.all(this.writes);
    const closing = this.store?.then((store) => store?.close()).catch(() => {});
    if (closing && !this.hasFailed) await inTime(closing).catch(() => {});
  }

  private get isOn(): boolean {
    return this.options.cache !== false && this.erasures === erasures;
  }

  private async ask<T>(request: (store: Store) => Promise<T>): Promise<T | undefined> {
    if (this.hasFailed || !this.isOn) return undefined;
    try {
      this.store ??= openStore(this.options);
      return await inTime(this.store.then((store) => store && request(store)));
    } catch {
      this.hasFailed = true;
      return undefined;
    }
  }
}

/** Unlike everything else here, a failure to erase is an error: the user must hear of it. */
export async function eraseAnnotations({ cache }: CacheOptions = {}): Promise<void> {
  checkOption(cache);
  erasures++;
  recent.clear();
  recentBytes = 0;
  try {
    if (!builtin) await inTime(eraseBrowserStore());
    else await eraseDiskStore(builtin, typeof cache === 'string' ? cache : usualFolder(builtin));
  } catch (cause) {
    const remedy = builtin
      ? 'Delete the folder by hand.'
      : "Close this site's other tabs and try again, or clear its data in the browser's settings.";
    throw new CotejoError(
      'storage-failed',
      `The annotation cache could not be erased (${messageOf(cause)}). ${remedy}`,
      { cause },
    );
  }
}

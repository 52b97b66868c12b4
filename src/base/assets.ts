// The files that are loaded on demand.
import { abortError, CotejoError, messageOf, throwIfAborted } from './errors.ts';
import { remember } from './memo.ts';
import { builtin } from './platform.ts';

// Spelled out one by one, so that bundlers copy the files along with the code.
const SHIPPED = {
  'en.safetensors': () => new URL('../../models/en.safetensors?no-inline', import.meta.url),
  'es.safetensors': () => new URL('../../models/es.safetensors?no-inline', import.meta.url),
  'ipadic.bin': () => new URL('./generated/ipadic.bin?no-inline', import.meta.url),
  'tokenizer.json': () => new URL('../../models/meaning/tokenizer.json?no-inline', import.meta.url),
  'embeddings.safetensors': () =>
    new URL('../../models/meaning/embeddings.safetensors?no-inline', import.meta.url),
  'rare-pieces.safetensors': () =>
    new URL('../../models/meaning/rare-pieces.safetensors?no-inline', import.meta.url),
  'layers.safetensors': () =>
    new URL('../../models/meaning/layers.safetensors?no-inline', import.meta.url),
  'head.safetensors': () =>
    new URL('../../models/meaning/head.safetensors?no-inline', import.meta.url),
  'wordnet-forms.txt': () => new URL('./generated/wordnet-forms.txt?no-inline', import.meta.url),
  'wordnet-synsets.txt': () =>
    new URL('./generated/wordnet-synsets.txt?no-inline', import.meta.url),
};

export type AssetName = keyof typeof SHIPPED;

export interface AssetOptions {
  /** The folder that holds a copy of the package's `dist/assets`. In Node it may be a path. */
  assetsUrl?: string | URL;
  signal?: AbortSignal;
}

export function assetUrl(name: AssetName, { assetsUrl }: AssetOptions): URL {
  if (assetsUrl === undefined) return SHIPPED[name]();
  const folder = String(assetsUrl).replace(/\/?$/, '/');
  if (builtin && !/^(file|https?):/.test(folder)) {
    return builtin('node:url').pathToFileURL(folder + name);
  }
  return new URL(folder + name, globalThis.document?.baseURI ?? globalThis.location?.href);
}

export function badAsset(url: URL, problem: string, cause?: unknown): CotejoError {
  return new CotejoError(
    'bad-asset',
    `${url.href} ${problem}. Check that the file is there, and try again.`,
    { cause, remedy: { assetsUrl: true } },
  );
}

/** Hears how much of a file has come, and the total if it is known. */
type BytesListener = (loaded: number, total: number) => void;

/** A download that brings nothing for so long has stalled. */
const PATIENCE_MS = 30_000;

async function download(
  url: URL,
  signal: AbortSignal,
  onBytes: BytesListener,
): Promise<Uint8Array<ArrayBuffer>> {
  if (builtin && url.protocol === 'file:') return builtin('node:fs/promises').readFile(url);
  const stalled = new AbortController();
  const wait = (): ReturnType<typeof setTimeout> =>
    setTimeout(() => stalled.abort(new Error('the download stalled')), PATIENCE_MS);
  let timer = wait();
  signal.addEventListener('abort', () => stalled.abort());
  try {
    const response = await fetch(url, { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP status ${response.status}`);
    const total = Number(response.headers.get('content-length'));
    let loaded = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        clearTimeout(timer);
        timer = wait();
        loaded += chunk.length;
        onBytes(loaded, Math.max(total, loaded));
        next.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  } catch (error) {
    throw stalled.signal.reason ?? error;
  } finally {
    clearTimeout(timer);
  }
}

interface Loading {
  result: Promise<unknown>;
  waiters: Set<{ onBytes?: BytesListener }>;
  download: AbortController;
  isDone: boolean;
}

const loadings = new Map<string, Loading>();

function startLoading(url: URL, open: (bytes: Uint8Array<ArrayBuffer>) => unknown): Loading {
  const controller = new AbortController();
  const waiters: Loading['waiters'] = new Set();
  const tell: BytesListener = (...counts) => waiters.forEach(({ onBytes }) => onBytes?.(...counts));
  const result = download(url, controller.signal, tell).then(open, (cause: unknown) => {
    throw badAsset(url, `could not be loaded (${messageOf(cause)})`, cause);
  });
  return { result, waiters, download: controller, isDone: false };
}

/**
 * Loads a file of the package once, and keeps what `open` makes of it. Calls share a download. One
 * that fails, or that every call has left, is forgotten, so that the next call starts afresh.
 */
export async function loadAsset<T>(
  url: URL,
  open: (bytes: Uint8Array<ArrayBuffer>) => T | Promise<T>,
  signal?: AbortSignal,
  onBytes?: BytesListener,
): Promise<T> {
  throwIfAborted(signal);
  const loading = remember(loadings, url.href, () => startLoading(url, open));
  const waiter = { onBytes };
  let cancel = (): void => {};
  loading.waiters.add(waiter);
  try {
    const result = await new Promise((resolve, reject) => {
      cancel = () => signal && reject(abortError(signal));
      signal?.addEventListener('abort', cancel);
      loading.result.then(resolve, reject);
    });
    loading.isDone = true;
    return result as T;
  } finally {
    signal?.removeEventListener('abort', cancel);
    loading.waiters.delete(waiter);
    if (!loading.isDone && loading.waiters.size === 0) {
      loading.download.abort();
      loadings.delete(url.href);
    }
  }
}

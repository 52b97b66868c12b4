// The files that are loaded on demand.
import { CotejoError, messageOf, throwIfAborted } from './errors.ts';
import { builtin } from './platform.ts';

// Spelled out one by one, so that bundlers copy the files along with the code.
const SHIPPED = {
  'en.safetensors': () => new URL('../../models/en.safetensors?no-inline', import.meta.url),
  'es.safetensors': () => new URL('../../models/es.safetensors?no-inline', import.meta.url),
  'ipadic.bin': () => new URL('./generated/ipadic.bin?no-inline', import.meta.url),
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

/** Opens a file of the package. `onBytes` hears how much has come, and the total if it is known. */
export async function loadAsset(
  url: URL,
  signal?: AbortSignal,
  onBytes?: (loaded: number, total: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  try {
    if (builtin && url.protocol === 'file:') return await builtin('node:fs/promises').readFile(url);
    const response = await fetch(url, { signal });
    if (!response.ok || !response.body) throw new Error(`HTTP status ${response.status}`);
    const total = Number(response.headers.get('content-length'));
    let loaded = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        loaded += chunk.length;
        onBytes?.(loaded, Math.max(total, loaded));
        next.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  } catch (cause) {
    throwIfAborted(signal);
    throw badAsset(url, `could not be loaded (${messageOf(cause)})`, cause);
  }
}

// Loads each language's model once, on the main thread.
import { assetUrl, loadAsset, type AssetName, type AssetOptions } from '../base/assets.ts';
import { abortError, CotejoError, throwIfAborted } from '../base/errors.ts';
import { rememberSuccess } from '../base/memo.ts';
import { languageName } from '../base/tags.ts';
import type { WorkOptions } from '../runtime/progress.ts';
import { readModel, type Model } from './model/model-file.ts';

export interface LoadedModel extends Model {
  bytes: Uint8Array;
}

const models = new Map<string, Promise<LoadedModel>>();
/** The calls that are waiting for a file. */
const listeners = new Set<(file: string, loaded: number, total: number) => void>();

async function load(url: URL, language: string): Promise<LoadedModel> {
  // No signal: other calls may be waiting for the same file.
  const bytes = await loadAsset(url, undefined, (loaded, total) => {
    for (const listener of listeners) listener(url.href, loaded, total);
  });
  const file = url.href.replace(/\?no-inline$/, '');
  const model = readModel(bytes, file);
  if (model.language === language) return { ...model, bytes };
  throw new CotejoError(
    'bad-asset',
    `The model file ${file} is for ${languageName(model.language)}, not ${languageName(language)}. Put the right one there.`,
    { remedy: { assetsUrl: true } },
  );
}

export async function loadModel(
  language: string,
  options: AssetOptions & WorkOptions,
): Promise<LoadedModel> {
  const { signal, onProgress } = options;
  throwIfAborted(signal);
  const url = assetUrl(`${language}.safetensors` as AssetName, options);
  const listener = (file: string, done: number, total: number): void => {
    if (file === url.href) onProgress?.({ stage: 'Loading the annotator', done, total });
  };
  let cancel = (): void => {};
  listeners.add(listener);
  try {
    return await new Promise((resolve, reject) => {
      cancel = () => signal && reject(abortError(signal));
      signal?.addEventListener('abort', cancel);
      rememberSuccess(models, url.href, () => load(url, language)).then(resolve, reject);
    });
  } finally {
    listeners.delete(listener);
    signal?.removeEventListener('abort', cancel);
  }
}

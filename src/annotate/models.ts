// Loads each language's model once, on the main thread.
import { assetUrl, loadAsset, type AssetName, type AssetOptions } from '../base/assets.ts';
import { CotejoError } from '../base/errors.ts';
import { languageName } from '../base/tags.ts';
import type { WorkOptions } from '../runtime/progress.ts';
import { readModel, type Model } from './model/model-file.ts';

export interface LoadedModel extends Model {
  bytes: Uint8Array;
}

function openModel(bytes: Uint8Array, url: URL, language: string): LoadedModel {
  const file = url.href.replace(/\?no-inline$/, '');
  const model = readModel(bytes, file);
  if (model.language === language) return { ...model, bytes };
  throw new CotejoError(
    'bad-asset',
    `The model file ${file} is for ${languageName(model.language)}, not ${languageName(language)}. Put the right one there.`,
    { remedy: { assetsUrl: true } },
  );
}

export function loadModel(
  language: string,
  options: AssetOptions & WorkOptions,
): Promise<LoadedModel> {
  const url = assetUrl(`${language}.safetensors` as AssetName, options);
  return loadAsset(
    url,
    (bytes) => openModel(bytes, url, language),
    options.signal,
    (done, total) => options.onProgress?.({ stage: 'Loading the annotator', done, total }),
  );
}

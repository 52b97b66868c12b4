// Our model's files, on the main thread.
import CRC32 from 'crc-32';
import {
  assetUrl,
  badAsset,
  loadAsset,
  type AssetName,
  type AssetOptions,
} from '../base/assets.ts';
import type { WorkOptions } from '../runtime/progress.ts';
import { MEANING_MODEL } from './about.ts';
import type { ReadModelFile } from './files.ts';
import { FILES } from './generated/manifest.ts';
import type { ModelSource } from './measure-rows.ts';

async function loadFiles(options: AssetOptions & WorkOptions): Promise<ReadModelFile> {
  const total = FILES.reduce((sum, { size }) => sum + size, 0);
  const loaded = FILES.map(() => 0);
  const contents = await Promise.all(
    FILES.map(async ({ name, size, checksum }, index) => {
      const url = assetUrl(name as AssetName, options);
      const check = (bytes: Uint8Array): Uint8Array => {
        if (bytes.length === size && CRC32.buf(bytes) === checksum) return bytes;
        throw badAsset(url, 'is damaged, or belongs to another version of Cotejo');
      };
      const report = (count: number): void => {
        loaded[index] = Math.min(count, size);
        options.onProgress?.({
          stage: 'Loading the meaning model',
          done: loaded.reduce((sum, one) => sum + one),
          total,
        });
      };
      return loadAsset(url, check, options.signal, report);
    }),
  );
  // A copy, since sending a view to a worker would send the whole file.
  return async (name, start, end) =>
    new Uint8Array(contents[FILES.findIndex((file) => file.name === name)].subarray(start, end));
}

export const SHIPPED_MODEL: ModelSource = {
  choice: { id: MEANING_MODEL },
  msPerCharacter: 0.2,
  usualWorkers: 6,
  open: loadFiles,
};

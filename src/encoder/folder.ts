// A model's folder that the user chose, on the main thread.
import CRC32 from 'crc-32';
import { CotejoError, messageOf, throwIfAborted } from '../base/errors.ts';
import { hashOf } from '../base/hash.ts';
import { builtin } from '../base/platform.ts';
import { listed } from '../base/wording.ts';
import { startStage, type WorkOptions } from '../runtime/progress.ts';
import { CODE_VERSION } from './about.ts';
import { parseBertConfig, type BertConfig } from './bert-config.ts';
import { badModel, readJson, type ReadModelFile } from './files.ts';
import type { ModelSource } from './measure-rows.ts';

/** In Node a path, or anywhere the folder's files. */
export type ModelFolder = string | ArrayLike<File>;

export interface OpenFolder {
  /** Its kind and a hash of its files. */
  id: string;
  config: BertConfig;
  source(space: boolean): ModelSource;
}

const NEEDED = ['config.json', 'tokenizer.json', 'model.safetensors'];
const CHUNK_BYTES = 2 ** 23;
/** What a base model's workers may hold together, at two bytes for each weight. */
const WORKERS_BYTES = 800e6;

async function blobsOf(folder: ModelFolder): Promise<(Blob | undefined)[]> {
  if (typeof folder === 'string' && builtin) {
    const fs = builtin('node:fs');
    const paths = NEEDED.map((name) => builtin?.('node:path').join(folder, name) ?? name);
    return Promise.all(
      paths.map((path) => (fs.existsSync(path) ? fs.openAsBlob(path) : undefined)),
    );
  }
  const files = Array.from<unknown>(folder ?? []);
  if (typeof folder !== 'object' || !files.every((file) => file instanceof File)) {
    throw new CotejoError(
      'bad-option',
      "bertscoreModel must be a list of the folder's Files or, in Node, its path.",
    );
  }
  // A folder may hold other copies further down, as in onnx/.
  const depth = (file: File): number => (file.webkitRelativePath ?? '').split('/').length;
  files.sort((a, b) => depth(a) - depth(b));
  return NEEDED.map((name) => files.find((file) => file.name === name));
}

async function checksumsOf(
  blobs: Blob[],
  read: ReadModelFile,
  options: WorkOptions,
): Promise<number[]> {
  const advance = startStage(
    options,
    'Reading the model',
    blobs.reduce((sum, { size }) => sum + size, 0),
  );
  const checksums = blobs.map(() => 0);
  for (const [index, { size }] of blobs.entries()) {
    for (let start = 0; start < size; start += CHUNK_BYTES) {
      throwIfAborted(options.signal);
      const bytes = await read(NEEDED[index], start, start + CHUNK_BYTES);
      checksums[index] = CRC32.buf(bytes, checksums[index]);
      advance(bytes.length);
    }
  }
  return checksums;
}

export async function openFolder(folder: ModelFolder, options: WorkOptions): Promise<OpenFolder> {
  const found = await blobsOf(folder);
  const blobs = found.filter((blob) => blob !== undefined);
  if (blobs.length < NEEDED.length) {
    const missing = listed(NEEDED.filter((_, index) => !found[index]));
    const place = typeof folder === 'string' ? folder : "The model's folder";
    throw new CotejoError(
      'missing-file',
      `${place} has no ${missing}. BERTScore needs ${listed(NEEDED)}, as Hugging Face has them.`,
    );
  }
  const read: ReadModelFile = async (name, start, end) => {
    try {
      return new Uint8Array(await blobs[NEEDED.indexOf(name)].slice(start, end).arrayBuffer());
    } catch (cause) {
      throw badModel(`${name} could not be read (${messageOf(cause)})`, cause);
    }
  };
  const config = parseBertConfig(await readJson(read, 'config.json'));
  const id = `${config.kind}-${hashOf(await checksumsOf(blobs, read, options)).slice(0, 8)}-${CODE_VERSION}`;
  const { width, innerWidth, layers } = config.shape;
  const weights = layers * width * (4 * width + 2 * innerWidth);
  return {
    id,
    config,
    source: (space) => ({
      choice: { id, folder: { space } },
      msPerCharacter: weights / 1e8,
      usualWorkers: Math.max(1, Math.floor(WORKERS_BYTES / (2 * weights))),
      open: async () => read,
    }),
  };
}

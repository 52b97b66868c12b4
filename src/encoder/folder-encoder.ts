// The encoder of a Hugging Face folder that the user chose.
import { remember } from '../base/memo.ts';
import { parseBertConfig } from './bert-config.ts';
import { Encoder } from './encoder.ts';
import { readJson, type ReadModelFile } from './files.ts';
import { Splitter } from './pieces.ts';
import { joinRows } from './rows.ts';
import { Tensors } from './tensors.ts';

/** Loads the layers up to `depth`. The table of pieces, often most of a model, stays in its file. */
export async function loadFolderEncoder(
  module: WebAssembly.Module,
  read: ReadModelFile,
  depth: number,
  space: boolean,
): Promise<Encoder> {
  const { shape, window, firstPosition } = parseBertConfig(await readJson(read, 'config.json'));
  const tensors = await Tensors.open(read, ['model.safetensors']);
  return Encoder.load(module, {
    shape: { ...shape, layers: depth },
    window,
    firstPosition,
    tensors,
    splitter: new Splitter(await readJson(read, 'tokenizer.json'), space),
    async lookUp(ids) {
      const rows = new Map<number, Promise<Float32Array>>();
      const rowOf = (id: number): Promise<Float32Array> =>
        remember(rows, id, () => tensors.row('embeddings.word_embeddings.weight', id));
      return joinRows(await Promise.all(ids.map(rowOf)));
    },
  });
}

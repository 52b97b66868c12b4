// Our own model, as a worker holds it.
import { parseBertConfig } from './bert-config.ts';
import { loadCompactTable } from './compact-table.ts';
import { Encoder } from './encoder.ts';
import { readJson, type ReadModelFile } from './files.ts';
import { BERT_CONFIG, FILES, WINDOW } from './generated/manifest.ts';
import { Head } from './meaning/head.ts';
import { sentenceEnds } from './sentences.ts';
import { SparingSplitter, type UnigramDescription } from './sparing-splitter.ts';
import { Tensors } from './tensors.ts';

export interface OwnModel {
  encoder: Encoder;
  head: Head;
  /** Of each piece, by its id. */
  logProbabilities: Float32Array;
}

export async function loadOwnModel(
  module: WebAssembly.Module,
  read: ReadModelFile,
): Promise<OwnModel> {
  const description = (await readJson(read, 'tokenizer.json')) as UnigramDescription;
  const tensors = await Tensors.open(
    read,
    FILES.map(({ name }) => name).filter((name) => name.endsWith('.safetensors')),
  );
  return {
    encoder: await Encoder.load(module, {
      ...parseBertConfig(BERT_CONFIG),
      window: WINDOW,
      // The model learnt from sentences, and reads a paragraph worse than its parts.
      partEnds: sentenceEnds,
      tensors,
      splitter: new SparingSplitter(description),
      lookUp: await loadCompactTable(tensors),
    }),
    head: await Head.load(module, tensors),
    logProbabilities: Float32Array.from(description.model.vocab, ([, score]) => score),
  };
}

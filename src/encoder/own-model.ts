// Our own model, as a worker holds it.
import { parseBertConfig } from './bert-config.ts';
import { loadCompactTable } from './compact-table.ts';
import { Encoder } from './encoder.ts';
import { readJson, type ReadModelFile } from './files.ts';
import { BERT_CONFIG, FILES, WINDOW } from './generated/manifest.ts';
import { Head } from './meaning/head.ts';
import { Splitter } from './pieces.ts';
import { sentenceEnds } from './sentences.ts';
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
  const description = (await readJson(read, 'tokenizer.json')) as {
    model: { vocab: [string, number][] };
  };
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
      splitter: new Splitter(description),
      lookUp: await loadCompactTable(tensors),
    }),
    head: await Head.load(module, tensors),
    logProbabilities: Float32Array.from(description.model.vocab, ([, score]) => score),
  };
}

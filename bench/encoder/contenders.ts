// Our encoder's layers and onnxruntime-web's, ready to be timed. The same code runs in Node and in a page.
import { parseBertConfig } from '../../src/encoder/bert-config.ts';
import { BERT_CONFIG } from '../../src/encoder/generated/manifest.ts';
import { Tensors } from '../../src/encoder/tensors.ts';
import { Transformer } from '../../src/encoder/transformer.ts';
import { compileEmbedded } from '../../src/runtime/kernels/compile.ts';
import kernels from '../../src/runtime/kernels/generated/encoder.ts';

/** Texts, and the pieces of each. Equal lengths spare onnxruntime any padding. */
export const BATCHES = [
  [32, 16],
  [16, 32],
  [8, 64],
];

/** The little of onnxruntime-web that is used. It is installed only for this benchmark. */
interface Onnx {
  env: { wasm: { numThreads: number } };
  Tensor: new (type: 'float32', values: Float32Array, shape: number[]) => object;
  InferenceSession: {
    create(model: Uint8Array): Promise<{ run(inputs: object): Promise<unknown> }>;
  };
}

export type Contenders = Record<'cotejo' | 'onnx', () => Promise<void>>;

export async function contenders(
  onnx: Onnx,
  load: (name: string) => Promise<Uint8Array>,
): Promise<Contenders> {
  const { shape } = parseBertConfig(BERT_CONFIG);
  const files = new Map<string, Uint8Array>();
  for (const name of ['embeddings.safetensors', 'layers.safetensors'])
    files.set(name, await load(name));
  const read = async (name: string, start?: number, end?: number): Promise<Uint8Array> =>
    (files.get(name) as Uint8Array).subarray(start, end);
  const transformer = await Transformer.load(
    await compileEmbedded(kernels),
    shape,
    await Tensors.open(read, [...files.keys()]),
  );
  onnx.env.wasm.numThreads = 1;
  const session = await onnx.InferenceSession.create(await load('layers.onnx'));

  const inputs = BATCHES.map(([texts, pieces]) => {
    const size = pieces * shape.width;
    const values = Float32Array.from({ length: texts * size }, (_, at) => Math.sin(at * at));
    return {
      windows: Array.from({ length: texts }, (_, text) =>
        values.subarray(text * size, (text + 1) * size),
      ),
      vectors: new onnx.Tensor('float32', values, [texts, pieces, shape.width]),
    };
  });
  return {
    async cotejo() {
      for (const { windows } of inputs) transformer.encode(windows, [shape.layers]);
    },
    async onnx() {
      for (const { vectors } of inputs) await session.run({ vectors });
    },
  };
}

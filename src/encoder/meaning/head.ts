// The learned parts that follow the encoder. training/cotejo_training/meaning/ has the same in Python.
import { MatrixMachine, type Linear, type ProductKernels } from '../../runtime/matrix-machine.ts';
import { joinRows } from '../rows.ts';
import type { Tensors } from '../tensors.ts';

const ROWS_AT_ONCE = 256;
const LAYERS = ['traits', 'features', 'contrasts', 'context', 'verdicts'] as const;
const VECTORS = [
  'suspicion',
  'states.mean',
  'states.deviation',
  'language.probe',
  'language.places',
  'ranker.source',
  'ranker.reference',
  'ranker.both',
  'calibration.source',
  'calibration.reference',
  'calibration.both',
] as const;

type LayerName = (typeof LAYERS)[number];

export class Head {
  readonly vectors: Record<(typeof VECTORS)[number], Float32Array>;
  readonly #machine: MatrixMachine<ProductKernels>;
  readonly #layers = new Map<LayerName, Linear & { size: number }>();
  readonly #input: number;
  readonly #output: number;

  private constructor(module: WebAssembly.Module, widest: number, vectors: Head['vectors']) {
    this.vectors = vectors;
    this.#machine = new MatrixMachine(module, ROWS_AT_ONCE, widest);
    this.#input = this.#machine.allocateRows(ROWS_AT_ONCE, widest);
    this.#output = this.#machine.allocateRows(ROWS_AT_ONCE, widest);
  }

  static async load(module: WebAssembly.Module, tensors: Tensors): Promise<Head> {
    const vectors = await Promise.all(
      VECTORS.map(async (name) => [name, await tensors.floats(name)]),
    );
    const widest = Math.max(...LAYERS.flatMap((name) => tensors.shape(`${name}.weight`)));
    const head = new Head(module, widest, Object.fromEntries(vectors));
    for (const name of LAYERS) {
      const [size] = tensors.shape(`${name}.weight`);
      const bias =
        name === 'contrasts' ? new Float32Array(size) : await tensors.floats(`${name}.bias`);
      head.#layers.set(name, {
        ...head.#machine.linear([await tensors.floats(`${name}.weight`), bias]),
        size,
      });
    }
    return head;
  }

  /** Passes each row through a linear layer. */
  apply(name: LayerName, rows: Float32Array): Float32Array {
    const machine = this.#machine;
    const layer = this.#layers.get(name) as Linear & { size: number };
    const results: Float32Array[] = [];
    for (let at = 0; at < rows.length; at += ROWS_AT_ONCE * layer.inputs) {
      const part = rows.subarray(at, at + ROWS_AT_ONCE * layer.inputs);
      const count = part.length / layer.inputs;
      machine.floats.set(part, this.#input / 4);
      machine.apply(layer, this.#output, this.#input, count);
      const padded = machine.floatsAt(this.#output, count * layer.outputs);
      results.push(
        layer.size === layer.outputs
          ? padded.slice()
          : padded.filter((_, cell) => cell % layer.outputs < layer.size),
      );
    }
    return results.length === 1 ? results[0] : joinRows(results);
  }
}

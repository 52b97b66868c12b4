// A BERT encoder's layers, on the kernels of assembly/encoder/.
import { type Linear, MatrixMachine, type ProductKernels } from '../runtime/matrix-machine.ts';
import type { Tensors } from './tensors.ts';

/** The most pieces in one pass, and so in one window. */
export const MAX_PIECES = 512;

export interface EncoderKernels extends ProductKernels {
  attend(
    target: number,
    source: number,
    length: number,
    width: number,
    heads: number,
    scratch: number,
  ): void;
  addAndNormalize(
    states: number,
    added: number,
    rows: number,
    width: number,
    norm: number,
    epsilon: number,
  ): void;
  gelu(values: number, count: number): void;
  crossRows(
    target: number,
    left: number,
    leftRows: number,
    right: number,
    rightRows: number,
    width: number,
    scratch: number,
  ): void;
}

export interface TransformerShape {
  width: number;
  heads: number;
  /** The width of the feed-forward part. */
  innerWidth: number;
  layers: number;
  epsilon: number;
}

interface Layer {
  attention: Linear;
  merge: Linear;
  attentionNorm: number;
  widen: Linear;
  narrow: Linear;
  outputNorm: number;
}

export class Transformer {
  readonly shape: TransformerShape;
  readonly #machine: MatrixMachine<EncoderKernels>;
  readonly #layers: Layer[] = [];
  readonly #states: number;
  readonly #added: number;
  readonly #wide: number;
  readonly #scratch: number;
  #embeddingNorm = 0;

  private constructor(module: WebAssembly.Module, shape: TransformerShape) {
    const widest = Math.max(shape.innerWidth, 3 * shape.width, MAX_PIECES);
    this.shape = shape;
    this.#machine = new MatrixMachine(module, MAX_PIECES, widest);
    this.#states = this.#machine.allocateRows(MAX_PIECES, shape.width);
    this.#added = this.#machine.allocateRows(MAX_PIECES, shape.width);
    this.#wide = this.#machine.allocateRows(MAX_PIECES, widest);
    this.#scratch = this.#machine.allocateRows(MAX_PIECES, shape.width + 4);
  }

  /** The tensors are named as in Hugging Face's `BertModel`. */
  static async load(
    module: WebAssembly.Module,
    shape: TransformerShape,
    weights: Tensors,
  ): Promise<Transformer> {
    const transformer = new Transformer(module, shape);
    const machine = transformer.#machine;
    const { width, innerWidth } = shape;
    const linear = async (outputs: number, inputs: number, ...names: string[]): Promise<Linear> => {
      const parts = names.map((name) =>
        Promise.all([
          weights.matrix(`${name}.weight`, outputs, inputs),
          weights.floats(`${name}.bias`),
        ]),
      );
      return machine.linear(...(await Promise.all(parts)));
    };
    const norm = async (name: string): Promise<number> => {
      const gains = await weights.floats(`${name}.LayerNorm.weight`);
      return machine.store(
        Float32Array.of(...gains, ...(await weights.floats(`${name}.LayerNorm.bias`))),
      );
    };
    transformer.#embeddingNorm = await norm('embeddings');
    for (let depth = 0; depth < shape.layers; depth++) {
      const layer = `encoder.layer.${depth}`;
      transformer.#layers.push({
        attention: await linear(
          width,
          width,
          ...['query', 'key', 'value'].map((part) => `${layer}.attention.self.${part}`),
        ),
        merge: await linear(width, width, `${layer}.attention.output.dense`),
        attentionNorm: await norm(`${layer}.attention.output`),
        widen: await linear(innerWidth, width, `${layer}.intermediate.dense`),
        narrow: await linear(width, innerWidth, `${layer}.output.dense`),
        outputNorm: await norm(`${layer}.output`),
      });
    }
    return transformer;
  }

  /**
   * Takes each window's embeddings, a row for each piece, and gives its states after each of
   * `depths` layers. A window's result does not depend on the others.
   */
  encode(windows: readonly Float32Array[], depths: readonly number[]): Float32Array[][] {
    const results = new Array<Float32Array[]>(windows.length);
    // Products are quickest with many rows, so each pass takes whatever still fits, longest first.
    let waiting = windows
      .map((_, index) => index)
      .sort((a, b) => windows[b].length - windows[a].length);
    while (waiting.length > 0) {
      let room = MAX_PIECES * this.shape.width;
      const taken: number[] = [];
      const left: number[] = [];
      for (const index of waiting) {
        const fits = windows[index].length <= room;
        if (fits) room -= windows[index].length;
        (fits ? taken : left).push(index);
      }
      if (taken.length === 0) throw new RangeError('A window is too long for the encoder.');
      this.#pass(
        taken.map((index) => windows[index]),
        depths,
      ).forEach((states, at) => (results[taken[at]] = states));
      waiting = left;
    }
    return results;
  }

  /** The dot product of each row of `left` with each row of `right`, as [left][right]. */
  cross(left: Float32Array, right: Float32Array): Float32Array {
    const machine = this.#machine;
    const { width } = this.shape;
    const columns = right.length / width;
    const products = new Float32Array((left.length / width) * columns);
    const block = (rows: Float32Array, first: number, address: number): number => {
      const part = rows.subarray(first * width, (first + MAX_PIECES) * width);
      machine.floats.set(part, address / 4);
      return part.length / width;
    };
    for (let top = 0; top * width < left.length; top += MAX_PIECES) {
      const height = block(left, top, this.#states);
      for (let side = 0; side < columns; side += MAX_PIECES) {
        const count = block(right, side, this.#added);
        machine.kernels.crossRows(
          this.#wide,
          this.#states,
          height,
          this.#added,
          count,
          width,
          this.#scratch,
        );
        for (let row = 0; row < height; row++) {
          const address = this.#wide + row * Math.ceil(count / 8) * 32;
          products.set(machine.floatsAt(address, count), (top + row) * columns + side);
        }
      }
    }
    return products;
  }

  #pass(windows: readonly Float32Array[], depths: readonly number[]): Float32Array[][] {
    const machine = this.#machine;
    const { width } = this.shape;
    const starts = [0];
    for (const window of windows) {
      machine.floats.set(window, this.#states / 4 + starts[starts.length - 1] * width);
      starts.push(starts[starts.length - 1] + window.length / width);
    }
    const rows = starts[windows.length];
    machine.clear(this.#added, rows * width);
    this.#normalize(rows, this.#embeddingNorm);

    const results = windows.map((): Float32Array[] => []);
    for (let depth = 0; depth <= Math.max(...depths); depth++) {
      if (depth > 0) this.#transform(this.#layers[depth - 1], starts);
      if (!depths.includes(depth)) continue;
      windows.forEach(({ length }, index) => {
        const states = machine.floatsAt(this.#states + starts[index] * width * 4, length);
        results[index][depths.indexOf(depth)] = states.slice();
      });
    }
    return results;
  }

  /** `starts` holds each window's first row, and then the number of rows. */
  #transform(layer: Layer, starts: number[]): void {
    const machine = this.#machine;
    const { width, heads, innerWidth } = this.shape;
    const rows = starts[starts.length - 1];
    machine.apply(layer.attention, this.#wide, this.#states, rows);
    for (let index = 1; index < starts.length; index++) {
      const offset = starts[index - 1] * width * 4;
      const length = starts[index] - starts[index - 1];
      machine.kernels.attend(
        this.#added + offset,
        this.#wide + offset * 3,
        length,
        width,
        heads,
        this.#scratch,
      );
    }
    machine.apply(layer.merge, this.#added, this.#added, rows);
    this.#normalize(rows, layer.attentionNorm);
    machine.apply(layer.widen, this.#wide, this.#states, rows);
    machine.kernels.gelu(this.#wide, rows * innerWidth);
    machine.apply(layer.narrow, this.#added, this.#wide, rows);
    this.#normalize(rows, layer.outputNorm);
  }

  #normalize(rows: number, norm: number): void {
    const { width, epsilon } = this.shape;
    this.#machine.kernels.addAndNormalize(this.#states, this.#added, rows, width, norm, epsilon);
  }
}

import type { Linear } from '../../runtime/matrix-machine.ts';
import type { Machine } from './machine.ts';
import type { Model } from './model-file.ts';

/** Int8 rows, for tables too large to widen. */
export interface Embedding {
  address: number;
  width: number;
  scales: Float32Array;
}

/** Rows of floats. */
export interface Table {
  address: number;
  /** Bytes from one row to the next. */
  stride: number;
}

export function rowAt({ address, stride }: Table, row: number): number {
  return address + row * stride;
}

/** Moves a model's tensors, under the names that PyTorch gives them, into the machine's memory. */
export class Weights {
  readonly #model: Model;
  readonly #machine: Machine;

  constructor(model: Model, machine: Machine) {
    this.#model = model;
    this.#machine = machine;
  }

  floats(name: string): Float32Array {
    // A copy, because the file's bytes may start at any offset.
    return new Float32Array(new Uint8Array(this.#model.tensor(name).bytes).buffer);
  }

  linear(weight: string, bias: string): Linear {
    const { bytes } = this.#model.tensor(weight);
    return this.#machine.linear([
      { values: bytes, scales: this.floats(`${weight}.scale`) },
      this.floats(bias),
    ]);
  }

  embedding(name: string): Embedding {
    const { bytes, shape } = this.#model.tensor(name);
    return {
      address: this.#machine.store(bytes),
      width: shape[1],
      scales: this.floats(`${name}.scale`),
    };
  }

  table(name: string): Table {
    const { address, width, scales } = this.embedding(name);
    const table = { address: this.#machine.allocateRows(scales.length, width), stride: width * 4 };
    scales.forEach((scale, row) => {
      this.#machine.kernels.addInt8Row(rowAt(table, row), address + row * width, width, scale);
    });
    return table;
  }
}

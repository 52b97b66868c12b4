import type { Linear } from '../../runtime/matrix-machine.ts';
import { type Machine, MAX_ROWS } from './machine.ts';
import { rowAt, type Table } from './weights.ts';

/** Labels items by summing one row of each table and passing that through small layers. */
export class Classifier {
  readonly #machine: Machine;
  readonly #tables: Table[];
  readonly #layers: Linear[];
  readonly #labels: number;
  readonly #addresses: number;
  readonly #input: number;
  readonly #output: number;

  constructor(machine: Machine, tables: Table[], layers: Linear[], labels: number) {
    this.#machine = machine;
    this.#tables = tables;
    this.#layers = layers;
    this.#labels = labels;
    this.#addresses = machine.allocate(tables.length * 4);
    this.#input = machine.allocateRows(MAX_ROWS, layers[0].inputs);
    this.#output = machine.allocateRows(
      MAX_ROWS,
      Math.max(...layers.map((layer) => layer.outputs)),
    );
  }

  /** `items` holds, item after item, a row of each table. No item gets the label `barred`. */
  classify(items: number[], barred?: number): Uint32Array {
    const { kernels, floats } = this.#machine;
    const count = items.length / this.#tables.length;
    const { outputs } = this.#layers[this.#layers.length - 1];
    const labels = new Uint32Array(count);
    for (let first = 0; first < count; first += MAX_ROWS) {
      const rows = Math.min(MAX_ROWS, count - first);
      this.#score(items, first, rows);
      for (let row = 0; row < rows; row++) {
        const scores = this.#output + row * outputs * 4;
        if (barred !== undefined) floats[scores / 4 + barred] = -Infinity;
        labels[first + row] = kernels.highest(scores, this.#labels);
      }
    }
    return labels;
  }

  #score(items: number[], first: number, rows: number): void {
    const { kernels, integers } = this.#machine;
    const terms = this.#tables.length;
    this.#layers.forEach((layer, depth) => {
      const bytes = layer.inputs * 4;
      for (let row = 0; row < rows; row++) {
        if (depth > 0) integers[this.#addresses / 4] = this.#output + row * bytes;
        for (let term = 0; depth === 0 && term < terms; term++) {
          integers[this.#addresses / 4 + term] = rowAt(
            this.#tables[term],
            items[(first + row) * terms + term],
          );
        }
        kernels.sumAndRectify(
          this.#input + row * bytes,
          this.#addresses,
          depth > 0 ? 1 : terms,
          layer.inputs,
        );
      }
      this.#machine.apply(layer, this.#output, this.#input, rows);
    });
  }
}

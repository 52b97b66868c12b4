// Embeddings and BiLSTM layers: `Network.forward` of training/cotejo_training/network.py.
import { WORD_SLOTS } from './features.ts';
import type { Entry } from './lexicon.ts';
import type { Linear } from '../../runtime/matrix-machine.ts';
import { type Machine, MAX_ROWS } from './machine.ts';
import type { Embedding, Table, Weights } from './weights.ts';

const LAYERS = 3;
/** The first layer's gates depend on the word alone, and are kept for so many words. */
const KEPT_WORDS = 2560;

interface Direction {
  input: Linear;
  recurrent: Linear;
  /** Where the products of `input` go. */
  gates: number;
}

export class Encoder {
  /** A row for each word of the last batch, holding what the heads need of it. */
  readonly output: Table;
  readonly #machine: Machine;
  readonly #pieces: Embedding;
  readonly #features: Embedding;
  readonly #layers: Direction[][];
  readonly #projection: Linear;
  readonly #width: number;
  readonly #states: number;
  readonly #hidden: number;
  readonly #cells: number;
  readonly #hiddenGates: number;
  readonly #inputRows: number;
  readonly #kept = new Map<Entry, number>();

  constructor(machine: Machine, weights: Weights) {
    this.#machine = machine;
    this.#pieces = weights.embedding('pieces');
    this.#features = weights.embedding('features');
    this.#projection = weights.linear('parts.weight', 'parts.bias');
    const width = (this.#width = this.#projection.inputs);
    const allocate = (columns: number): number => machine.allocateRows(MAX_ROWS, columns);
    const gates = [allocate(width * 2), allocate(width * 2)];
    this.#layers = Array.from({ length: LAYERS }, (_, depth) =>
      ['l0', 'l0_reverse'].map((side, index) => {
        const load = (kind: string): Linear =>
          weights.linear(
            `lstm.${depth}.weight_${kind}_${side}`,
            `lstm.${depth}.bias_${kind}_${side}`,
          );
        return {
          input: load('ih'),
          recurrent: load('hh'),
          gates: depth > 0 ? gates[index] : machine.allocateRows(KEPT_WORDS, width * 2),
        };
      }),
    );
    this.#states = allocate(width);
    this.#hidden = allocate(width / 2);
    this.#cells = allocate(width / 2);
    this.#hiddenGates = allocate(width * 2);
    this.#inputRows = allocate(1);
    this.output = {
      address: allocate(this.#projection.outputs),
      stride: this.#projection.outputs * 4,
    };
  }

  /**
   * Takes sentences, longest first and `MAX_ROWS` words in all, and gives each word's row of
   * `output`. Rows are ordered by position, so one product advances every sentence by a word.
   */
  encode(sentences: Entry[][]): number[][] {
    const machine = this.#machine;
    const rows = Array.from(sentences, (): number[] => []);
    const stepStarts = [0];
    const words: Entry[] = [];
    for (let position = 0; position < sentences[0].length; position++) {
      for (let index = 0; index < sentences.length && position < sentences[index].length; index++) {
        rows[index].push(words.push(sentences[index][position]) - 1);
      }
      stepStarts.push(words.length);
    }
    const count = words.length;
    const keptRows = this.#keep(words);
    machine.clear(this.#states, count * this.#width);
    this.#layers.forEach((directions, depth) => {
      if (depth > 0) {
        for (const { input, gates } of directions) machine.apply(input, gates, this.#states, count);
      }
      directions.forEach(({ recurrent, gates }, index) => {
        for (let row = 0; row < count; row++) {
          machine.integers[this.#inputRows / 4 + row] =
            gates + (depth > 0 ? row : keptRows[row]) * recurrent.outputs * 4;
        }
        this.#recur(recurrent, stepStarts, index === 1);
      });
    });
    machine.apply(this.#projection, this.output.address, this.#states, count);
    return rows;
  }

  /** Gives each word's row of the first layer's gates, and works out those that are new. */
  #keep(words: Entry[]): Uint32Array {
    const kept = this.#kept;
    if (kept.size + words.length > KEPT_WORDS) kept.clear();
    const known = kept.size;
    const rows = Uint32Array.from(words, (word) => {
      let row = kept.get(word);
      if (row === undefined) {
        kept.set(word, (row = kept.size));
        this.#embed(word, this.#states + (row - known) * this.#width * 4);
      }
      return row;
    });
    for (const { input, gates } of this.#layers[0]) {
      this.#machine.apply(
        input,
        gates + known * input.outputs * 4,
        this.#states,
        kept.size - known,
      );
    }
    return rows;
  }

  #embed({ features, pieces }: Entry, target: number): void {
    this.#machine.clear(target, this.#width);
    for (const piece of pieces) this.#add(target, this.#pieces, piece, 1 / pieces.length);
    const word = target + this.#pieces.width * 4;
    const suffixes = word + this.#features.width * 4;
    for (let slot = 0; slot < features.length; slot++) {
      if (features[slot])
        this.#add(slot < WORD_SLOTS ? word : suffixes, this.#features, features[slot], 1);
    }
  }

  #add(target: number, { address, width, scales }: Embedding, row: number, share: number): void {
    this.#machine.kernels.addInt8Row(target, address + row * width, width, scales[row] * share);
  }

  #recur(recurrent: Linear, stepStarts: number[], backwards: boolean): void {
    const machine = this.#machine;
    const half = this.#width / 2;
    const steps = stepStarts.length - 1;
    machine.clear(this.#hidden, stepStarts[1] * half);
    machine.clear(this.#cells, stepStarts[1] * half);
    for (let done = 0; done < steps; done++) {
      const step = backwards ? steps - 1 - done : done;
      const first = stepStarts[step];
      const rows = stepStarts[step + 1] - first;
      machine.apply(recurrent, this.#hiddenGates, this.#hidden, rows);
      const output = this.#states + (first * this.#width + (backwards ? half : 0)) * 4;
      machine.kernels.lstmCells(
        output,
        this.#hidden,
        this.#cells,
        this.#inputRows + first * 4,
        this.#hiddenGates,
        rows,
        half,
      );
    }
  }
}

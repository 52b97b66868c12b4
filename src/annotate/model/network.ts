// The scores of every head, as in training/cotejo_training/network.py. Words are encoder rows.
import { Classifier } from './classifier.ts';
import { Encoder } from './encoder.ts';
import { Machine } from './machine.ts';
import type { Model } from './model-file.ts';
import { rowAt, type Table, Weights } from './weights.ts';

const MAX_DISTANCE = 24;
const PAIR_SCALE = 0.25;

type Part = Table & { width: number };
export type WordLayer = 'upos' | 'xpos' | 'casing' | 'entity' | 'predicate';

/** The row of a distance table for two positions in a sentence. */
export function distanceRow(from: number, to: number): number {
  return Math.max(-MAX_DISTANCE, Math.min(MAX_DISTANCE, to - from)) + MAX_DISTANCE;
}

export class Network {
  readonly encoder: Encoder;
  /** Items are a word, its head, and their distance. */
  readonly relations: Classifier;
  /** Items are a first word, a last word, and their distance. */
  readonly phrases: Classifier;
  /** Items are a verb, a phrase's first and last words, three phrase labels, and a place. */
  readonly roles: Classifier;
  readonly #machine: Machine;
  readonly #parts: Record<string, Part> = {};
  readonly #rules: Table;
  readonly #distances: Record<'arc' | 'span', Float32Array>;

  constructor(model: Model, module: WebAssembly.Module) {
    this.#machine = new Machine(module);
    const weights = new Weights(model, this.#machine);
    this.encoder = new Encoder(this.#machine, weights);
    let { address } = this.encoder.output;
    for (const [name, width] of model.parts) {
      this.#parts[name] = { address, stride: this.encoder.output.stride, width };
      address += width * 4;
    }
    this.#rules = weights.table('rules');
    this.#distances = {
      arc: weights.floats('arc_distance'),
      span: weights.floats('span_distance'),
    };

    const classifier = (tables: string[], layers: string[], labels: string[]): Classifier =>
      new Classifier(
        this.#machine,
        tables.map((name) => this.#parts[name] ?? weights.table(name)),
        layers.map((name) => weights.linear(`${name}.weight`, `${name}.bias`)),
        labels.length,
      );
    const { relation, phrase, role } = model.labels;
    this.relations = classifier(
      ['relation_word', 'relation_head', 'relation_distance'],
      ['relation'],
      relation,
    );
    this.phrases = classifier(
      ['phrase_first', 'phrase_last', 'phrase_distance'],
      ['phrase'],
      phrase,
    );
    const roleTables = ['verb', 'first', 'last', 'phrase', 'parent', 'beside', 'place'];
    this.roles = classifier(
      roleTables.map((name) => `role_${name}`),
      ['role_hidden', 'role'],
      role,
    );
  }

  /** A view, valid until the next batch. */
  wordScores(layer: WordLayer, word: number): Float32Array {
    const part = this.#parts[layer];
    const start = rowAt(part, word) / 4;
    return this.#machine.floats.subarray(start, start + part.width);
  }

  ruleScore(word: number, rule: number): number {
    const { lemma } = this.#parts;
    return this.#machine.kernels.dot(
      rowAt(lemma, word),
      rowAt(this.#rules, rule),
      lemma.width,
      -Infinity,
    );
  }

  /** A square matrix: [word][head] for arcs, and the upper half, [first][last], for spans. */
  pairScores(kind: 'arc' | 'span', words: number[]): Float64Array {
    const { dot } = this.#machine.kernels;
    const queries = this.#parts[`${kind}_query`];
    const keys = this.#parts[`${kind}_key`];
    const bias = this.#distances[kind];
    const { length } = words;
    const scores = new Float64Array(length * length);
    for (let from = 0; from < length; from++) {
      const query = rowAt(queries, words[from]);
      for (let to = kind === 'span' ? from : 0; to < length; to++) {
        const product = dot(query, rowAt(keys, words[to]), keys.width, 0);
        scores[from * length + to] = product * PAIR_SCALE + bias[distanceRow(from, to)];
      }
    }
    return scores;
  }
}

// The scores of every head, as in training/cotejo_training/network.py. Words are encoder rows.
import type { Span } from '../../model/annotation.ts';
import { Classifier } from './classifier.ts';
import { Decoders } from './decoders.ts';
import { Encoder } from './encoder.ts';
import { createMachine, type Machine } from './machine.ts';
import type { Model } from './model-file.ts';
import type { NumberedSpan } from './phrase-tree.ts';
import { MAX_SENTENCE_WORDS } from './sentence-ends.ts';
import { rowAt, type Table, Weights } from './weights.ts';

const MAX_DISTANCE = 24;
const PAIR_SCALE = 0.25;

type Part = Table & { width: number };
type WordLayer = 'upos' | 'xpos' | 'casing' | 'predicate';

/** Of one sentence. The root is its own head, and the spans have no labels yet. */
interface Structure {
  heads: Uint32Array;
  spans: NumberedSpan[];
  names: Span[];
}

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
  readonly #decoders: Decoders;
  readonly #parts: Record<string, Part> = {};
  readonly #rules: Table;
  readonly #distances: Record<'arc' | 'span', number>;
  readonly #rows: number;
  readonly #pairs: number;

  constructor(model: Model, module: WebAssembly.Module) {
    this.#machine = createMachine(module);
    const weights = new Weights(model, this.#machine);
    this.encoder = new Encoder(this.#machine, weights);
    this.#decoders = new Decoders(this.#machine, model.labels.entity);
    let { address } = this.encoder.output;
    for (const [name, width] of model.parts) {
      this.#parts[name] = { address, stride: this.encoder.output.stride, width };
      address += width * 4;
    }
    this.#rules = weights.table('rules');
    this.#distances = {
      arc: this.#machine.store(weights.floats('arc_distance')) + MAX_DISTANCE * 4,
      span: this.#machine.store(weights.floats('span_distance')) + MAX_DISTANCE * 4,
    };
    this.#rows = this.#machine.allocate(MAX_SENTENCE_WORDS * 4);
    this.#pairs = this.#machine.allocate(MAX_SENTENCE_WORDS ** 2 * 8);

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

  bestLabels(layer: WordLayer, words: number[]): Uint32Array {
    const part = this.#parts[layer];
    const labels = new Uint32Array(words.length);
    for (let word = 0; word < words.length; word++)
      labels[word] = this.#machine.kernels.highest(rowAt(part, words[word]), part.width);
    return labels;
  }

  ruleScore(word: number, rule: number): number {
    const { lemma } = this.#parts;
    return this.#machine.kernels.dot(rowAt(lemma, word), rowAt(this.#rules, rule), lemma.width);
  }

  structure(words: number[]): Structure {
    const { integers } = this.#machine;
    const { length } = words;
    const { address, stride } = this.#parts.entity;
    for (let word = 0; word < length; word++)
      integers[this.#rows / 4 + word] = words[word] * stride;
    return {
      heads: this.#decoders.heads(this.#scorePairs('arc', length), length),
      spans: this.#decoders.brackets(this.#scorePairs('span', length), length),
      names: this.#decoders.names(this.#rows, length, address),
    };
  }

  /** A square matrix: [word][head] for arcs, and the upper half, [first][last], for spans. */
  #scorePairs(kind: 'arc' | 'span', length: number): number {
    const queries = this.#parts[`${kind}_query`];
    const keys = this.#parts[`${kind}_key`];
    this.#machine.kernels.scorePairs(
      this.#pairs,
      this.#rows,
      length,
      queries.address,
      keys.address,
      keys.width,
      PAIR_SCALE,
      this.#distances[kind],
      MAX_DISTANCE,
      kind === 'span',
    );
    return this.#pairs;
  }
}

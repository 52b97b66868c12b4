// The library takes a second and some 100 MB to index our 140,000 pieces, in every worker. A text
// can use only the pieces that it holds, so it is split by a tokenizer of those alone.
import { Tokenizer } from '@huggingface/tokenizers';
import { Splitter, type Pieces } from './pieces.ts';

/** A tokenizer.json of a unigram model, whose added pieces come first. */
export interface UnigramDescription {
  added_tokens: unknown[];
  model: { vocab: [piece: string, logProbability: number][] };
}

/** In UTF-16 units. */
const LONGEST_PIECE = 32;

export class SparingSplitter {
  readonly edges: number[];
  readonly #description: UnigramDescription;
  readonly #ids = new Map<string, number>();
  /** The added pieces, and the rarest, from which the cost of an unknown one is set. */
  readonly #always: number[];
  readonly #normalizer: Tokenizer['normalizer'];

  constructor(description: UnigramDescription) {
    const { vocab } = description.model;
    this.#description = description;
    vocab.forEach(([piece], id) => this.#ids.set(piece, id));
    const rarest = vocab.reduce((low, [, score], id) => (score < vocab[low][1] ? id : low), 0);
    this.#always = [...description.added_tokens.keys(), rarest];
    const least = this.#keeping(this.#always);
    this.#normalizer = new Tokenizer(least, {}).normalizer;
    this.edges = new Splitter(least).edges;
  }

  split(text: string): Pieces {
    const kept = this.#idsIn(text);
    const { ids, names } = new Splitter(this.#keeping(kept)).split(text);
    return { ids: ids.map((id) => kept[id]), names };
  }

  #keeping(ids: readonly number[]): UnigramDescription {
    const { model } = this.#description;
    return { ...this.#description, model: { ...model, vocab: ids.map((id) => model.vocab[id]) } };
  }

  #idsIn(text: string): number[] {
    const ids = new Set(this.#always);
    const add = (piece: string): void => {
      const id = this.#ids.get(piece);
      if (id !== undefined) ids.add(id);
    };
    add('▁');
    for (const word of new Set((this.#normalizer?.(text) ?? text).split(' '))) {
      for (let start = 0; start < word.length; start++) {
        for (let end = Math.min(word.length, start + LONGEST_PIECE); end > start; end--) {
          add(word.slice(start, end));
          add(`▁${word.slice(start, end)}`);
        }
      }
    }
    return [...ids];
  }
}

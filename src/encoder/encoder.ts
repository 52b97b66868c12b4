// From texts to a vector for each of their pieces.
import { type Pieces, type Splitter, windowEnds } from './pieces.ts';
import { joinRows } from './rows.ts';
import type { Tensors } from './tensors.ts';
import { Transformer, type TransformerShape } from './transformer.ts';

/** Gives the rows of the table of pieces, one after another. */
export type LookUpPieces = (ids: readonly number[]) => Promise<Float32Array>;

export interface EncoderParts {
  shape: TransformerShape;
  splitter: Pick<Splitter, 'edges' | 'split'>;
  tensors: Tensors;
  lookUp: LookUpPieces;
  /** The most pieces of a text that are read together. */
  window: number;
  /** Where the parts of a text end that are read apart. By default it is one. */
  partEnds?: (names: readonly string[]) => number[];
  /** RoBERTa counts positions from 2. */
  firstPosition: number;
}

/** Each array is a row for each piece. */
export interface EncodedText extends Pieces {
  /** The pieces' rows of the table, which know nothing of their context. */
  words: Float32Array;
  /** For each layer that was asked for. */
  states: Float32Array[];
  /** Likewise, for the pieces that open and close each window. */
  edges: Float32Array[];
}

export class Encoder {
  readonly transformer: Transformer;
  readonly #parts: EncoderParts;
  /** What is added to a piece's row at each position of a window. */
  readonly #positions: Float32Array;
  readonly #edgeRows: Float32Array;

  private constructor(
    parts: EncoderParts,
    transformer: Transformer,
    positions: Float32Array,
    edgeRows: Float32Array,
  ) {
    this.#parts = parts;
    this.transformer = transformer;
    this.#positions = positions;
    this.#edgeRows = edgeRows;
  }

  static async load(module: WebAssembly.Module, parts: EncoderParts): Promise<Encoder> {
    const { shape, tensors, splitter, lookUp, firstPosition } = parts;
    const kind = await tensors.row('embeddings.token_type_embeddings.weight', 0);
    const positions = (await tensors.floats('embeddings.position_embeddings.weight'))
      .subarray(firstPosition * shape.width)
      .map((value, at) => value + kind[at % shape.width]);
    return new Encoder(
      parts,
      await Transformer.load(module, shape, tensors),
      positions,
      await lookUp(splitter.edges),
    );
  }

  /** A long text is read in windows. A text's result does not depend on the others. */
  async encode(texts: readonly string[], depths: readonly number[]): Promise<EncodedText[]> {
    const {
      splitter,
      lookUp,
      shape: { width },
    } = this.#parts;
    const split = texts.map((text) => splitter.split(text));
    const words = await Promise.all(split.map(({ ids }) => lookUp(ids)));
    const windows = split.map(({ names }, text) =>
      this.#windowEnds(names).map((end, index, ends) =>
        this.#embed(words[text].subarray((ends[index - 1] ?? 0) * width, end * width)),
      ),
    );
    const results = this.transformer.encode(windows.flat(), depths);
    return split.map((pieces, text) => {
      const own = results.splice(0, windows[text].length);
      const gather = (take: (states: Float32Array) => Float32Array[]): Float32Array[] =>
        depths.map((_, depth) => joinRows(own.flatMap((layers) => take(layers[depth]))));
      return {
        ...pieces,
        words: words[text],
        states: gather((states) => [states.subarray(width, -width)]),
        edges: gather((states) => [states.subarray(0, width), states.subarray(-width)]),
      };
    });
  }

  #windowEnds(names: readonly string[]): number[] {
    const { partEnds, window } = this.#parts;
    return (partEnds?.(names) ?? [names.length]).flatMap((end, index, ends) => {
      const start = ends[index - 1] ?? 0;
      return windowEnds(names.slice(start, end), window).map((cut) => start + cut);
    });
  }

  #embed(words: Float32Array): Float32Array {
    const { width } = this.#parts.shape;
    const rows = joinRows([
      this.#edgeRows.subarray(0, width),
      words,
      this.#edgeRows.subarray(width),
    ]);
    for (let at = 0; at < rows.length; at++) rows[at] += this.#positions[at];
    return rows;
  }
}

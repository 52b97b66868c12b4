// From text to the pieces that a model knows.
import { ByteLevelPreTokenizer, Tokenizer } from '@huggingface/tokenizers';
import { messageOf } from '../base/errors.ts';
import { badModel } from './files.ts';

export interface Pieces {
  ids: number[];
  /** As the vocabulary spells them. */
  names: string[];
}

/** The library overflows the stack on some 100,000 pieces, so longer texts are taken in parts. */
const PART = /[^]{1,20000}$|[^]{10000,20000}(?= )|[^]{1,20000}/gu;
const WORD_START = /^[▁Ġ]/;
const SENTENCE_END = /[.!?。؟।]$/;

export class Splitter {
  /** The ids that open and close a window. */
  readonly edges: number[];
  readonly #tokenizer: Tokenizer;
  readonly #opening: string;

  /** `description` is a tokenizer.json. RoBERTa spells a word differently after a space, and `space` puts one before the first too. */
  constructor(description: unknown, space = false) {
    try {
      this.#tokenizer = new Tokenizer(description as object, {});
    } catch (cause) {
      throw badModel(`tokenizer.json is not a tokenizer (${messageOf(cause)})`, cause);
    }
    this.#opening =
      space && this.#tokenizer.pre_tokenizer instanceof ByteLevelPreTokenizer ? ' ' : '';
    const { ids } = this.#tokenizer.encode('.');
    this.edges = [ids[0], ids[ids.length - 1]];
  }

  split(text: string): Pieces {
    const parts = text.trim() && (this.#opening + text.trim()).match(PART);
    const ids = (parts || []).flatMap(
      (part) => this.#tokenizer.encode(part, { add_special_tokens: false }).ids,
    );
    return { ids, names: ids.map((id) => this.#tokenizer.id_to_token(id) ?? '') };
  }
}

/** Where each window ends: after its last sentence, or else before its last word, if past the middle. */
export function windowEnds(names: readonly string[], size: number): number[] {
  const ends: number[] = [];
  for (let start = 0; names.length - start > size; start = ends[ends.length - 1]) {
    const cuts = Array.from({ length: size - (size >> 1) }, (_, back) => start + size - back);
    ends.push(
      cuts.find((cut) => SENTENCE_END.test(names[cut - 1])) ??
        cuts.find((cut) => WORD_START.test(names[cut])) ??
        cuts[0],
    );
  }
  return names.length > 0 ? [...ends, names.length] : [];
}

import { ANNOTATOR_RULES } from '../../language/annotator-rules.ts';
import type { Token } from '../../language/tokens.ts';
import { sentenceRanges } from '../../model/annotation.ts';
import { compileEmbedded } from '../../runtime/kernels/compile.ts';
import kernels from '../../runtime/kernels/generated/annotator.ts';
import { Analyser } from './analyser.ts';
import { Lexicon } from './lexicon.ts';
import { MAX_ROWS } from './machine.ts';
import type { Model } from './model-file.ts';
import { Network } from './network.ts';
import { packSentence, packText, type RawAnnotation } from './raw.ts';
import { findSentenceEnds } from './sentence-ends.ts';

/** How many words are tokenised and sorted together, which bounds memory on a long list. */
const WORDS_AT_ONCE = 20_000;

const UNPACKED = new Int32Array();

interface Sentence {
  tokens: Token[];
  packed: Int32Array;
}

export async function createAnnotator(model: Model): Promise<Annotator> {
  return new Annotator(model, await compileEmbedded(kernels));
}

/** Analyses texts in one language. It is synchronous, and does no input or output. */
export class Annotator {
  readonly model: Model;
  readonly #lexicon: Lexicon;
  readonly #network: Network;
  readonly #analyser: Analyser;

  constructor(model: Model, module: WebAssembly.Module) {
    this.model = model;
    this.#lexicon = new Lexicon(model);
    this.#network = new Network(model, module);
    this.#analyser = new Analyser(model, this.#network, this.#lexicon);
  }

  /** A text's result never depends on the others, but calls with hundreds of texts run faster. */
  annotate(texts: readonly string[]): RawAnnotation[] {
    const results: RawAnnotation[] = [];
    let waiting: Sentence[][] = [];
    let words = 0;
    texts.forEach((text, index) => {
      const tokens = ANNOTATOR_RULES[this.model.language].tokens(text, this.#lexicon);
      const ranges = sentenceRanges({ sentenceEnds: findSentenceEnds(text, tokens) });
      waiting.push(ranges.map((range) => ({ tokens: tokens.slice(...range), packed: UNPACKED })));
      words += tokens.length;
      if (words < WORDS_AT_ONCE && index < texts.length - 1) return;
      for (const batch of batches(waiting.flat())) this.#analyse(batch);
      for (const sentences of waiting)
        results.push(packText(sentences.map(({ packed }) => packed)));
      waiting = [];
      words = 0;
    });
    return results;
  }

  #analyse(batch: Sentence[]): void {
    const entries = Array.from(batch, ({ tokens }) => this.#lexicon.entries(tokens));
    this.#network.encoder.encode(entries).forEach((rows, index) => {
      const sentence = batch[index];
      sentence.packed = packSentence(this.#analyser.analyse(sentence.tokens, entries[index], rows));
    });
  }
}

/** Sentences of like length, longest first, and in fours because products take four rows. */
function* batches(sentences: Sentence[]): Generator<Sentence[]> {
  sentences.sort((a, b) => b.tokens.length - a.tokens.length);
  for (let first = 0; first < sentences.length;) {
    const count = 4 * Math.floor(MAX_ROWS / 4 / sentences[first].tokens.length);
    yield sentences.slice(first, (first += count));
  }
}

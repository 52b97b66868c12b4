import type { ModelLabels } from '../annotate/model/model-file.ts';
import type { RawAnnotation } from '../annotate/model/raw.ts';
import { remember } from '../base/memo.ts';
import type { Annotation } from '../model/annotation.ts';
import type { Layout } from '../runtime/kernels/comparisons.ts';
import type { Heap } from '../runtime/kernels/heap.ts';
import { Sequences, type PackedLists } from '../runtime/kernels/sequences.ts';
import type { KeyKind, LookUp } from './lexicon.ts';
import { CLEANERS, isBlank, KERNELS_CAN_CLEAN, type Tokenizer } from './tokenizers.ts';

/** Consecutive segments: each one's references (null where it has fewer), and then its outputs. */
export interface BatchTexts extends Layout {
  readonly texts: readonly (string | null)[];
  readonly analyses?: BatchAnalyses;
  /** For each output and each of its references in turn, the counts of their clinical facts. */
  readonly facts?: number[][];
}

/** One output of a batch, as `Batch.statistics` shows it. */
export interface Output {
  /** Its index among the batch's texts. */
  text: number;
  /** Its row in the results of a kernel. */
  row: number;
  /** The text index of its segment's first reference. */
  first: number;
  /** The references that count, as offsets from `first`. */
  references: readonly number[];
  /** Where its statistics start. */
  at: number;
}

/** Segments that are scored together. What one metric works out here, the others find ready. */
export class Batch implements Layout {
  readonly segments: number;
  readonly references: number;
  readonly systems: number;
  readonly texts: readonly (string | null)[];
  /** The information weights of this batch's references, for each metric that asked for them. */
  readonly weights = new Map<unknown, Float64Array>();
  private readonly known = new Map<string, unknown>();

  constructor(
    readonly heap: Heap,
    readonly given: BatchTexts,
    readonly lookUp: LookUp,
  ) {
    const { segments, references, systems, texts } = given;
    this.segments = segments;
    this.references = references;
    this.systems = systems;
    this.texts = texts;
  }

  once<T>(key: string, compute: () => T): T {
    return remember(this.known, key, compute) as T;
  }

  /** Runs a kernel over these tokens, unless another metric already has. */
  compare<T>(tokens: Sequences, name: string, kernel: (texts: Sequences, layout: Layout) => T): T {
    return this.once(`${name} ${tokens.address}`, () => kernel(tokens, this));
  }

  private cleaned(steps: Tokenizer['cleaning']): Sequences {
    const texts = this.once('texts', () => this.texts.map((text) => text ?? ''));
    const raw = this.once('raw', () => Sequences.ofTexts(this.heap, texts));
    const places = steps.every((step) => KERNELS_CAN_CLEAN.includes(step))
      ? this.once('unusual', () => raw.unusual())
      : texts.keys();
    const changed = new Map<number, string>();
    for (const place of places) {
      let text = texts[place];
      for (const step of steps) text = CLEANERS[step](text);
      if (text !== texts[place]) changed.set(place, text);
    }
    return raw.replaced(changed, steps.includes('lower'));
  }

  codePoints({ cleaning, passes, referencePasses = [] }: Tokenizer): Sequences {
    let texts = this.once(`cleaned ${cleaning.join()}`, () => this.cleaned(cleaning));
    const stride = this.references + this.systems;
    for (const pass of passes) texts = texts.separate(pass);
    for (const pass of referencePasses) texts = texts.separate(pass, stride, this.references);
    return texts;
  }

  tokens(tokenizer: Tokenizer): Sequences {
    return this.once(JSON.stringify(tokenizer), () => this.codePoints(tokenizer).intern());
  }

  /** The stems, base forms or synonyms of each token id. */
  keys(tokens: Sequences, kind: KeyKind): Promise<PackedLists> {
    return this.compare(tokens, kind, () =>
      this.lookUp(
        kind,
        this.compare(tokens, 'vocabulary', () => tokens.vocabulary()),
      ),
    );
  }

  isBlank(text: number): boolean {
    return isBlank(this.texts[text] ?? '');
  }

  private referencesAt(first: number, withBlank: boolean): number[] {
    const references: number[] = [];
    for (let r = 0; r < this.references; r++) {
      if (withBlank ? this.texts[first + r] !== null : !this.isBlank(first + r)) references.push(r);
    }
    return references;
  }

  /**
   * Has `fill` write the statistics of each output. Only sacreBLEU counts a blank reference.
   * An output with no reference that counts keeps zeros, which add nothing to a sum; an error rate
   * asks for the blank ones as a `fallback`, since words output against nothing are errors.
   */
  statistics(
    width: number,
    blankReferences: 'count' | 'ignore' | 'fallback',
    fill: (statistics: Float64Array, output: Output) => void,
  ): Float64Array {
    const statistics = new Float64Array(this.segments * this.systems * width);
    const output: Output = { text: 0, row: 0, first: 0, references: [], at: 0 };
    for (let segment = 0; segment < this.segments; segment++) {
      const first = segment * (this.references + this.systems);
      let references = this.referencesAt(first, blankReferences === 'count');
      if (references.length === 0 && blankReferences === 'fallback')
        references = this.referencesAt(first, true);
      output.first = first;
      output.references = references;
      for (let system = 0; system < this.systems && references.length > 0; system++) {
        output.text = first + this.references + system;
        output.row = segment * this.systems + system;
        output.at = output.row * width;
        fill(statistics, output);
      }
    }
    return statistics;
  }

  /**
   * Statistics for `MEAN`, from each output's best reference. `similarity` gives 0 to 1 for a pair
   * (its index in a kernel's results, and its two texts), or null if the reference has nothing to
   * count. So the references alone decide whether a segment has a score.
   */
  bestSimilarity(
    similarity: (pair: number, output: number, reference: number) => number | null,
  ): Float64Array {
    return this.statistics(2, 'ignore', (statistics, { text, row, first, references, at }) => {
      let best = -1;
      for (const r of references)
        best = Math.max(best, similarity(row * this.references + r, text, first + r) ?? -1);
      if (best < 0) return;
      statistics[at] = 100 * best;
      statistics[at + 1] = 1;
    });
  }
}

export function meanReferenceLength(tokens: Sequences, { first, references }: Output): number {
  let total = 0;
  for (const r of references) total += tokens.length(first + r);
  return total / references.length;
}

export function ngramCount(length: number, order: number): number {
  return Math.max(0, length - order + 1);
}

/** A model's result, which is small and quick to send, or an imported one. */
export type Analysis = RawAnnotation | Annotation;

export interface BatchAnalyses {
  /** For each text of the batch. A blank or absent one has none. */
  items: (Analysis | undefined)[];
  labels?: ModelLabels;
  language?: string;
  /** The layers to leave out, each as undefined. */
  without?: Partial<Annotation>;
}

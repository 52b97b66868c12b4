// The linguistic side of a batch. Only the linguistic jobs load this folder.
import type { Annotation } from '../../model/annotation.ts';
import { pathOverlap, typedOverlap } from '../../runtime/kernels/bags.ts';
import { Sequences, type PackedLists } from '../../runtime/kernels/sequences.ts';
import type { Batch } from '../batch.ts';
import { VIEWS, type Overlaps, type TypedComparison, type ViewName } from './comparison.ts';
import { lemmatised, type Lemmatised } from './lemmatised.ts';
import { ListWriter } from './lists.ts';
import { NumberedText, Vocabulary } from './numbered.ts';
import { typedStatistics } from './typed-statistics.ts';
import type { LayerChoice } from './view.ts';

const LONGEST_PATH = 4;
const PATH_TYPES = Array.from({ length: LONGEST_PATH }, (_, index) => String(index + 1));

export class Structures {
  /** For each text of the batch. A blank or absent one has none. */
  readonly texts: (NumberedText | undefined)[];
  /** For each text, the first with the same annotation. Systems often agree. */
  private readonly firsts: number[];
  private readonly vocabulary = new Vocabulary();
  private readonly writer = new ListWriter();

  constructor(
    readonly batch: Batch,
    annotations: readonly (Annotation | undefined)[],
    language: string | undefined,
  ) {
    const seen = new Map<Annotation | undefined, number>();
    this.firsts = annotations.map(
      (annotation, text) => seen.get(annotation) ?? (seen.set(annotation, text), text),
    );
    this.texts = [];
    annotations.forEach((annotation, text) => {
      this.texts[text] =
        this.texts[this.firsts[text]] ??
        (annotation && new NumberedText(annotation, this.vocabulary, language));
    });
  }

  /** Tokens for NIST. */
  sequences(view: ViewName, reading: LayerChoice): Sequences {
    const { items } = this.vocabulary;
    const lists = { ...this.write(view, reading), alphabet: items.size };
    return Sequences.ofLists(this.batch.heap, lists, items.keys());
  }

  overlaps({ view, reading, kind }: Pick<TypedComparison, 'view' | 'reading' | 'kind'>): Overlaps {
    const { batch } = this;
    return batch.once(`overlaps ${view} ${reading.tags} ${reading.keepCase}`, () => {
      const lists = this.write(view, reading);
      return kind === 'paths'
        ? { ...pathOverlap(batch.heap, lists, batch, LONGEST_PATH), types: PATH_TYPES }
        : { ...typedOverlap(batch.heap, lists, batch), types: this.vocabulary.types.keys() };
    });
  }

  statistics(comparison: TypedComparison): Float64Array {
    return typedStatistics(this, comparison);
  }

  /** METEOR's words, told apart by their lemmas. */
  lemmatise(words: Sequences, keepCase: boolean): Lemmatised {
    const annotations = this.texts.map((text) => text?.annotation);
    return this.batch.compare(words, 'lemmatised', () => lemmatised(words, annotations, keepCase));
  }

  private write(view: ViewName, reading: LayerChoice): PackedLists {
    const { writer } = this;
    this.texts.forEach((text, index) => {
      if (this.firsts[index] < index) writer.repeat(this.firsts[index]);
      else if (text) VIEWS[view](text, writer, reading);
      writer.endList();
    });
    return writer.take(this.vocabulary.types.size);
  }
}

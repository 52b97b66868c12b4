// An annotation with its strings as numbers, which is what the kernels compare.
import type { Annotation } from '../../annotate/annotation.ts';
import { buildDrs } from '../../annotate/drs/build.ts';
import type { Drs } from '../../annotate/drs/drs.ts';
import { Numbering } from '../../memo.ts';
import { composed } from '../../testbed/inspect.ts';

/** No batch has this many words, so two numbers below it fit in one. */
const PAIR_BASE = 2 ** 26;

/** The numbers that all the texts of a batch share. */
export class Vocabulary {
  /** What bags are kept by: tags, relations, roles. */
  readonly types = new Numbering();
  /** What bags and trees hold. */
  readonly items = new Numbering();
  private readonly lowered = new Map<string, number>();
  private readonly phrases = new Map<number, number>();

  word(spelling: string, keepCase: boolean): number {
    if (keepCase) return this.items.idOf(composed(spelling));
    let id = this.lowered.get(spelling);
    if (id === undefined) {
      this.lowered.set(spelling, (id = this.items.idOf(composed(spelling).toLowerCase())));
    }
    return id;
  }

  /** Numbers a sequence of items: `phrase` is the number of all but the last, or -1. */
  extend(phrase: number, item: number): number {
    const key = item * PAIR_BASE + phrase + 1;
    let id = this.phrases.get(key);
    if (id === undefined) this.phrases.set(key, (id = this.phrases.size));
    return id;
  }
}

export type TagColumn = 'upos' | 'xpos';

/** "nsubj" for "nsubj:pass". */
function withoutSubtype(relation: string): string {
  const colon = relation.indexOf(':');
  return colon > 0 ? relation.slice(0, colon) : relation;
}

/** Each column is numbered once, when it is first asked for. An absent layer is an empty column. */
export class NumberedText {
  private readonly columns = new Map<string, number[]>();
  private structure?: Drs | null;

  constructor(
    readonly annotation: Annotation,
    readonly vocabulary: Vocabulary,
    private readonly language: string | undefined,
  ) {}

  words(column: 'forms' | 'lemmas', keepCase: boolean): number[] {
    return this.once(`${column} ${keepCase}`, this.annotation[column], (word) =>
      this.vocabulary.word(word, keepCase),
    );
  }

  labels(column: TagColumn | 'relations' | 'chunks', as: 'types' | 'items'): number[] {
    const numbering = this.vocabulary[as];
    return this.once(`${column} ${as}`, this.annotation[column], (label) =>
      numbering.idOf(column === 'relations' ? withoutSubtype(label) : label),
    );
  }

  /** Null where there is none, or it says nothing, as for a text of punctuation alone. */
  get drs(): Drs | null {
    if (this.structure === undefined) {
      const drs = buildDrs(this.annotation, this.language);
      this.structure = drs && hasConditions(drs.root) ? drs : null;
    }
    return this.structure;
  }

  private once(key: string, column: string[] = [], idOf: (cell: string) => number): number[] {
    let ids = this.columns.get(key);
    if (!ids) this.columns.set(key, (ids = column.map(idOf)));
    return ids;
  }
}

function hasConditions({ kind, children }: Drs['root']): boolean {
  return kind === 'smerge' ? children.some(hasConditions) : children.length > 0;
}

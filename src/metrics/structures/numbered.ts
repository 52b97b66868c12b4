// An annotation with its strings as numbers, which is what the kernels compare.
import { buildDrs } from '../../annotate/drs/build.ts';
import type { Drs } from '../../annotate/drs/drs.ts';
import { Numbering } from '../../base/memo.ts';
import type { Annotation } from '../../model/annotation.ts';
import { composed } from '../inspect.ts';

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
    // Cantor's pairing keeps the key small, and a map is far quicker with small integers.
    const sum = phrase + 1 + item;
    const key = (sum * (sum + 1)) / 2 + item;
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

type LabelColumn = TagColumn | 'relations' | 'chunks';

/** Each column is numbered once, when it is first asked for. An absent layer is an empty column. */
export class NumberedText {
  private readonly lowered = new Map<string, number[]>();
  private readonly cased = new Map<string, number[]>();
  private readonly asTypes = new Map<string, number[]>();
  private structure: Drs | null | undefined = undefined;

  constructor(
    readonly annotation: Annotation,
    readonly vocabulary: Vocabulary,
    private readonly language: string | undefined,
  ) {}

  words(column: 'forms' | 'lemmas', keepCase: boolean): number[] {
    const known = keepCase ? this.cased : this.lowered;
    let ids = known.get(column);
    if (ids) return ids;
    const words = (column === 'forms' ? this.annotation.forms : this.annotation.lemmas) ?? [];
    known.set(column, (ids = []));
    for (let i = 0; i < words.length; i++) ids.push(this.vocabulary.word(words[i], keepCase));
    return ids;
  }

  labels(column: LabelColumn, as: 'types' | 'items'): number[] {
    const known = as === 'types' ? this.asTypes : this.cased;
    let ids = known.get(column);
    if (ids) return ids;
    const numbering = as === 'types' ? this.vocabulary.types : this.vocabulary.items;
    const labels = this.annotation[column] ?? [];
    known.set(column, (ids = []));
    for (let i = 0; i < labels.length; i++) {
      ids.push(numbering.idOf(column === 'relations' ? withoutSubtype(labels[i]) : labels[i]));
    }
    return ids;
  }

  /** Null where there is none, or it says nothing, as for a text of punctuation alone. */
  get drs(): Drs | null {
    if (this.structure === undefined) {
      const drs = buildDrs(this.annotation, this.language);
      this.structure = drs && hasConditions(drs.root) ? drs : null;
    }
    return this.structure;
  }
}

function hasConditions({ kind, children }: Drs['root']): boolean {
  return kind === 'smerge' ? children.some(hasConditions) : children.length > 0;
}

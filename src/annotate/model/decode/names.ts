import type { Span } from '../../../model/annotation.ts';

/** Finds names under tags "O", "B-", "I-", "E-" and "S-" (beginning, inside, end, single). */
export class NameDecoder {
  readonly #tags: string[];
  /** For each tag, those that may come before it in a well-formed sequence. */
  readonly #before: number[][];
  readonly #closed: number[];

  constructor(tags: string[]) {
    this.#tags = tags;
    this.#closed = tags.flatMap((tag, id) => (/^[BI]/.test(tag) ? [] : [id]));
    this.#before = tags.map((tag) =>
      /^[IE]/.test(tag)
        ? ['B', 'I'].map((kind) => tags.indexOf(kind + tag.slice(1)))
        : this.#closed,
    );
  }

  /** The best names, by Viterbi. `scores` is [word][tag]. */
  bestNames(scores: Float32Array[]): Span[] {
    const tags = this.#tags;
    const count = tags.length;
    const totals = new Float64Array((scores.length + 1) * count).fill(-Infinity, 0, count);
    totals[tags.indexOf('O')] = 0;
    for (let word = 0; word < scores.length; word++) {
      const row = word * count;
      for (let tag = 0; tag < count; tag++) {
        totals[row + count + tag] =
          totals[row + bestOf(this.#before[tag], totals, row)] + scores[word][tag];
      }
    }

    const names: Span[] = [];
    let allowed = this.#closed;
    for (let word = scores.length - 1; word >= 0; word--) {
      const tag = bestOf(allowed, totals, (word + 1) * count);
      allowed = this.#before[tag];
      if (tags[tag] === 'O') continue;
      if (this.#closed.includes(tag))
        names.unshift({ start: word, end: word + 1, label: tags[tag].slice(2) });
      names[0].start = word;
    }
    return names;
  }
}

function bestOf(tags: number[], totals: Float64Array, row: number): number {
  let top = tags[0];
  for (let index = 1; index < tags.length; index++) {
    if (totals[row + tags[index]] > totals[row + top]) top = tags[index];
  }
  return top;
}

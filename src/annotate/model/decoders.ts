// From scores in the machine's memory to well-formed trees and names.
import type { Span } from '../../model/annotation.ts';
import type { Machine } from './machine.ts';
import type { NumberedSpan } from './phrase-tree.ts';
import { MAX_SENTENCE_WORDS } from './sentence-ends.ts';

/** The probability above which a span is worth having in the tree. */
const PHRASE_THRESHOLD = 0.4;

export class Decoders {
  readonly #machine: Machine;
  readonly #results: number;
  readonly #scratch: number;
  readonly #tags: string[];
  readonly #closed: number;
  readonly #before: number;

  /** `tags` of names are "O", or start with "B-", "I-", "E-" or "S-" (beginning, inside, end, single). */
  constructor(machine: Machine, tags: string[]) {
    this.#machine = machine;
    this.#results = machine.allocateRows(MAX_SENTENCE_WORDS, 4);
    this.#scratch = machine.allocateRows(MAX_SENTENCE_WORDS, 4 * MAX_SENTENCE_WORDS);
    this.#tags = tags;
    const setOf = (members: RegExp): number =>
      tags.reduce((set, tag, id) => (members.test(tag) ? set | (1 << id) : set), 0);
    this.#closed = setOf(/^[OES]/);
    this.#before = machine.store(
      Uint32Array.from(tags, (tag) =>
        /^[IE]/.test(tag) ? setOf(new RegExp(`^[BI]${tag.slice(1)}$`)) : this.#closed,
      ),
    );
  }

  /** Each word's head, from scores of [word][head]. The root is its own head. */
  heads(scores: number, length: number): Uint32Array {
    const { kernels, integers } = this.#machine;
    kernels.bestTree(this.#results, scores, length, this.#scratch);
    return integers.slice(this.#results / 4, this.#results / 4 + length);
  }

  /** Spans that do not cross, in preorder and without labels, from logits of [first][last]. */
  brackets(logits: number, length: number): NumberedSpan[] {
    const { kernels, integers } = this.#machine;
    const results = this.#results;
    const count = kernels.bestBrackets(results, logits, length, PHRASE_THRESHOLD, this.#scratch);
    const spans: NumberedSpan[] = [];
    for (let at = results / 4; spans.length < count; at += 2)
      spans.push({ start: integers[at], end: integers[at + 1], label: 0 });
    return spans;
  }

  /** `rows` lists each word's offset from `scores`, where its tags' scores are. */
  names(rows: number, length: number, scores: number): Span[] {
    const { kernels, integers } = this.#machine;
    const tags = this.#tags;
    kernels.bestTags(
      this.#results,
      rows,
      length,
      scores,
      tags.length,
      this.#before,
      this.#closed,
      this.#scratch,
    );
    const names: Span[] = [];
    for (let word = 0, start = 0; word < length; word++) {
      const id = integers[this.#results / 4 + word];
      if (((this.#closed >> id) & 1) === 0) continue;
      if (tags[id] !== 'O') names.push({ start, end: word + 1, label: tags[id].slice(2) });
      start = word + 1;
    }
    return names;
  }
}

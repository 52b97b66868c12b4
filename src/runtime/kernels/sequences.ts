import { builtin } from '../../base/platform.ts';
import type { Heap } from './heap.ts';
import { SCHEME_NAMES, edgesOf, type SchemeName } from './schemes.ts';

/** Lists of integers, end to end, in a form that can be sent between threads. */
export interface PackedLists {
  /** Where each list starts in `items`, and then where the last one ends. */
  starts: Int32Array;
  items: Int32Array;
  /** Every item is below this. */
  alphabet: number;
}

export function packLists(lists: readonly ArrayLike<number>[], alphabet: number): PackedLists {
  const starts = new Int32Array(lists.length + 1);
  lists.forEach((list, i) => (starts[i + 1] = starts[i] + list.length));
  const items = new Int32Array(starts[lists.length]);
  lists.forEach((list, i) => items.set(list, starts[i]));
  return { starts, items, alphabet };
}

/** A write for each text, or one for all of them, takes several times as long. */
const UNITS_A_WRITE = 8000;

/** As UTF-16, end to end. */
function writeUnits(texts: readonly string[], { buffer, byteOffset, length }: Uint8Array): void {
  let at = 0;
  if (builtin) {
    const bytes = builtin('node:buffer').Buffer.from(buffer, byteOffset, length);
    for (let next = 0; next < texts.length;) {
      let run = '';
      while (next < texts.length && run.length < UNITS_A_WRITE) run += texts[next++];
      at += bytes.write(run, at, 'utf16le');
    }
    return;
  }
  const units = new Uint16Array(buffer, byteOffset, length / 2);
  for (const text of texts) for (let i = 0; i < text.length; i++) units[at++] = text.charCodeAt(i);
}

/** Texts in the kernels' memory, as code points or as token ids. */
export class Sequences {
  readonly count: number;
  readonly alphabet: number;
  readonly starts: Int32Array;
  private readonly itemsAddress: number;

  private constructor(
    readonly heap: Heap,
    readonly address: number,
    /** Where `intern` left the tokens' spellings, or the spellings themselves. */
    private readonly spellings: number | string[] = 0,
  ) {
    const [count, alphabet, starts, items] = heap.integers(address, 4);
    this.count = count;
    this.alphabet = alphabet;
    this.starts = heap.integers(starts, count + 1).slice();
    this.itemsAddress = items;
  }

  static ofTexts(heap: Heap, texts: readonly string[]): Sequences {
    const lengths = new Int32Array(texts.length);
    let total = 0;
    for (let i = 0; i < texts.length; i++) total += lengths[i] = texts[i].length;
    const bytes = heap.kernels.allocate(2 * total);
    writeUnits(texts, heap.bytes(bytes, 2 * total));
    return new Sequences(heap, heap.kernels.decodeTexts(bytes, heap.put(lengths), texts.length));
  }

  static ofLists(
    heap: Heap,
    { starts, items, alphabet }: PackedLists,
    spellings?: string[],
  ): Sequences {
    const address = heap.kernels.createSequences(starts.length - 1, items.length, alphabet);
    const [, , startsAddress, itemsAddress] = heap.integers(address, 4);
    heap.integers(startsAddress, starts.length).set(starts);
    heap.integers(itemsAddress, items.length).set(items);
    return new Sequences(heap, address, spellings);
  }

  length(text: number): number {
    return this.starts[text + 1] - this.starts[text];
  }

  /** A view of every item, which lasts until the next call into the kernels. */
  items(): Int32Array {
    return this.heap.integers(this.itemsAddress, this.starts[this.count]);
  }

  /** The texts that may need more cleaning than lowering. */
  unusual(): number[] {
    const address = this.heap.kernels.unusualTexts(this.address);
    const [count] = this.heap.integers(address, 1);
    return [...this.heap.integers(address + 4, count)];
  }

  /** With some texts replaced, in the order of their places, and the others' Latin-1 lowered if asked. */
  replaced(replacements: ReadonlyMap<number, string>, lower: boolean): Sequences {
    if (replacements.size === 0 && !lower) return this;
    const { heap, address } = this;
    const places = heap.put(Int32Array.from(replacements.keys()));
    const texts = Sequences.ofTexts(heap, [...replacements.values()]).address;
    return new Sequences(heap, heap.kernels.replaceTexts(address, places, texts, Number(lower)));
  }

  /** Puts spaces between tokens, in the first `affected` texts of every `stride`. */
  separate(scheme: SchemeName, stride = 1, affected = stride): Sequences {
    const { heap, address } = this;
    const id = SCHEME_NAMES.indexOf(scheme);
    const spaced = heap.kernels.separateTokens(address, id, edgesOf(scheme), stride, affected);
    return new Sequences(heap, spaced);
  }

  /** Splits at spaces, and numbers the distinct tokens. */
  intern(): Sequences {
    const { heap } = this;
    return new Sequences(
      heap,
      heap.kernels.internTokens(this.address),
      heap.kernels.lastSpellings(),
    );
  }

  /** The token behind each id, after `intern` or where they were given. */
  vocabulary(): string[] {
    if (typeof this.spellings !== 'number') return this.spellings;
    const spellings = this.heap.integers(this.spellings, 2 * this.alphabet);
    const memory = new Int32Array(spellings.buffer);
    return Array.from({ length: this.alphabet }, (_, id) => {
      const start = spellings[2 * id] >>> 2;
      let word = '';
      for (let i = 0; i < spellings[2 * id + 1]; i++)
        word += String.fromCodePoint(memory[start + i]);
      return word;
    });
  }

  /** The same sequences, with each id replaced. */
  renamed(newIds: ArrayLike<number>, alphabet: number): Sequences {
    const items = this.items().map((id) => newIds[id]);
    return Sequences.ofLists(this.heap, { starts: this.starts, items, alphabet });
  }
}

import { Slice, allocate, uninitialised } from './memory';

/** Many sequences of integers, end to end: texts as code points, or as token ids. */
@unmanaged
export class Sequences {
  count: i32;
  /** Every item is below this. */
  alphabet: i32;
  /** Where each sequence starts in `items`, and then where the last one ends. */
  starts: Slice<i32>;
  items: Slice<i32>;

  @inline
  at(index: i32): Slice<i32> {
    return this.items.from(this.starts[index]);
  }

  @inline
  length(index: i32): i32 {
    return this.starts[index + 1] - this.starts[index];
  }

  @inline
  total(): i32 {
    return this.starts[this.count];
  }

  same(first: i32, second: i32): bool {
    const length = this.length(first);
    return length === this.length(second) && equal(this.at(first), this.at(second), length);
  }
}

export function createSequences(count: i32, capacity: i32, alphabet: i32): Sequences {
  const sequences = changetype<Sequences>(allocate(<u32>offsetof<Sequences>()));
  sequences.count = count;
  sequences.alphabet = alphabet;
  sequences.starts = uninitialised<i32>(count + 1);
  sequences.starts[0] = 0;
  sequences.items = uninitialised<i32>(capacity);
  return sequences;
}

export function equal(first: Slice<i32>, second: Slice<i32>, length: i32): bool {
  for (let i = 0; i < length; i++) if (first[i] !== second[i]) return false;
  return true;
}

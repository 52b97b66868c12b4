import type { PackedLists } from '../../runtime/kernels/sequences.ts';

/** Lists of integers, written one after another into a single array. */
export class ListWriter {
  private items = new Int32Array(1 << 14);
  private readonly starts = [0];
  private size = 0;

  /** How many pairs the open list has. */
  get pairs(): number {
    return (this.size - this.starts[this.starts.length - 1]) >> 1;
  }

  push(item: number): void {
    if (this.size === this.items.length) this.grow(1);
    this.items[this.size++] = item;
  }

  pair(first: number, second: number): void {
    if (this.size + 2 > this.items.length) this.grow(2);
    this.items[this.size++] = first;
    this.items[this.size++] = second;
  }

  /** Adds the items of an earlier list. */
  repeat(list: number): void {
    const length = this.starts[list + 1] - this.starts[list];
    if (this.size + length > this.items.length) this.grow(length);
    this.items.copyWithin(this.size, this.starts[list], this.starts[list + 1]);
    this.size += length;
  }

  endList(): void {
    this.starts.push(this.size);
  }

  /** Gives the lists and starts afresh. They last until something more is written. */
  take(alphabet: number): PackedLists {
    const lists = {
      starts: Int32Array.from(this.starts),
      items: this.items.subarray(0, this.size),
      alphabet,
    };
    this.starts.length = 1;
    this.size = 0;
    return lists;
  }

  private grow(needed: number): void {
    const larger = new Int32Array(2 * (this.size + needed));
    larger.set(this.items);
    this.items = larger;
  }
}

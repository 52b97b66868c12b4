import { Slice, allocate, tableSize, uninitialised, unset } from './memory';

/** Numbers n-grams exactly: an n-gram is the id of its prefix (-1 for none) and its last item. */
@unmanaged
export class NgramTable {
  size: i32;
  private mask: i32;
  private shift: i32;
  private slots: Slice<i32>;
  private keys: Slice<u64>;

  static create(capacity: i32): NgramTable {
    const table = changetype<NgramTable>(allocate(<u32>offsetof<NgramTable>()));
    // Sparse while that is cheap, since most lookups that miss then end at the first slot.
    const slots = tableSize(capacity < 4096 ? capacity * 2 : capacity);
    table.size = 0;
    table.mask = slots - 1;
    table.shift = 64 - ctz(slots);
    table.slots = unset(slots);
    table.keys = uninitialised<u64>(capacity);
    return table;
  }

  /** The n-gram's id, or -1. */
  @inline
  find(prefix: i32, item: i32): i32 {
    return this.slots[this.slotOf(((<u64>prefix) << 32) | (<u64>item))];
  }

  @inline
  add(prefix: i32, item: i32): i32 {
    const key = ((<u64>prefix) << 32) | (<u64>item);
    const slot = this.slotOf(key);
    let id = this.slots[slot];
    if (id < 0) {
      id = this.size++;
      this.slots[slot] = id;
      this.keys[id] = key;
    }
    return id;
  }

  @inline
  private slotOf(key: u64): i32 {
    let slot = <i32>((key * 0x9e3779b97f4a7c15) >> this.shift);
    let id = this.slots[slot];
    while (id >= 0 && this.keys[id] !== key) {
      slot = (slot + 1) & this.mask;
      id = this.slots[slot];
    }
    return slot;
  }
}

// One growing arena. Callers take a mark, allocate, and release back to the mark.
import { outOfMemory } from './host';

/** A typed pointer without a length or bounds checks. */
@unmanaged
export class Slice<T> {
  @inline
  @operator('[]')
  get(index: i32): T {
    return load<T>(changetype<usize>(this) + ((<usize>index) << alignof<T>()));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: T): void {
    store<T>(changetype<usize>(this) + ((<usize>index) << alignof<T>()), value);
  }

  @inline
  address(index: i32): usize {
    return changetype<usize>(this) + ((<usize>index) << alignof<T>());
  }

  @inline
  from(index: i32): Slice<T> {
    return changetype<Slice<T>>(this.address(index));
  }

  @inline
  copy(source: Slice<T>, count: i32): void {
    memory.copy(this.address(0), source.address(0), (<usize>count) << alignof<T>());
  }

  @inline
  fillBytes(byte: u8, count: i32): void {
    memory.fill(this.address(0), byte, (<usize>count) << alignof<T>());
  }
}

const PAGE: u64 = 65536;
const ADDRESS_SPACE: u64 = 65535 * PAGE;

let top: usize = (__heap_base + 15) & ~15;

function reserve(bytes: u64): usize {
  const start = top;
  const end = (<u64>start + bytes + 15) & ~15;
  const size = <u64>memory.size() * PAGE;
  if (end > size) {
    // Growing is slow, so take a quarter more than is needed.
    const wanted = min(end + (end >> 2), ADDRESS_SPACE);
    if (end > ADDRESS_SPACE || memory.grow(<i32>((wanted - size + PAGE - 1) / PAGE)) < 0) {
      outOfMemory();
    }
  }
  top = <usize>end;
  return start;
}

export function allocate(bytes: u32): usize {
  return reserve(bytes);
}

export function mark(): usize {
  return top;
}

export function release(position: usize): void {
  top = position;
}

export function uninitialised<T>(count: i64): Slice<T> {
  return changetype<Slice<T>>(reserve((<u64>count) << alignof<T>()));
}

export function zeroed<T>(count: i64): Slice<T> {
  const slice = uninitialised<T>(count);
  slice.fillBytes(0, <i32>count);
  return slice;
}

/** Integers that all start at -1, which stands for "none". */
export function unset(count: i32): Slice<i32> {
  const slice = uninitialised<i32>(count);
  slice.fillBytes(0xff, count);
  return slice;
}

/** The smallest power of two that keeps a hash table of so many entries at most half full. */
export function tableSize(entries: i32): i32 {
  return 1 << (32 - clz<i32>(max(entries, 4) * 2 - 1));
}

// Copies ASCII that a tokenising scheme leaves alone, sixteen characters at a time.
import { Slice } from './memory';

export const RUN = 16;
const BLANK = 32;

/** For each way of dropping some of four points, the bytes that close the gaps. */
const closings = changetype<Slice<u8>>(memory.data(16 * 16, 16));

export function layOutClosings(): void {
  for (let dropped = 0; dropped < 16; dropped++) {
    for (let byte = 0, kept = 0; byte < 16; byte++) {
      if (!(dropped & (1 << (byte >> 2)))) closings[16 * dropped + kept++] = <u8>byte;
    }
  }
}

/** The next sixteen points as bytes, with 255 for those that do not fit. */
export function bytesAt(points: Slice<i32>): v128 {
  const at = points.address(0);
  return i8x16.narrow_i16x8_u(
    i16x8.narrow_i32x4_s(v128.load(at), v128.load(at, 16)),
    i16x8.narrow_i32x4_s(v128.load(at, 32), v128.load(at, 48)),
  );
}

/** How many of the bytes are in a set before one is not. The set has a bit for each ASCII code. */
export function plainCount(bytes: v128, set: v128): i32 {
  const nibble = i8x16.splat(15);
  const row = i8x16.swizzle(set, v128.and(bytes, nibble));
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  const bit = i8x16.swizzle(bits, v128.and(i16x8.shr_u(bytes, 4), nibble));
  return ctz(i8x16.bitmask(i8x16.eq(v128.and(row, bit), i8x16.splat(0))) | (1 << RUN));
}

export function addToSet(set: Slice<u8>, code: i32): void {
  const bit = 1 << (code >> 4);
  set[code & 15] |= <u8>bit;
}

export function copyRun(points: Slice<i32>, out: Slice<i32>): void {
  const from = points.address(0);
  const to = out.address(0);
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  v128.store(to, v128.load(from, 32), 32);
  v128.store(to, v128.load(from, 48), 48);
}

function copyFour(points: Slice<i32>, at: i32, blanks: i32, out: Slice<i32>): void {
  const closing = v128.load(closings.address(16 * ((blanks >> at) & 15)));
  const place = at - popcnt(blanks & ((1 << at) - 1));
  v128.store(out.address(place), i8x16.swizzle(v128.load(points.address(at)), closing));
}

/** Copies a whole run, and gives how many of its first `count` points are not blanks. */
export function copyRunWithoutBlanks(
  points: Slice<i32>,
  bytes: v128,
  count: i32,
  out: Slice<i32>,
): i32 {
  const blanks = i8x16.bitmask(i8x16.eq(bytes, i8x16.splat(<i8>BLANK)));
  inline.always(copyFour(points, 0, blanks, out));
  inline.always(copyFour(points, 4, blanks, out));
  inline.always(copyFour(points, 8, blanks, out));
  inline.always(copyFour(points, 12, blanks, out));
  return count - popcnt(blanks & ((1 << count) - 1));
}

// Operations on single rows of floats. Widths are multiples of 8.
import { laneSum } from '../matrix/lanes';

/** target += scale × source */
export function addInt8Row(target: usize, source: usize, width: i32, scale: f32): void {
  const factor = f32x4.splat(scale);
  for (const end = source + width; source < end; source += 4, target += 16) {
    const values = i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(v128.load32_zero(source)));
    const scaled = f32x4.mul(f32x4.convert_i32x4_s(values), factor);
    v128.store(target, f32x4.add(v128.load(target), scaled));
  }
}

/** target = max(0, the sum of the rows whose `count` addresses are listed at `addresses`) */
export function sumAndRectify(target: usize, addresses: usize, count: i32, width: i32): void {
  const zero = f32x4.splat(0);
  for (let at: usize = 0; at < <usize>width * 4; at += 32) {
    let low = zero;
    let high = zero;
    for (let term = 0; term < count; term++) {
      const source = load<usize>(addresses + term * 4) + at;
      low = f32x4.add(low, v128.load(source));
      high = f32x4.add(high, v128.load(source, 16));
    }
    v128.store(target + at, f32x4.pmax(low, zero));
    v128.store(target + at, f32x4.pmax(high, zero), 16);
  }
}

export function dot(a: usize, b: usize, width: i32): f32 {
  let sums = f32x4.splat(0);
  for (const end = a + width * 4; a < end; a += 16, b += 16) {
    sums = f32x4.add(sums, f32x4.mul(v128.load(a), v128.load(b)));
  }
  return laneSum(sums);
}

/**
 * Scores pairs of words as f64, [from][to]: scale × query · max(0, key) + the bias of their
 * distance. `rows` lists each word's offset from `queries` and `keys`, and `bias` is at distance 0.
 */
export function scorePairs(
  target: usize,
  rows: usize,
  length: i32,
  queries: usize,
  keys: usize,
  width: i32,
  scale: f64,
  bias: usize,
  maxDistance: i32,
  forwardOnly: bool,
): void {
  const zero = f32x4.splat(0);
  for (let to = 0; to < length; to++) {
    const key = keys + load<u32>(rows + to * 4);
    const end = forwardOnly ? to + 1 : length;
    // Two queries at a time share the key. An odd one out is scored twice.
    for (let from = 0; from < end; from += 2) {
      const next = min(from + 1, end - 1);
      const first = queries + load<u32>(rows + from * 4);
      const second = queries + load<u32>(rows + next * 4);
      let firstSums = zero;
      let secondSums = zero;
      for (let at = 0; at < width * 4; at += 16) {
        const values = f32x4.pmax(v128.load(key + at), zero);
        firstSums = f32x4.add(firstSums, f32x4.mul(v128.load(first + at), values));
        secondSums = f32x4.add(secondSums, f32x4.mul(v128.load(second + at), values));
      }
      store<f64>(
        target + (from * length + to) * 8,
        laneSum(firstSums) * scale + biasAt(bias, to - from, maxDistance),
      );
      store<f64>(
        target + (next * length + to) * 8,
        laneSum(secondSums) * scale + biasAt(bias, to - next, maxDistance),
      );
    }
  }
}

function biasAt(bias: usize, distance: i32, maxDistance: i32): f64 {
  return load<f32>(bias + max(-maxDistance, min(maxDistance, distance)) * 4);
}

/** The index of the highest of `count` floats, the first of equals. */
export function highest(values: usize, count: i32): i32 {
  let chosen = 0;
  let top = load<f32>(values);
  for (let index = 1; index < count; index++) {
    const value = load<f32>(values + index * 4);
    if (value > top) {
      top = value;
      chosen = index;
    }
  }
  return chosen;
}

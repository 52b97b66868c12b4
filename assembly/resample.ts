// Sums of statistics over resamples: the product of a matrix of weights and a matrix of digits.
import { drawWeights } from './draws';
import { Slice, zeroed } from './memory';

/** Resamples that are drawn together, and so share one reading of the digits. */
const BLOCK = 64;
/** Segments that are multiplied together: they fit the cache, and their sums fit 32 bits. */
const TILE = 1024;

function addLanes(sums: Slice<f64>, first: v128, second: v128): void {
  const halves = i32x4.add(
    i32x4.shuffle(first, second, 0, 4, 1, 5),
    i32x4.shuffle(first, second, 2, 6, 3, 7),
  );
  const totals = i32x4.add(halves, i32x4.shuffle(halves, halves, 2, 3, 0, 1));
  const at = sums.address(0);
  v128.store(at, f64x2.add(v128.load(at), f64x2.convert_low_i32x4_s(totals)));
}

/** Four rows of weights against two rows of digits, which is as many as stay in registers. */
function multiplyTile(
  weights: Slice<i16>,
  digits: Slice<i16>,
  length: i32,
  stride: i32,
  sums: Slice<f64>,
  rows: i32,
): void {
  const step = (<usize>stride) << 1;
  let a0 = i32x4.splat(0);
  let a1 = a0;
  let a2 = a0;
  let a3 = a0;
  let b0 = a0;
  let b1 = a0;
  let b2 = a0;
  let b3 = a0;
  const end = digits.address(length);
  for (let d = digits.address(0), w = weights.address(0); d < end; d += 16, w += 16) {
    const a = v128.load(d);
    const b = v128.load(d + step);
    let weight = v128.load(w);
    a0 = i32x4.add(a0, i32x4.dot_i16x8_s(weight, a));
    b0 = i32x4.add(b0, i32x4.dot_i16x8_s(weight, b));
    weight = v128.load(w + step);
    a1 = i32x4.add(a1, i32x4.dot_i16x8_s(weight, a));
    b1 = i32x4.add(b1, i32x4.dot_i16x8_s(weight, b));
    weight = v128.load(w + 2 * step);
    a2 = i32x4.add(a2, i32x4.dot_i16x8_s(weight, a));
    b2 = i32x4.add(b2, i32x4.dot_i16x8_s(weight, b));
    weight = v128.load(w + 3 * step);
    a3 = i32x4.add(a3, i32x4.dot_i16x8_s(weight, a));
    b3 = i32x4.add(b3, i32x4.dot_i16x8_s(weight, b));
  }
  inline.always(addLanes(sums, a0, b0));
  inline.always(addLanes(sums.from(rows), a1, b1));
  inline.always(addLanes(sums.from(2 * rows), a2, b2));
  inline.always(addLanes(sums.from(3 * rows), a3, b3));
}

/**
 * For each resample, the weighted sum of each row of digits. There is an even number of rows, each
 * padded to a multiple of 8 segments.
 */
export function resampledSums(
  digits: Slice<i16>,
  rows: i32,
  segments: i32,
  scheme: i32,
  seed: u32,
  first: i32,
  count: i32,
): Slice<f64> {
  const stride = (segments + 7) & ~7;
  const sums = zeroed<f64>(<i64>((count + 3) & ~3) * rows);
  const weights = zeroed<i16>(<i64>BLOCK * stride);
  for (let start = 0; start < count; start += BLOCK) {
    const size = min(BLOCK, count - start);
    for (let i = 0; i < size; i++) {
      drawWeights(weights.from(i * stride), segments, scheme, seed, first + start + i);
    }
    for (let tile = 0; tile < stride; tile += TILE) {
      for (let row = 0; row < rows; row += 2) {
        for (let i = 0; i < size; i += 4) {
          multiplyTile(
            weights.from(i * stride + tile),
            digits.from(row * stride + tile),
            min(TILE, stride - tile),
            stride,
            sums.from((start + i) * rows + row),
            rows,
          );
        }
      }
    }
  }
  return sums;
}

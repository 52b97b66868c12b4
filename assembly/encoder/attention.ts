import { highestLane, laneSum, roundLanes } from '../matrix/lanes';
import { crossFourRows, floatTile, padded, transposeToPanels } from './float-product';

/**
 * Self-attention within one text. A row of `source` is a piece's queries, keys and values, each
 * `width` floats. Up to three rows after the text's are overwritten in `target`. `scratch` holds
 * `padded(length)` × (a head's width + 4) floats.
 */
export function attend(
  target: usize,
  source: usize,
  length: i32,
  width: i32,
  heads: i32,
  scratch: usize,
): void {
  const size = width / heads;
  const stride = width * 12;
  const weights = scratch + padded(length) * size * 4;
  const weightStride = padded(length) * 4;
  const sharpness = <f32>(Math.LOG2E / sqrt<f64>(size));
  for (let head = 0; head < heads; head++, source += size * 4, target += size * 4) {
    transposeToPanels(scratch, source + width * 4, stride, length, size);
    for (let row = 0; row < length; row += 4) {
      crossFourRows(weights, source + row * stride, stride, scratch, length, size);
      for (let query = 0; query < 4; query++)
        softmax(weights + query * weightStride, length, sharpness);
      for (let at = 0; at < size * 4; at += 32) {
        const values = source + width * 8 + at;
        floatTile(
          target + row * width * 4 + at,
          width * 4,
          weights,
          weightStride,
          values,
          stride,
          length,
        );
      }
    }
  }
}

/** Makes a row proportional to 2^(sharpness × value), with a sum of 1. */
function softmax(row: usize, length: i32, sharpness: f32): void {
  const end = row + ((length + 3) & ~3) * 4;
  for (let at = row + length * 4; at < end; at += 4) store<f32>(at, -1e30);
  let peaks = v128.load(row);
  for (let at = row + 16; at < end; at += 16) peaks = f32x4.pmax(peaks, v128.load(at));
  peaks = f32x4.splat(highestLane(peaks));
  const factor = f32x4.splat(sharpness);
  let sums = f32x4.splat(0);
  for (let at = row; at < end; at += 16) {
    const powers = inline.always(exp2(f32x4.mul(f32x4.sub(v128.load(at), peaks), factor)));
    v128.store(at, powers);
    sums = f32x4.add(sums, powers);
  }
  const share = f32x4.splat(1 / laneSum(sums));
  for (let at = row; at < end; at += 16) v128.store(at, f32x4.mul(v128.load(at), share));
}

// The floor keeps products clear of subnormal numbers, which are slow. Then Taylor's series of 2^x.
const EXP2 = memory.data<f32>([-60, 1, 0.69314718, 0.24022651, 0.05550411, 0.00961813, 0.00133336]);

/** 2^x for x ≤ 0, within 4 parts in a million. */
function exp2(value: v128): v128 {
  const x = f32x4.pmax(value, v128.load32_splat(EXP2));
  const whole = inline.always(roundLanes(x));
  const rest = f32x4.sub(x, f32x4.convert_i32x4_s(whole));
  let power = f32x4.add(f32x4.mul(v128.load32_splat(EXP2, 24), rest), v128.load32_splat(EXP2, 20));
  power = f32x4.add(f32x4.mul(power, rest), v128.load32_splat(EXP2, 16));
  power = f32x4.add(f32x4.mul(power, rest), v128.load32_splat(EXP2, 12));
  power = f32x4.add(f32x4.mul(power, rest), v128.load32_splat(EXP2, 8));
  power = f32x4.add(f32x4.mul(power, rest), v128.load32_splat(EXP2, 4));
  return i32x4.add(power, i32x4.shl(whole, 23));
}

// Matrix products in integers, for the annotators and the encoder. Each row has a scale of its own
// and the sums are exact, so a row's result does not depend on the rows beside it.
import { highestLane, laneSum, roundLanes } from './lanes';
import { LARGEST_VALUE, sumProducts } from './strassen';
import { MOST_COLUMNS } from './tiles';

const ROW_BLOCK = 512;
/** A sum is at most the product of two Euclidean lengths. This leaves room for rounding. */
const LARGEST_SUM: f32 = 2.1e9;

/**
 * Widens an int8 matrix, one row for each output, into panels of 8 outputs. A panel holds two
 * inputs of each output in turn, which is what `dot_i16x8_s` pairs up.
 */
export function packWeights(target: usize, source: usize, outputs: i32, inputs: i32): void {
  for (let output = 0; output < outputs; output++) {
    let at = target + (output >> 3) * inputs * 16 + (output & 7) * 4;
    for (const end = source + inputs; source < end; source += 8, at += 128) {
      inline.always(scatterPairs(at, 32, v128.load8x8_s(source)));
    }
  }
}

/** Packs floats likewise, with a scale for each output, as precisely as int16 sums allow. */
export function packFloatWeights(
  target: usize,
  scales: usize,
  source: usize,
  outputs: i32,
  inputs: i32,
): void {
  for (let output = 0; output < outputs; output++, source += inputs * 4) {
    const at = target + (output >> 3) * inputs * 16 + (output & 7) * 4;
    store<f32>(scales + output * 4, quantize(at, 32, source, inputs, sqrt(LARGEST_SUM)));
  }
}

/**
 * Turns rows of floats, a multiple of 8 wide, into int16 and one scale for each row. Four rows are
 * interleaved, two values at a time, so that the product reads them through one pointer. No row of
 * the weights that they will meet may be longer than `weightLength`.
 */
export function quantizeRows(
  target: usize,
  scales: usize,
  source: usize,
  rows: i32,
  width: i32,
  weightLength: f32,
): void {
  for (let row = 0; row < rows; row++, source += width * 4) {
    const at = target + (row & ~3) * width * 2 + (row & 3) * 4;
    store<f32>(scales + row * 4, quantize(at, 16, source, width, LARGEST_SUM / weightLength));
  }
}

/** Scales a row up until it reaches `LARGEST_VALUE` or is `longest` long, and gives the way back. */
function quantize(target: usize, stride: usize, source: usize, width: i32, longest: f32): f32 {
  const end = source + width * 4;
  let peaks = f32x4.splat(1e-12);
  let squares = f32x4.splat(0);
  for (let at = source; at < end; at += 32) {
    const low = v128.load(at);
    const high = v128.load(at, 16);
    peaks = f32x4.pmax(peaks, f32x4.pmax(f32x4.abs(low), f32x4.abs(high)));
    squares = f32x4.add(squares, f32x4.add(f32x4.mul(low, low), f32x4.mul(high, high)));
  }
  const peak = max(highestLane(peaks), sqrt(laneSum(squares)) * (LARGEST_VALUE / longest));
  const factor = f32x4.splat(LARGEST_VALUE / peak);
  for (; source < end; source += 32, target += stride * 4) {
    const low = inline.always(roundLanes(f32x4.mul(v128.load(source), factor)));
    const high = inline.always(roundLanes(f32x4.mul(v128.load(source, 16), factor)));
    inline.always(scatterPairs(target, stride, i16x8.narrow_i32x4_s(low, high)));
  }
  return peak / LARGEST_VALUE;
}

function scatterPairs(target: usize, stride: usize, pairs: v128): void {
  v128.store32_lane(target, pairs, 0);
  v128.store32_lane(target + stride, pairs, 1);
  v128.store32_lane(target + stride * 2, pairs, 2);
  v128.store32_lane(target + stride * 3, pairs, 3);
}

/**
 * target = rows × weights + bias. Rows are done in fours, so the buffers need room for up to three
 * more. `inputs` and `outputs` are multiples of 8. `scratch` holds `scratchSize(inputs)` bytes.
 */
export function multiply(
  target: usize,
  source: usize,
  sourceScales: usize,
  rows: i32,
  weights: usize,
  weightScales: usize,
  bias: usize,
  inputs: i32,
  outputs: i32,
  scratch: usize,
): void {
  const stride = outputs * 4;
  for (let row = 0; row < rows; row += ROW_BLOCK) {
    const height = min(ROW_BLOCK, rows - row);
    for (let output = 0; output < outputs; output += MOST_COLUMNS) {
      const width = min(MOST_COLUMNS, outputs - output);
      const sums = target + row * stride + output * 4;
      const left = source + row * inputs * 2;
      const right = weights + output * inputs * 2;
      sumProducts(sums, stride, left, right, height, width, inputs, scratch);
      for (let line = 0; line < height; line++) {
        const scale = load<f32>(sourceScales + (row + line) * 4);
        inline.always(
          toFloats(
            sums + line * stride,
            width,
            scale,
            weightScales + output * 4,
            bias + output * 4,
          ),
        );
      }
    }
  }
}

export function scratchSize(inputs: i32): i32 {
  return ((ROW_BLOCK + MOST_COLUMNS) * inputs) / 2;
}

function toFloats(sums: usize, count: i32, rowScale: f32, scales: usize, bias: usize): void {
  const scale = f32x4.splat(rowScale);
  for (let at: usize = 0; at < <usize>count * 4; at += 16) {
    const values = f32x4.convert_i32x4_s(v128.load(sums + at));
    const scaled = f32x4.mul(values, f32x4.mul(scale, v128.load(scales + at)));
    v128.store(sums + at, f32x4.add(scaled, v128.load(bias + at)));
  }
}

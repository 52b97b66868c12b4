// Matrix products of int16 activations and int8 weights. Each row has a scale of its own and the
// sums are exact integers, so a row's result does not depend on the rows beside it.

const ROW_BLOCK = 32;

/**
 * Widens an int8 matrix, one row for each output, into panels of 8 outputs. A panel holds two
 * inputs of each output in turn, which is what `dot_i16x8_s` pairs up.
 */
export function packWeights(target: usize, source: usize, outputs: i32, inputs: i32): void {
  for (let output = 0; output < outputs; output++) {
    const panel = target + (output >> 3) * inputs * 16 + (output & 7) * 4;
    for (let input = 0; input < inputs; input++) {
      const weight = load<i8>(source + output * inputs + input);
      store<i16>(panel + (input >> 1) * 32 + (input & 1) * 2, weight);
    }
  }
}

/**
 * Turns rows of floats, a multiple of 8 wide, into int16 and one scale for each row. Four rows are
 * interleaved, two values at a time, so that the product reads them through one pointer.
 */
export function quantizeRows(
  target: usize,
  scales: usize,
  source: usize,
  rows: i32,
  width: i32,
): void {
  for (let row = 0; row < rows; row++) {
    const end = source + width * 4;
    let peaks = f32x4.splat(1e-12);
    for (let at = source; at < end; at += 16) peaks = f32x4.pmax(peaks, f32x4.abs(v128.load(at)));
    const peak = max(
      max(f32x4.extract_lane(peaks, 0), f32x4.extract_lane(peaks, 1)),
      max(f32x4.extract_lane(peaks, 2), f32x4.extract_lane(peaks, 3)),
    );
    store<f32>(scales + row * 4, peak / 32767);
    const factor = f32x4.splat(32767 / peak);
    let at = target + (row & ~3) * width * 2 + (row & 3) * 4;
    for (; source < end; source += 32, at += 64) {
      const low = inline.always(round(f32x4.mul(v128.load(source), factor)));
      const high = inline.always(round(f32x4.mul(v128.load(source, 16), factor)));
      const pairs = i16x8.narrow_i32x4_s(low, high);
      v128.store32_lane(at, pairs, 0);
      v128.store32_lane(at, pairs, 1, 16);
      v128.store32_lane(at, pairs, 2, 32);
      v128.store32_lane(at, pairs, 3, 48);
    }
  }
}

/** Adding 1.5 × 2²³ leaves the nearest integer in the low bits, faster than a conversion. */
function round(values: v128): v128 {
  const magic = f32x4.splat(12582912);
  return i32x4.sub(f32x4.add(values, magic), magic);
}

/**
 * target = rows × weights + bias. Rows are done in fours, so the buffers need room for up to three
 * more. `inputs` and `outputs` are multiples of 8, and past 512 inputs a sum could overflow.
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
): void {
  // A block of rows stays in the first-level cache while the weights stream past it.
  for (let first = 0; first < rows; first += ROW_BLOCK) {
    const last = min(first + ROW_BLOCK, rows);
    for (let output = 0; output < outputs; output += 8) {
      for (let row = first; row < last; row += 4) {
        multiplyTile(
          target + (row * outputs + output) * 4,
          outputs * 4,
          source + row * inputs * 2,
          inputs,
          sourceScales + row * 4,
          weights + output * inputs * 2,
          weightScales + output * 4,
          bias + output * 4,
        );
      }
    }
  }
}

/** Four rows by eight outputs: the eight sums and their operands fill the vector registers. */
function multiplyTile(
  target: usize,
  targetStride: usize,
  source: usize,
  inputs: i32,
  sourceScales: usize,
  panel: usize,
  weightScales: usize,
  bias: usize,
): void {
  let low0 = i32x4.splat(0);
  let low1 = low0;
  let low2 = low0;
  let low3 = low0;
  let high0 = low0;
  let high1 = low0;
  let high2 = low0;
  let high3 = low0;
  const end = source + inputs * 8;
  do {
    const low = v128.load(panel);
    const high = v128.load(panel, 16);
    let pair = v128.load32_splat(source);
    low0 = i32x4.add(low0, i32x4.dot_i16x8_s(pair, low));
    high0 = i32x4.add(high0, i32x4.dot_i16x8_s(pair, high));
    pair = v128.load32_splat(source, 4);
    low1 = i32x4.add(low1, i32x4.dot_i16x8_s(pair, low));
    high1 = i32x4.add(high1, i32x4.dot_i16x8_s(pair, high));
    pair = v128.load32_splat(source, 8);
    low2 = i32x4.add(low2, i32x4.dot_i16x8_s(pair, low));
    high2 = i32x4.add(high2, i32x4.dot_i16x8_s(pair, high));
    pair = v128.load32_splat(source, 12);
    low3 = i32x4.add(low3, i32x4.dot_i16x8_s(pair, low));
    high3 = i32x4.add(high3, i32x4.dot_i16x8_s(pair, high));
    source += 16;
    panel += 32;
  } while (source < end);
  inline.always(finish(target, low0, high0, sourceScales, weightScales, bias));
  target += targetStride;
  inline.always(finish(target, low1, high1, sourceScales + 4, weightScales, bias));
  target += targetStride;
  inline.always(finish(target, low2, high2, sourceScales + 8, weightScales, bias));
  target += targetStride;
  inline.always(finish(target, low3, high3, sourceScales + 12, weightScales, bias));
}

function finish(
  target: usize,
  low: v128,
  high: v128,
  rowScale: usize,
  weightScales: usize,
  bias: usize,
): void {
  const scale = v128.load32_splat(rowScale);
  low = f32x4.mul(f32x4.convert_i32x4_s(low), f32x4.mul(scale, v128.load(weightScales)));
  high = f32x4.mul(f32x4.convert_i32x4_s(high), f32x4.mul(scale, v128.load(weightScales, 16)));
  v128.store(target, f32x4.add(low, v128.load(bias)));
  v128.store(target, f32x4.add(high, v128.load(bias, 16)), 16);
}

// Matrix products in floats, for when both sides are activations. Strides are in bytes.

/** The least multiple of 8 that holds `count` columns. */
export function padded(count: i32): i32 {
  return (count + 7) & ~7;
}

/**
 * target[i][j] = row i of `left` · row j of `right`, in rows of `padded(rightRows)`. `scratch` has
 * room for `right` with padding, and `target` for up to three more rows.
 */
export function crossRows(
  target: usize,
  left: usize,
  leftRows: i32,
  right: usize,
  rightRows: i32,
  width: i32,
  scratch: usize,
): void {
  const stride = width * 4;
  const targetStride = padded(rightRows) * 4;
  transposeToPanels(scratch, right, stride, rightRows, width);
  for (let row = 0; row < leftRows; row += 4) {
    crossFourRows(
      target + row * targetStride,
      left + row * stride,
      stride,
      scratch,
      rightRows,
      width,
    );
  }
}

/** Lays rows out in panels of 8, value by value. What pads the last panel is whatever follows. */
export function transposeToPanels(
  target: usize,
  source: usize,
  stride: usize,
  rows: i32,
  width: i32,
): void {
  for (let row = 0; row < padded(rows); row += 4, source += stride * 4) {
    let at = target + (row >> 3) * width * 32 + (row & 4) * 4;
    for (let from = source; from < source + width * 4; from += 16, at += 128) {
      const a = v128.load(from);
      const b = v128.load(from + stride);
      const c = v128.load(from + stride * 2);
      const d = v128.load(from + stride * 3);
      const lowAb = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
      const lowCd = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
      const highAb = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
      const highCd = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
      v128.store(at, v128.shuffle<f64>(lowAb, lowCd, 0, 2));
      v128.store(at, v128.shuffle<f64>(lowAb, lowCd, 1, 3), 32);
      v128.store(at, v128.shuffle<f64>(highAb, highCd, 0, 2), 64);
      v128.store(at, v128.shuffle<f64>(highAb, highCd, 1, 3), 96);
    }
  }
}

/** Four rows against the `count` rows in `panels`. */
export function crossFourRows(
  target: usize,
  rows: usize,
  stride: usize,
  panels: usize,
  count: i32,
  width: i32,
): void {
  for (let column = 0; column < count; column += 8) {
    floatTile(
      target + column * 4,
      padded(count) * 4,
      rows,
      stride,
      panels + column * width * 4,
      32,
      width,
    );
  }
}

/** Four rows of `left` by eight columns of `right`. */
export function floatTile(
  target: usize,
  targetStride: usize,
  left: usize,
  leftStride: usize,
  right: usize,
  rightStride: usize,
  depth: i32,
): void {
  let low0 = f32x4.splat(0);
  let low1 = low0;
  let low2 = low0;
  let low3 = low0;
  let high0 = low0;
  let high1 = low0;
  let high2 = low0;
  let high3 = low0;
  const end = left + depth * 4;
  do {
    const low = v128.load(right);
    const high = v128.load(right, 16);
    let value = v128.load32_splat(left);
    low0 = f32x4.add(low0, f32x4.mul(value, low));
    high0 = f32x4.add(high0, f32x4.mul(value, high));
    value = v128.load32_splat(left + leftStride);
    low1 = f32x4.add(low1, f32x4.mul(value, low));
    high1 = f32x4.add(high1, f32x4.mul(value, high));
    value = v128.load32_splat(left + leftStride * 2);
    low2 = f32x4.add(low2, f32x4.mul(value, low));
    high2 = f32x4.add(high2, f32x4.mul(value, high));
    value = v128.load32_splat(left + leftStride * 3);
    low3 = f32x4.add(low3, f32x4.mul(value, low));
    high3 = f32x4.add(high3, f32x4.mul(value, high));
    left += 4;
    right += rightStride;
  } while (left < end);
  v128.store(target, low0);
  v128.store(target, high0, 16);
  v128.store(target + targetStride, low1);
  v128.store(target + targetStride, high1, 16);
  v128.store(target + targetStride * 2, low2);
  v128.store(target + targetStride * 2, high2, 16);
  v128.store(target + targetStride * 3, low3);
  v128.store(target + targetStride * 3, high3, 16);
}

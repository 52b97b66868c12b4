// Integer matrix products by Strassen's method: seven half-size products do for eight. In integers
// it is exact, so the result is the same however the matrices are divided.
import { pairs, panels, product, setShape, strips, sumStride, ZEROS } from './tiles';

/** Two values of each operand are added up in int16. */
export const LARGEST_VALUE: f32 = 8191;
/** With fewer, adding up the weights costs more than the product that it saves. */
const FEWEST_ROWS = 64;

/** `inputs` and `columns` are multiples of 8. `scratch` holds a quarter of each operand. */
export function sumProducts(
  sums: usize,
  stride: i32,
  left: usize,
  right: usize,
  rows: i32,
  columns: i32,
  inputs: i32,
  scratch: usize,
): void {
  const leftStride = inputs * 8;
  const rightStride = inputs * 16;
  const allStrips = (rows + 3) >> 2;
  const allPanels = columns >> 3;
  // What fills up the last strip could be anything, so it must not be added to a real row.
  const evenStrips = rows < FEWEST_ROWS ? 0 : (rows >> 3) * 2;
  const evenPanels = allPanels & ~1;
  setShape(stride, evenStrips >> 1, evenPanels >> 1, inputs >> 2);
  if (evenStrips > 0) sumQuarters(sums, left, leftStride, right, rightStride, scratch);

  setShape(stride, evenStrips, allPanels - evenPanels, inputs >> 1);
  product(
    sums + evenPanels * 32,
    ZEROS,
    left,
    leftStride,
    right + evenPanels * rightStride,
    rightStride,
  );
  setShape(stride, allStrips - evenStrips, allPanels, inputs >> 1);
  product(
    sums + evenStrips * 4 * stride,
    ZEROS,
    left + evenStrips * leftStride,
    leftStride,
    right,
    rightStride,
  );
}

/** c = a × b, with quarters numbered by row and then column. s and t are sums of two quarters. */
function sumQuarters(
  c11: usize,
  a11: usize,
  aStride: i32,
  b11: usize,
  bStride: i32,
  s: usize,
): void {
  const sStride = pairs * 16;
  const tStride = pairs * 32;
  const t = s + strips * sStride;
  const a12 = a11 + sStride;
  const a21 = a11 + strips * aStride;
  const a22 = a21 + sStride;
  const b21 = b11 + tStride;
  const b12 = b11 + panels * bStride;
  const b22 = b12 + tStride;
  const c12 = c11 + panels * 32;
  const c21 = c11 + strips * 4 * sumStride;
  const c22 = c21 + panels * 32;

  combine(s, strips, sStride, a11, +1, a22, aStride);
  combine(t, panels, tStride, b11, +1, b22, bStride);
  product(c11, ZEROS, s, sStride, t, tStride);
  combine(s, strips, sStride, a21, +1, a22, aStride);
  product(c21, ZEROS, s, sStride, b11, bStride);
  combine(t, panels, tStride, b12, -1, b22, bStride);
  product(c12, ZEROS, a11, aStride, t, tStride);
  addDifference(c11, c12, c21);
  combine(s, strips, sStride, a21, -1, a11, aStride);
  combine(t, panels, tStride, b11, +1, b12, bStride);
  product(c22, c11, s, sStride, t, tStride);
  combine(t, panels, tStride, b21, -1, b11, bStride);
  product(c21, c21, a22, aStride, t, tStride);
  combine(s, strips, sStride, a11, +1, a12, aStride);
  product(c12, c12, s, sStride, b22, bStride);
  addDifference(c11, c21, c12);
  combine(s, strips, sStride, a12, -1, a22, aStride);
  combine(t, panels, tStride, b21, +1, b22, bStride);
  product(c11, c11, s, sStride, t, tStride);
}

/** target = x + sign × y, for `lines` lines that lie `stride` apart in x and y. */
function combine(
  target: usize,
  lines: i32,
  bytes: i32,
  x: usize,
  sign: i16,
  y: usize,
  stride: i32,
): void {
  const signs = i16x8.splat(sign);
  for (; lines > 0; lines--, target += bytes, x += stride, y += stride) {
    for (let at = 0; at < bytes; at += 32) {
      const low = i16x8.mul(signs, v128.load(y + at));
      const high = i16x8.mul(signs, v128.load(y + at, 16));
      v128.store(target + at, i16x8.add(v128.load(x + at), low));
      v128.store(target + at, i16x8.add(v128.load(x + at, 16), high), 16);
    }
  }
}

/** sums += x − y */
function addDifference(sums: usize, x: usize, y: usize): void {
  for (let row = 0; row < strips * 4; row++) {
    for (let at = row * sumStride, end = at + panels * 32; at < end; at += 16) {
      const difference = i32x4.sub(v128.load(x + at), v128.load(y + at));
      v128.store(sums + at, i32x4.add(v128.load(sums + at), difference));
    }
  }
}

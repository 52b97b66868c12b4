// Integer matrix products by Winograd's form of Strassen's method: seven half-size products do for
// eight. In integers it is exact, even where a partial sum wraps around, so the result is the same
// however the matrices are divided.
//
// The left operand is strips of 4 rows and the right one panels of 8 columns, both as int16 pairs.
// The sums are rows of int32.

/** Four values are added up in int16. */
export const LARGEST_VALUE: f32 = 8191;
/** With fewer, adding up the weights costs more than the product that it saves. */
const FEWEST_ROWS = 64;
const ZEROS = memory.data(32, 16);

// The shape of the products under way, set once for the seven.
let sumStride = 0;
let strips = 0;
let panels = 0;
let pairs = 0;

/** `inputs` and `columns` are multiples of 8. `scratch` holds half of each operand. */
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
  sumStride = stride;
  setShape(evenStrips >> 1, evenPanels >> 1, inputs >> 2);
  if (evenStrips > 0) sumQuarters(sums, left, leftStride, right, rightStride, scratch);

  setShape(evenStrips, allPanels - evenPanels, inputs >> 1);
  product(
    sums + evenPanels * 32,
    ZEROS,
    left,
    leftStride,
    right + evenPanels * rightStride,
    rightStride,
  );
  setShape(allStrips - evenStrips, allPanels, inputs >> 1);
  product(
    sums + evenStrips * 4 * stride,
    ZEROS,
    left + evenStrips * leftStride,
    leftStride,
    right,
    rightStride,
  );
}

function setShape(stripCount: i32, panelCount: i32, pairCount: i32): void {
  strips = stripCount;
  panels = panelCount;
  pairs = pairCount;
}

/** c = a × b, with quarters numbered by row and then column. s, u, t and v are sums of quarters. */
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
  const u = s + strips * sStride;
  const t = u + strips * sStride;
  const v = t + panels * tStride;
  const a12 = a11 + sStride;
  const a21 = a11 + strips * aStride;
  const a22 = a21 + sStride;
  const b21 = b11 + tStride;
  const b12 = b11 + panels * bStride;
  const b22 = b12 + tStride;
  const c12 = c11 + panels * 32;
  const c21 = c11 + strips * 4 * sumStride;
  const c22 = c21 + panels * 32;

  product(c11, ZEROS, a11, aStride, b11, bStride);
  add(s, strips, sStride, a21, aStride, a22, aStride);
  subtract(u, strips, sStride, s, sStride, a11, aStride);
  subtract(t, panels, tStride, b12, bStride, b11, bStride);
  subtract(v, panels, tStride, b22, bStride, t, tStride);
  product(c22, c11, u, sStride, v, tStride);
  product(c11, c11, a12, aStride, b21, bStride);
  product(c12, c22, s, sStride, t, tStride);
  subtract(s, strips, sStride, a11, aStride, a21, aStride);
  subtract(t, panels, tStride, b22, bStride, b12, bStride);
  product(c21, c22, s, sStride, t, tStride);
  reflect(c22, c12, c21);
  subtract(u, strips, sStride, a12, aStride, u, sStride);
  product(c12, c12, u, sStride, b22, bStride);
  subtract(v, panels, tStride, b21, bStride, v, tStride);
  product(c21, c21, a22, aStride, v, tStride);
}

function add(
  target: usize,
  lines: i32,
  bytes: i32,
  x: usize,
  xStride: i32,
  y: usize,
  yStride: i32,
): void {
  for (; lines > 0; lines--, target += bytes, x += xStride, y += yStride) {
    for (let at = 0; at < bytes; at += 32) {
      v128.store(target + at, i16x8.add(v128.load(x + at), v128.load(y + at)));
      v128.store(target + at, i16x8.add(v128.load(x + at, 16), v128.load(y + at, 16)), 16);
    }
  }
}

function subtract(
  target: usize,
  lines: i32,
  bytes: i32,
  x: usize,
  xStride: i32,
  y: usize,
  yStride: i32,
): void {
  for (; lines > 0; lines--, target += bytes, x += xStride, y += yStride) {
    for (let at = 0; at < bytes; at += 32) {
      v128.store(target + at, i16x8.sub(v128.load(x + at), v128.load(y + at)));
      v128.store(target + at, i16x8.sub(v128.load(x + at, 16), v128.load(y + at, 16)), 16);
    }
  }
}

/** sums = x + y − sums */
function reflect(sums: usize, x: usize, y: usize): void {
  for (let row = 0; row < strips * 4; row++) {
    for (let at = row * sumStride, end = at + panels * 32; at < end; at += 16) {
      const both = i32x4.add(v128.load(x + at), v128.load(y + at));
      v128.store(sums + at, i32x4.sub(both, v128.load(sums + at)));
    }
  }
}

/** sums = start + left × right */
function product(
  sums: usize,
  start: usize,
  left: usize,
  leftStride: i32,
  right: usize,
  rightStride: i32,
): void {
  const startStride = start === ZEROS ? 0 : sumStride;
  const startStep = start === ZEROS ? 0 : 32;
  for (let strip = 0; strip < strips; strip++) {
    for (let panel = 0; panel < panels; panel++) {
      tile(
        sums + panel * 32,
        start + panel * startStep,
        startStride,
        left,
        right + panel * rightStride,
      );
    }
    sums += 4 * sumStride;
    start += 4 * startStride;
    left += leftStride;
  }
}

/** Four rows by eight columns: the eight sums and their operands fill the vector registers. */
function tile(sums: usize, start: usize, startStride: i32, left: usize, right: usize): void {
  let low0 = v128.load(start);
  let high0 = v128.load(start, 16);
  start += startStride;
  let low1 = v128.load(start);
  let high1 = v128.load(start, 16);
  start += startStride;
  let low2 = v128.load(start);
  let high2 = v128.load(start, 16);
  start += startStride;
  let low3 = v128.load(start);
  let high3 = v128.load(start, 16);
  const end = left + pairs * 16;
  do {
    const low = v128.load(right);
    const high = v128.load(right, 16);
    let pair = v128.load32_splat(left);
    low0 = i32x4.add(low0, i32x4.dot_i16x8_s(pair, low));
    high0 = i32x4.add(high0, i32x4.dot_i16x8_s(pair, high));
    pair = v128.load32_splat(left, 4);
    low1 = i32x4.add(low1, i32x4.dot_i16x8_s(pair, low));
    high1 = i32x4.add(high1, i32x4.dot_i16x8_s(pair, high));
    pair = v128.load32_splat(left, 8);
    low2 = i32x4.add(low2, i32x4.dot_i16x8_s(pair, low));
    high2 = i32x4.add(high2, i32x4.dot_i16x8_s(pair, high));
    pair = v128.load32_splat(left, 12);
    low3 = i32x4.add(low3, i32x4.dot_i16x8_s(pair, low));
    high3 = i32x4.add(high3, i32x4.dot_i16x8_s(pair, high));
    left += 16;
    right += 32;
  } while (left < end);
  v128.store(sums, low0);
  v128.store(sums, high0, 16);
  sums += sumStride;
  v128.store(sums, low1);
  v128.store(sums, high1, 16);
  sums += sumStride;
  v128.store(sums, low2);
  v128.store(sums, high2, 16);
  sums += sumStride;
  v128.store(sums, low3);
  v128.store(sums, high3, 16);
}

// Integer matrix products by Winograd's inner product (1968), which trades half of the
// multiplications for additions: a₀b₀ + a₁b₁ = (a₀ + b₁)(a₁ + b₀) − a₀a₁ − b₀b₁. The last two terms
// are summed once for each row and each column. It is exact, even where a partial sum wraps around,
// and quicker because processors have more adders than multipliers.
//
// The left operand is strips of 4 rows and the right one panels of 8 columns, both as int16 pairs.
// A left value and a right one must add up in int16. The sums are rows of int32.

export const MOST_COLUMNS = 512;
export const ZEROS = memory.data(32, 16);
const COLUMN_TERMS = memory.data(MOST_COLUMNS * 4, 16);
const ROW_TERMS = memory.data(16, 16);

// The shape of the products under way. `pairs` is even.
export let sumStride = 0;
export let strips = 0;
export let panels = 0;
export let pairs = 0;

export function setShape(stride: i32, stripCount: i32, panelCount: i32, pairCount: i32): void {
  sumStride = stride;
  strips = stripCount;
  panels = panelCount;
  pairs = pairCount;
}

/** sums = start + left × right */
export function product(
  sums: usize,
  start: usize,
  left: usize,
  leftStride: i32,
  right: usize,
  rightStride: i32,
): void {
  if (strips === 0) return;
  const startStride = start === ZEROS ? 0 : sumStride;
  const startStep = start === ZEROS ? 0 : 32;
  for (let panel = 0; panel < panels; panel++)
    sumColumnTerms(COLUMN_TERMS + panel * 32, right + panel * rightStride);
  for (let strip = 0; strip < strips; strip++, left += leftStride) {
    sumRowTerms(left);
    for (let panel = 0; panel < panels; panel++) {
      for (let row = 0; row < 4; row += 2) {
        tile(
          sums + row * sumStride + panel * 32,
          start + row * startStride + panel * startStep,
          startStride,
          ROW_TERMS + row * 4,
          COLUMN_TERMS + panel * 32,
          left + row * 4,
          right + panel * rightStride,
        );
      }
    }
    sums += 4 * sumStride;
    start += 4 * startStride;
  }
}

function sumRowTerms(left: usize): void {
  let terms = i32x4.splat(0);
  for (const end = left + pairs * 16; left < end; left += 32)
    terms = i32x4.add(terms, i32x4.dot_i16x8_s(v128.load(left), v128.load(left, 16)));
  v128.store(ROW_TERMS, terms);
}

function sumColumnTerms(target: usize, right: usize): void {
  let low = i32x4.splat(0);
  let high = low;
  for (const end = right + pairs * 32; right < end; right += 64) {
    low = i32x4.add(low, i32x4.dot_i16x8_s(v128.load(right), v128.load(right, 32)));
    high = i32x4.add(high, i32x4.dot_i16x8_s(v128.load(right, 16), v128.load(right, 48)));
  }
  v128.store(target, low);
  v128.store(target, high, 16);
}

/** Two rows by eight columns: the four sums and their operands fill the vector registers. */
function tile(
  sums: usize,
  start: usize,
  startStride: i32,
  rowTerms: usize,
  columnTerms: usize,
  left: usize,
  right: usize,
): void {
  let low0 = i32x4.splat(0);
  let high0 = low0;
  let low1 = low0;
  let high1 = low0;
  const end = left + pairs * 16;
  do {
    const low = v128.load(right);
    const high = v128.load(right, 16);
    const nextLow = v128.load(right, 32);
    const nextHigh = v128.load(right, 48);
    let pair = v128.load32_splat(left);
    let next = v128.load32_splat(left, 16);
    low0 = i32x4.add(low0, inline.always(crossed(pair, next, low, nextLow)));
    high0 = i32x4.add(high0, inline.always(crossed(pair, next, high, nextHigh)));
    pair = v128.load32_splat(left, 4);
    next = v128.load32_splat(left, 20);
    low1 = i32x4.add(low1, inline.always(crossed(pair, next, low, nextLow)));
    high1 = i32x4.add(high1, inline.always(crossed(pair, next, high, nextHigh)));
    left += 32;
    right += 64;
  } while (left < end);
  inline.always(storeRow(sums, start, low0, high0, rowTerms, columnTerms));
  inline.always(
    storeRow(sums + sumStride, start + startStride, low1, high1, rowTerms + 4, columnTerms),
  );
}

function storeRow(
  sums: usize,
  start: usize,
  low: v128,
  high: v128,
  rowTerm: usize,
  columnTerms: usize,
): void {
  const own = v128.load32_splat(rowTerm);
  low = i32x4.sub(low, i32x4.add(own, v128.load(columnTerms)));
  high = i32x4.sub(high, i32x4.add(own, v128.load(columnTerms, 16)));
  v128.store(sums, i32x4.add(low, v128.load(start)));
  v128.store(sums, i32x4.add(high, v128.load(start, 16)), 16);
}

function crossed(a0: v128, a1: v128, b0: v128, b1: v128): v128 {
  return i32x4.dot_i16x8_s(i16x8.add(a0, b1), i16x8.add(a1, b0));
}

// Clipped n-gram matches against short references, with no table of n-grams. A mask says where in
// a strip of the reference the n-gram that ends here also ends. Each n-gram of the output takes the
// first such place that is still free, and so as many match as the rarer side has.
import { clearPositions, markPositions } from './bit-parallel';
import { Slice, mark, release, uninitialised, zeroed } from './memory';
import { Sequences } from './sequences';

/** Three vectors hold the orders: 1 and 4, 2 and 5, 3 and 6. */
export const MAX_BIT_ORDERS = 6;
const VECTORS = 3;
/** The work grows with the product of the lengths. Past this in all references, a table is quicker. */
export const MAX_BIT_LENGTH = 1000;

/** Strips overlap, so that each n-gram lies whole in the strip that counts it. */
const OVERLAP = MAX_BIT_ORDERS - 1;

let positions = changetype<Slice<u64>>(0);

export function layOutPositions(alphabet: i32): void {
  positions = zeroed<u64>(alphabet);
}

/** `unmatched` has all bits set for each place and order of the output that has no partner yet. */
function matchStrip(output: Slice<i32>, length: i32, places: u64, unmatched: Slice<v128>): void {
  const masks = positions;
  const none = i64x2.splat(0);
  const all = i64x2.splat(-1);
  let ends0 = none;
  let ends1 = none;
  let ends2 = none;
  let free0 = i64x2.splat(places);
  let free1 = i64x2.splat(places);
  let free2 = i64x2.splat(places);
  for (let i = 0; i < length; i++) {
    const same = v128.load64_splat(masks.address(output[i]));
    const wrapped = i64x2.shuffle(all, i64x2.shl(ends2, 1), 0, 2);
    ends2 = v128.and(i64x2.shl(ends1, 1), same);
    ends1 = v128.and(i64x2.shl(ends0, 1), same);
    ends0 = v128.and(wrapped, same);
    const open = unmatched.from(VECTORS * i);
    free0 = inline.always(takeFirst(free0, ends0, open, none));
    free1 = inline.always(takeFirst(free1, ends1, open.from(1), none));
    free2 = inline.always(takeFirst(free2, ends2, open.from(2), none));
  }
}

function takeFirst(free: v128, ends: v128, unmatched: Slice<v128>, none: v128): v128 {
  const open = unmatched[0];
  const found = v128.and(v128.and(ends, open), free);
  unmatched[0] = v128.and(open, i64x2.eq(found, none));
  return v128.xor(free, v128.and(found, i64x2.sub(none, found)));
}

function findUnmatched(texts: Sequences, text: i32, against: i32, unmatched: Slice<v128>): void {
  const length = texts.length(text);
  const referenceLength = texts.length(against);
  unmatched.fillBytes(0xff, VECTORS * length);
  for (let counted = 0; counted < referenceLength;) {
    const offset = max(0, counted - OVERLAP);
    const strip = texts.at(against).from(offset);
    const width = min(64, referenceLength - offset);
    markPositions(positions, strip, width);
    matchStrip(texts.at(text), length, (<u64>-1) << (counted - offset), unmatched);
    clearPositions(positions, strip, width);
    counted = offset + width;
  }
}

function countMatched(unmatched: Slice<v128>, length: i32, orders: i32, row: Slice<f64>): void {
  let sum0 = i64x2.splat(length);
  let sum1 = sum0;
  let sum2 = sum0;
  for (let i = 0; i < VECTORS * length; i += VECTORS) {
    sum0 = i64x2.add(sum0, unmatched[i]);
    sum1 = i64x2.add(sum1, unmatched[i + 1]);
    sum2 = i64x2.add(sum2, unmatched[i + 2]);
  }
  for (let n = 0; n < orders; n++) {
    const sum = n % VECTORS === 0 ? sum0 : n % VECTORS === 1 ? sum1 : sum2;
    row[n] = n < VECTORS ? i32x4.extract_lane(sum, 0) : i32x4.extract_lane(sum, 2);
  }
}

/** A row of `ngramMatches`. Pooled, an n-gram matches if it does in any one reference. */
export function matchByBits(
  texts: Sequences,
  text: i32,
  first: i32,
  references: i32,
  orders: i32,
  pooled: bool,
  row: Slice<f64>,
): void {
  const scratch = mark();
  const length = texts.length(text);
  const unmatched = uninitialised<v128>(VECTORS * length);
  const inAll = uninitialised<v128>(VECTORS * length);
  for (let r = 0; r < references; r++) {
    findUnmatched(texts, text, first + r, pooled && r === 0 ? inAll : unmatched);
    if (!pooled) countMatched(unmatched, length, orders, row.from(r * orders));
    else if (r > 0)
      for (let i = 0; i < VECTORS * length; i++) inAll[i] = v128.and(inAll[i], unmatched[i]);
  }
  if (pooled && references > 0) countMatched(inAll, length, orders, row);
  release(scratch);
}

// Edit distance (Myers 1999). The reference is taken in strips of 64 cells, two side by side in a
// vector, so memory stays linear however long the texts are.
import { clearPositions, lowBits, markPositions } from './bit-parallel';
import { Slice, zeroed } from './memory';
import { compareAll } from './pairs';
import { Sequences } from './sequences';

const SPAN = 128;
const NONE = changetype<Slice<u64>>(0);

/** For each item, where it stands in the two strips that `marked` starts with. */
let left = NONE;
let right = NONE;
let marked = changetype<Slice<i32>>(0);
let markedLength = 0;

export function editDistances(texts: Sequences, references: i32, systems: i32): Slice<f64> {
  left = zeroed<u64>(texts.alphabet);
  right = zeroed<u64>(texts.alphabet);
  markedLength = 0;
  return compareAll(texts, references, systems, 1, editDistance);
}

/** A sentence stays marked for all the outputs that are compared with it. */
function markStrips(items: Slice<i32>, length: i32): void {
  if (items === marked && length === markedLength) return;
  clearPositions(left, marked, min(64, markedLength));
  clearPositions(right, marked.from(64), markedLength - 64);
  markPositions(left, items, min(64, length));
  markPositions(right, items.from(64), length - 64);
  marked = items;
  markedLength = length;
}

function editDistance(
  output: Slice<i32>,
  n: i32,
  reference: Slice<i32>,
  m: i32,
  result: Slice<f64>,
): void {
  const isShort = m <= SPAN;
  if (isShort) markStrips(reference, m);
  while (min(n, m) > 0 && output[n - 1] === reference[m - 1]) {
    n--;
    m--;
  }
  let same = 0;
  while (same < min(n, m) && output[same] === reference[same]) same++;
  if (min(n, m) === same) result[0] = max(n, m) - same;
  else if (isShort) result[0] = n + inline.always(sweep(output, min(same, 63), n, m, NONE));
  else result[0] = longDistance(output.from(same), n - same, reference.from(same), m - same);
}

function longDistance(output: Slice<i32>, n: i32, reference: Slice<i32>, m: i32): i32 {
  const edges = zeroed<u64>(2 * n + 4).from(2);
  let distance = n;
  for (let offset = 0; offset < m; offset += SPAN) {
    const width = min(SPAN, m - offset);
    markStrips(reference.from(offset), width);
    distance += inline.always(sweep(output, 0, n, width, edges));
  }
  return distance;
}

/**
 * How far the distance rises over the first `width` marked items, of which `same` open the output too.
 * `edges` has two numbers for each row along the strips so far: whether it does not rise, and whether
 * it falls. The second strip is a row behind, since it needs the first's edge.
 */
function sweep(output: Slice<i32>, same: i32, n: i32, width: i32, edges: Slice<u64>): i32 {
  const first = left;
  const second = right;
  const zero = i64x2.splat(0);
  let falls = i64x2.replace_lane(zero, 0, ((<u64>1) << same) - 1);
  let rises = v128.not(falls);
  // With no match and no rise coming in, the second strip's idle first turn changes nothing.
  let flatOut = i64x2.splat(1);
  let fallsOut = zero;
  let lagging = zero;
  let rise = 0;
  for (let i = same; i <= n; i++) {
    if (i === n)
      rise = inline.always(
        netRise(i64x2.extract_lane(rises, 0), i64x2.extract_lane(falls, 0), min(64, width)),
      );
    const item = i < n ? output[i] : 0;
    const equal = i64x2.shuffle(v128.load64_zero(first.address(item)), lagging, 0, 2);
    lagging = v128.load64_zero(second.address(item));
    const edge = edges === NONE ? zero : v128.load(edges.address(2 * i));
    const flatIn = i64x2.shuffle(edge, flatOut, 0, 2);
    const fallsIn = i64x2.shuffle(
      edges === NONE ? zero : i64x2.shuffle(edge, edge, 1, 3),
      fallsOut,
      0,
      2,
    );
    // Each row waits for the last, so the usual formulas are rearranged into a shorter chain.
    const matches = v128.or(equal, fallsIn);
    const sum = i64x2.add(v128.and(matches, rises), rises);
    const level = v128.or(v128.xor(sum, rises), v128.or(matches, falls));
    const notUp = v128.andnot(v128.or(sum, v128.or(matches, rises)), falls);
    const down = v128.and(rises, level);
    flatOut = i64x2.shr_u(notUp, 63);
    fallsOut = i64x2.shr_u(down, 63);
    const shiftedNotUp = v128.or(i64x2.shl(notUp, 1), flatIn);
    rises = v128.or(v128.or(i64x2.shl(down, 1), fallsIn), v128.andnot(shiftedNotUp, level));
    falls = v128.andnot(level, shiftedNotUp);
    if (edges !== NONE)
      v128.store(edges.address(2 * i - 2), i64x2.shuffle(flatOut, fallsOut, 1, 3));
  }
  return rise + netRise(i64x2.extract_lane(rises, 1), i64x2.extract_lane(falls, 1), width - 64);
}

function netRise(rises: u64, falls: u64, width: i32): i32 {
  return width > 0 ? <i32>(popcnt(rises & lowBits(width)) - popcnt(falls & lowBits(width))) : 0;
}

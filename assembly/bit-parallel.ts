// Edit distance (Myers 1999) and longest common subsequence (Hyyrö 2004), 64 cells at a time.
// The reference is taken in strips of 64, so memory stays linear however long the texts are.
import { Slice, zeroed } from './memory';
import { compareAll } from './pairs';
import { Sequences } from './sequences';

/** For each item, where it stands in the current strip. All zero between strips. */
let positions = changetype<Slice<u64>>(0);
let nextPositions = changetype<Slice<u64>>(0);

export function markPositions(masks: Slice<u64>, strip: Slice<i32>, length: i32): void {
  for (let j = 0; j < length; j++) masks[strip[j]] |= (<u64>1) << j;
}

export function clearPositions(masks: Slice<u64>, strip: Slice<i32>, length: i32): void {
  for (let j = 0; j < length; j++) masks[strip[j]] = 0;
}

/** The lowest `count` bits, for a count from 1 to 64. */
export function lowBits(count: i32): u64 {
  return (<u64>-1) >> (64 - count);
}

export function editDistances(texts: Sequences, references: i32, systems: i32): Slice<f64> {
  positions = zeroed<u64>(texts.alphabet);
  nextPositions = zeroed<u64>(texts.alphabet);
  return compareAll(texts, references, systems, 1, editDistance);
}

export function commonSubsequences(texts: Sequences, references: i32, systems: i32): Slice<f64> {
  positions = zeroed<u64>(texts.alphabet);
  return compareAll(texts, references, systems, 1, commonSubsequence);
}

function editDistance(
  output: Slice<i32>,
  n: i32,
  reference: Slice<i32>,
  m: i32,
  result: Slice<f64>,
): void {
  while (min(n, m) > 0 && output[n - 1] === reference[m - 1]) {
    n--;
    m--;
  }
  let same = 0;
  while (same < min(n, m) && output[same] === reference[same]) same++;
  result[0] = distanceByStrips(output.from(same), n - same, reference.from(same), m - same);
}

/** Two strips go side by side in a vector. The second is a row behind, since it needs the first's edge. */
function distanceByStrips(output: Slice<i32>, n: i32, reference: Slice<i32>, m: i32): i32 {
  const left = positions;
  const right = nextPositions;
  const all = i64x2.splat(-1);
  // Along the edge of the strips so far, whether each row does not rise, and whether it falls.
  const flat = zeroed<u64>(n + 1);
  const falling = zeroed<u64>(n + 1);
  let distance = n;
  for (let offset = 0; offset < m; offset += 128) {
    const leftWidth = min(64, m - offset);
    const rightWidth = min(64, m - offset - leftWidth);
    markPositions(left, reference.from(offset), leftWidth);
    markPositions(right, reference.from(offset + 64), rightWidth);
    let rises = all;
    let falls = i64x2.splat(0);
    // With no match and no rise coming in, the second strip's idle first turn changes nothing.
    let flatOut = i64x2.splat(1);
    let fallsOut = falls;
    let lagging = falls;
    for (let i = 0; i <= n; i++) {
      if (i === n)
        distance += inline.always(
          netRise(i64x2.extract_lane(rises, 0), i64x2.extract_lane(falls, 0), leftWidth),
        );
      const item = i < n ? output[i] : reference[0];
      const same = i64x2.shuffle(v128.load64_zero(left.address(item)), lagging, 0, 2);
      lagging = v128.load64_zero(right.address(item));
      const flatIn = i64x2.shuffle(v128.load64_zero(flat.address(i)), flatOut, 0, 2);
      const fallsIn = i64x2.shuffle(v128.load64_zero(falling.address(i)), fallsOut, 0, 2);
      const matches = v128.or(v128.or(same, fallsIn), falls);
      const level = v128.or(v128.xor(i64x2.add(v128.and(matches, rises), rises), rises), matches);
      const notUp = v128.andnot(v128.or(level, rises), falls);
      const down = v128.and(rises, level);
      flatOut = i64x2.shr_u(notUp, 63);
      fallsOut = i64x2.shr_u(down, 63);
      const shiftedNotUp = v128.or(i64x2.shl(notUp, 1), flatIn);
      rises = v128.or(v128.or(i64x2.shl(down, 1), fallsIn), v128.andnot(shiftedNotUp, level));
      falls = v128.andnot(level, shiftedNotUp);
      v128.store64_lane(flat.address(max(i - 1, 0)), flatOut, 1);
      v128.store64_lane(falling.address(max(i - 1, 0)), fallsOut, 1);
    }
    if (rightWidth > 0)
      distance += netRise(i64x2.extract_lane(rises, 1), i64x2.extract_lane(falls, 1), rightWidth);
    clearPositions(left, reference.from(offset), leftWidth);
    clearPositions(right, reference.from(offset + 64), rightWidth);
  }
  return distance;
}

function netRise(rises: u64, falls: u64, width: i32): i32 {
  return <i32>(popcnt(rises & lowBits(width)) - popcnt(falls & lowBits(width)));
}

function commonSubsequence(
  output: Slice<i32>,
  n: i32,
  reference: Slice<i32>,
  m: i32,
  result: Slice<f64>,
): void {
  const masks = positions;
  const carries = zeroed<u8>(n);
  let common = 0;
  for (let offset = 0; offset < m; offset += 64) {
    const width = min(64, m - offset);
    markPositions(masks, reference.from(offset), width);
    let unmatched = <u64>-1;
    for (let i = 0; i < n; i++) {
      const matches = unmatched & masks[output[i]];
      const partial = unmatched + matches;
      const sum = partial + carries[i];
      carries[i] = (<u8>(partial < unmatched)) | (<u8>(sum < partial));
      unmatched = sum | (unmatched & ~matches);
    }
    common += <i32>popcnt(~unmatched & lowBits(width));
    clearPositions(masks, reference.from(offset), width);
  }
  result[0] = common;
}

// The longest common subsequence (Hyyrö 2004), 64 cells at a time.
// The reference is taken in strips of 64, so memory stays linear however long the texts are.
import { Slice, zeroed } from './memory';
import { compareAll } from './pairs';
import { Sequences } from './sequences';

/** For each item, where it stands in the current strip. All zero between strips. */
let positions = changetype<Slice<u64>>(0);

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

export function commonSubsequences(texts: Sequences, references: i32, systems: i32): Slice<f64> {
  positions = zeroed<u64>(texts.alphabet);
  return compareAll(texts, references, systems, 1, commonSubsequence);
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

// Matches among all ordered pairs of tokens, counted one first word at a time: listing the pairs
// would take quadratic memory.
import { Slice, uninitialised, unset, zeroed } from './memory';
import { compareAll } from './pairs';
import { Sequences } from './sequences';

const UNSEEN = -1;
const IN_REFERENCE = -2;

/** For each item, its number among those that both sides have. UNSEEN between pairs. */
let sharedIds = changetype<Slice<i32>>(0);

/** Matching pairs, and matching unigrams when each side's last token is left out. */
export function skipBigrams(texts: Sequences, references: i32, systems: i32): Slice<f64> {
  sharedIds = unset(texts.alphabet);
  return compareAll(texts, references, systems, 2, countPairs);
}

function countPairs(
  output: Slice<i32>,
  n: i32,
  reference: Slice<i32>,
  m: i32,
  result: Slice<f64>,
): void {
  let shared = 0;
  for (let j = 0; j < m; j++) sharedIds[reference[j]] = IN_REFERENCE;
  for (let i = 0; i < n; i++) {
    if (sharedIds[output[i]] === IN_REFERENCE) sharedIds[output[i]] = shared++;
  }
  const left = uninitialised<i32>(n);
  const right = uninitialised<i32>(m);
  const leftLength = keepShared(output, n, left);
  const rightLength = keepShared(reference, m, right);
  const leftCounts = zeroed<i32>(shared + 3);
  const rightCounts = zeroed<i32>(shared + 3);

  let pairs: i64 = 0;
  for (let first = 0; first < shared; first++) {
    countAfter(first, left, leftLength, leftCounts);
    countAfter(first, right, rightLength, rightCounts);
    pairs += drainOverlap(leftCounts, rightCounts, shared);
  }
  result[0] = <f64>pairs;

  countShared(output, n - 1, leftCounts);
  countShared(reference, m - 1, rightCounts);
  result[1] = drainOverlap(leftCounts, rightCounts, shared);
  for (let j = 0; j < m; j++) sharedIds[reference[j]] = UNSEEN;
}

function keepShared(items: Slice<i32>, length: i32, kept: Slice<i32>): i32 {
  let count = 0;
  for (let i = 0; i < length; i++) {
    if (sharedIds[items[i]] >= 0) kept[count++] = sharedIds[items[i]];
  }
  return count;
}

function countShared(items: Slice<i32>, length: i32, counts: Slice<i32>): void {
  for (let i = 0; i < length; i++) {
    if (sharedIds[items[i]] >= 0) counts[sharedIds[items[i]]] += 1;
  }
}

function countAfter(first: i32, items: Slice<i32>, length: i32, counts: Slice<i32>): void {
  let i = 0;
  while (items[i] !== first) i++;
  for (let seen = 0; i < length; i++) {
    counts[items[i]] += seen;
    seen += <i32>(items[i] === first);
  }
}

/** The sum of the smaller counts. Leaves both lists zero. */
function drainOverlap(left: Slice<i32>, right: Slice<i32>, length: i32): i32 {
  const zero = i32x4.splat(0);
  let sums = zero;
  for (let i = 0; i < length; i += 4) {
    sums = i32x4.add(sums, i32x4.min_s(v128.load(left.address(i)), v128.load(right.address(i))));
    v128.store(left.address(i), zero);
    v128.store(right.address(i), zero);
  }
  const low = i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
  return low + i32x4.extract_lane(sums, 2) + i32x4.extract_lane(sums, 3);
}

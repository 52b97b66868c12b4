// GTM's greedy matching of common runs. Listing the runs would take quadratic memory, so each
// length is handled in one sweep over rolling hashes, and the next length is found by bisection.
import { Slice, mark, release, tableSize, uninitialised, zeroed } from './memory';
import { Sequences, equal } from './sequences';

const BASE: u64 = 0x9e3779b97f4a7c15;
const BARRIER = -1;

/** The output, and then the references, each after a barrier. */
let items = changetype<Slice<i32>>(0);
let outputLength = 0;
let fullLength = 0;
let prefixHashes = changetype<Slice<u64>>(0);
let used = changetype<Slice<u8>>(0);
let buckets = changetype<Slice<i32>>(0);
let bucketCount = 0;
let nextInBucket = changetype<Slice<i32>>(0);

/** For each segment and system, the sums of the run lengths to the powers 1, 2 and 3. */
export function matchedRuns(texts: Sequences, references: i32, systems: i32): Slice<f64> {
  const stride = references + systems;
  const results = zeroed<f64>(<i64>(texts.count / stride) * systems * 3);
  const scratch = mark();
  let row = results;
  for (let first = 0; first < texts.count; first += stride) {
    let nonBlank = 0;
    for (let r = 0; r < references; r++) nonBlank += <i32>(texts.length(first + r) > 0);
    const meanLength = <f64>(texts.starts[first + references] - texts.starts[first]) / nonBlank;
    for (let system = 0; system < systems; system++, row = row.from(3)) {
      if (nonBlank === 0) continue;
      join(texts, first + references + system, first, references);
      takeRuns(min(<f64>outputLength, meanLength), row);
      release(scratch);
    }
  }
  return results;
}

function join(texts: Sequences, output: i32, first: i32, references: i32): void {
  outputLength = texts.length(output);
  fullLength = outputLength + texts.starts[first + references] - texts.starts[first] + references;
  items = uninitialised<i32>(fullLength);
  items.copy(texts.at(output), outputLength);
  for (let r = first, at = outputLength; r < first + references; at += texts.length(r++)) {
    items[at++] = BARRIER;
    items.from(at).copy(texts.at(r), texts.length(r));
  }
  prefixHashes = uninitialised<u64>(fullLength + 1);
  prefixHashes[0] = 0;
  for (let i = 0; i < fullLength; i++) prefixHashes[i + 1] = (prefixHashes[i] + items[i]) * BASE;
  used = zeroed<u8>(fullLength);
  nextInBucket = uninitialised<i32>(fullLength);
  bucketCount = tableSize(fullLength);
  buckets = uninitialised<i32>(bucketCount);
}

function takeRuns(budget: f64, sums: Slice<f64>): void {
  for (let length = longestRun(outputLength); length > 0; length = longestRun(length - 1)) {
    for (let taken = sweep(length, true); taken > 0; taken--) {
      const size = min(<f64>length, budget);
      sums[0] += size;
      sums[1] += size * size;
      sums[2] += size * size * size;
      budget -= size;
    }
  }
}

function longestRun(limit: i32): i32 {
  let found = 0;
  while (found < limit) {
    const length = (found + limit + 1) >> 1;
    if (sweep(length, false)) found = length;
    else limit = length - 1;
  }
  return found;
}

/** Runs taken earlier are at least as long, so any that overlaps this span covers one of its ends. */
function isFree(start: i32, length: i32): bool {
  return !(used[start] | used[start + length - 1]);
}

function hashOf(start: i32, length: i32, power: u64): u64 {
  return prefixHashes[start + length] - prefixHashes[start] * power;
}

/** Takes every free common run of this length, latest first, or only says whether there is one. */
function sweep(length: i32, take: bool): i32 {
  const power = BASE ** <u64>length;
  const shift = 64 - ctz(bucketCount);
  buckets.fillBytes(0xff, bucketCount);
  for (let start = outputLength + 1; start + length <= fullLength; start++) {
    if (!isFree(start, length)) continue;
    const bucket = <i32>(hashOf(start, length, power) >> shift);
    nextInBucket[start] = buckets[bucket];
    buckets[bucket] = start;
  }
  let taken = 0;
  for (let start = outputLength - length; start >= 0; start--) {
    if (!isFree(start, length)) continue;
    const hash = hashOf(start, length, power);
    const bucket = <i32>(hash >> shift);
    for (let other = buckets[bucket]; other >= 0; other = nextInBucket[other]) {
      if (!isFree(other, length)) {
        if (other === buckets[bucket]) buckets[bucket] = nextInBucket[other];
      } else if (
        hashOf(other, length, power) === hash &&
        equal(items.from(start), items.from(other), length)
      ) {
        if (!take) return 1;
        used.from(start).fillBytes(1, length);
        used.from(other).fillBytes(1, length);
        taken++;
        break;
      }
    }
  }
  return taken;
}

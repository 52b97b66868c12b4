// Unbanded, bit-parallel edit distance for TER's search, with every row kept so that a shift
// starts from the prefix that it leaves alone.
import { lowBits } from './bit-parallel';
import { Slice, uninitialised, zeroed } from './memory';

/** Past this, the band's linear cost is lower. */
export const MAX_BIT_PARALLEL_LENGTH = 512;

let blocks = 0;
/** For each word, where it stands in the reference: `blocks` masks. */
let positions = changetype<Slice<u64>>(0);
/** For each row and block, the columns at which the distance rises, and those at which it falls. */
let steps = changetype<Slice<u64>>(0);
let trial = changetype<Slice<u64>>(0);

/** Words are numbered from 0 to `length`. */
export function layOutBits(outputLength: i32, reference: Slice<i32>, length: i32): void {
  blocks = (length + 63) >> 6;
  positions = zeroed<u64>((length + 1) * blocks);
  for (let j = 0; j < length; j++) positions[reference[j] * blocks + (j >> 6)] |= (<u64>1) << j;
  steps = uninitialised<u64>((outputLength + 1) * 2 * blocks);
  trial = uninitialised<u64>(2 * blocks);
  for (let block = 0; block < blocks; block++) {
    steps[2 * block] = <u64>-1;
    steps[2 * block + 1] = 0;
  }
}

function advance(above: Slice<u64>, word: i32, row: Slice<u64>): void {
  let risesIn: u64 = 1;
  let fallsIn: u64 = 0;
  for (let block = 0; block < blocks; block++) {
    const rises = above[2 * block];
    const falls = above[2 * block + 1];
    const matches = positions[word * blocks + block] | falls | fallsIn;
    const level = (((matches & rises) + rises) ^ rises) | matches;
    const up = falls | ~(level | rises);
    const down = rises & level;
    const shiftedUp = (up << 1) | risesIn;
    row[2 * block] = (down << 1) | fallsIn | ~(level | shiftedUp);
    row[2 * block + 1] = shiftedUp & level;
    risesIn = up >> 63;
    fallsIn = down >> 63;
  }
}

function distanceAt(row: Slice<u64>, i: i32, j: i32): i32 {
  let distance = i;
  for (let block = 0; block << 6 < j; block++) {
    const mask = lowBits(min(64, j - (block << 6)));
    distance += <i32>(popcnt(row[2 * block] & mask) - popcnt(row[2 * block + 1] & mask));
  }
  return distance;
}

export function fillBits(output: Slice<i32>, length: i32): void {
  const width = 2 * blocks;
  if (blocks === 1) {
    inline.always(distanceInOneBlock(steps, output, 0, length, 1, true));
    return;
  }
  for (let i = 0; i < length; i++) {
    inline.always(advance(steps.from(i * width), output[i], steps.from((i + 1) * width)));
  }
}

/** The distance between two prefixes, after `fillBits`. */
export function bitsCell(i: i32, j: i32): i32 {
  if (blocks > 1 || j === 0) return distanceAt(steps.from(i * 2 * blocks), i, j);
  return i + <i32>(popcnt(steps[2 * i] & lowBits(j)) - popcnt(steps[2 * i + 1] & lowBits(j)));
}

/** As `advance` and `distanceAt`, with the row in registers. Nearly every sentence comes here. */
function distanceInOneBlock(
  above: Slice<u64>,
  words: Slice<i32>,
  start: i32,
  n: i32,
  m: i32,
  keepsRows: bool,
): i32 {
  const masks = positions;
  let rises = above[0];
  let falls = above[1];
  for (let i = start; i < n; i++) {
    const matches = masks[words[i]] | falls;
    const level = (((matches & rises) + rises) ^ rises) | matches;
    const shiftedUp = ((falls | ~(level | rises)) << 1) | 1;
    rises = ((rises & level) << 1) | ~(level | shiftedUp);
    falls = shiftedUp & level;
    if (!keepsRows) continue;
    above[2 * i + 2] = rises;
    above[2 * i + 3] = falls;
  }
  return n + <i32>(popcnt(rises & lowBits(m)) - popcnt(falls & lowBits(m)));
}

/** The distance of `changed`, which equals the filled output before `start`. */
export function bitsDistanceWith(changed: Slice<i32>, start: i32, n: i32, m: i32): i32 {
  let above = steps.from(start * 2 * blocks);
  if (blocks === 1) return inline.always(distanceInOneBlock(above, changed, start, n, m, false));
  for (let i = start; i < n; i++) {
    inline.always(advance(above, changed[i], trial));
    above = trial;
  }
  return distanceAt(above, n, m);
}

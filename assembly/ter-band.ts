// sacreBLEU's banded edit distance. Rows are output words and columns reference words.
// Tables from both ends are kept, so that a shift costs only the rows that it changes.
import { Slice, uninitialised } from './memory';

export const UNREACHABLE = 1 << 28;
const BEAM = 25;

let reference = changetype<Slice<i32>>(0);
let rows = 0;
let firstColumns = changetype<Slice<i32>>(0);
let endColumns = changetype<Slice<i32>>(0);
/** Added to a column, gives that cell's place in a table. */
let rowOffsets = changetype<Slice<i32>>(0);
let fromStart = changetype<Slice<i32>>(0);
let toEnd = changetype<Slice<i32>>(0);
let spareRows = changetype<Slice<i32>>(0);
let columns = 0;

export function layOutBand(outputLength: i32, words: Slice<i32>, length: i32): void {
  reference = words;
  rows = outputLength + 1;
  columns = length + 1;
  firstColumns = uninitialised<i32>(rows);
  endColumns = uninitialised<i32>(rows);
  rowOffsets = uninitialised<i32>(rows);
  const slope = outputLength > 0 ? <f64>length / <f64>outputLength : 1.0;
  const beam = slope / 2 > BEAM ? <i32>Math.ceil(slope / 2 + BEAM) : BEAM;
  let cells = 0;
  for (let i = 0; i < rows; i++) {
    const diagonal = <i32>Math.floor(<f64>i * slope);
    firstColumns[i] = max(0, diagonal - beam);
    endColumns[i] = i === 0 || i === outputLength ? columns : min(columns, diagonal + beam);
    rowOffsets[i] = cells - firstColumns[i];
    cells += endColumns[i] - firstColumns[i];
  }
  fromStart = uninitialised<i32>(cells);
  toEnd = uninitialised<i32>(cells);
  spareRows = uninitialised<i32>(2 * columns);
}

function cellOf(row: Slice<i32>, i: i32, j: i32): i32 {
  return j >= firstColumns[i] && j < endColumns[i] ? row[j] : UNREACHABLE;
}

/** The distance between two prefixes, after `fillFromStart`. */
export function bandCell(i: i32, j: i32): i32 {
  return cellOf(fromStart.from(rowOffsets[i]), i, j);
}

function advance(above: Slice<i32>, i: i32, word: i32, row: Slice<i32>): void {
  const first = firstColumns[i];
  const end = endColumns[i];
  const aboveEnd = min(end, endColumns[i - 1]);
  const words = reference.from(-1);
  let diagonal = cellOf(above, i - 1, first - 1);
  let left = UNREACHABLE;
  let j = first;
  for (; j < aboveEnd; j++) {
    const up = above[j];
    left = min(min(diagonal + <i32>(words[j] !== word), up + 1), left + 1);
    row[j] = left;
    diagonal = up;
  }
  for (; j < end; j++) {
    left = min(diagonal + <i32>(words[j] !== word), left + 1);
    row[j] = left;
    diagonal = UNREACHABLE;
  }
}

export function fillFromStart(output: Slice<i32>): void {
  for (let j = 0; j < columns; j++) fromStart[j] = j;
  for (let i = 1; i < rows; i++) {
    advance(fromStart.from(rowOffsets[i - 1]), i, output[i - 1], fromStart.from(rowOffsets[i]));
  }
}

export function fillToEnd(output: Slice<i32>): void {
  let below = toEnd.from(rowOffsets[rows - 1]);
  for (let j = firstColumns[rows - 1]; j < columns; j++) below[j] = columns - 1 - j;
  for (let i = rows - 2; i >= 0; i--) {
    const row = toEnd.from(rowOffsets[i]);
    let diagonal = cellOf(below, i + 1, endColumns[i]);
    let right = UNREACHABLE;
    for (let j = endColumns[i] - 1; j >= firstColumns[i]; j--) {
      const down = inline.always(cellOf(below, i + 1, j));
      right = min(min(diagonal + <i32>(reference[j] !== output[i]), down + 1), right + 1);
      row[j] = right;
      diagonal = down;
    }
    below = row;
  }
}

/** The distance if the output's words from `start` to `end` were those of `changed`. */
export function bandDistanceWith(changed: Slice<i32>, start: i32, end: i32): i32 {
  let row = fromStart.from(rowOffsets[start]);
  for (let i = start + 1; i <= end; i++) {
    const next = spareRows.from((i & 1) * columns);
    advance(row, i, changed[i - 1], next);
    row = next;
  }
  const rest = toEnd.from(rowOffsets[end]);
  let distance = UNREACHABLE;
  for (let j = firstColumns[end]; j < endColumns[end]; j++) {
    distance = min(distance, row[j] + rest[j]);
  }
  return distance;
}

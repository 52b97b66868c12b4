// ROUGE-W's weighted longest common subsequence.
import { Slice, uninitialised, zeroed } from './memory';
import { compareAll } from './pairs';
import { Sequences } from './sequences';

/** k to the power of the weight, for every possible run length k. */
let powers = changetype<Slice<f64>>(0);

/** With `recount`, runs are counted again along the reference, as ROUGE-1.5.5 does. */
export function weightedSubsequences(
  texts: Sequences,
  references: i32,
  systems: i32,
  runWeights: Slice<f64>,
  recount: bool,
): Slice<f64> {
  powers = runWeights;
  return compareAll(texts, references, systems, 1, recount ? recountedWeight : tableWeight);
}

function tableWeight(
  output: Slice<i32>,
  n: i32,
  reference: Slice<i32>,
  m: i32,
  result: Slice<f64>,
): void {
  // Inlined, so that the recording is compiled away.
  result[0] = inline.always(fillTable(output, n, reference, m, changetype<Slice<u32>>(0), 0));
}

/** Keeps one row. If `words` is not 0, a bit for each cell records that it came from its left. */
function fillTable(
  output: Slice<i32>,
  n: i32,
  reference: Slice<i32>,
  m: i32,
  fromLeft: Slice<u32>,
  words: i32,
): f64 {
  // Weights are never negative, so their bits order as they do, and integers compare faster.
  const row = zeroed<u64>(n + 1);
  // For each diagonal: its last run, and the row on which that may continue.
  const runs = zeroed<i32>(n + m);
  const runRows = zeroed<i32>(n + m);
  for (let j = 0; j < m; j++) {
    const item = reference[j];
    let diagonal: u64 = 0;
    let left: u64 = 0;
    let bits: u32 = 0;
    for (let i = 0; i < n; i++) {
      const above = row[i + 1];
      if (output[i] === item) {
        const slot = i - j + m;
        const run = runRows[slot] === j ? runs[slot] : 0;
        left = reinterpret<u64>(reinterpret<f64>(diagonal) + powers[run + 1] - powers[run]);
        runs[slot] = run + 1;
        runRows[slot] = j + 1;
      } else {
        if (words) bits |= (<u32>(left > above)) << i;
        left = max(left, above);
      }
      row[i + 1] = left;
      diagonal = above;
      if (words && ((i & 31) === 31 || i === n - 1)) {
        fromLeft[j * words + (i >> 5)] = bits;
        bits = 0;
      }
    }
  }
  return reinterpret<f64>(row[n]);
}

function recountedWeight(
  output: Slice<i32>,
  n: i32,
  reference: Slice<i32>,
  m: i32,
  result: Slice<f64>,
): void {
  const words = (n + 31) >> 5;
  const fromLeft = uninitialised<u32>(<i64>words * m);
  fillTable(output, n, reference, m, fromLeft, words);
  let weight: f64 = 0;
  let run = 0;
  for (let i = n - 1, j = m - 1; i >= 0 && j >= 0;) {
    if (output[i] === reference[j]) {
      run++;
      i--;
      j--;
    } else if ((fromLeft[j * words + (i >> 5)] >> i) & 1) {
      i--;
    } else {
      weight += powers[run];
      run = 0;
      j--;
    }
  }
  result[0] = weight + powers[run];
}

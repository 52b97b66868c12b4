// The best sequence of up to 32 tags, by Viterbi. A set of tags is the bits of an integer.

/**
 * Writes each word's tag. `rows` lists each word's offset from the floats at `scores`. `before`
 * lists the set that may come before each tag, and a sentence starts after, and ends with, one of
 * `closed`. `totals` has room for `count` f64 for each word and one more.
 */
export function bestTags(
  target: usize,
  rows: usize,
  length: i32,
  scores: usize,
  count: i32,
  before: usize,
  closed: u32,
  totals: usize,
): void {
  for (let tag = 0; tag < count; tag++)
    store<f64>(totals + tag * 8, (closed >> tag) & 1 ? 0 : -Infinity);
  for (let word = 0; word < length; word++, totals += count * 8) {
    const row = scores + load<u32>(rows + word * 4);
    for (let tag = 0; tag < count; tag++) {
      const previous = load<f64>(totals + bestOf(load<u32>(before + tag * 4), totals) * 8);
      store<f64>(totals + (count + tag) * 8, previous + load<f32>(row + tag * 4));
    }
  }
  for (let word = length - 1, allowed = closed; word >= 0; word--, totals -= count * 8) {
    const tag = bestOf(allowed, totals);
    store<i32>(target + word * 4, tag);
    allowed = load<u32>(before + tag * 4);
  }
}

function bestOf(tags: u32, totals: usize): i32 {
  let top = ctz(tags);
  for (; tags !== 0; tags &= tags - 1) {
    if (load<f64>(totals + ctz(tags) * 8) > load<f64>(totals + top * 8)) top = ctz(tags);
  }
  return top;
}

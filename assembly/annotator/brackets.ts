// The likeliest spans that do not cross, by CKY.

/**
 * Writes the start and end of each span, in preorder, and gives their number. `logits` is f64,
 * [first][last]. A span gains what its probability has over `threshold`, and the whole sentence is
 * always one. `totals` has room for another such matrix.
 */
export function bestBrackets(
  target: usize,
  logits: usize,
  length: i32,
  threshold: f64,
  totals: usize,
): i32 {
  const least = Math.log(threshold / (1 - threshold));
  for (let last = 0; last < length; last++) {
    for (let first = last; first >= 0; first--) {
      const logit = load<f64>(logits + (first * length + last) * 8);
      let total = logit > least ? 1 / (1 + Math.exp(-logit)) - threshold : 0;
      if (first < last)
        total += divided(totals, length, first, bestCut(totals, length, first, last), last);
      store<f64>(totals + (first * length + last) * 8, total);
    }
  }
  return <i32>(collect(target, logits, least, totals, length, 0, length - 1) - target) / 8;
}

/** The total of the words before `cut`, and of the rest. */
function divided(totals: usize, length: i32, first: i32, cut: i32, last: i32): f64 {
  return (
    load<f64>(totals + (first * length + cut - 1) * 8) +
    load<f64>(totals + (cut * length + last) * 8)
  );
}

function bestCut(totals: usize, length: i32, first: i32, last: i32): i32 {
  let chosen = last;
  let top = -Infinity;
  for (let cut = first + 1; cut <= last; cut++) {
    const total = inline.always(divided(totals, length, first, cut, last));
    if (total > top) {
      top = total;
      chosen = cut;
    }
  }
  return chosen;
}

/** Gives the end of what it has written. */
function collect(
  target: usize,
  logits: usize,
  least: f64,
  totals: usize,
  length: i32,
  first: i32,
  last: i32,
): usize {
  if (last - first === length - 1 || load<f64>(logits + (first * length + last) * 8) > least) {
    store<i32>(target, first);
    store<i32>(target, last + 1, 4);
    target += 8;
  }
  if (first === last) return target;
  const cut = bestCut(totals, length, first, last);
  target = collect(target, logits, least, totals, length, first, cut - 1);
  return collect(target, logits, least, totals, length, cut, last);
}

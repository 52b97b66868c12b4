// The best dependency tree with a single root (Chu and Liu, 1965; Edmonds, 1967). Cycles are merged
// in place, each into its first node. Lists hold an i32 for each word.

/** Larger than any difference between trees, so the best tree pays it only once. */
const ROOT_COST: f64 = 1e6;

let length = 0;
let scores: usize = 0;
/** For each arc of the merged graph, the cell of the words' arc that it stands for. */
let arcs: usize = 0;
/** Each node's best head. A node that has been merged away is its own. */
let heads: usize = 0;

/**
 * Writes each word's head. `matrix` is f64, [word][head], and is overwritten. The root is its own
 * head, there and in the result. `scratch` holds 4 × count × (count + 1) integers.
 */
export function bestTree(target: usize, matrix: usize, count: i32, scratch: usize): void {
  length = count;
  scores = matrix;
  arcs = scratch;
  heads = arcs + count * count * 4;
  const nodes = heads + count * 4;
  for (let cell = 0; cell < count * count; cell++) put(arcs, cell, cell);
  for (let word = 0; word < count; word++) {
    const own = word * count + word;
    setScore(own, scoreAt(own) - ROOT_COST);
    put(heads, word, bestHead(word));
    put(nodes, word, word);
  }
  chooseArcs(target, nodes);
  for (let word = 0; word < count; word++) put(target, word, get(target, word) % count);
}

/** Writes each node's arc. `nodes` tells which node each word has become part of; the rest is free. */
function chooseArcs(chosen: usize, nodes: usize): void {
  const greedy = nodes + length * 4;
  const cycle = greedy + length * 4;
  const merged = cycle + length * 4;
  for (let node = 0; node < length; node++)
    put(chosen, node, get(arcs, node * length + get(heads, node)));
  const size = findCycle(cycle, greedy);
  if (size === 0) return;

  memory.copy(greedy, chosen, length * 4);
  const first = get(cycle, 0);
  for (let word = 0; word < length; word++) {
    put(merged, word, get(nodes, word));
    for (let at = 1; at < size; at++)
      if (get(cycle, at) === get(nodes, word)) put(merged, word, first);
  }
  merge(cycle, size);
  chooseArcs(chosen, merged);
  const entering = get(chosen, first);
  for (let at = 0; at < size; at++) put(chosen, get(cycle, at), get(greedy, get(cycle, at)));
  put(chosen, get(nodes, entering / length), entering);
}

/** Lists the nodes of a cycle, and gives their number. */
function findCycle(cycle: usize, visitedFrom: usize): i32 {
  memory.fill(visitedFrom, 0xff, length * 4);
  for (let start = 0; start < length; start++) {
    let node = start;
    for (; get(visitedFrom, node) < 0; node = get(heads, node)) put(visitedFrom, node, start);
    if (get(visitedFrom, node) !== start || get(heads, node) === node) continue;
    let size = 0;
    for (let next = node; size === 0 || next !== node; next = get(heads, next))
      put(cycle, size++, next);
    return size;
  }
  return 0;
}

function merge(cycle: usize, size: i32): void {
  const first = get(cycle, 0);
  // A head outside the cycle is worth what it gains over the one inside.
  for (let at = 0; at < size; at++) {
    const row = get(cycle, at) * length;
    const inside = scoreAt(row + get(heads, get(cycle, at)));
    for (let cell = row; cell < row + length; cell++) setScore(cell, scoreAt(cell) - inside);
  }
  for (let at = 1; at < size; at++) {
    const node = get(cycle, at);
    keepBetter(first * length + first, node * length + node);
    for (let other = 0; other < length; other++) {
      if (other !== first) {
        keepBetter(first * length + other, node * length + other);
        keepBetter(other * length + first, other * length + node);
        if (get(heads, other) === node) put(heads, other, first);
      }
      setScore(other * length + node, -Infinity);
    }
  }
  for (let at = 1; at < size; at++) {
    const node = get(cycle, at);
    setScore(first * length + node, -Infinity);
    put(heads, node, node);
  }
  put(heads, first, bestHead(first));
}

function keepBetter(cell: i32, rival: i32): void {
  if (scoreAt(rival) <= scoreAt(cell)) return;
  setScore(cell, scoreAt(rival));
  put(arcs, cell, get(arcs, rival));
}

function bestHead(node: i32): i32 {
  const row = node * length;
  let head = 0;
  for (let other = 1; other < length; other++)
    if (scoreAt(row + other) > scoreAt(row + head)) head = other;
  return head;
}

function scoreAt(cell: i32): f64 {
  return load<f64>(scores + cell * 8);
}

function setScore(cell: i32, score: f64): void {
  store<f64>(scores + cell * 8, score);
}

function get(list: usize, index: i32): i32 {
  return load<i32>(list + index * 4);
}

function put(list: usize, index: i32, value: i32): void {
  store<i32>(list + index * 4, value);
}

// Larger than any difference between trees, so the best tree pays it only once.
const ROOT_COST = 1e6;

/**
 * The best dependency tree with a single root (Chu and Liu, 1965; Edmonds, 1967).
 * `scores` is [word][head]. The root is its own head, there and in the result.
 */
export function bestTree(scores: Float64Array, length: number): number[] {
  const greedy: number[] = [];
  for (let word = 0; word < length; word++) greedy.push(bestHead(scores, length, word));
  if (greedy.filter((head, word) => head === word).length === 1 && !findCycle(greedy))
    return greedy;
  return new Contraction(scores, length).solve();
}

function bestHead(scores: Float64Array, length: number, node: number): number {
  const row = node * length;
  let head = 0;
  for (let other = 1; other < length; other++)
    if (scores[row + other] > scores[row + head]) head = other;
  return head;
}

function findCycle(heads: number[]): number[] | undefined {
  const visitedFrom = heads.map(() => -1);
  for (let start = 0; start < heads.length; start++) {
    let node = start;
    for (; visitedFrom[node] < 0; node = heads[node]) visitedFrom[node] = start;
    if (visitedFrom[node] === start && heads[node] !== node) {
      const cycle = [node];
      for (let next = heads[node]; next !== node; next = heads[next]) cycle.push(next);
      return cycle;
    }
  }
  return undefined;
}

/** A graph whose cycles are merged in place, each into its first node. */
class Contraction {
  readonly #length: number;
  readonly #scores: Float64Array;
  /** For each arc of the merged graph, the cell of the words' arc that it stands for, or -1 for its own. */
  readonly #arcs: Int32Array;
  /** Each node's best head. A node that has been merged away is its own. */
  readonly #heads: number[] = [];

  constructor(scores: Float64Array, length: number) {
    this.#length = length;
    this.#scores = scores.slice(0, length * length);
    this.#arcs = new Int32Array(length * length).fill(-1);
    for (let node = 0; node < length; node++) {
      this.#scores[node * length + node] -= ROOT_COST;
      this.#heads.push(bestHead(this.#scores, length, node));
    }
  }

  solve(): number[] {
    const arcs = this.#chooseArcs(this.#heads.map((_, word) => word));
    return arcs.map((arc) => arc % this.#length);
  }

  /** Each node's arc. `nodes` tells which node each word has become part of. */
  #chooseArcs(nodes: number[]): number[] {
    const length = this.#length;
    const arcs = this.#heads.map((head, node) => this.#arcAt(node * length + head));
    const cycle = findCycle(this.#heads);
    if (!cycle) return arcs;
    this.#merge(cycle);
    const chosen = this.#chooseArcs(nodes.map((node) => (cycle.includes(node) ? cycle[0] : node)));
    const entering = chosen[cycle[0]];
    for (const node of cycle) chosen[node] = arcs[node];
    chosen[nodes[Math.floor(entering / length)]] = entering;
    return chosen;
  }

  #merge(cycle: number[]): void {
    const length = this.#length;
    const scores = this.#scores;
    const heads = this.#heads;
    const merged = cycle[0];
    // A head outside the cycle is worth what it gains over the one inside.
    for (const node of cycle) {
      const row = node * length;
      const inside = scores[row + heads[node]];
      for (let head = 0; head < length; head++) scores[row + head] -= inside;
    }
    for (const node of cycle.slice(1)) {
      this.#keepBetter(merged * length + merged, node * length + node);
      for (let other = 0; other < length; other++) {
        if (other !== merged) {
          this.#keepBetter(merged * length + other, node * length + other);
          this.#keepBetter(other * length + merged, other * length + node);
          if (heads[other] === node) heads[other] = merged;
        }
        scores[other * length + node] = -Infinity;
      }
    }
    for (const node of cycle.slice(1)) {
      scores[merged * length + node] = -Infinity;
      heads[node] = node;
    }
    heads[merged] = bestHead(scores, length, merged);
  }

  #keepBetter(cell: number, rival: number): void {
    if (this.#scores[rival] <= this.#scores[cell]) return;
    this.#scores[cell] = this.#scores[rival];
    this.#arcs[cell] = this.#arcAt(rival);
  }

  #arcAt(cell: number): number {
    return this.#arcs[cell] < 0 ? cell : this.#arcs[cell];
  }
}

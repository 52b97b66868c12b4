import { best } from './best.ts';

// Larger than any difference between trees, so the best tree pays it only once.
const ROOT_COST = 1e6;

/**
 * The best dependency tree with a single root (Chu and Liu, 1965; Edmonds, 1967).
 * `scores` is [word][head]. The root is its own head, there and in the result.
 */
export function bestTree(scores: Float64Array, length: number): number[] {
  const rows = Array.from({ length }, (_, word) =>
    scores.subarray(word * length, (word + 1) * length),
  );
  const greedy = rows.map(best);
  if (greedy.filter((head, word) => head === word).length === 1 && !findCycle(greedy))
    return greedy;
  return contract(
    rows.map((row, word) =>
      Array.from(row, (score, head) => (head === word ? score - ROOT_COST : score)),
    ),
  );
}

function findCycle(heads: number[]): number[] | undefined {
  const visitedFrom = new Array<number>(heads.length).fill(-1);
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

/** Takes each node's best head; if they form a cycle, solves again with the cycle as one node. */
function contract(scores: number[][]): number[] {
  const heads = scores.map(best);
  const cycle = findCycle(heads);
  if (!cycle) return heads;

  const outside = heads.map((_, node) => node).filter((node) => !cycle.includes(node));
  const merged = outside.length;
  const gain = (node: number, head: number): number =>
    scores[node][head] - scores[node][heads[node]];
  const headInCycle = outside.map((node) => cycle[best(cycle.map((head) => scores[node][head]))]);
  const entries = outside.map((head) => cycle[best(cycle.map((node) => gain(node, head)))]);
  const root = cycle[best(cycle.map((node) => gain(node, node)))];
  const smaller = outside.map((node, index) =>
    [...outside, headInCycle[index]].map((head) => scores[node][head]),
  );
  smaller.push([...outside.map((head, index) => gain(entries[index], head)), gain(root, root)]);

  const solved = contract(smaller);
  outside.forEach((node, index) => (heads[node] = outside[solved[index]] ?? headInCycle[index]));
  if (solved[merged] === merged) heads[root] = root;
  else heads[entries[solved[merged]]] = outside[solved[merged]];
  return heads;
}

// Typed calls to the kernels that compare bags and trees.
import type { Layout } from './comparisons.ts';
import type { Heap } from './heap.ts';
import { Sequences, type PackedLists } from './sequences.ts';

// The columns of a row of `typedOverlap`.
export const TYPE = 0;
export const HITS = 1;
export const IN_OUTPUT = 2;
export const IN_REFERENCE = 3;
export const ROW = 4;

function overlapAt(heap: Heap, bags: number, { references, systems }: Layout): PackedLists {
  const rows = heap.kernels.typedOverlap(bags, references, systems);
  const [count, alphabet, startsAddress, itemsAddress] = heap.integers(rows, 4);
  const starts = heap.integers(startsAddress, count + 1).slice();
  return { starts, items: heap.integers(itemsAddress, starts[count]).slice(), alphabet };
}

/**
 * A bag lists a type and an item for each entry. The result has a list for each segment, system
 * and reference, with a row for each type that either side has.
 */
export function typedOverlap(heap: Heap, bags: PackedLists, layout: Layout): PackedLists {
  return heap.scoped(() => overlapAt(heap, Sequences.ofLists(heap, bags).address, layout));
}

/**
 * The same for the paths of trees, which list a label and a parent (or -1) for each node. A path's
 * type is its length less one.
 */
export function pathOverlap(
  heap: Heap,
  trees: PackedLists,
  layout: Layout,
  longest: number,
): PackedLists {
  return heap.scoped(() => {
    const { address } = Sequences.ofLists(heap, trees);
    const paths = heap.kernels.treePaths(address, layout.references + layout.systems, longest);
    return overlapAt(heap, paths, layout);
  });
}

import { mark, release } from './memory';
import { NgramTable } from './ngram-table';
import { Sequences, createSequences } from './sequences';

/**
 * The parent-child paths of up to `longest` nodes, as bags for `typedOverlap`: a path's type is
 * its length less one. A text is a list of nodes, each a label and its parent's place (-1 for a
 * root). Equal paths get equal numbers within each group of `stride` texts.
 */
export function treePaths(trees: Sequences, stride: i32, longest: i32): Sequences {
  const bags = createSequences(trees.count, trees.total() * longest, longest);
  const scratch = mark();
  let written = 0;
  for (let first = 0; first < trees.count; first += stride) {
    const size = (trees.starts[first + stride] - trees.starts[first]) >> 1;
    const paths = NgramTable.create(size * longest);
    for (let text = first; text < first + stride; text++) {
      const nodes = trees.at(text);
      const count = trees.length(text) >> 1;
      for (let lowest = 0; lowest < count; lowest++) {
        let path = -1;
        for (let n = 0, node = lowest; n < longest && node >= 0; n++, node = nodes[2 * node + 1]) {
          path = paths.add(path, nodes[2 * node]);
          bags.items[written++] = n;
          bags.items[written++] = path;
        }
      }
      bags.starts[text + 1] = written;
    }
    release(scratch);
  }
  return bags;
}

// The overlap of bags, type by type. A segment's references are indexed once, for all its systems.
import { Slice, mark, release, uninitialised, zeroed } from './memory';
import { NgramTable } from './ngram-table';
import { Sequences, createSequences } from './sequences';

// A row of the result, after its type.
const HITS = 1;
const IN_OUTPUT = 2;
const IN_REFERENCE = 3;
const ROW = 4;

/**
 * A text is a list of entries, each a type (below the alphabet) and an item. The result has a
 * sequence for each segment, system and reference, with a row for each type on either side. Rows
 * come in the order in which their types first appear, so it does not depend on their numbers.
 */
export function typedOverlap(bags: Sequences, references: i32, systems: i32): Sequences {
  const stride = references + systems;
  const pairs = (bags.count / stride) * systems * references;
  const results = createSequences(pairs, mostRows(bags, references, systems) * ROW, bags.alphabet);
  // For each type, the end of its latest row. A row of an earlier pair ends before this one starts.
  const rowEnds = zeroed<i32>(bags.alphabet);
  const scratch = mark();
  let pair = 0;
  for (let first = 0; first < bags.count; first += stride) {
    const origin = bags.starts[first];
    const inReferences = (bags.starts[first + references] - origin) >> 1;
    const entries = (bags.starts[first + stride] - origin) >> 1;
    const table = NgramTable.create(inReferences);
    const ids = uninitialised<i32>(entries);
    const items = bags.at(first);
    for (let i = 0; i < inReferences; i++) ids[i] = table.add(items[2 * i], items[2 * i + 1]);
    for (let i = inReferences; i < entries; i++)
      ids[i] = table.find(items[2 * i], items[2 * i + 1]);
    // What no reference has is number -1, of which there is never any left.
    const left = zeroed<i32>(table.size + 1).from(1);

    for (let output = first + references; output < first + stride; output++) {
      for (let reference = first; reference < first + references; reference++) {
        results.starts[pair + 1] = results.starts[pair];
        const from = (bags.starts[reference] - origin) >> 1;
        const to = (bags.starts[reference + 1] - origin) >> 1;
        for (let i = from; i < to; i++) {
          inline.always(rowOf(results, pair, rowEnds, items[2 * i]))[IN_REFERENCE] += 1;
          left[ids[i]] += 1;
        }
        const end = (bags.starts[output + 1] - origin) >> 1;
        for (let i = (bags.starts[output] - origin) >> 1; i < end; i++) {
          const row = inline.always(rowOf(results, pair, rowEnds, items[2 * i]));
          const hit = <i32>(left[ids[i]] > 0);
          row[IN_OUTPUT] += 1;
          row[HITS] += hit;
          left[ids[i]] -= hit;
        }
        for (let i = from; i < to; i++) left[ids[i]] = 0;
        pair++;
      }
    }
    release(scratch);
  }
  return results;
}

function mostRows(bags: Sequences, references: i32, systems: i32): i32 {
  const stride = references + systems;
  let rows = 0;
  for (let first = 0; first < bags.count; first += stride) {
    for (let output = first + references; output < first + stride; output++) {
      for (let reference = first; reference < first + references; reference++) {
        rows += min(bags.alphabet, (bags.length(output) + bags.length(reference)) >> 1);
      }
    }
  }
  return rows;
}

function rowOf(results: Sequences, pair: i32, rowEnds: Slice<i32>, type: i32): Slice<i32> {
  if (rowEnds[type] <= results.starts[pair]) {
    const row = results.items.from(results.starts[pair + 1]);
    row[0] = type;
    row[HITS] = 0;
    row[IN_OUTPUT] = 0;
    row[IN_REFERENCE] = 0;
    results.starts[pair + 1] += ROW;
    rowEnds[type] = results.starts[pair + 1];
  }
  return results.items.from(rowEnds[type] - ROW);
}

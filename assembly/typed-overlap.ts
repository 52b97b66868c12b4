// The overlap of bags, type by type. A segment's references are indexed once, for all its systems.
import { Slice, mark, release, uninitialised, zeroed } from './memory';
import { NgramTable } from './ngram-table';
import { earlierTwin } from './pairs';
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
  for (let first = 0, pair = 0; first < bags.count; first += stride) {
    const entries = bags.starts[first + references] - bags.starts[first];
    const table = NgramTable.create(entries >> 1);
    const referenceIds = numberEntries(table, bags.at(first), entries, true);
    // What no reference has is number -1, of which there is never any left.
    const left = zeroed<i32>(table.size + 1).from(1);
    for (let system = 0; system < systems; system++, pair += references) {
      const output = first + references + system;
      const twin = earlierTwin(bags, first + references, system);
      if (twin >= 0) {
        repeatRows(results, pair + (twin - system) * references, pair, references);
        continue;
      }
      const outputIds = numberEntries(table, bags.at(output), bags.length(output), false);
      for (let r = 0; r < references; r++) {
        const ids = referenceIds.from((bags.starts[first + r] - bags.starts[first]) >> 1);
        compare(bags, first + r, ids, output, outputIds, left, results, pair + r, rowEnds);
      }
    }
    release(scratch);
  }
  return results;
}

function numberEntries(table: NgramTable, items: Slice<i32>, length: i32, add: bool): Slice<i32> {
  const ids = uninitialised<i32>(length >> 1);
  for (let i = 0; i < length; i += 2) {
    ids[i >> 1] = add ? table.add(items[i], items[i + 1]) : table.find(items[i], items[i + 1]);
  }
  return ids;
}

function compare(
  bags: Sequences,
  reference: i32,
  referenceIds: Slice<i32>,
  output: i32,
  outputIds: Slice<i32>,
  left: Slice<i32>,
  results: Sequences,
  pair: i32,
  rowEnds: Slice<i32>,
): void {
  results.starts[pair + 1] = results.starts[pair];
  const inReference = bags.length(reference) >> 1;
  let items = bags.at(reference);
  for (let i = 0; i < inReference; i++) {
    const row = inline.always(rowOf(results, pair, rowEnds, items[2 * i]));
    row[IN_REFERENCE] += 1;
    left[referenceIds[i]] += 1;
  }
  const inOutput = bags.length(output) >> 1;
  items = bags.at(output);
  for (let i = 0; i < inOutput; i++) {
    const row = inline.always(rowOf(results, pair, rowEnds, items[2 * i]));
    const hit = <i32>(left[outputIds[i]] > 0);
    row[IN_OUTPUT] += 1;
    row[HITS] += hit;
    left[outputIds[i]] -= hit;
  }
  for (let i = 0; i < inReference; i++) left[referenceIds[i]] = 0;
}

function repeatRows(results: Sequences, earlier: i32, pair: i32, count: i32): void {
  for (let i = 0; i < count; i++) {
    const length = results.length(earlier + i);
    results.at(pair + i).copy(results.at(earlier + i), length);
    results.starts[pair + i + 1] = results.starts[pair + i] + length;
  }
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

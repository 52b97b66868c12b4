// Clipped n-gram matches. A segment's references are indexed once, for all of its systems.
import { Slice, mark, release, uninitialised, zeroed } from './memory';
import { MAX_BIT_LENGTH, MAX_BIT_ORDERS, layOutPositions, matchByBits } from './ngram-bits';
import { NgramTable } from './ngram-table';
import { earlierTwin } from './pairs';
import { Sequences } from './sequences';

const NONE = changetype<Slice<f64>>(0);

let table = changetype<NgramTable>(0);
/** For each n-gram: the output's count so far, then its limit under each way of clipping. */
let counts = changetype<Slice<i32>>(0);
let weights = NONE;

/**
 * Matches of orders 1 to `orders` for each segment and system: against each reference in turn, or,
 * if `pooled`, once with every n-gram clipped to its highest count in any one reference.
 */
export function ngramMatches(
  texts: Sequences,
  references: i32,
  systems: i32,
  orders: i32,
  pooled: bool,
): Slice<f64> {
  const stride = references + systems;
  const limits = pooled ? 1 : references;
  const width = limits * orders;
  const results = zeroed<f64>(<i64>(texts.count / stride) * systems * width);
  layOutPositions(texts.alphabet);
  const scratch = mark();
  let row = results;
  for (let first = 0; first < texts.count; first += stride) {
    const length = texts.starts[first + references] - texts.starts[first];
    const byBits = orders <= MAX_BIT_ORDERS && length <= MAX_BIT_LENGTH;
    if (!byBits) indexReferences(texts, first, references, orders, limits, NONE);
    for (let system = 0; system < systems; system++, row = row.from(width)) {
      const output = first + references + system;
      const twin = earlierTwin(texts, first + references, system);
      if (twin >= 0) row.copy(row.from((twin - system) * width), width);
      else if (byBits) matchByBits(texts, output, first, references, orders, pooled, row);
      else match(texts, output, orders, limits, row);
    }
    release(scratch);
  }
  return results;
}

/**
 * The information of pooled matches, by order, for every text: references too, as their scores
 * are NIST's ceiling. `information` has `orders` weights for each reference token, in text order.
 */
export function ngramInformation(
  texts: Sequences,
  references: i32,
  systems: i32,
  orders: i32,
  information: Slice<f64>,
): Slice<f64> {
  const stride = references + systems;
  const results = zeroed<f64>(<i64>texts.count * orders);
  const scratch = mark();
  for (let first = 0; first < texts.count; first += stride) {
    indexReferences(texts, first, references, orders, 1, information);
    for (let text = first; text < first + stride; text++) {
      match(texts, text, orders, 1, results.from(text * orders));
    }
    information = information.from(
      (texts.starts[first + references] - texts.starts[first]) * orders,
    );
    release(scratch);
  }
  return results;
}

function indexReferences(
  texts: Sequences,
  first: i32,
  references: i32,
  orders: i32,
  limits: i32,
  information: Slice<f64>,
): void {
  const capacity = (texts.starts[first + references] - texts.starts[first]) * orders;
  const width = limits + 1;
  const ngrams = NgramTable.create(capacity);
  const tally = zeroed<i32>(<i64>capacity * width);
  const visited = uninitialised<i32>(capacity);
  const weighted = information !== NONE;
  weights = weighted ? uninitialised<f64>(capacity) : NONE;
  for (let r = 0; r < references; r++) {
    const items = texts.at(first + r);
    const length = texts.length(first + r);
    let seen = 0;
    for (let start = 0; start < length; start++) {
      const longest = min(orders, length - start);
      let id = -1;
      for (let n = 0; n < longest; n++) {
        id = ngrams.add(id, items[start + n]);
        tally[id * width] += 1;
        visited[seen++] = id;
        if (weighted) weights[id] = information[start * orders + n];
      }
    }
    const column = 1 + min(r, limits - 1);
    for (let i = 0; i < seen; i++) {
      const entry = tally.from(visited[i] * width);
      entry[column] = max(entry[column], entry[0]);
      entry[0] = 0;
    }
    if (weighted) information = information.from(length * orders);
  }
  table = ngrams;
  counts = tally;
}

function match(texts: Sequences, text: i32, orders: i32, limits: i32, row: Slice<f64>): void {
  const scratch = mark();
  const items = texts.at(text);
  const length = texts.length(text);
  const width = limits + 1;
  const ngrams = table;
  const tally = counts;
  // The n-grams still found in a reference, and where they start: each order extends the last.
  const ids = uninitialised<i32>(length);
  const starts = uninitialised<i32>(length);
  const ranks = uninitialised<i32>(length);
  for (let i = 0; i < length; i++) {
    ids[i] = -1;
    starts[i] = i;
  }
  let alive = length;
  for (let n = 0; n < orders && alive > 0; n++) {
    if (starts[alive - 1] + n >= length) alive--;
    let found = 0;
    for (let i = 0; i < alive; i++) {
      const start = starts[i];
      const id = ngrams.find(ids[i], items[start + n]);
      ids[found] = id;
      starts[found] = start;
      found += <i32>(id >= 0);
    }
    alive = found;
    for (let i = 0; i < alive; i++) {
      const at = ids[i] * width;
      ranks[i] = tally[at];
      tally[at] += 1;
    }
    for (let limit = 0; limit < limits; limit++) {
      const allowed = tally.from(1 + limit);
      let hits = 0;
      let information: f64 = 0;
      for (let i = 0; i < alive; i++) {
        const hit = ranks[i] < allowed[ids[i] * width];
        hits += <i32>hit;
        if (weights !== NONE && hit) information += weights[ids[i]];
      }
      row[limit * orders + n] = weights === NONE ? <f64>hits : information;
    }
    for (let i = 0; i < alive; i++) tally[ids[i] * width] = 0;
  }
  release(scratch);
}

import { Slice, mark, release, tableSize, uninitialised, unset } from './memory';
import { Sequences, createSequences, equal } from './sequences';

const BLANK = 32;

let spellings = changetype<Slice<i32>>(0);

/** For each id of the last call to `internTokens`: the address of its code points, and how many. */
export function lastSpellings(): Slice<i32> {
  return spellings;
}

/** Splits texts at spaces, and numbers the distinct tokens from 0. */
export function internTokens(texts: Sequences): Sequences {
  const capacity = (texts.total() + texts.count) >> 1;
  const tokens = createSequences(texts.count, capacity, 0);
  const known = uninitialised<i32>(<i64>capacity * 2);
  const scratch = mark();
  const hashes = uninitialised<u32>(capacity);
  // A vocabulary is far smaller than its text: a table that starts small stays in the cache.
  let size = 1024;
  let slots = unset(size);
  let distinct = 0;
  let written = 0;
  for (let text = 0; text < texts.count; text++) {
    const points = texts.at(text);
    const length = texts.length(text);
    for (let i = 0; i < length; i++) {
      if (points[i] === BLANK) continue;
      const word = points.from(i);
      const start = i;
      let hash: u32 = 0x811c9dc5;
      for (; i < length && points[i] !== BLANK; i++) hash = rotl<u32>(hash, 7) * 3 + points[i];
      hash *= 0x9e3779b1;
      hash ^= hash >> 15;
      let slot = (<i32>hash) & (size - 1);
      let id = slots[slot];
      while (id >= 0) {
        if (hashes[id] === hash && known[2 * id + 1] === i - start) {
          if (inline.always(equal(changetype<Slice<i32>>(known[2 * id]), word, i - start))) break;
        }
        slot = (slot + 1) & (size - 1);
        id = slots[slot];
      }
      if (id < 0) {
        id = distinct++;
        slots[slot] = id;
        hashes[id] = hash;
        known[2 * id] = changetype<i32>(word);
        known[2 * id + 1] = i - start;
        if (distinct * 4 > size) {
          size = tableSize(size * 2);
          slots = rehash(hashes, distinct, size);
        }
      }
      tokens.items[written++] = id;
    }
    tokens.starts[text + 1] = written;
  }
  release(scratch);
  tokens.alphabet = distinct;
  spellings = known;
  return tokens;
}

function rehash(hashes: Slice<u32>, count: i32, size: i32): Slice<i32> {
  const slots = unset(size);
  for (let id = 0; id < count; id++) {
    let slot = (<i32>hashes[id]) & (size - 1);
    while (slots[slot] >= 0) slot = (slot + 1) & (size - 1);
    slots[slot] = id;
  }
  return slots;
}

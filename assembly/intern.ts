// A processor cannot guess where a word ends, so no loop here runs over a usual word's letters:
// edges come from bit masks, and a word is hashed and compared as two vectors.
import { Slice, mark, release, tableSize, uninitialised, unset } from './memory';
import { Sequences, createSequences, equal } from './sequences';

const BLANK = 32;
/** A word's key is the low 16 bits of its first letters, and then zeros. */
const KEY_LETTERS = 16;
const MIX: u64 = 0x9e3779b97f4a7c15;

let spellings = changetype<Slice<i32>>(0);

/** For each id of the last call to `internTokens`: the address of its code points, and how many. */
export function lastSpellings(): Slice<i32> {
  return spellings;
}

/** Writes where each word starts and ends, and gives how many such edges there are. */
function findEdges(points: Slice<i32>, length: i32, edges: Slice<i32>): i32 {
  const blank = i32x4.splat(BLANK);
  let count = 0;
  let inWord: u64 = 0;
  for (let block = 0; block <= length; block += 64) {
    const width = min(64, length - block);
    let letters: u64 = 0;
    for (let at = 0; at < width; at += 16) {
      const from = points.address(block + at);
      const low = i16x8.narrow_i32x4_s(
        i32x4.eq(v128.load(from), blank),
        i32x4.eq(v128.load(from, 16), blank),
      );
      const high = i16x8.narrow_i32x4_s(
        i32x4.eq(v128.load(from, 32), blank),
        i32x4.eq(v128.load(from, 48), blank),
      );
      letters |= (<u64>(i8x16.bitmask(i8x16.narrow_i16x8_s(low, high)) ^ 0xffff)) << at;
    }
    if (width < 64) letters &= ((<u64>1) << width) - 1;
    for (let changes = letters ^ ((letters << 1) | inWord); changes; changes &= changes - 1) {
      edges[count++] = block + <i32>ctz(changes);
    }
    inWord = letters >> 63;
  }
  return count;
}

/** Eight letters, masked by `kept`. */
function halfKey(letters: Slice<i32>, low16: v128, kept: v128): v128 {
  const first = v128.and(v128.load(letters.address(0)), low16);
  const second = v128.and(v128.load(letters.address(0), 16), low16);
  return v128.and(i16x8.narrow_i32x4_u(first, second), kept);
}

/** Splits texts at spaces, and numbers the distinct tokens from 0. */
export function internTokens(texts: Sequences): Sequences {
  const capacity = (texts.total() + texts.count) >> 1;
  const tokens = createSequences(texts.count, capacity, 0);
  const known = uninitialised<i32>(<i64>capacity * 2);
  const scratch = mark();
  const hashes = uninitialised<u32>(capacity);
  const keys = uninitialised<v128>(<i64>capacity * 2);
  const edges = uninitialised<i32>(<i64>capacity * 2 + 2);
  // Read from further on, these keep fewer letters.
  const masks = uninitialised<u16>(2 * KEY_LETTERS);
  for (let i = 0; i < 2 * KEY_LETTERS; i++) masks[i] = i < KEY_LETTERS ? 0xffff : 0;
  const low16 = v128.load32_splat(masks.address(KEY_LETTERS - 1));
  const longestExact = texts.alphabet <= 0x10000 ? KEY_LETTERS : 0;
  // A vocabulary is far smaller than its text: a table that starts small stays in the cache.
  let size = min(16384, tableSize(capacity));
  let slots = unset(size);
  let distinct = 0;
  let written = 0;
  for (let text = 0; text < texts.count; text++) {
    const points = texts.at(text);
    const edgeCount = findEdges(points, texts.length(text), edges);
    for (let edge = 0; edge < edgeCount; edge += 2) {
      const word = points.from(edges[edge]);
      const length = edges[edge + 1] - edges[edge];
      const kept = masks.address(max(0, KEY_LETTERS - length));
      const head = inline.always(halfKey(word, low16, v128.load(kept)));
      const tail = inline.always(halfKey(word.from(8), low16, v128.load(kept, 16)));
      const both = i64x2.add(head, i64x2.shl(tail, 7));
      let mixed = <u64>i64x2.extract_lane(both, 0) * MIX;
      mixed = rotl<u64>(mixed, 32) + <u64>i64x2.extract_lane(both, 1);
      for (let i = KEY_LETTERS; i < length; i++) mixed = rotl<u64>(mixed * MIX, 32) + word[i];
      mixed *= MIX;
      const hash = (<u32>(mixed >> 32)) ^ (<u32>(mixed >> 47));
      let slot = (<i32>hash) & (size - 1);
      let id = slots[slot];
      while (id >= 0) {
        const differ = v128.or(v128.xor(keys[2 * id], head), v128.xor(keys[2 * id + 1], tail));
        if (((<i32>v128.any_true(differ)) | (known[2 * id + 1] ^ length)) === 0) {
          if (length <= longestExact) break;
          if (inline.always(equal(changetype<Slice<i32>>(known[2 * id]), word, length))) break;
        }
        slot = (slot + 1) & (size - 1);
        id = slots[slot];
      }
      if (id < 0) {
        id = distinct++;
        slots[slot] = id;
        hashes[id] = hash;
        keys[2 * id] = head;
        keys[2 * id + 1] = tail;
        known[2 * id] = changetype<i32>(word);
        known[2 * id + 1] = length;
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

// Most texts need no cleaning but lowering, which is done here. The host cleans the others.
import { Slice, uninitialised } from './memory';
import { Sequences, createSequences } from './sequences';

const LANES = 4;

function mayBeSpace(point: i32): bool {
  return point <= 0x20 || point === 0x85 || point === 0xa0;
}

/** How many texts have "&", "<", a line feed, a character past Latin-1 or a space at an end; and then which. */
export function unusualTexts(texts: Sequences): Slice<i32> {
  const found = uninitialised<i32>(texts.count + 1);
  const latin = i32x4.splat(0xff);
  const ampersand = i32x4.splat(0x26);
  const bracket = i32x4.splat(0x3c);
  const lineFeed = i32x4.splat(0x0a);
  let count = 0;
  for (let text = 0; text < texts.count; text++) {
    const end = texts.starts[text + 1];
    let seen = i32x4.splat(0);
    // This may read into the next text, which costs the host only a needless look.
    for (let at = texts.starts[text]; at < end; at += LANES) {
      const points = v128.load(texts.items.address(at));
      seen = v128.or(seen, v128.or(i32x4.gt_s(points, latin), i32x4.eq(points, ampersand)));
      seen = v128.or(seen, v128.or(i32x4.eq(points, bracket), i32x4.eq(points, lineFeed)));
    }
    found[count + 1] = text;
    const isPadded = mayBeSpace(texts.at(text)[0]) || mayBeSpace(texts.items[end - 1]);
    count += <i32>(v128.any_true(seen) || isPadded);
  }
  found[0] = count;
  return found;
}

/** Writes up to three points too many. */
function copyLowered(from: Slice<i32>, count: i32, into: Slice<i32>): void {
  const beforeA = i32x4.splat(0x40);
  const afterZ = i32x4.splat(0x5b);
  const beforeAGrave = i32x4.splat(0xbf);
  const afterThorn = i32x4.splat(0xdf);
  const times = i32x4.splat(0xd7);
  const caseBit = i32x4.splat(0x20);
  for (let at = 0; at < count; at += LANES) {
    const points = v128.load(from.address(at));
    const plain = v128.and(i32x4.gt_s(points, beforeA), i32x4.gt_s(afterZ, points));
    const accented = v128.and(i32x4.gt_s(points, beforeAGrave), i32x4.gt_s(afterThorn, points));
    const upper = v128.andnot(v128.or(plain, accented), i32x4.eq(points, times));
    v128.store(into.address(at), v128.or(points, v128.and(upper, caseBit)));
  }
}

/** The texts, with those at `places` (in order) replaced, and the others lowered if asked. */
export function replaceTexts(
  texts: Sequences,
  places: Slice<i32>,
  replacements: Sequences,
  lower: bool,
): Sequences {
  const capacity = texts.total() + replacements.total() + LANES;
  const alphabet = max(0x100, max(texts.alphabet, replacements.alphabet));
  const result = createSequences(texts.count, capacity, alphabet);
  for (let text = 0, next = 0; text < texts.count; text++) {
    const isReplaced = next < replacements.count && places[next] === text;
    const length = isReplaced ? replacements.length(next) : texts.length(text);
    if (isReplaced) result.at(text).copy(replacements.at(next++), length);
    else if (lower) copyLowered(texts.at(text), length, result.at(text));
    else result.at(text).copy(texts.at(text), length);
    result.starts[text + 1] = result.starts[text] + length;
  }
  return result;
}

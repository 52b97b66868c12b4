import { Slice } from './memory';
import { Sequences, createSequences } from './sequences';

/**
 * Turns well-formed UTF-8 into code points. The texts have one separator byte between them, and
 * their lengths are in UTF-16 units, which is what the caller knows without a pass of its own.
 */
export function decodeTexts(bytes: Slice<u8>, lengths: Slice<i32>, count: i32): Sequences {
  let units = 0;
  for (let text = 0; text < count; text++) units += lengths[text];
  const texts = createSequences(count, units, 0);
  const out = texts.items;
  let read = 0;
  let written = 0;
  let highest = 0x7f;
  for (let text = 0; text < count; text++) {
    let left = lengths[text];
    while (left > 0) {
      if (left >= 8 && (load<u64>(bytes.address(read)) & 0x8080808080808080) === 0) {
        const ascii = v128.load_ext<u8>(bytes.address(read));
        v128.store(out.address(written), i32x4.extend_low_i16x8_u(ascii));
        v128.store(out.address(written + 4), i32x4.extend_high_i16x8_u(ascii));
        read += 8;
        written += 8;
        left -= 8;
        continue;
      }
      let point = <i32>bytes[read++];
      if (point >= 0x80) {
        const following = point >= 0xf0 ? 3 : point >= 0xe0 ? 2 : 1;
        point &= 0x3f >> following;
        for (let i = 0; i < following; i++) point = (point << 6) | (bytes[read++] & 0x3f);
        highest = max(highest, point);
      }
      out[written++] = point;
      left -= point > 0xffff ? 2 : 1;
    }
    read++;
    texts.starts[text + 1] = written;
  }
  texts.alphabet = highest + 1;
  return texts;
}

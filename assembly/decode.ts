import { Slice } from './memory';
import { Sequences, createSequences } from './sequences';

const LANES = 8;

/** Turns UTF-16 texts, end to end, into code points. A lone surrogate stays as it is. */
export function decodeTexts(units: Slice<u16>, lengths: Slice<i32>, count: i32): Sequences {
  let total = 0;
  for (let text = 0; text < count; text++) total += lengths[text];
  const texts = createSequences(count, total + LANES, 0);
  const out = texts.items;
  let highest = i16x8.splat(0x7f);
  let read = 0;
  for (; read + LANES <= total; read += LANES) {
    const some = v128.load(units.address(read));
    highest = i16x8.max_u(highest, some);
    v128.store(out.address(read), i32x4.extend_low_i16x8_u(some));
    v128.store(out.address(read + 4), i32x4.extend_high_i16x8_u(some));
  }
  v128.store(out.address(total), highest);
  let top = 0;
  for (let lane = 0; lane < LANES; lane++)
    top = max<i32>(top, load<u16>(out.address(total) + 2 * lane));
  for (; read < total; read++) {
    out[read] = units[read];
    top = max(top, out[read]);
  }
  for (let text = 0; text < count; text++)
    texts.starts[text + 1] = texts.starts[text] + lengths[text];
  texts.alphabet = top + 1;
  if (top >= 0xd800) joinSurrogates(texts);
  return texts;
}

function joinSurrogates(texts: Sequences): void {
  const items = texts.items;
  let read = 0;
  let written = 0;
  for (let text = 0; text < texts.count; text++) {
    const end = texts.starts[text + 1];
    while (read < end) {
      let point = items[read++];
      if (point >> 10 === 0x36 && read < end && items[read] >> 10 === 0x37) {
        point = 0x10000 + ((point & 0x3ff) << 10) + (items[read++] & 0x3ff);
        texts.alphabet = max(texts.alphabet, point + 1);
      }
      items[written++] = point;
    }
    texts.starts[text + 1] = written;
  }
}

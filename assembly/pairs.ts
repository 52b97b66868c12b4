// Kernels take texts segment by segment: each segment's references, and then its systems' outputs.
import { Slice, mark, release, zeroed } from './memory';
import { Sequences } from './sequences';

export type Compare = (
  output: Slice<i32>,
  outputLength: i32,
  reference: Slice<i32>,
  referenceLength: i32,
  result: Slice<f64>,
) => void;

/** An earlier system with the same output for this segment, or -1. Systems often agree. */
export function earlierTwin(texts: Sequences, firstOutput: i32, system: i32): i32 {
  for (let other = 0; other < system; other++) {
    if (texts.same(firstOutput + other, firstOutput + system)) return other;
  }
  return -1;
}

/** `width` numbers for each segment, system and reference, in that order. */
export function compareAll(
  texts: Sequences,
  references: i32,
  systems: i32,
  width: i32,
  compare: Compare,
): Slice<f64> {
  const stride = references + systems;
  const rowWidth = references * width;
  const results = zeroed<f64>(<i64>(texts.count / stride) * systems * rowWidth);
  const scratch = mark();
  let row = results;
  for (let first = 0; first < texts.count; first += stride) {
    for (let system = 0; system < systems; system++, row = row.from(rowWidth)) {
      const twin = earlierTwin(texts, first + references, system);
      if (twin >= 0) {
        row.copy(row.from((twin - system) * rowWidth), rowWidth);
        continue;
      }
      const output = first + references + system;
      for (let r = 0; r < references; r++) {
        compare(
          texts.at(output),
          texts.length(output),
          texts.at(first + r),
          texts.length(first + r),
          row.from(r * width),
        );
        release(scratch);
      }
    }
  }
  return results;
}

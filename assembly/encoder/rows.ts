// What a transformer does to each row between its products. Widths are multiples of 8.
import { laneSum } from '../matrix/lanes';

/** states = LayerNorm(states + added). `norm` holds the gains and then the offsets. */
export function addAndNormalize(
  states: usize,
  added: usize,
  rows: i32,
  width: i32,
  norm: usize,
  epsilon: f32,
): void {
  const bytes: usize = width * 4;
  for (let row = 0; row < rows; row++, states += bytes, added += bytes) {
    let sums = f32x4.splat(0);
    for (let at: usize = 0; at < bytes; at += 16) {
      const values = f32x4.add(v128.load(states + at), v128.load(added + at));
      v128.store(states + at, values);
      sums = f32x4.add(sums, values);
    }
    const mean = f32x4.splat(laneSum(sums) / <f32>width);
    let squares = f32x4.splat(0);
    for (let at: usize = 0; at < bytes; at += 16) {
      const centred = f32x4.sub(v128.load(states + at), mean);
      squares = f32x4.add(squares, f32x4.mul(centred, centred));
    }
    const scale = f32x4.splat(1 / sqrt(laneSum(squares) / <f32>width + epsilon));
    for (let at: usize = 0; at < bytes; at += 16) {
      const unit = f32x4.mul(f32x4.sub(v128.load(states + at), mean), scale);
      const gained = f32x4.mul(unit, v128.load(norm + at));
      v128.store(states + at, f32x4.add(gained, v128.load(norm + bytes + at)));
    }
  }
}

// Abramowitz and Stegun, 26.2.19: the normal tail is half of this polynomial to the power -16.
const TAIL = memory.data<f32>([
  1, 0.049867347, 0.0211410061, 0.0032776263, 0.0000380036, 0.0000488906, 0.000005383,
]);
const LIMITS = memory.data<f32>([8, 0.5, 0]);

/** x × Φ(x) in place, within 0.00001, as max(x, 0) − |x| × the tail beyond |x|. */
export function gelu(values: usize, count: i32): void {
  // Two at a time, because each is a long chain of operations that wait for one another.
  for (const end = values + count * 4; values < end; values += 32) {
    const x = v128.load(values);
    const y = v128.load(values, 16);
    const xSize = f32x4.pmin(f32x4.abs(x), v128.load32_splat(LIMITS));
    const ySize = f32x4.pmin(f32x4.abs(y), v128.load32_splat(LIMITS));
    v128.store(values, inline.always(lessTail(x, xSize, inline.always(tailRoot(xSize)))));
    v128.store(values, inline.always(lessTail(y, ySize, inline.always(tailRoot(ySize)))), 16);
  }
}

function tailRoot(x: v128): v128 {
  const square = f32x4.mul(x, x);
  const highest = f32x4.add(
    inline.always(line(TAIL + 16, x)),
    f32x4.mul(v128.load32_splat(TAIL, 24), square),
  );
  const low = f32x4.add(
    inline.always(line(TAIL, x)),
    f32x4.mul(inline.always(line(TAIL + 8, x)), square),
  );
  return f32x4.add(low, f32x4.mul(highest, f32x4.mul(square, square)));
}

function line(coefficients: usize, x: v128): v128 {
  return f32x4.add(
    v128.load32_splat(coefficients),
    f32x4.mul(v128.load32_splat(coefficients, 4), x),
  );
}

function lessTail(x: v128, size: v128, root: v128): v128 {
  let power = f32x4.mul(root, root);
  power = f32x4.mul(power, power);
  power = f32x4.mul(power, power);
  const beyond = f32x4.div(f32x4.mul(size, v128.load32_splat(LIMITS, 4)), f32x4.mul(power, power));
  return f32x4.sub(f32x4.pmax(x, v128.load32_splat(LIMITS, 8)), beyond);
}

/**
 * One LSTM step for several sentences. A row of gates is input, forget, candidate and output, each
 * `width` floats. The new hidden state is also added to `output`, whose rows hold both directions.
 */
export function lstmCells(
  output: usize,
  hidden: usize,
  cells: usize,
  inputGates: usize,
  hiddenGates: usize,
  rows: i32,
  width: i32,
): void {
  const bytes: usize = width * 4;
  for (let row = 0; row < rows; row++) {
    for (let at: usize = 0; at < bytes; at += 16) {
      const enter = inline.always(sigmoid(gate(inputGates, hiddenGates, at)));
      const keep = inline.always(sigmoid(gate(inputGates, hiddenGates, at + bytes)));
      const candidate = inline.always(tanh(gate(inputGates, hiddenGates, at + bytes * 2)));
      const show = inline.always(sigmoid(gate(inputGates, hiddenGates, at + bytes * 3)));
      const cell = f32x4.add(f32x4.mul(keep, v128.load(cells + at)), f32x4.mul(enter, candidate));
      const state = f32x4.mul(show, inline.always(tanh(cell)));
      v128.store(cells + at, cell);
      v128.store(hidden + at, state);
      v128.store(output + at, f32x4.add(v128.load(output + at), state));
    }
    output += bytes * 2;
    hidden += bytes;
    cells += bytes;
    inputGates += bytes * 4;
    hiddenGates += bytes * 4;
  }
}

function gate(inputGates: usize, hiddenGates: usize, at: usize): v128 {
  return f32x4.add(v128.load(inputGates + at), v128.load(hiddenGates + at));
}

function sigmoid(x: v128): v128 {
  const half = inline.always(constant(HALF));
  return f32x4.add(half, f32x4.mul(half, inline.always(tanh(f32x4.mul(half, x)))));
}

/** Lambert's continued fraction to the seventh power, within 0.0001 of tanh. */
function tanh(value: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(value, constant(LOWEST)), constant(HIGHEST));
  const square = f32x4.mul(x, x);
  let above = f32x4.add(square, constant(ABOVE));
  above = f32x4.add(f32x4.mul(above, square), constant(ABOVE + 1));
  above = f32x4.add(f32x4.mul(above, square), constant(SHARED));
  let below = f32x4.add(f32x4.mul(constant(BELOW), square), constant(BELOW + 1));
  below = f32x4.add(f32x4.mul(below, square), constant(BELOW + 2));
  below = f32x4.add(f32x4.mul(below, square), constant(SHARED));
  return f32x4.div(f32x4.mul(x, above), below);
}

// V8 rebuilds a vector constant from integer registers at each use; a load is cheaper.
const CONSTANTS = memory.data<f32>([0.5, -4.97, 4.97, 378, 17325, 135135, 28, 3150, 62370]);
const HALF = 0;
const LOWEST = 1;
const HIGHEST = 2;
const ABOVE = 3;
const SHARED = 5;
const BELOW = 6;

function constant(index: i32): v128 {
  return v128.load32_splat(CONSTANTS + index * 4);
}

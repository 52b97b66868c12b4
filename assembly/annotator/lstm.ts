/**
 * One LSTM step for several sentences. A row of gates is input, forget, candidate and output, each
 * `width` floats. `inputRows` lists the address of each sentence's input gates, and `gates`, which
 * holds the recurrent ones, is overwritten. The new hidden state is also added to `output`, whose
 * rows hold both directions.
 */
export function lstmCells(
  output: usize,
  hidden: usize,
  cells: usize,
  inputRows: usize,
  gates: usize,
  rows: i32,
  width: i32,
): void {
  const bytes: usize = width * 4;
  // Short loops, so that the processor overlaps many of the long chains in `tanh`.
  for (let row = 0; row < rows; row++) {
    const inputs: usize = load<u32>(inputRows + row * 4);
    addAndSquash(gates, inputs, bytes * 2, 0.5);
    addAndSquash(gates + bytes * 2, inputs + bytes * 2, bytes, 1);
    addAndSquash(gates + bytes * 3, inputs + bytes * 3, bytes, 0.5);
    for (let at: usize = 0; at < bytes; at += 16) {
      const entering = f32x4.mul(
        inline.always(sigmoid(gates + at)),
        v128.load(gates + bytes * 2 + at),
      );
      const kept = f32x4.mul(inline.always(sigmoid(gates + bytes + at)), v128.load(cells + at));
      v128.store(cells + at, f32x4.add(kept, entering));
    }
    for (let at: usize = 0; at < bytes; at += 16) {
      const show = inline.always(sigmoid(gates + bytes * 3 + at));
      const state = f32x4.mul(show, inline.always(tanh(v128.load(cells + at))));
      v128.store(hidden + at, state);
      v128.store(output + at, f32x4.add(v128.load(output + at), state));
    }
    output += bytes * 2;
    hidden += bytes;
    cells += bytes;
    gates += bytes * 4;
  }
}

/** values = tanh(factor × (values + added)) */
function addAndSquash(values: usize, added: usize, bytes: usize, factor: f32): void {
  const factors = f32x4.splat(factor);
  for (const end = values + bytes; values < end; values += 32, added += 32) {
    const low = f32x4.mul(factors, f32x4.add(v128.load(values), v128.load(added)));
    const high = f32x4.mul(factors, f32x4.add(v128.load(values, 16), v128.load(added, 16)));
    v128.store(values, inline.always(tanh(low)));
    v128.store(values, inline.always(tanh(high)), 16);
  }
}

/** The sigmoid of x, from tanh(x / 2). */
function sigmoid(squashed: usize): v128 {
  const half = inline.always(constant(HALF));
  return f32x4.add(half, f32x4.mul(half, v128.load(squashed)));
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

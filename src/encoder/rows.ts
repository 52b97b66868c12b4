// Rows of floats, one after another in one array.

export function joinRows(parts: readonly Float32Array[]): Float32Array<ArrayBuffer> {
  const whole = new Float32Array(parts.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** A copy whose rows have length 1. */
export function unitRows(rows: Float32Array, width: number): Float32Array {
  const units = new Float32Array(rows.length);
  for (let start = 0; start < rows.length; start += width) {
    let squares = 0;
    for (let at = start; at < start + width; at++) squares += rows[at] * rows[at];
    const scale = 1 / Math.max(Math.sqrt(squares), 1e-12);
    for (let at = start; at < start + width; at++) units[at] = rows[at] * scale;
  }
  return units;
}

export function mean(values: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return sum / values.length;
}

export function meanRow(rows: Float32Array, width: number): Float32Array {
  const sums = new Float32Array(width);
  for (let start = 0; start < rows.length; start += width) {
    for (let column = 0; column < width; column++) sums[column] += rows[start + column];
  }
  return sums.map((sum) => (sum * width) / Math.max(width, rows.length));
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

/** The rows become the columns. */
export function transposed(rows: Float32Array, width: number): Float32Array {
  const height = rows.length / width;
  const columns = new Float32Array(rows.length);
  for (let row = 0, cell = 0; row < height; row++) {
    for (let column = 0; column < width; column++) columns[column * height + row] = rows[cell++];
  }
  return columns;
}

export function highest(values: ArrayLike<number>): number {
  let top = -Infinity;
  for (let at = 0; at < values.length; at++) if (values[at] > top) top = values[at];
  return top;
}

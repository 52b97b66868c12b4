// Statistics as rows of 15-bit digits. Their weighted sums are integers, which SIMD adds eight at a
// time, and exactly: no result depends on the order of addition. A count takes one digit.
import type { Pause } from '../base/pacing.ts';
import type { DigitRows } from '../runtime/kernels/resampling.ts';

const BASE = 2 ** 15;
/** Four digits hold more bits than a sum of doubles keeps. */
const MAX_DIGITS = 4;

export interface FixedPoint extends DigitRows {
  /** For each row, the column that it is a digit of, and what one unit is worth. */
  columns: Int32Array;
  units: Float64Array;
  /** Each column's sum over all the segments, rounded as the resampled sums are. */
  totals: Float64Array;
}

interface Digit {
  row: Int16Array;
  unit: number;
  total: number;
}

/** Uses up `values`. */
function splitIntoDigits(values: Float64Array, stride: number): Digit[] {
  let largest = 0;
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]));
  const digits: Digit[] = [];
  let unit = 2 ** Math.max(-960, Math.floor(Math.log2(largest)) + 1);
  for (let more = largest > 0; more && digits.length < MAX_DIGITS;) {
    const row = new Int16Array(stride);
    const scale = 1 / (unit /= BASE);
    let total = 0;
    more = false;
    for (let i = 0; i < values.length; i++) {
      const digit = (values[i] * scale) | 0;
      total += row[i] = digit;
      if ((values[i] -= digit * unit) !== 0) more = true;
    }
    digits.push({ row, unit, total });
  }
  return digits;
}

/** Each table has `width` columns and a row for each segment. Columns are numbered across tables. */
export async function toFixedPoint(
  tables: readonly Float64Array[],
  width: number,
  chosen: ArrayLike<number> | undefined,
  pause: Pause,
): Promise<FixedPoint> {
  const segments = chosen?.length ?? tables[0].length / width;
  const stride = (segments + 7) & ~7;
  const values = new Float64Array(segments);
  const found: (Digit & { column: number })[] = [];
  for (const [index, table] of tables.entries()) {
    for (let column = 0; column < width; column++) {
      for (let i = 0; i < segments; i++)
        values[i] = table[(chosen ? chosen[i] : i) * width + column];
      for (const digit of splitIntoDigits(values, stride)) {
        found.push({ ...digit, column: index * width + column });
      }
    }
    await pause();
  }
  const rows = found.length + (found.length % 2);
  const digits = new Int16Array(rows * stride);
  const columns = new Int32Array(rows);
  const units = new Float64Array(rows);
  const totals = new Float64Array(tables.length * width);
  found.forEach(({ row, unit, total, column }, index) => {
    digits.set(row, index * stride);
    columns[index] = column;
    units[index] = unit;
    totals[column] += total * unit;
  });
  return { digits, rows, segments, columns, units, totals };
}

/** Puts one resample's sums of digits together into `sums`, one for each column. */
export function joinDigits(
  { rows, columns, units }: FixedPoint,
  digitSums: Float64Array,
  resample: number,
  sums: Float64Array,
): void {
  sums.fill(0);
  for (let row = 0, at = resample * rows; row < rows; row++) {
    sums[columns[row]] += digitSums[at + row] * units[row];
  }
}

// A result is integers whose first is a checksum of the rest.
import CRC32 from 'crc-32';
import { builtin } from '../../base/platform.ts';

export type Checked = Int32Array<ArrayBuffer>;

function checksum(numbers: Int32Array): number {
  const bytes = new Uint8Array(numbers.buffer, numbers.byteOffset + 4, numbers.byteLength - 4);
  // The seed keeps a run of zeros from passing. Node's own is the same sum, and needs no warming up.
  return builtin && bytes.length > 0
    ? builtin('node:zlib').crc32(bytes, 1) | 0
    : CRC32.buf(bytes, 1);
}

/** Fills in the first number. */
export function withChecksum(numbers: Checked): Checked {
  numbers[0] = checksum(numbers);
  return numbers;
}

/** Whether a value that comes back from storage is still a result. */
export function isChecked(value: unknown): value is Checked {
  return value instanceof Int32Array && value.length > 0 && value[0] === checksum(value);
}

// A result is integers whose first is a checksum of the rest.
import CRC32 from 'crc-32';

export type Checked = Int32Array<ArrayBuffer>;

function checksum(numbers: Int32Array): number {
  // The seed keeps a run of zeros from passing.
  return CRC32.buf(
    new Uint8Array(numbers.buffer, numbers.byteOffset + 4, numbers.byteLength - 4),
    1,
  );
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

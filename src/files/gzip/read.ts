import { Gunzip } from 'fflate';
import { CotejoError, messageOf } from '../../base/errors.ts';
import { checkFileSize, FileError } from '../limits.ts';

/** Small, since a byte may inflate to a thousand before the size is checked. */
const STEP_BYTES = 2 ** 15;

export function gunzip(path: string, bytes: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((part) => {
    checkFileSize(path, (size += part.length));
    parts.push(part);
  });
  try {
    if (bytes.length < 18) throw new Error('it is too short');
    for (let at = 0; at < bytes.length; at += STEP_BYTES)
      stream.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  } catch (error) {
    if (error instanceof CotejoError) throw error;
    const problem = `this cannot be unpacked (${messageOf(error)}). It is cut short, or is not gzip. Get it again.`;
    throw new FileError('bad-file', path, problem);
  }
  const whole = new Uint8Array(size);
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

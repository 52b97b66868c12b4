import { CotejoError, type ErrorCode } from '../base/errors.ts';
import type { Remedy } from '../base/notices.ts';

/** A little under the longest string that V8 can hold. */
const MAX_FILE_BYTES = 500_000_000;
export const MAX_UNZIPPED_BYTES = 500_000_000;
export const MAX_FILES = 20_000;
export const MAX_NESTING = 100;
export const MAX_COLUMNS = 2_000;

/** Names the file at fault, so that a page can offer another encoding or sheet for it. */
export class FileError extends CotejoError {
  readonly path: string;

  /** The message is the path, then any place in the file, then the problem. */
  constructor(code: ErrorCode, path: string, problem: string, place?: string, remedy?: Remedy) {
    super(code, `${path}${place ? `, ${place}` : ''}: ${problem}`, { remedy });
    this.path = path;
  }
}

export function checkFileSize(path: string, size: number): void {
  if (size <= MAX_FILE_BYTES) return;
  throw new FileError(
    'too-large',
    path,
    `a file may hold ${MAX_FILE_BYTES / 1e6} MB, and this one is larger. Split it.`,
  );
}

import { LIBRARY_WORDING } from './library-wording.ts';
import { sentenceOf, type Message, type Remedy, type Wording } from './notices.ts';

/** What went wrong, for programs. The message says it for people, with the remedy. */
export type ErrorCode =
  | 'bad-input'
  | 'bad-option'
  | 'unknown-metric'
  | 'missing-file'
  | 'bad-file'
  | 'bad-encoding'
  | 'length-mismatch'
  | 'too-large'
  | 'bad-asset'
  | 'not-available'
  | 'wasm-blocked'
  | 'worker-failed'
  | 'storage-failed'
  | 'aborted';

export class CotejoError extends Error {
  readonly code: ErrorCode;
  /** @internal The message before any surface has worded its remedy. */
  readonly plain: Message;

  constructor(code: ErrorCode, message: string, options: ErrorOptions & { remedy?: Remedy } = {}) {
    const plain = { message, remedy: options.remedy };
    super(sentenceOf(plain, LIBRARY_WORDING), options);
    this.plain = plain;
    // Callers of anything that takes a signal expect this name.
    this.name = code === 'aborted' ? 'AbortError' : 'CotejoError';
    this.code = code;
  }
}

export function abortError(signal: AbortSignal): CotejoError {
  return new CotejoError('aborted', 'The work was cancelled.', { cause: signal.reason });
}

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw abortError(signal);
}

export function messageOf(error: unknown, wording?: Wording): string {
  if (error instanceof CotejoError) return sentenceOf(error.plain, wording);
  return error instanceof Error ? error.message : String(error);
}

/** Stops where a page would ask. */
export function refuseDoubt({ message, remedy }: Message): never {
  throw new CotejoError('bad-input', message, { remedy });
}

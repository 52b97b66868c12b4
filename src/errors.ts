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

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

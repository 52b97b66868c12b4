import { throwIfAborted } from './errors.ts';
import { yieldToEvents } from './platform.ts';

const SLICE_MS = 20;

/** Awaited between short steps of long work on this thread, for painting and for cancelling. */
export type Pause = () => Promise<void>;

export function pacer(signal: AbortSignal | undefined): Pause {
  let last = performance.now();
  return async () => {
    if (performance.now() - last > SLICE_MS) {
      await yieldToEvents();
      last = performance.now();
    }
    throwIfAborted(signal);
  };
}

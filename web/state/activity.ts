import { messageOf } from '../../src/base/errors.ts';
import type { Progress } from '../../src/runtime/progress.ts';
import { changed } from './changes.ts';

export interface Work {
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

/** The one piece of long work that the user asked for. The shell shows its progress or its error. */
class Activity {
  progress?: Progress;
  error?: string;
  private controller?: AbortController;

  /** Cancels earlier work. Gives undefined if this work fails or is cancelled, and never throws. */
  async run<T>(stage: string, work: (options: Work) => Promise<T> | T): Promise<T | undefined> {
    this.controller?.abort();
    const { signal } = (this.controller = new AbortController());
    const onProgress = (progress: Progress): void => {
      if (signal.aborted) return;
      this.progress = progress;
      changed();
    };
    this.error = undefined;
    onProgress({ stage, done: 0, total: 0 });
    try {
      const result = await work({ signal, onProgress });
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (!signal.aborted) this.error = messageOf(error);
      return undefined;
    } finally {
      if (!signal.aborted) this.cancel();
    }
  }

  cancel(): void {
    this.controller?.abort();
    this.progress = undefined;
    changed();
  }

  /** Shows an error, or with nothing given clears it. */
  report(error?: unknown): void {
    this.error = error === undefined ? undefined : messageOf(error);
    changed();
  }
}

export const activity = new Activity();

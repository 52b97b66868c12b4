import { messageOf } from '../../src/base/errors.ts';
import type { Progress } from '../../src/runtime/progress.ts';
import { changed } from './changes.ts';

export interface Work {
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

interface Task {
  controller: AbortController;
  progress: Progress;
}

type Doing<T> = (work: Work) => Promise<T> | T;

/** The long work that the user asked for. The shell shows its progress or its error. */
class Activity {
  /** What was thrown, or reported. */
  cause?: unknown;
  private tasks: Task[] = [];
  private replaceable?: AbortController;

  get error(): string | undefined {
    return this.cause === undefined ? undefined : messageOf(this.cause);
  }

  /** That of the latest work. */
  get progress(): Progress | undefined {
    return this.tasks.at(-1)?.progress;
  }

  /** Cancels the last `run`. Gives undefined if this work fails or is cancelled, and never throws. */
  run<T>(stage: string, work: Doing<T>): Promise<T | undefined> {
    this.replaceable?.abort();
    return this.start(stage, work, (this.replaceable = new AbortController()));
  }

  /** As `run`, for work that no other work replaces or is replaced by, such as an export. */
  alongside<T>(stage: string, work: Doing<T>): Promise<T | undefined> {
    return this.start(stage, work, new AbortController());
  }

  /** Cancels the work whose progress is shown. */
  cancel(): void {
    this.tasks.at(-1)?.controller.abort();
  }

  private async start<T>(
    stage: string,
    work: Doing<T>,
    controller: AbortController,
  ): Promise<T | undefined> {
    const { signal } = controller;
    const task = { controller, progress: { stage, done: 0, total: 0 } };
    const onProgress = (progress: Progress): void => {
      task.progress = progress;
      changed();
    };
    signal.addEventListener('abort', () => {
      this.tasks = this.tasks.filter((other) => other !== task);
      changed();
    });
    this.tasks.push(task);
    this.report();
    try {
      const result = await work({ signal, onProgress });
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (!signal.aborted) this.cause = error;
      return undefined;
    } finally {
      controller.abort();
    }
  }

  /** Shows an error, or with nothing given clears it. */
  report(error?: unknown): void {
    this.cause = error;
    changed();
  }
}

export const activity = new Activity();

import { proxy } from 'comlink';
import { CotejoError, throwIfAborted } from '../errors.ts';
import type { Outcome } from './serve.ts';
import { Thread, ThreadEnded } from './thread.ts';

const IDLE_LIMIT_MS = 10_000;

export interface Task {
  kernels: WebAssembly.Module;
  job: string;
  parameters: unknown[];
  /** Start another worker only while there are fewer than this. */
  size: number;
  signal?: AbortSignal;
}

/** Workers that start when there is work, are shared by all calls, and stop when idle. */
export class Pool {
  private readonly idle: { thread: Thread; timer: ReturnType<typeof setTimeout> }[] = [];
  private readonly waiting = new Set<() => void>();
  private busy = 0;
  private forbidden = false;

  constructor(private readonly loadScript: () => Promise<{ default: string }>) {}

  /** Gives undefined where workers cannot start. A job whose worker dies is tried once more. */
  async run(task: Task, retry = true): Promise<{ value: unknown } | undefined> {
    await this.waitForTurn(task);
    let thread: Thread | undefined;
    try {
      thread = await this.takeThread();
      return thread && (await runOn(thread, task));
    } catch (error) {
      throwIfAborted(task.signal);
      if (!(error instanceof ThreadEnded)) throw error;
      if (!retry) {
        throw new CotejoError(
          'worker-failed',
          `A worker failed twice on the same work (${error.message}). It may have run out of ` +
            'memory: try fewer workers, or a smaller input.',
        );
      }
    } finally {
      this.endTurn(thread);
    }
    return this.run(task, false);
  }

  private async waitForTurn({ size, signal }: Task): Promise<void> {
    throwIfAborted(signal);
    while (this.busy >= size) {
      await new Promise<void>((resolve) => {
        const wake = (): void => {
          this.waiting.delete(wake);
          signal?.removeEventListener('abort', wake);
          resolve();
        };
        this.waiting.add(wake);
        signal?.addEventListener('abort', wake);
      });
      throwIfAborted(signal);
    }
    this.busy++;
  }

  private async takeThread(): Promise<Thread | undefined> {
    for (let rested = this.idle.pop(); rested; rested = this.idle.pop()) {
      clearTimeout(rested.timer);
      if (rested.thread.alive) return rested.thread;
    }
    // Without a network the script may be missing now, and there later.
    const script = this.forbidden ? undefined : await this.loadScript().catch(() => undefined);
    try {
      return script && (await Thread.start(script.default));
    } catch {
      this.forbidden = true;
      return undefined;
    }
  }

  private endTurn(thread: Thread | undefined): void {
    this.busy--;
    if (thread?.alive) {
      const timer = setTimeout(() => thread.end('it was idle'), IDLE_LIMIT_MS);
      // In Node, an idle worker must not keep the program from ending.
      if (typeof timer === 'object') timer.unref();
      this.idle.push({ thread, timer });
    }
    for (const wake of [...this.waiting]) wake();
  }
}

async function runOn(
  thread: Thread,
  { kernels, job, parameters, signal }: Task,
): Promise<{ value: unknown }> {
  throwIfAborted(signal);
  // An error of ours that passes through the worker would lose its code, so it is kept here.
  let callbackFailure: unknown;
  const sendable = parameters.map((parameter) =>
    typeof parameter === 'function'
      ? proxy(async (...values: unknown[]) => {
          try {
            return (await parameter(...values)) as unknown;
          } catch (error) {
            throw (callbackFailure = error);
          }
        })
      : parameter,
  );
  const cancel = (): void => thread.end('it was cancelled');
  signal?.addEventListener('abort', cancel);
  let outcome: Outcome;
  try {
    outcome = await thread.call<Outcome>((api) => api.run(kernels, job, ...sendable));
  } finally {
    signal?.removeEventListener('abort', cancel);
  }
  if ('value' in outcome) return outcome;
  throw callbackFailure ?? new CotejoError(outcome.code ?? 'worker-failed', outcome.message);
}

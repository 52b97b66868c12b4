import { proxy } from 'comlink';
import { CotejoError, throwIfAborted } from '../base/errors.ts';
import type { Outcome } from './serve.ts';
import { Thread, ThreadEnded } from './thread.ts';

const IDLE_LIMIT_MS = 10_000;

/** Loads the bundle that a worker runs. */
export type LoadScript = () => Promise<{ default: string }>;

interface Task {
  script: LoadScript;
  kernels: WebAssembly.Module;
  job: string;
  parameters: unknown[];
  /** Start another worker only while fewer than this run the script. */
  size: number;
  signal?: AbortSignal;
}

/** Workers that start when there is work, are shared by all calls, and stop when idle. */
class Pool {
  private readonly idle = new Map<Thread, ReturnType<typeof setTimeout>>();
  private readonly waiting = new Set<() => void>();
  private readonly busy = new Map<LoadScript, number>();
  private readonly forbidden = new Set<string>();

  /** Gives undefined where workers cannot start. A job whose worker dies is tried once more. */
  async run(task: Task, retry = true): Promise<{ value: unknown } | undefined> {
    await this.waitForTurn(task);
    let thread: Thread | undefined;
    try {
      thread = await this.takeThread(task);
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
      this.endTurn(task, thread);
    }
    return this.run(task, false);
  }

  private async waitForTurn({ script, size, signal }: Task): Promise<void> {
    throwIfAborted(signal);
    while (this.count(script, 0) >= size) {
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
    this.count(script, 1);
  }

  private count(script: LoadScript, change: number): number {
    const count = (this.busy.get(script) ?? 0) + change;
    this.busy.set(script, count);
    return count;
  }

  private async takeThread(task: Task): Promise<Thread | undefined> {
    // Without a network the script may be missing now, and there later.
    const script = (await task.script().catch(() => undefined))?.default;
    if (script === undefined || this.forbidden.has(script)) return undefined;
    const rested = [...this.idle.keys()].findLast((one) => one.alive && one.script === script);
    try {
      return rested ? this.wake(rested) : await Thread.start(script);
    } catch {
      this.forbidden.add(script);
      return undefined;
    }
  }

  private wake(thread: Thread): Thread {
    clearTimeout(this.idle.get(thread));
    this.idle.delete(thread);
    return thread;
  }

  private endTurn({ script }: Task, thread: Thread | undefined): void {
    this.count(script, -1);
    if (thread?.alive) {
      const timer = setTimeout(() => this.wake(thread).end('it was idle'), IDLE_LIMIT_MS);
      // In Node, an idle worker must not keep the program from ending.
      if (typeof timer === 'object') timer.unref();
      this.idle.set(thread, timer);
    }
    for (const wake of [...this.waiting]) wake();
  }
}

export const pool = /* @__PURE__ */ new Pool();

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

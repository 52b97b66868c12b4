// The worker's side of the pool.
import { expose, releaseProxy, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { CotejoError, messageOf, type ErrorCode } from '../base/errors.ts';
import { builtin } from '../base/platform.ts';
import { withHeap, type Heap } from './kernels/heap.ts';

/** A job gets the kernels, and then arguments that can be cloned or are async functions. */
export type Jobs = Record<string, (heap: Heap, ...parameters: never[]) => unknown>;

/** Comlink would drop an error's class and code, so failures come back as values. */
export type Outcome = { value: unknown } | { code: ErrorCode | undefined; message: string };

export interface WorkerApi {
  /** Takes the named lock for life, so that whoever waits for it learns of the worker's end. */
  greet(lock: string | undefined): Promise<boolean>;
  run(kernels: WebAssembly.Module, job: string, ...parameters: unknown[]): Promise<Outcome>;
}

export function runJob(
  jobs: Jobs,
  kernels: WebAssembly.Module,
  job: string,
  parameters: unknown[],
): Promise<unknown> {
  return withHeap(kernels, (heap) => jobs[job](heap, ...(parameters as never[])));
}

function holdLock(lock: string | undefined): Promise<boolean> {
  return new Promise((held) => {
    if (lock === undefined) return held(false);
    const forLife = (): Promise<never> => new Promise(() => held(true));
    navigator.locks.request(lock, forLife).catch(() => held(false));
  });
}

export function serve(jobs: Jobs): void {
  const api: WorkerApi = {
    greet: holdLock,
    async run(kernels, job, ...parameters) {
      try {
        return { value: await runJob(jobs, kernels, job, parameters) };
      } catch (error) {
        return {
          code: error instanceof CotejoError ? error.code : undefined,
          message: messageOf(error),
        };
      } finally {
        for (const parameter of parameters) {
          if (typeof parameter === 'function') (parameter as Remote<() => void>)[releaseProxy]();
        }
      }
    },
  };
  const port = builtin?.('node:worker_threads').parentPort;
  expose(api, port ? nodeEndpoint(port) : undefined);
}

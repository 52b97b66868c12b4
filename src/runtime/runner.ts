// Runs jobs in the pool, or on this thread where that is quicker or workers are forbidden.
import { CotejoError, throwIfAborted } from '../base/errors.ts';
import { pacer, type Pause } from '../base/pacing.ts';
import { builtin } from '../base/platform.ts';
import { compileEmbedded } from './kernels/compile.ts';
import embeddedKernels from './kernels/generated/kernels.ts';
import type { Heap } from './kernels/heap.ts';
import { pool, type LoadScript } from './pool.ts';
import type { WorkOptions } from './progress.ts';
import { runJob, type Jobs } from './serve.ts';

/** Jobs, and the workers' script that serves the same ones. */
export interface JobSet<J extends Jobs> {
  jobs: J;
  script: LoadScript;
}

type ParametersOf<Job> = Job extends (heap: Heap, ...parameters: infer P) => unknown ? P : never;

const MAX_WORKERS = 64;
const USUAL_MAX_WORKERS = 8;

function usualWorkers(expectedMs: number): number {
  if (builtin) {
    // Here a worker pays only by its speed, and it takes a tenth of a second to start and warm up.
    const cores = builtin('node:os').availableParallelism();
    const worthwhile = Math.min(cores, USUAL_MAX_WORKERS, Math.floor(expectedMs / 400));
    return worthwhile > 1 ? worthwhile : 0;
  }
  // In a page, even one worker keeps the main thread free.
  const cores = globalThis.navigator?.hardwareConcurrency ?? 2;
  return expectedMs < 10 ? 0 : Math.min(cores, USUAL_MAX_WORKERS, Math.ceil(expectedMs / 100));
}

export class Runner<J extends Jobs> {
  private readonly workers: number;
  private readonly signal?: AbortSignal;
  private readonly pause: Pause;

  /** `expectedMs` is a rough guess at the whole work on one thread. */
  constructor(
    private readonly jobSet: JobSet<J>,
    { workers, signal }: WorkOptions,
    expectedMs: number,
  ) {
    this.workers = workers ?? usualWorkers(expectedMs);
    this.signal = signal;
    this.pause = pacer(signal);
    if (!Number.isInteger(this.workers) || this.workers < 0 || this.workers > MAX_WORKERS) {
      throw new CotejoError(
        'bad-option',
        `workers must be a whole number from 0 to ${MAX_WORKERS}.`,
      );
    }
  }

  async run<Name extends keyof J & string>(
    job: Name,
    ...parameters: ParametersOf<J[Name]>
  ): Promise<Awaited<ReturnType<J[Name]>>> {
    const { jobSet, workers: size, signal } = this;
    const kernels = await compileEmbedded(embeddedKernels);
    const pooled =
      size > 0 &&
      (await pool.run({ script: jobSet.script, kernels, job, parameters, size, signal }));
    const value = pooled ? pooled.value : await this.runHere(kernels, job, parameters);
    throwIfAborted(signal);
    return value as Awaited<ReturnType<J[Name]>>;
  }

  /** Does a task for each item, as many at once as there are workers. Stops at the first failure. */
  async each<T>(items: readonly T[], task: (item: T) => Promise<void>): Promise<void> {
    let next = 0;
    const lane = async (): Promise<void> => {
      try {
        while (next < items.length) await task(items[next++]);
      } finally {
        next = items.length;
      }
    };
    await Promise.all(Array.from({ length: Math.max(1, this.workers) }, lane));
  }

  private async runHere(
    kernels: WebAssembly.Module,
    job: string,
    parameters: unknown[],
  ): Promise<unknown> {
    await this.pause();
    return runJob(this.jobSet.jobs, kernels, job, parameters);
  }
}

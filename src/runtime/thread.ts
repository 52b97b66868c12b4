// One worker, in a browser or in Node. A Comlink call never settles if its worker dies, so every
// call here also ends when the worker does.
import { wrap, type Endpoint, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { messageOf } from '../base/errors.ts';
import { builtin } from '../base/platform.ts';
import { randomId } from '../base/random.ts';
import type { WorkerApi } from './serve.ts';

const START_LIMIT_MS = 20_000;
/** Applies only where nothing announces a worker's death. No job comes near it. */
const SILENCE_LIMIT_MS = 120_000;

export class ThreadEnded extends Error {}

interface Host {
  endpoint: Endpoint;
  terminate(): void;
  /** Whether the worker keeps the process alive. */
  hold?(held: boolean): void;
}

function nodeHost(
  node: NonNullable<typeof builtin>,
  script: string,
  end: (why: string) => void,
): Host {
  // The parent's flags, such as a loader or --input-type, would not suit this script.
  const worker = new (node('node:worker_threads').Worker)(script, { eval: true, execArgv: [] });
  worker.on('error', (error) => end(messageOf(error)));
  worker.on('exit', (status) => end(`it exited with status ${status}`));
  return {
    endpoint: nodeEndpoint(worker),
    terminate: () => void worker.terminate(),
    hold: (held) => (held ? worker.ref() : worker.unref()),
  };
}

function browserHost(script: string, end: (why: string) => void): Host {
  // A worker from a Blob needs no file of its own, and is bound by the page's security policy.
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = new Worker(url, { name: 'cotejo' });
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    end(event.message ?? 'it could not start');
  });
  worker.addEventListener('messageerror', () => end('its answer could not be read'));
  return {
    endpoint: worker,
    terminate() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}

export class Thread {
  private readonly host: Host;
  private readonly api: Remote<WorkerApi>;
  private deathIsAnnounced = builtin !== undefined;
  private interrupt?: (error: Error) => void;
  private ending?: ThreadEnded;

  private constructor(readonly script: string) {
    const end = (why: string): void => this.end(why);
    this.host = builtin ? nodeHost(builtin, script, end) : browserHost(script, end);
    this.api = wrap<WorkerApi>(this.host.endpoint);
  }

  /** Rejects where workers are forbidden. */
  static async start(script: string): Promise<Thread> {
    const thread = new Thread(script);
    const locks = builtin ? undefined : navigator.locks;
    const lock = locks && `cotejo-worker-${randomId()}`;
    if ((await thread.call((api) => api.greet(lock), START_LIMIT_MS)) && lock) {
      thread.deathIsAnnounced = true;
      void locks.request(lock, () => thread.end('it was stopped'));
    }
    return thread;
  }

  get alive(): boolean {
    return this.ending === undefined;
  }

  end(why: string): void {
    if (this.ending) return;
    this.ending = new ThreadEnded(why);
    this.host.terminate();
    this.interrupt?.(this.ending);
  }

  /** One call at a time. Rejects with `ThreadEnded` if the worker ends first. */
  async call<T>(
    request: (api: Remote<WorkerApi>) => Promise<T>,
    limit = this.deathIsAnnounced ? undefined : SILENCE_LIMIT_MS,
  ): Promise<T> {
    if (this.ending) throw this.ending;
    const timer = limit && setTimeout(() => this.end('it stopped answering'), limit);
    this.host.hold?.(true);
    try {
      return await new Promise<T>((resolve, reject) => {
        this.interrupt = reject;
        request(this.api).then(resolve, reject);
      });
    } finally {
      clearTimeout(timer);
      this.host.hold?.(false);
    }
  }
}

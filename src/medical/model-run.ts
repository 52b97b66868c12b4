// Keeps the meaning model at work in the background while any row waits for it.
import type { Progress } from '../runtime/progress.ts';
import { isWaiting, type Memory } from './findings.ts';
import type { judgeSome } from './judging.ts';
import type { Pair } from './pairs.ts';

export interface ModelHost {
  /** The open review's rows, as they are now. */
  rows(): { pairs: readonly Pair[]; memory: Memory } | undefined;
  judge: typeof judgeSome;
  /** Shows what has been found so far. */
  judged(): Promise<unknown>;
  changed(): void;
  report(error: unknown): void;
}

export class ModelRun {
  /** While it is at work. */
  progress?: Progress;

  private controller?: AbortController;
  private isStopped = false;

  constructor(private readonly host: ModelHost) {}

  stop(): void {
    this.controller?.abort();
    this.controller = this.progress = undefined;
    this.isStopped = true;
    this.host.changed();
  }

  /** Also tries again where the model could not be used. */
  resume(): void {
    this.isStopped = false;
    this.host.rows()?.memory.judged.splice(0);
    void this.catchUp();
  }

  async catchUp(): Promise<void> {
    if (this.controller || this.isStopped || !this.waiting()) return;
    const { signal } = (this.controller = new AbortController());
    const onProgress = (progress: Progress): void => {
      if (signal.aborted) return;
      this.progress = progress;
      this.host.changed();
    };
    onProgress({ stage: 'Reading for meaning', done: 0, total: 0 });
    try {
      for (let rows = this.waiting(); rows && !signal.aborted; rows = this.waiting()) {
        await this.host.judge(rows.pairs, rows.memory, { signal, onProgress });
        await this.host.judged();
      }
    } catch (error) {
      if (!signal.aborted) this.host.report(error);
    }
    if (signal.aborted) return;
    // After one file has failed, the others would go on loading and reporting.
    this.controller?.abort();
    this.controller = this.progress = undefined;
    this.host.changed();
  }

  private waiting(): ReturnType<ModelHost['rows']> {
    const rows = this.host.rows();
    return rows?.pairs.some((pair) => isWaiting(pair, rows.memory)) ? rows : undefined;
  }
}

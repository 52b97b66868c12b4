import { Task, TaskStatus } from '@lit/task';
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { messageOf } from '../../src/base/errors.ts';
import type { Progress } from '../../src/runtime/progress.ts';
import type { Work } from '../state/activity.ts';
import { notice, progressBar } from './feedback.ts';
import type { Content } from './view.ts';

/** A value that a view works out from its inputs, again when they change. The latest inputs win. */
export class Computed<Inputs extends readonly unknown[], Value> {
  private readonly task: Task<Inputs, Value>;
  private progress?: Progress;
  private cancelled = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    inputs: () => Inputs,
    compute: (inputs: Inputs, work: Work) => Value | Promise<Value>,
  ) {
    this.task = new Task<Inputs, Value>(host, {
      args: inputs,
      task: async (given, { signal }) => {
        this.cancelled = false;
        this.progress = undefined;
        const onProgress = (progress: Progress): void => {
          if (signal.aborted) return;
          this.progress = progress;
          host.requestUpdate();
        };
        return compute(given, { signal, onProgress });
      },
    });
    host.addController({ hostDisconnected: () => this.task.abort() });
  }

  /** Undefined unless it is up to date. */
  get value(): Value | undefined {
    return this.task.status === TaskStatus.COMPLETE ? this.task.value : undefined;
  }

  /** The last value, even while a new one is on its way. */
  get latest(): Value | undefined {
    return this.task.value;
  }

  /** Progress with a Cancel button, the error, or nothing once the value is there. */
  status(stage: string): Content {
    if (this.task.status === TaskStatus.COMPLETE) return nothing;
    const again = html`<button @click=${() => this.task.run()}>Try again</button>`;
    if (this.cancelled) return notice('info', `${stage} was cancelled.`, again);
    if (this.task.status === TaskStatus.ERROR) {
      return notice('error', messageOf(this.task.error), again);
    }
    return progressBar(this.progress ?? { stage, done: 0, total: 0 }, () => {
      this.cancelled = true;
      this.task.abort();
      this.host.requestUpdate();
    });
  }

  /** While a new value is on its way the last one stays, dimmed, so that the page does not jump. */
  show(stage: string, render: (value: Value) => Content): TemplateResult {
    const { value, status } = this.task;
    const pending = status === TaskStatus.PENDING && !this.cancelled;
    const shown = value !== undefined && (pending || status === TaskStatus.COMPLETE);
    return html`<div class="computed" aria-busy=${pending}>
      ${this.status(stage)} ${shown ? html`<div class="stack">${render(value)}</div>` : nothing}
    </div>`;
  }
}

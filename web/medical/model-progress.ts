import { html, nothing } from 'lit';
import type { Open } from '../../src/medical/desk.ts';
import type { Content } from '../ui/view.ts';
import { desk } from './desk.ts';

/** How far the meaning model has come, and what can be done about it. */
export function modelProgress({ review, checked }: Open): Content {
  const { waiting } = checked;
  const total = review.pairs.length;
  const progress = desk.model.progress;
  const resume = (label: string): Content =>
    html`<button class="quiet" @click=${() => desk.model.resume()}>${label}</button>`;
  const read = `${(total - waiting).toLocaleString('en')} of ${total.toLocaleString('en')} rows`;
  const isLoading = progress?.stage.startsWith('Loading');
  const state = progress
    ? html`<span
          >${isLoading ? 'Loading the meaning model' : `The meaning model has read ${read}`}. More
          findings may follow.</span
        >
        <progress
          aria-label="The meaning model"
          value=${isLoading ? progress.done / (progress.total || 1) : 1 - waiting / total}
        ></progress>
        <button class="quiet" @click=${() => desk.model.stop()}>Stop</button>`
    : waiting > 0
      ? html`<span>The meaning model stopped after ${read}.</span> ${resume('Go on')}`
      : checked.notChecked.includes('meaning')
        ? html`<span>The meaning model was not used.</span> ${resume('Try again')}`
        : html`<span>The meaning model has read every row.</span>`;
  return html`<div class="row hint medical-model">
    ${state}
    ${desk.isOutOfOrder ? html`<button class="quiet" @click=${() => desk.list()}>Put the riskiest first</button>` : nothing}
  </div>`;
}

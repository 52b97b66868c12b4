import { html, nothing, type TemplateResult } from 'lit';
import { messagesOf, type Message } from '../../src/base/notices.ts';
import type { Progress } from '../../src/runtime/progress.ts';
import type { Content } from './view.ts';

/** Messages often quote users' text, so page translation is off for them. */
export function notice(
  kind: 'info' | 'warning' | 'error',
  message: Content,
  actions?: Content,
): TemplateResult {
  return html`<div class="notice ${kind}" role=${kind === 'error' ? 'alert' : 'status'}>
    <div translate="no">${message}</div>
    ${actions ? html`<div class="row">${actions}</div>` : nothing}
  </div>`;
}

export function noticeList(notices: readonly Message[]): Content {
  if (notices.length === 0) return nothing;
  return notice(
    'warning',
    html`<ul>
      ${messagesOf(notices).map((warning) => html`<li>${warning}</li>`)}
    </ul>`,
  );
}

export function emptyState(title: Content, advice: Content = nothing): TemplateResult {
  return html`<div class="empty" role="status">
    <strong>${title}</strong>
    <div>${advice}</div>
  </div>`;
}

/** A total of 0 means that the amount of work is unknown. It fades in only if the work lasts. */
export function progressBar({ stage, done, total }: Progress, cancel: () => void): TemplateResult {
  return html`<div class="progress">
    <span role="status">${stage}…</span>
    <progress aria-label=${stage} value=${total > 0 ? done / total : nothing}></progress>
    ${total > 0 ? html`<span class="hint number" aria-hidden="true">${Math.floor((100 * done) / total)}%</span>` : nothing}
    <button @click=${cancel}>Cancel</button>
  </div>`;
}

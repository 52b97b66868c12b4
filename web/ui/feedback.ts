import { html, nothing, type TemplateResult } from 'lit';
import type { Progress } from '../../src/engine/progress.ts';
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

export function warningList(warnings: readonly string[]): Content {
  if (warnings.length === 0) return nothing;
  return notice(
    'warning',
    html`<ul>
      ${warnings.map((warning) => html`<li>${warning}</li>`)}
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
    <button @click=${cancel}>Cancel</button>
  </div>`;
}

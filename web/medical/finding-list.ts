import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { PAGE_SIZE, type Open } from '../../src/medical/desk.ts';
import { listRows, type Listing } from '../../src/medical/findings.ts';
import { noticesOf, summaryOf, uncheckedLabels, uncheckedTitle } from '../../src/medical/report.ts';
import { CANNOT_FIND } from '../../src/model/finding-kinds.ts';
import { emptyState, notice, noticeList } from '../ui/feedback.ts';
import { oneClick } from '../ui/one-click.ts';
import { View, type Content } from '../ui/view.ts';
import { coverage } from './coverage.ts';
import { desk } from './desk.ts';
import { modelProgress } from './model-progress.ts';
import { pager } from './pager.ts';
import './row-card.ts';

const LISTINGS: [Listing, string][] = [
  ['open', 'To look at'],
  ['corrected', 'Corrected'],
  ['closed', 'Accepted or dismissed'],
  ['all', 'All rows'],
];

const KEY = [
  ['Critical', 'The two texts state different facts. Marked with a double line.'],
  ['Warning', 'A person should look. Marked with a dotted line.'],
  ['Correct it', 'The translation is wrong. Your wording is checked at once.'],
  ['Accept it', 'The difference is real, but intended. The translation stays.'],
  ['Dismiss it', 'The check is mistaken: both texts say the same. The translation stays.'],
];

function overview({ review, checked }: Open): TemplateResult {
  const unchecked = uncheckedLabels(checked);
  return html`<section class="card stack">
      <h2 role="status">${summaryOf(review, checked)}</h2>
      ${modelProgress({ review, checked })}
      <div class="columns">
        <dl class="medical-key">
          ${KEY.map(
            ([term, meaning]) =>
              html`<dt>${term}</dt>
                <dd>${meaning}</dd>`,
          )}
        </dl>
        <p class="hint"><strong>What these checks cannot find.</strong> ${CANNOT_FIND}</p>
      </div>
    </section>
    ${coverage(review.unchecked)} ${noticeList(noticesOf(review, checked))}
    ${unchecked.length > 0 ? notice('warning', html`<strong>${uncheckedTitle(checked)}:</strong> ${unchecked.join('; ')}.`) : nothing}`;
}

@customElement('cj-finding-list')
export class FindingList extends View {
  private turn(page: number): void {
    desk.page = page;
    this.requestUpdate();
    this.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
  }

  override render(): Content {
    const { open, listed, page } = desk;
    if (!open) return nothing;
    const filters = LISTINGS.map(
      ([listing, label]) =>
        html`<button aria-pressed=${listing === desk.listing} @click=${() => desk.list(listing)}>
          ${label}
          <span class="hint"
            >${listRows(open.review, open.checked, listing).length.toLocaleString('en')}</span
          >
        </button>`,
    );
    const rows = listed.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
    return html`<div class="stack">
      ${overview(open)}
      <div class="row" role="group" aria-label="Rows to show">${filters}</div>
      <div class="stack" @click=${oneClick} @keydown=${oneClick}>
        ${repeat(
          rows,
          (row) => row,
          (row) => html`<cj-row-card .row=${row} data-row=${row}></cj-row-card>`,
        )}
      </div>
      ${rows.length === 0 ? emptyState('No rows in this list', 'Choose “All rows” to read the whole translation.') : nothing}
      ${pager(page, listed.length, (next) => this.turn(next))}
    </div>`;
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { plural } from '../../src/base/wording.ts';
import { blindSpotOf } from '../../src/rating/plan.ts';
import { casesOf, findingsByItem, isInQueue, type Queued } from '../../src/rating/queue.ts';
import { href } from '../state/route.ts';
import { emptyState, notice } from '../ui/feedback.ts';
import { checkbox } from '../ui/fields.ts';
import { oneClick } from '../ui/one-click.ts';
import type { Content } from '../ui/view.ts';
import './case.ts';
import { drafts } from './drafts.ts';
import { moreButton, reviewerField } from './parts.ts';
import { RoundView } from './state.ts';

const PAGE = 25;

@customElement('cj-adjudicate')
export class Adjudicate extends RoundView {
  @state() private shown = PAGE;
  @state() private showsWithdrawn = false;
  private readonly findings = this.checking();

  private renderCase(queued: Queued, past: Queued[]): TemplateResult {
    const replaced = past.filter(
      ({ text }) =>
        text?.source === queued.text?.source &&
        queued.changes.some(({ before }) => before === text?.translation),
    );
    return html`<cj-case
      .queued=${queued}
      .replaced=${replaced}
      .open=${this.open}
      @unnamed=${() => this.querySelector<HTMLElement>('.heading input[type=text]')?.focus()}
    ></cj-case>`;
  }

  /** They need no decision, but a reviewer who agrees with the first rating can reopen them. */
  private renderWithdrawn(cases: Queued[]): Content {
    if (cases.length === 0) return nothing;
    const toggled = (event: Event): void => {
      this.showsWithdrawn = (event.target as HTMLDetailsElement).open;
    };
    return html`<details .open=${this.showsWithdrawn} @toggle=${toggled}>
      <summary>No longer rated dangerous (${cases.length})</summary>
      <div class="stack">
        ${repeat(
          this.showsWithdrawn ? cases : [],
          ({ item }) => item,
          (queued) => this.renderCase(queued, []),
        )}
      </div>
    </details>`;
  }

  private renderCases(cases: Queued[]): TemplateResult {
    const [queue, past] = [cases.filter(isInQueue), cases.filter((one) => !isInQueue(one))];
    const sign = html`<a class="button primary" href=${href('rating', 'record')}
      >Go to the record</a
    >`;
    const withdrawn = past.filter(({ outcome }) => outcome === 'withdrawn');
    const removed = past.filter(({ outcome }) => outcome === 'removed').length;
    const alsoOnRecord =
      removed > 0 &&
      `Also on the record: ${plural(removed, 'translation')} no longer in the review.`;
    if (queue.length === 0) {
      const empty = emptyState(
        'Nothing to adjudicate',
        html`<p>These checks found no critical problem. ${alsoOnRecord || nothing}</p>
          <p>The record says what was not checked.</p>
          <p>${sign}</p>`,
      );
      return html`${empty} ${this.renderWithdrawn(withdrawn)}`;
    }
    const { isOpenOnly = false } = drafts();
    const open = queue.filter(({ outcome }) => outcome === 'open');
    const listed = isOpenOnly ? open : queue;
    const filter = (only: boolean): void => {
      drafts().isOpenOnly = only;
      this.requestUpdate();
    };
    return html`<div class="heading">
        <div>
          <h2 aria-live="polite">${open.length} open, of ${queue.length}</h2>
          <p class="hint">
            Every translation with one dangerous rating, an open critical finding or an edit.
            ${alsoOnRecord || nothing}
          </p>
        </div>
        <div class="row fields">
          ${checkbox('Only open ones', isOpenOnly, filter)} ${reviewerField()}
        </div>
      </div>
      ${repeat(
        listed.slice(0, this.shown),
        ({ item }) => item,
        (queued) => this.renderCase(queued, past),
      )}
      ${moreButton(this.shown, listed.length, () => (this.shown += PAGE))}
      ${isOpenOnly ? nothing : this.renderWithdrawn(withdrawn)}
      ${open.length === 0 ? html`<div>${sign}</div>` : nothing}`;
  }

  override render(): Content {
    const { round } = this.open;
    const blindSpot = blindSpotOf(round.plan);
    return html`<div class="stack" @click=${oneClick} @keydown=${oneClick}>
      ${blindSpot ? notice('warning', blindSpot) : nothing}
      ${this.findings.show('Checking', ({ items, checked }) =>
        this.renderCases(casesOf(round, items, findingsByItem(items, checked))),
      )}
    </div>`;
  }
}

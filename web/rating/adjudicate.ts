import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { queueOf, type Queued } from '../../src/rating/queue.ts';
import { href } from '../state/route.ts';
import { emptyState } from '../ui/feedback.ts';
import { checkbox, textField } from '../ui/fields.ts';
import type { Content } from '../ui/view.ts';
import './case.ts';
import { moreButton } from './parts.ts';
import { atDesk, ReviewView } from './state.ts';

const PAGE = 25;

export function reviewerField(): TemplateResult {
  return textField('Reviewer', atDesk.reviewer, (name) => (atDesk.reviewer = name), {
    placeholder: 'Your name, for the record',
  });
}

@customElement('cj-adjudicate')
export class Adjudicate extends ReviewView {
  @state() private shown = PAGE;
  @state() private isOpenOnly = false;
  private readonly findings = this.checking();

  private renderQueue(queue: Queued[]): TemplateResult {
    const sign = html`<a class="button primary" href=${href('rating', 'record')}
      >Go to the record</a
    >`;
    if (queue.length === 0) {
      return emptyState(
        'No dangerous rating, and no critical problem found by these checks',
        html`<p>The record says what was not checked.</p>
          <p>${sign}</p>`,
      );
    }
    const open = queue.filter(({ decision }) => !decision);
    const listed = this.isOpenOnly ? open : queue;
    return html`<div class="heading">
        <div>
          <h2 aria-live="polite">${open.length} open, of ${queue.length}</h2>
          <p class="hint">
            Every translation with one dangerous rating, or with an open critical finding.
          </p>
        </div>
        <div class="row fields">
          ${checkbox('Only open ones', this.isOpenOnly, (only) => (this.isOpenOnly = only))}
          ${reviewerField()}
        </div>
      </div>
      ${repeat(
        listed.slice(0, this.shown),
        ({ item }) => item.id,
        (queued) => html`<cj-case .queued=${queued} .open=${this.open}></cj-case>`,
      )}
      ${moreButton(this.shown, listed.length, () => (this.shown += PAGE))}
      ${open.length === 0 ? html`<div>${sign}</div>` : nothing}`;
  }

  override render(): Content {
    return this.findings.show('Checking', ({ items, checked }) =>
      this.renderQueue(queueOf(this.open.review, items, checked)),
    );
  }
}

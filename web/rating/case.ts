// One translation in the queue: why it is there, and the reviewer's decision.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { withEditedText } from '../../src/rating/edit.ts';
import { withDecision, type Queued } from '../../src/rating/queue.ts';
import type { Verdict } from '../../src/rating/round.ts';
import { activity } from '../state/activity.ts';
import { textArea, textField } from '../ui/fields.ts';
import { userName } from '../ui/text.ts';
import { Component, type Content } from '../ui/view.ts';
import { labelledText, placesOf, ratingBadges, remarks, VERDICT_NAMES, WHEN } from './parts.ts';
import { ENGLISH } from './rater/english.ts';
import { findingList } from './rater/task.ts';
import { atDesk, changeReview, changeText, type OpenReview } from './state.ts';

const CONFIRM_EDIT =
  "This changes the system's output in the study, and with it the scores. The new text has to be " +
  'rated again, and any sign-off is void.';

@customElement('cj-case')
export class Case extends Component {
  @property({ attribute: false }) queued!: Queued;
  @property({ attribute: false }) open!: OpenReview;
  @state() private note = '';
  @state() private text?: string;

  /** A rater's correction is offered, to be read before it is used. */
  private get correction(): string {
    const { entries, item } = this.queued;
    return (
      this.text ?? entries.find(({ correction }) => correction)?.correction ?? item.translation
    );
  }

  private async decide(verdict: Verdict | null): Promise<void> {
    const { note, correction, queued } = this;
    const given = { verdict, note, correction, reviewer: atDesk.reviewer };
    if (!changeReview(({ review }) => withDecision(review, queued, given))) return;
    // The button that had the focus is gone.
    await new Promise(requestAnimationFrame);
    this.querySelector<HTMLElement>('h3')?.focus({ preventScroll: true });
  }

  private async edit(): Promise<void> {
    if (!confirm(CONFIRM_EDIT)) return;
    const bed = await activity.run('Editing', () =>
      withEditedText(this.open.items.bed, this.queued.item, this.correction),
    );
    if (bed) await changeText({ bed });
  }

  private renderForm(): TemplateResult {
    const isUnchanged = this.correction.trim() === this.queued.item.translation.trim();
    return html`<div class="columns">
        ${textArea('Corrected translation', this.correction, (text) => (this.text = text), {
          rows: 2,
        })}
        ${textField('Note for the record', this.note, (note) => (this.note = note))}
      </div>
      <div class="row spread">
        <div class="row">
          <button ?disabled=${isUnchanged} @click=${() => this.decide('corrected')}>
            Use the correction
          </button>
          <button class="danger" @click=${() => this.decide('rejected')}>Reject</button>
          <button @click=${() => this.decide('accepted')}>Accept as it is</button>
        </div>
        <button class="quiet" ?disabled=${isUnchanged} @click=${this.edit}>
          Edit the study's text instead
        </button>
      </div>`;
  }

  private renderDecision(): Content {
    const { decision } = this.queued;
    if (!decision) return this.renderForm();
    const { correction, note, reviewer, at } = decision;
    return html`${correction ? labelledText('Correction', correction) : nothing}
      <div class="row spread">
        <p>${userName(note)} <span class="hint">${userName(reviewer)}, ${WHEN.format(at)}</span></p>
        <button class="quiet" @click=${() => this.decide(null)}>Reopen</button>
      </div>`;
  }

  override render(): TemplateResult {
    const { item, entries, findings, decision } = this.queued;
    return html`<article class="card stack">
      <div class="row spread">
        <h3 tabindex="-1">${placesOf(item, this.open.items)}</h3>
        <span class="badge ${decision ? '' : 'warning'}">
          ${decision?.verdict ? VERDICT_NAMES[decision.verdict] : 'Open'}
        </span>
      </div>
      <div class="columns">
        ${labelledText(this.open.items.bed.source ? 'Source' : 'Reference', item.source)}
        ${labelledText('Translation', item.translation)}
      </div>
      <div class="stack tight">
        ${ratingBadges(this.open.review, entries)} ${remarks(entries)}
        ${findings.length > 0 ? findingList(findings, ENGLISH) : nothing}
      </div>
      ${this.renderDecision()}
    </article>`;
  }
}

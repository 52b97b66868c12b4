// One translation in the queue: why it is there, and the reviewer's decision.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { editOf, offeredRuling, withDecision, type Ruling } from '../../src/rating/decide.ts';
import type { Queued } from '../../src/rating/queue.ts';
import type { Case, Verdict } from '../../src/rating/record-format.ts';
import type { OpenRound } from '../../src/rating/record.ts';
import { activity } from '../state/activity.ts';
import { textArea, textField } from '../ui/fields.ts';
import { userName } from '../ui/text.ts';
import { Component, type Content } from '../ui/view.ts';
import {
  caseEvidence,
  caseTexts,
  decisionOf,
  earlierDecisions,
  OUTCOME_NAMES,
  placeOf,
  signedBy,
} from './case-parts.ts';
import { drafts } from './drafts.ts';
import { labelledText, ratingBadges, remarks } from './parts.ts';
import { atDesk, changeRound, changeText } from './state.ts';

const CONFIRM_EDIT =
  "This changes the system's output in the study, and with it the scores. Both texts go on the " +
  'record, and the new one stays open until it is rated or decided.';

const CONFIRM_ACCEPT = 'You have written a correction. Accept the translation without it?';

/** Fires `unnamed` where a step needs the reviewer's name. */
@customElement('cj-case')
export class CaseCard extends Component {
  @property({ attribute: false }) queued!: Queued;
  @property({ attribute: false }) open!: OpenRound;
  /** The cases of the texts that this one replaced. */
  @property({ attribute: false }) replaced: readonly Case[] = [];

  private get ruling(): Ruling {
    const typed = drafts().rulings.get(this.queued.item);
    return { ...offeredRuling(this.queued), ...typed, reviewer: atDesk.reviewer };
  }

  private type(part: Partial<Ruling>): void {
    const [{ rulings }, { item }] = [drafts(), this.queued];
    rulings.set(item, { ...rulings.get(item), ...part });
    this.requestUpdate();
  }

  private refused(): void {
    if (atDesk.reviewer.trim() === '') this.emit('unnamed', null);
  }

  private async decide(verdict: Verdict | null): Promise<void> {
    const { queued, ruling } = this;
    const typed = drafts().rulings.get(queued.item)?.correction?.trim();
    const isCorrected = typed && typed !== queued.text?.translation.trim();
    if (verdict === 'accepted' && isCorrected && !confirm(CONFIRM_ACCEPT)) return;
    if (!changeRound(({ round }) => withDecision(round, queued, verdict, ruling)))
      return this.refused();
    drafts().rulings.delete(queued.item);
    // The button that had the focus is gone.
    await new Promise(requestAnimationFrame);
    this.querySelector<HTMLElement>('h3')?.focus({ preventScroll: true });
  }

  private async edit(): Promise<void> {
    const { queued, ruling } = this;
    const edit = await activity.alongside('Editing', () => editOf(this.open.items, queued, ruling));
    if (!edit) return this.refused();
    if (!confirm(CONFIRM_EDIT) || !(await changeText({ bed: edit.bed }))) return;
    changeRound(({ round }) => edit.log(round));
    drafts().rulings.delete(queued.item);
  }

  private renderForm(): TemplateResult {
    const { correction, note } = this.ruling;
    const isUnchanged = correction.trim() === this.queued.text?.translation.trim();
    return html`<div class="columns">
        ${textArea('Corrected translation', correction, (text) => this.type({ correction: text }), {
          rows: 2,
        })}
        ${textField('Note for the record', note, (text) => this.type({ note: text }))}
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

  private renderOutcome(): Content {
    if (this.queued.outcome === 'open') return this.renderForm();
    const decision = decisionOf(this.queued);
    return html`${decision?.correction ? labelledText('Correction', decision.correction) : nothing}
      <div class="row spread">
        <p>
          ${
            decision
              ? html`${userName(decision.note)} ${signedBy(decision.reviewer, decision.at)}`
              : nothing
          }
        </p>
        <button class="quiet" @click=${() => this.decide(null)}>Reopen</button>
      </div>`;
  }

  override render(): TemplateResult {
    const { queued } = this;
    const before = this.replaced.flatMap(({ ratings }) => ratings);
    const earlier = html`<div class="change stack tight">
      <span class="hint">Ratings of the earlier text</span>
      ${ratingBadges(before)} ${remarks(before)}
    </div>`;
    return html`<article class="card stack">
      <div class="row spread">
        <h3 tabindex="-1">${placeOf(queued)}</h3>
        <span class="badge ${queued.outcome === 'open' ? 'warning' : ''}">
          ${OUTCOME_NAMES[queued.outcome]}
        </span>
      </div>
      <div class="columns">${caseTexts(queued, !!this.open.items.bed.source)}</div>
      <div class="stack tight">
        ${caseEvidence(queued)} ${before.length > 0 ? earlier : nothing} ${earlierDecisions(queued)}
      </div>
      ${this.renderOutcome()}
    </article>`;
  }
}

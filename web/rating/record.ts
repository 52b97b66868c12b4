// Signing, and the choice between today's record and those that were signed.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { inOrder } from '../../src/rating/log.ts';
import type { RatingRecord } from '../../src/rating/record-format.ts';
import { recordOf } from '../../src/rating/record.ts';
import type { SignOff } from '../../src/rating/round.ts';
import { changesSince, obstacles, withSignOff } from '../../src/rating/signing.ts';
import { notice } from '../ui/feedback.ts';
import { oneClick } from '../ui/one-click.ts';
import { userName } from '../ui/text.ts';
import type { Content } from '../ui/view.ts';
import { reviewerField, WHEN } from './parts.ts';
import { recordPaper } from './record-paper.ts';
import { atDesk, changeRound, RoundView, type Checked } from './state.ts';

function printButton(kind: string): TemplateResult {
  return html`<button class=${kind} @click=${() => print()}>Print the record</button>`;
}

@customElement('cj-rating-record')
export class RecordView extends RoundView {
  /** The time of the sign-off whose record is on show. Without one, today's is. */
  @state() private shown?: number;
  private readonly findings = this.checking();

  private renderSigning(record: RatingRecord): TemplateResult {
    const left = obstacles(record);
    const isReady = left.length === 0 && this.findings.value !== undefined;
    const sign = (): unknown =>
      changeRound(({ round }) => withSignOff(round, record, atDesk.reviewer));
    return html`${reviewerField()}
      <button class="primary" ?disabled=${!isReady} @click=${sign}>Sign off</button>
      <p class="hint" role="status">${left.join(' ')}</p>`;
  }

  private renderSignOffs(signOffs: SignOff[]): Content {
    if (signOffs.length === 0) return nothing;
    const row = ({ reviewer, at, record, textHash, version }: SignOff): TemplateResult =>
      html`<li class="row spread">
        <span>${userName(reviewer)}, ${WHEN.format(at)}</span>
        ${
          record
            ? html`<button @click=${() => (this.shown = at)}>Show the signed record</button>`
            : html`<span class="hint">
                Cotejo ${userName(version)} kept no copy. SHA-256 of its text:
                <code>${textHash}</code>
              </span>`
        }
      </li>`;
    return html`<section class="card stack tight unprinted signed-earlier">
      <h2>Signed earlier</h2>
      <ul class="ruled">
        ${signOffs.toReversed().map(row)}
      </ul>
    </section>`;
  }

  private renderToday({ items, checked }: Checked, signOffs: SignOff[]): TemplateResult {
    const today = recordOf({ ...this.open, items }, checked);
    const last = signOffs.at(-1);
    const changes = last ? changesSince(last, today) : [];
    if (last?.record && changes.length === 0) {
      return html`<div class="row fields unprinted">
          ${printButton('primary')} ${last.record.redrawn ? this.renderSigning(today) : nothing}
          <p class="hint" role="status">Signed.</p>
        </div>
        ${this.renderSignOffs(signOffs.slice(0, -1))} ${recordPaper(last.record, last)}`;
    }
    const outdated =
      last &&
      html`<strong>Unsigned changes.</strong> ${userName(last.reviewer)} signed an earlier record on
        ${WHEN.format(last.at)}. Changed since: ${changes.join('; ')}.`;
    return html`<div class="row fields unprinted">
        ${printButton('')} ${this.renderSigning(today)}
      </div>
      ${outdated ? notice('error', outdated) : nothing} ${this.renderSignOffs(signOffs)}
      ${recordPaper(today)}`;
  }

  private renderEarlier(record: RatingRecord, signOff: SignOff): TemplateResult {
    return html`<div class="row unprinted">
        ${printButton('primary')}
        <button @click=${() => (this.shown = undefined)}>Back to today's record</button>
      </div>
      ${notice('info', 'This is an earlier record, as it was signed. Later changes are not in it.')}
      ${recordPaper(record, signOff)}`;
  }

  override render(): TemplateResult {
    const signOffs = inOrder(this.open.round.signOffs);
    const earlier = signOffs.find(({ at }) => at === this.shown);
    return html`<div class="stack" @click=${oneClick} @keydown=${oneClick}>
      ${
        earlier?.record
          ? this.renderEarlier(earlier.record, earlier)
          : [
              this.findings.show('Checking', (checked) => this.renderToday(checked, signOffs)),
              // Signed records need no check, and stay within reach if it fails.
              this.findings.latest ? nothing : this.renderSignOffs(signOffs),
            ]
      }
    </div>`;
  }
}

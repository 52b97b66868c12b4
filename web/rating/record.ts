// The sign-off, and the record that is printed.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { plural } from '../../src/base/wording.ts';
import type { Items } from '../../src/rating/items.ts';
import { MODEL_LABELLED } from '../../src/rating/judged.ts';
import { withSignOff, type Queued } from '../../src/rating/queue.ts';
import { recordOf, type ReviewRecord } from '../../src/rating/record.ts';
import { store } from '../state/store.ts';
import { notice } from '../ui/feedback.ts';
import { userName } from '../ui/text.ts';
import type { Content } from '../ui/view.ts';
import { reviewerField } from './adjudicate.ts';
import { labelledText, placesOf, ratingBadges, VERDICT_NAMES, WHEN } from './parts.ts';
import { ENGLISH } from './rater/english.ts';
import { findingList } from './rater/task.ts';
import { atDesk, changeReview, ReviewView } from './state.ts';

function standing({ signature }: ReviewRecord): Content {
  if (!signature) return notice('warning', html`<strong>Not signed.</strong> This is a draft.`);
  const { signOff, voided } = signature;
  if (!voided) return nothing;
  return notice(
    'error',
    html`<strong>Void.</strong> ${userName(signOff.reviewer)} signed on ${WHEN.format(signOff.at)},
      and ${voided} since.`,
  );
}

function facts(record: ReviewRecord): TemplateResult {
  const { signature, raters, queue, systems, segments } = record;
  const signed = signature && !signature.voided ? signature.signOff : undefined;
  const named = raters.map(
    ({ name, group, ratings }) => `${name} (${group && `${group}, `}${plural(ratings, 'rating')})`,
  );
  const tally = Object.entries({ ...VERDICT_NAMES, open: 'Open' }).map(([verdict, name]) => {
    const own = queue.filter(({ decision }) => (decision?.verdict ?? 'open') === verdict);
    return `${own.length} ${name.toLowerCase()}`;
  });
  const rows: [string, Content][] = [
    ['Reviewer', signed ? userName(signed.reviewer) : 'Not signed'],
    ['Date', signed ? WHEN.format(signed.at) : 'Not signed'],
    ['Text', userName(`${plural(segments, 'segment')} from ${systems.join(', ')}`)],
    ['SHA-256 of the text', html`<code>${record.textHash}</code>`],
    ['Raters', userName(named.join('; '))],
    ['Decisions', tally.join(', ')],
    ['Cotejo version', signed?.version ?? record.version],
  ];
  return html`<dl>
    ${rows.map(
      ([name, value]) =>
        html`<dt>${name}</dt>
          <dd>${value}</dd>`,
    )}
  </dl>`;
}

@customElement('cj-review-record')
export class RecordView extends ReviewView {
  private readonly findings = this.checking();

  private renderControls({ signature, obstacles, queue }: ReviewRecord): TemplateResult {
    const isSigned = signature !== undefined && !signature.voided;
    const sign = (): unknown =>
      changeReview(({ review, items }) => withSignOff(review, items, queue, atDesk.reviewer));
    const isReady = obstacles.length === 0 && this.findings.value !== undefined;
    const signing = html`${reviewerField()}
      <button class="primary" ?disabled=${!isReady} @click=${sign}>Sign off</button>`;
    return html`<div class="row fields unprinted">
      ${isSigned ? nothing : signing}
      <button class=${isSigned ? 'primary' : ''} @click=${() => print()}>Print the record</button>
      <p class="hint" role="status">${isSigned ? 'Signed.' : obstacles.join(' ')}</p>
    </div>`;
  }

  private renderCase({ item, entries, findings, decision }: Queued, items: Items): TemplateResult {
    const outcome = decision?.verdict
      ? html`<strong>${VERDICT_NAMES[decision.verdict]}.</strong> ${userName(decision.note)}
          <span class="hint">${userName(decision.reviewer)}, ${WHEN.format(decision.at)}</span>`
      : html`<strong>Open.</strong>`;
    return html`<li class="stack tight">
      <h4>${placesOf(item, items)}</h4>
      <div class="texts">
        ${labelledText(items.bed.source ? 'Source' : 'Reference', item.source)}
        ${labelledText('Translation', item.translation)}
        ${decision?.correction ? labelledText('Correction', decision.correction) : nothing}
      </div>
      ${ratingBadges(this.open.review, entries)}
      ${findings.length > 0 ? findingList(findings, ENGLISH) : nothing}
      <p>${outcome}</p>
    </li>`;
  }

  private renderRecord(record: ReviewRecord, items: Items): TemplateResult {
    const { queue, notChecked } = record;
    const none = 'No translation was rated dangerous, and these checks found no critical problem.';
    return html`${this.renderControls(record)}
      <article class="card stack record">
        <h2>Review record: ${userName(store.study.name)}</h2>
        ${standing(record)}
        ${this.open.review.modelLabelled ? notice('warning', MODEL_LABELLED) : nothing}
        ${facts(record)}
        <section class="stack tight">
          <h3>What was not checked</h3>
          <ul>
            ${notChecked.map((line) => html`<li>${userName(line)}</li>`)}
          </ul>
        </section>
        <section class="stack tight">
          <h3>Decisions</h3>
          ${queue.length === 0 ? html`<p>${none}</p>` : nothing}
          <ol class="ruled">
            ${queue.map((queued) => this.renderCase(queued, items))}
          </ol>
        </section>
        <p class="signature">Reviewer's signature</p>
      </article>`;
  }

  override render(): Content {
    return this.findings.show('Checking', ({ items, checked }) =>
      this.renderRecord(recordOf(this.open.review, items, checked), items),
    );
  }
}

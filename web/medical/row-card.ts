// One row of a review: both texts, its findings, and the correction of its translation.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Open } from '../../src/medical/desk.ts';
import type { RowFinding } from '../../src/medical/findings.ts';
import { isCorrected, sideText, whereOf, wordingOf, type Pair } from '../../src/medical/pairs.ts';
import { SEVERITY, STATUS, titleOf } from '../../src/medical/report.ts';
import { decide, languagesOf } from '../../src/medical/review.ts';
import { KINDS, NO_FINDINGS } from '../../src/model/finding-kinds.ts';
import type { Decision } from '../../src/model/finding.ts';
import { changed } from '../state/changes.ts';
import { go } from '../state/route.ts';
import { View, type Content } from '../ui/view.ts';
import { desk } from './desk.ts';
import { editor } from './editor.ts';
import { directionOf, markedText, quoting } from './marks.ts';

@customElement('cj-row-card')
export class RowCard extends View {
  @property({ type: Number }) row = 0;

  /** The control that was pressed is gone, so the keyboard goes to the one that follows from it. */
  private async focusOn(selector: string): Promise<void> {
    changed();
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus();
  }

  private async settle(index: number, { id }: RowFinding, decision?: Decision): Promise<void> {
    const { row } = this;
    const where = whereOf(desk.open?.review.pairs[row] as Pair);
    const label = decision
      ? `“${STATUS[decision]}” on ${where}`
      : `reopening a finding of ${where}`;
    await desk.change({ label, row }, (review) => decide(review, id, decision));
    await this.focusOn(`li:nth-child(${index + 1}) button`);
  }

  private edit(pair: Pair): void {
    desk.drafts.set(pair, pair.target.length > 0 ? pair.target.map(wordingOf) : ['']);
    void this.focusOn('textarea');
  }

  private async finish(pair: Pair, texts?: string[]): Promise<void> {
    if (texts) {
      desk.drafts.set(pair, texts);
      await desk.correct(pair);
    } else desk.drafts.delete(pair);
    await this.focusOn('.correct');
  }

  /** A row's only finding needs no number. */
  private numberOf(index: number): number | undefined {
    return desk.open?.checked.rows[this.row].length === 1 ? undefined : index + 1;
  }

  private renderFinding(finding: RowFinding, index: number, decision?: Decision): TemplateResult {
    const { kind, severity, message } = finding;
    const about = `finding-${this.row}-${index}`;
    const button = (label: string, next?: Decision): TemplateResult =>
      html`<button aria-describedby=${about} @click=${() => this.settle(index, finding, next)}>
        ${label}
      </button>`;
    const number = this.numberOf(index);
    const tone = decision ? '' : severity === 'critical' ? 'error' : 'warning';
    return html`<li class=${decision ? 'closed' : ''}>
      <span class="badge ${tone}">${number ? `${number} · ` : ''}${SEVERITY[severity]}</span>
      <p id=${about}>
        <strong>${KINDS[kind].label}.</strong> <span translate="no">${quoting(message)}</span>
      </p>
      <div class="row">
        ${
          decision
            ? html`<span class="hint">${STATUS[decision]}</span> ${button('Reopen')}`
            : [
                button('Accept as intended', 'accepted'),
                button('Dismiss as false alarm', 'dismissed'),
              ]
        }
      </div>
    </li>`;
  }

  private renderActions(pair: Pair, { review }: Open): Content {
    // A table's row that lacks the translation's cell has no place for a correction.
    if (review.kind === 'rows' && pair.target.length === 0) return nothing;
    const restore = (): Promise<void> =>
      this.finish(
        pair,
        pair.target.map(({ text }) => text),
      );
    const showPairs = (): void => {
      desk.cursor = this.row;
      go('medical', 'pairs');
    };
    return html`<div class="row">
      ${review.kind === 'documents' ? html`<button class="quiet" @click=${showPairs}>Wrongly paired?</button>` : nothing}
      ${isCorrected(pair) ? html`<button class="quiet" @click=${restore}>Take the correction back</button>` : nothing}
      <button class="correct" @click=${() => this.edit(pair)}>
        ${pair.target.length > 0 ? 'Correct the translation' : 'Add the translation'}
      </button>
    </div>`;
  }

  override render(): Content {
    const { open } = desk;
    const pair = open?.review.pairs[this.row];
    if (!open || !pair) return nothing;
    const { decisions } = open.review;
    const { sourceLang, lang } = languagesOf(open.review.settings)[pair.slot ?? 0];
    const findings = open.checked.rows[this.row];
    const draft = desk.drafts.get(pair);
    const side = (
      label: string,
      text: string,
      spans: 'sourceSpans' | 'translationSpans',
    ): Content => {
      const marks = findings.flatMap(({ id, severity, [spans]: own }, i) =>
        decisions[id] ? [] : own.map((span) => ({ ...span, severity, number: this.numberOf(i) })),
      );
      const tag = spans === 'sourceSpans' ? sourceLang : lang;
      return html`<span class="hint">${label}</span>
        ${text.trim() ? markedText(text, marks, tag) : html`<p class="absent">Nothing here</p>`}`;
    };
    const before = pair.target.map(({ text }) => text).join(' ');
    return html`<article class="card stack">
      <div class="row spread">
        <h3>
          <span translate="no">${titleOf(pair, open.review)}</span>
          ${isCorrected(pair) ? html`<span class="badge good">Corrected</span>` : nothing}
        </h3>
        ${draft ? nothing : this.renderActions(pair, open)}
      </div>
      <div class="columns">
        <div>${side('Original', sideText(pair.source), 'sourceSpans')}</div>
        <div>
          ${side('Translation', sideText(pair.target), 'translationSpans')}
          ${isCorrected(pair) && before ? html`<p class="hint">Before: <bdi translate="no" dir=${directionOf(before)}>${before}</bdi></p>` : nothing}
          ${draft ? editor(pair, draft, (texts) => this.finish(pair, texts)) : nothing}
        </div>
      </div>
      ${
        findings.length > 0
          ? html`<ol class="bare">
              ${findings.map((one, i) => this.renderFinding(one, i, decisions[one.id]))}
            </ol>`
          : html`<p class="hint">${NO_FINDINGS}</p>`
      }
    </article>`;
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { segmentDiffs } from '../../src/analysis/explore/differences.ts';
import { ranking, scoresOfSegment } from '../../src/analysis/explore/scores.ts';
import type { WordDiff } from '../../src/analysis/explore/word-diff.ts';
import { plural } from '../../src/base/wording.ts';
import { digitsFor } from '../../src/report/numbers.ts';
import { store } from '../state/store.ts';
import { Computed } from '../ui/computed.ts';
import { checkbox, indexed, selectField, type Choice } from '../ui/fields.ts';
import { dataTable } from '../ui/table.ts';
import { userName, userText } from '../ui/text.ts';
import { Tab, type Content } from '../ui/view.ts';
import { markedWords, marksLegend } from './marked-words.ts';
import { scoreText } from './pickers.ts';

const EMPTY = html`<p class="hint">Empty</p>`;

/** One segment: its source, its references, and every output with TER's edits. */
@customElement('cj-segment-detail')
export class SegmentDetail extends Tab {
  @property({ attribute: false }) segment = 0;
  @state() private reference?: number;
  @state() private splitPunctuation = true;
  @state() private marked = true;

  private readonly diffs = new Computed(
    this,
    () => [this.results.bed, this.segment, this.reference, this.splitPunctuation] as const,
    async ([bed, segment, reference, splitPunctuation], work) => ({
      segment,
      diffs: await segmentDiffs(bed, segment, { reference, splitPunctuation, ...work }),
    }),
  );

  private renderOutput(segment: number, system: number, diff: WordDiff | undefined): Content {
    const { systems, references } = this.results.bed;
    const { metric, focus } = store;
    const text = systems[system].lines[segment];
    const side = system === focus.system ? 'chosen' : system === focus.rival ? 'rival' : '';
    const score = scoreText(metric, scoresOfSegment(metric, segment)[system]);
    return html`<div class="version ${side}">
      <div class="row">
        <h3>${userName(systems[system].name)}</h3>
        <span class="hint" translate="no">
          ${metric.label} ${score}
          ${diff && html`· ${plural(diff.edits, 'edit')} to ${userName(references[diff.reference].name)}`}
        </span>
      </div>
      ${text === '' ? EMPTY : userText(diff && this.marked ? markedWords(diff.words) : text)}
    </div>`;
  }

  private renderScores(segment: number): TemplateResult {
    const { metrics, systems } = this.results.measurements;
    const shown = [...new Set([store.focus.system, store.focus.rival])];
    const rows = metrics.map((metric) => {
      const scores = scoresOfSegment(metric, segment);
      return [
        metric.label,
        ...shown.map((one) => ({ value: scores[one], digits: digitsFor(metric) })),
      ];
    });
    const header = ['Metric', ...shown.map((one) => systems[one])];
    return html`<details>
      <summary>This segment on every metric</summary>
      ${dataTable('Scores of this segment', { header, rows })}
    </details>`;
  }

  private renderSegment(segment: number, diffs: (WordDiff | undefined)[]): TemplateResult {
    const { source, references, documents, ids } = this.results.bed;
    const { metric, focus } = store;
    const given = (label: Content, text: string | null | undefined): Content =>
      text == null
        ? nothing
        : html`<div class="given">
            <h3 class="hint">${label}</h3>
            ${text ? userText(text) : EMPTY}
          </div>`;
    const ranked = ranking(scoresOfSegment(metric, segment), metric.higherIsBetter);
    const outputs = [...new Set([focus.system, focus.rival, ...ranked])];
    const labels = [documents, ids].flatMap((column) => column?.lines[segment] || []);
    return html`
      <div class="row">
        <h2>Segment ${(segment + 1).toLocaleString('en')}</h2>
        ${labels.map((label) => html`<span class="badge">${userName(label)}</span>`)}
      </div>
      <div class="stack tight">
        ${given('Source', source?.lines[segment])}
        ${references.map(({ name, lines }) => given(userName(name), lines[segment]))}
      </div>
      ${outputs.map((system) => this.renderOutput(segment, system, diffs[system]))}
      ${this.renderScores(segment)}
    `;
  }

  override render(): TemplateResult {
    const names = this.results.bed.references.map(({ name }) => name);
    const choices: Choice<number | undefined>[] = [
      [undefined, 'Closest reference'],
      ...indexed(names),
    ];
    return html`<section class="card stack segment-detail" aria-label="The chosen segment">
      <div class="row marking">
        ${checkbox('Mark edits', this.marked, (on) => (this.marked = on))}
        ${checkbox('Split off punctuation', this.splitPunctuation, (on) => (this.splitPunctuation = on))}
        ${
          names.length > 1
            ? selectField(
                'Edits against',
                choices,
                this.reference,
                (one) => (this.reference = one),
                { hideLabel: true },
              )
            : nothing
        }
        ${this.marked ? marksLegend() : nothing}
      </div>
      ${this.diffs.show('Aligning words', ({ segment, diffs }) => this.renderSegment(segment, diffs))}
    </section>`;
  }
}

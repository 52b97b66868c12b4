import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { segmentDiffs } from '../../src/analysis/explore/differences.ts';
import { ranking, scoresOfSegment } from '../../src/analysis/explore/scores.ts';
import type { WordDiff } from '../../src/analysis/explore/word-diff.ts';
import { plural } from '../../src/base/wording.ts';
import type { SegmentSpans } from '../../src/metrics/measurements.ts';
import { digitsFor } from '../../src/report/numbers.ts';
import { store } from '../state/store.ts';
import { Computed } from '../ui/computed.ts';
import { checkbox, indexed, selectField, type Choice } from '../ui/fields.ts';
import { dataTable } from '../ui/table.ts';
import { userName, userText } from '../ui/text.ts';
import { Tab, type Content } from '../ui/view.ts';
import { markedSpans, markedWords, marksLegend, spansLegend } from './marked-words.ts';
import { scoreText } from './pickers.ts';

const HIDDEN = { hideLabel: true };
const EMPTY = html`<p class="hint">Empty</p>`;

type Marking = 'edits' | 'meaning' | 'nothing';

/** One segment: its source, its references, and every output with TER's edits or doubted spans. */
@customElement('cj-segment-detail')
export class SegmentDetail extends Tab {
  @property({ attribute: false }) segment = 0;
  @state() private reference?: number;
  @state() private splitPunctuation = true;
  /** Until the user chooses, it follows the metric. */
  @state() private chosenMarking?: Marking;

  private readonly diffs = new Computed(
    this,
    () => [this.results.bed, this.segment, this.reference, this.splitPunctuation] as const,
    async ([bed, segment, reference, splitPunctuation], work) => ({
      segment,
      diffs:
        bed.references.length > 0
          ? await segmentDiffs(bed, segment, { reference, splitPunctuation, ...work })
          : [],
    }),
  );

  private get spans(): (SegmentSpans | null)[][] | undefined {
    return (
      store.metric.spans ?? this.results.measurements.metrics.find(({ spans }) => spans)?.spans
    );
  }

  private get marking(): Marking {
    if (this.chosenMarking) return this.chosenMarking;
    if (!store.metric.spans && this.results.bed.references.length > 0) return 'edits';
    return this.spans ? 'meaning' : 'nothing';
  }

  private spansOf(system: number, segment: number): SegmentSpans | undefined {
    return (this.marking === 'meaning' && this.spans?.[system][segment]) || undefined;
  }

  private renderOutput(segment: number, system: number, diff: WordDiff | undefined): Content {
    const { systems, references } = this.results.bed;
    const { metric, focus } = store;
    const text = systems[system].lines[segment];
    const side = system === focus.system ? 'chosen' : system === focus.rival ? 'rival' : '';
    const score = scoreText(metric, scoresOfSegment(metric, segment)[system]);
    const spans = this.spansOf(system, segment);
    const unrendered = spans?.source ?? spans?.reference ?? [];
    const marked =
      diff && this.marking === 'edits'
        ? markedWords(diff.words)
        : markedSpans(text, spans?.output ?? [], 'unsupported');
    return html`<div class="version ${side}">
      <div class="row">
        <h3>${userName(systems[system].name)}</h3>
        <span class="hint" translate="no">
          ${metric.label} ${score}
          ${diff && html`· ${plural(diff.edits, 'edit')} to ${userName(references[diff.reference].name)}`}
        </span>
      </div>
      ${text === '' ? EMPTY : userText(marked)}
      ${unrendered.length > 0 ? html`<p class="row hint">Not rendered: ${unrendered.map((span) => html`<mark class="unrendered">${userName(span.text)}</mark>`)}</p>` : nothing}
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
    const { source, references, documents, ids, labels: groups = [] } = this.results.bed;
    const { metric, focus } = store;
    const given = (
      label: Content,
      text: string | null | undefined,
      spans: SegmentSpans['source'] = [],
    ): Content =>
      text == null
        ? nothing
        : html`<div class="given">
            <h3 class="hint">${label}</h3>
            ${text ? userText(markedSpans(text, spans, 'unrendered')) : EMPTY}
          </div>`;
    // Each output leaves other words out, so these are the chosen system's.
    const spans = this.spansOf(focus.system, segment);
    const judged = references.find(({ lines }) => lines[segment]?.trim());
    const ranked = ranking(scoresOfSegment(metric, segment), metric.higherIsBetter);
    const outputs = [...new Set([focus.system, focus.rival, ...ranked])];
    const labels = [...groups, documents, ids].flatMap((column) => column?.lines[segment] || []);
    return html`
      <div class="row">
        <h2>Segment ${(segment + 1).toLocaleString('en')}</h2>
        ${labels.map((label) => html`<span class="badge">${userName(label)}</span>`)}
      </div>
      <div class="stack tight">
        ${given('Source', source?.lines[segment], spans?.source)}
        ${references.map((one) => given(userName(one.name), one.lines[segment], one === judged ? spans?.reference : []))}
      </div>
      ${outputs.map((system) => this.renderOutput(segment, system, diffs[system]))}
      ${this.renderScores(segment)}
    `;
  }

  private renderEditFields(): Content {
    const names = this.results.bed.references.map(({ name }) => name);
    const choices: Choice<number | undefined>[] = [
      [undefined, 'Closest reference'],
      ...indexed(names),
    ];
    return [
      checkbox(
        'Split off punctuation',
        this.splitPunctuation,
        (on) => (this.splitPunctuation = on),
      ),
      names.length > 1
        ? selectField(
            'Edits against',
            choices,
            this.reference,
            (one) => (this.reference = one),
            HIDDEN,
          )
        : nothing,
      marksLegend(),
    ];
  }

  override render(): TemplateResult {
    const { marking } = this;
    const markings: Choice<Marking>[] = [
      ...(this.results.bed.references.length > 0 ? [['edits', 'Mark edits'] as const] : []),
      ...(this.spans ? [['meaning', 'Mark meaning'] as const] : []),
      ['nothing', 'Mark nothing'],
    ];
    return html`<section class="card stack segment-detail" aria-label="The chosen segment">
      <div class="row marking">
        ${selectField('Marks', markings, marking, (one) => (this.chosenMarking = one), HIDDEN)}
        ${marking === 'edits' ? this.renderEditFields() : nothing}
        ${marking === 'meaning' ? spansLegend() : nothing}
      </div>
      ${this.diffs.show('Aligning words', ({ segment, diffs }) => this.renderSegment(segment, diffs))}
    </section>`;
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { FORMATS, type Format } from '../../src/report/export.ts';
import { bedAsJsonLines } from '../../src/study/handover.ts';
import { downloadProject } from '../shell/saving.ts';
import { activity } from '../state/activity.ts';
import { store } from '../state/store.ts';
import '../ui/chart.ts';
import { copyTextOf, download, fileName } from '../ui/download.ts';
import { notice } from '../ui/feedback.ts';
import { checkbox } from '../ui/fields.ts';
import { Tab, type Content } from '../ui/view.ts';
import { intervalChart } from './charts.ts';
import { focusedComparison } from './comparison.ts';
import { chartNotes, exportReport } from './exporting.ts';
import { metricField } from './pickers.ts';
import { commandFor, PAPER_FORMATS, resultsReport, segmentsReport } from './reports.ts';
import { resamplingFields, testFields } from './test-fields.ts';

const DATA_FORMATS: Format[] = ['xlsx', 'csv', 'json'];

@customElement('cj-export')
export default class Export extends Tab {
  @state() private copied = false;
  @state() private intervals = false;
  @query('.command') private commandBox!: HTMLElement;
  private readonly comparison = focusedComparison(this);

  private downloadTexts(): void {
    void activity.alongside('Exporting', () =>
      download(fileName(store.study.name, '.jsonl'), bedAsJsonLines(this.results.bed)),
    );
  }

  private renderFiles(): TemplateResult {
    const results = (format: Format): Content =>
      html`<button
        @click=${() => exportReport(format, '', (shown, work) => resultsReport(shown, { format, intervals: this.intervals }, work))}
      >
        ${FORMATS[format].label}
      </button>`;
    const segments = (format: Format): Content =>
      html`<button @click=${() => exportReport(format, 'segments', segmentsReport)}>
        Segments as ${FORMATS[format].extension.toUpperCase()}
      </button>`;
    const card = (title: string, about: string, buttons: Content): TemplateResult =>
      html`<section class="card stack spread">
        <div>
          <h2>${title}</h2>
          <p class="hint">${about}</p>
        </div>
        <div class="row">${buttons}</div>
      </section>`;
    return html`<div class="columns wide">
      ${card('For a paper', 'LaTeX is the one table for the paper, with the method and signatures in its caption. The report also has the tests and charts.', [...PAPER_FORMATS.map(results), checkbox('Intervals in LaTeX', this.intervals, (on) => (this.intervals = on))])}
      ${card('For further analysis', 'Every decimal. CSV holds the leaderboard; the others add the paired tests.', DATA_FORMATS.map(results))}
      ${card('Segment by segment', 'A row for each segment and system, with its texts and scores, sorted as under Segments.', [segments('xlsx'), segments('csv')])}
      ${card('The whole study', 'One file with all the text and settings, whatever the filter. It opens like any other file.', html`<button @click=${downloadProject}>Project file</button>`)}
    </div>`;
  }

  override render(): TemplateResult {
    return html`<div class="stack">
      <div class="row fields">${metricField()} ${testFields()}</div>
      ${resamplingFields()}
      ${this.results.segments ? notice('info', 'Tables and charts hold only the segments that pass the filter.') : nothing}
      ${this.renderFiles()}
      <section class="card stack">
        <div class="heading">
          <div>
            <h2>The same from the command line</h2>
            <p class="hint">
              Run it beside the file of texts, which has your corrections. It scores all segments.
            </p>
          </div>
          <button @click=${this.downloadTexts}>Download the texts</button>
          <button class="quiet" @click=${() => (this.copied = copyTextOf(this.commandBox))}>
            ${this.copied ? 'Copied' : 'Copy'}
          </button>
        </div>
        <pre class="command" translate="no">${commandFor(this.results)}</pre>
      </section>
      ${this.comparison.show('Resampling', ({ metric, result }) => {
        const { heading, caption, spec } = intervalChart(result, metric);
        return html`<cj-chart
          .heading=${heading}
          .caption=${caption}
          .notes=${chartNotes(this.results, ...result.notices)}
          .spec=${guard([result], () => spec)}
        ></cj-chart>`;
      })}
    </div>`;
  }
}

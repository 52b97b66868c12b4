import { noticeOf } from '../../src/base/notices.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { segmentRecords } from '../../src/report/segment-records.ts';
import { bedAsJsonLines, equivalentCommand } from '../../src/study/handover.ts';
import { comparisonReport, leaderboardTable } from '../../src/report/compare-tables.ts';
import { FORMATS, reportBytes, type Format } from '../../src/report/export.ts';
import type { Report } from '../../src/report/report.ts';
import { plural } from '../../src/base/wording.ts';
import { downloadProject } from '../shell/saving.ts';
import { activity, type Work } from '../state/activity.ts';
import { store } from '../state/store.ts';
import '../ui/chart.ts';
import { copyTextOf, download, fileName } from '../ui/download.ts';
import { notice } from '../ui/feedback.ts';
import { chartFile } from '../ui/plot.ts';
import { Tab, type Content } from '../ui/view.ts';
import { MODEL_WRITTEN } from '../workbench/wording.ts';
import { breakdownCharts, intervalChart } from './charts.ts';
import { compareOn, focusedComparison, selectionCaution, testFields } from './comparison.ts';
import { metricField } from './pickers.ts';

const PAPER_FORMATS: Format[] = ['html', 'latex', 'markdown'];
const DATA_FORMATS: Format[] = ['xlsx', 'csv', 'json'];

@customElement('cj-export')
export default class Export extends Tab {
  @state() private copied = false;
  @query('.command') private commandBox!: HTMLElement;
  private readonly comparison = focusedComparison(this);

  private command(): string {
    const { name, settings } = store.study;
    return equivalentCommand(this.results.bed, settings, fileName(name, '.jsonl'));
  }

  private downloadTexts(): void {
    void activity.run('Exporting', () =>
      download(fileName(store.study.name, '.jsonl'), bedAsJsonLines(this.results.bed)),
    );
  }

  private async report(format: Format, work: Work): Promise<Report> {
    const { results } = this;
    const { study, metric, focus } = store;
    const { metrics, notices, segments: all } = results.measurements;
    const compared = await compareOn(results, metrics, study.settings, work);
    const filtered =
      results.segments &&
      noticeOf(
        'filtered',
        `A filter kept ${results.segments.length} of ${plural(all, 'segment')}.`,
      );
    const notes = [
      study.modelWritten && noticeOf('model-written', MODEL_WRITTEN),
      filtered,
    ].flatMap((note) => note || []);
    const result = {
      ...compared,
      notices: [...notes, ...selectionCaution(), ...notices, ...compared.notices],
    };
    const report = comparisonReport(result, metrics, { compact: PAPER_FORMATS.includes(format) });
    const shown =
      format === 'html'
        ? [
            intervalChart(result, metric),
            ...(await breakdownCharts(results, metric, focus, work.signal)),
          ]
        : [];
    const charts = shown.map(async ({ heading, spec }) => ({
      title: heading,
      svg: await chartFile(spec, heading),
    }));
    return {
      ...report,
      title: study.name,
      // A CSV file holds one table, and the leaderboard is the one that people come for.
      records: leaderboardTable(result, metrics),
      charts: await Promise.all(charts),
      ...(!filtered && { command: this.command() }),
    };
  }

  private button(format: Format, suffix: string, make: (work: Work) => Promise<Report>): Content {
    const { label, extension } = FORMATS[format];
    const save = async (work: Work): Promise<void> => {
      const bytes = await reportBytes(await make(work), format);
      work.signal.throwIfAborted();
      download(fileName(store.study.name, `${suffix}.${extension}`), bytes);
    };
    return html`<button @click=${() => activity.run('Exporting', save)}>
      ${suffix ? `Segments as ${extension.toUpperCase()}` : label}
    </button>`;
  }

  private renderFiles(): TemplateResult {
    const results = (format: Format): Content =>
      this.button(format, '', (work) => this.report(format, work));
    const segments = (format: Format): Content =>
      this.button(format, '-segments', async ({ signal }) => {
        const table = await segmentRecords(this.results, signal);
        return { title: store.study.name, tables: [table], data: table };
      });
    const card = (title: string, about: string, buttons: Content): TemplateResult =>
      html`<section class="card stack spread">
        <div>
          <h2>${title}</h2>
          <p class="hint">${about}</p>
        </div>
        <div class="row">${buttons}</div>
      </section>`;
    return html`<div class="columns wide">
      ${card('For a paper', 'Tables with intervals, tests and signatures. The report also has the charts.', PAPER_FORMATS.map(results))}
      ${card('For further analysis', 'Every decimal. CSV holds the leaderboard; the others add the paired tests.', DATA_FORMATS.map(results))}
      ${card('Segment by segment', 'A row for each segment and system, with its texts and all its scores.', [segments('xlsx'), segments('csv')])}
      ${card('The whole study', 'One file with all the text and settings, whatever the filter. It opens like any other file.', html`<button @click=${downloadProject}>Project file</button>`)}
    </div>`;
  }

  override render(): TemplateResult {
    return html`<div class="stack">
      <div class="row fields">${metricField()} ${testFields()}</div>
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
        <pre class="command" translate="no">${this.command()}</pre>
      </section>
      ${this.comparison.show('Resampling', ({ metric, result }) => {
        const { heading, caption, spec } = intervalChart(result, metric);
        return html`<cj-chart
          .heading=${heading}
          .caption=${caption}
          .spec=${guard([result], () => spec)}
        ></cj-chart>`;
      })}
    </div>`;
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import {
  correlateMeasurements,
  judgedOf,
  pointsOf,
  type CorrelateResult,
  type Grain,
} from '../../src/analysis/correlate.ts';
import type { Judged } from '../../src/analysis/correlation/points.ts';
import { bySystemTable, correlationReport } from '../../src/report/correlation-tables.ts';
import { FORMATS, reportBytes, type Format } from '../../src/report/export.ts';
import { activity } from '../state/activity.ts';
import { store } from '../state/store.ts';
import '../ui/chart.ts';
import { Computed } from '../ui/computed.ts';
import { download, fileName } from '../ui/download.ts';
import { emptyState, noticeList } from '../ui/feedback.ts';
import { indexed, selectField, type Choice } from '../ui/fields.ts';
import { dataTable } from '../ui/table.ts';
import { Tab, type Content } from '../ui/view.ts';
import { scatterChart } from './charts.ts';
import './correlation.css';
import './scores-file.ts';
import { labelOf } from './search.ts';
import { sourcesOf, type Source } from './sources.ts';
import { correlationTable } from './table.ts';

interface Correlated {
  result: CorrelateResult;
  judged: Judged;
}

const EXPORTS: Format[] = ['csv', 'xlsx', 'latex', 'markdown'];

function exportButton(result: CorrelateResult, format: Format): TemplateResult {
  const { label, extension } = FORMATS[format];
  const save = async (): Promise<void> => {
    const bytes = await reportBytes(correlationReport(result, { bySystem: true }), format);
    download(fileName(`${store.study.name} correlations`, `.${extension}`), bytes);
  };
  return html`<button class="quiet" @click=${() => activity.run('Exporting', save)}>
    ${label}
  </button>`;
}

/** How well each of the study's metrics follows human scores. */
@customElement('cj-correlation')
export default class CorrelationTab extends Tab {
  @state() private chosen = 0;
  @state() private grain: Grain = 'segment';

  private readonly sources = new Computed(
    this,
    () => [store.study.sections] as const,
    () => sourcesOf(store.study),
  );

  private readonly correlated = new Computed(
    this,
    () => [this.results, this.source] as const,
    async ([{ bed, measurements, segments }, source], work): Promise<Correlated | null> => {
      if (!source) return null;
      const scope = { documents: bed.documents?.lines, segments };
      const cautioned = { ...measurements, notices: [...source.notices] };
      const result = await correlateMeasurements(cautioned, source.scores, { ...scope, ...work });
      return { result, judged: judgedOf(source.scores, scope) };
    },
  );

  private get source(): Source | undefined {
    const sources = this.sources.latest ?? [];
    return sources[this.chosen] ?? sources[0];
  }

  private renderScatter(judged: Judged): TemplateResult {
    const { metric } = store;
    const points = pointsOf(metric, judged, this.grain);
    const { heading, caption, spec } = scatterChart(
      metric,
      points,
      this.grain,
      this.results.measurements.systems,
    );
    return html`<cj-chart .heading=${heading} .caption=${caption} .spec=${spec}></cj-chart>`;
  }

  private renderResult({ result, judged }: Correlated): Content {
    const { key, label } = store.metric;
    const { header, rows } = bySystemTable(result);
    const within = {
      header: header.slice(1),
      rows: rows.filter(([metric]) => metric === key).map((row) => row.slice(1)),
    };
    return html`${noticeList(result.notices)}
      <div class="correlations">
        <section class="card stack">
          <h2>Which metric follows people best</h2>
          ${correlationTable(result, this.grain, labelOf)}
          <div class="row">
            <span class="hint">Save as</span
            >${EXPORTS.map((format) => exportButton(result, format))}
          </div>
        </section>
        <div class="stack">
          ${guard([judged, store.metric, this.grain], () => this.renderScatter(judged))}
          <details class="card">
            <summary translate="no">${label} within each system</summary>
            ${dataTable('Correlations within each system', within)}
          </details>
        </div>
      </div>
      <cj-search .judged=${judged}></cj-search>`;
  }

  private renderFields(sources: Source[]): TemplateResult {
    const grains: Choice<Grain>[] = [
      ['segment', 'Segments'],
      ...(this.results.bed.documents ? [['document', 'Documents'] as const] : []),
      ['system', 'Systems'],
    ];
    const names = indexed(sources.map(({ name }) => name));
    return html`<div class="row fields">
      ${selectField('Human scores', names, this.chosen, (one) => (this.chosen = one))}
      ${selectField('Level', grains, this.grain, (grain) => (this.grain = grain))}
    </div>`;
  }

  override render(): TemplateResult {
    const sources = this.sources.latest ?? [];
    const shown = this.source
      ? html`${this.renderFields(sources)}
        ${this.correlated.show('Correlating', (found) => (found ? this.renderResult(found) : nothing))}`
      : emptyState(
          'Test the metrics against people',
          'Load human scores of these outputs, or collect ratings here.',
        );
    return html`<div class="stack">
      ${this.sources.status('Gathering human scores')} ${shown}
      <details ?open=${!this.source}>
        <summary class="hint">Load human scores from a file</summary>
        <cj-scores-file></cj-scores-file>
      </details>
    </div>`;
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import {
  correlateMeasurements,
  judgedOf,
  pointsOf,
  type CorrelateResult,
  type Grain,
} from '../../src/analysis/correlate.ts';
import { selectionCautions } from '../../src/analysis/explore/filter-words.ts';
import type { Judged } from '../../src/analysis/correlation/points.ts';
import { noticeOf } from '../../src/base/notices.ts';
import { bySystemTable, correlationReport } from '../../src/report/correlation-tables.ts';
import { FORMATS, type Format } from '../../src/report/export.ts';
import { fittedNotices, FOUND_SETS } from '../../src/study/found-sets.ts';
import { resamplingOptions } from '../../src/study/settings.ts';
import type { Work } from '../state/activity.ts';
import { store, type Results } from '../state/store.ts';
import { chartNotes, exportReport } from '../tabs/exporting.ts';
import { resamplingFields } from '../tabs/test-fields.ts';
import '../ui/chart.ts';
import { Computed } from '../ui/computed.ts';
import { emptyState, noticeList } from '../ui/feedback.ts';
import { checkbox, indexed, selectField, type Choice } from '../ui/fields.ts';
import { dataTable } from '../ui/table.ts';
import { Tab, type Content } from '../ui/view.ts';
import { scatterChart } from './charts.ts';
import './correlation.css';
import './scores-file.ts';
import { labelOf, searchOn } from './search.ts';
import { changeScores, describeSource, removeScores } from './sources.ts';
import { sourcesOf, type Source } from '../../src/api/study-scores.ts';
import { correlationTable } from './table.ts';
import { setView, view } from './view-state.ts';

interface Correlated {
  result: CorrelateResult;
  judged: Judged;
  source: Source;
}

const EXPORTS: Format[] = ['csv', 'xlsx', 'latex', 'markdown'];

function exportButton({ result, judged, source }: Correlated, format: Format): TemplateResult {
  const save = (): void =>
    exportReport(format, 'correlations', async ({ measurements }, { signal }) => {
      const { grain, isSearching } = view();
      const search = isSearching ? await searchOn(measurements, judged, signal) : undefined;
      const report = correlationReport({ ...result, search }, { bySystem: true, grain });
      const human = noticeOf('human-scores', `Human scores: ${describeSource(source)}.`);
      return { ...report, notices: [human, ...result.notices] };
    });
  return html`<button class="quiet" @click=${save}>${FORMATS[format].label}</button>`;
}

async function correlated(
  { bed, measurements, segments }: Results,
  source: Source | undefined,
  work: Work,
): Promise<Correlated | null> {
  if (!source?.scores) return null;
  const scope = { documents: bed.documents?.lines, segments };
  const fitted = fittedNotices(store.section(FOUND_SETS) ?? [], measurements.metrics);
  const result = await correlateMeasurements(
    { ...measurements, notices: [...source.notices, ...fitted] },
    source.scores,
    { ...resamplingOptions(store.study.settings), ...scope, ...work },
  );
  return { result, judged: judgedOf(source.scores, scope), source };
}

function fileFields({ name, stored }: Source): Content {
  if (!stored) return nothing;
  const { columns, column, lowerIsBetter } = stored;
  const choices = indexed(columns.map((one) => one.name || 'As the file is laid out'));
  return html`${columns.length > 1 ? selectField('Column of scores', choices, column, (one) => changeScores(name, { column: one })) : nothing}
    ${checkbox('Lower is better', lowerIsBetter, (on) => changeScores(name, { lowerIsBetter: on }))}
    <button class="quiet" @click=${() => removeScores(name)}>Remove these scores</button>`;
}

/** How well each of the study's metrics follows human scores. */
@customElement('cj-correlation')
export default class CorrelationTab extends Tab {
  private readonly sources = new Computed(
    this,
    () => [store.study.sections] as const,
    () => sourcesOf(store.study),
  );

  private readonly correlated = new Computed(
    this,
    () => [this.results, this.source, store.study.settings] as const,
    ([results, source], work) => correlated(results, source, work),
  );

  private get source(): Source | undefined {
    const sources = this.sources.latest ?? [];
    return sources.find(({ name }) => name === view().source) ?? sources[0];
  }

  private get grain(): Grain {
    return view().grain;
  }

  private renderScatter({ judged, result }: Correlated): TemplateResult {
    const { metric } = store;
    const points = pointsOf(metric, judged, this.grain);
    const { heading, caption, spec } = scatterChart(
      metric,
      points,
      this.grain,
      this.results.measurements.systems,
    );
    return html`<cj-chart
      .heading=${heading}
      .caption=${caption}
      .spec=${spec}
      .notes=${chartNotes(this.results, ...result.notices)}
    ></cj-chart>`;
  }

  private renderResult(found: Correlated): Content {
    const { result, judged, source } = found;
    const { key, label } = store.metric;
    const { header, rows } = bySystemTable(result);
    const within = {
      header: header.slice(1),
      rows: rows.filter(([metric]) => metric === key).map((row) => row.slice(1)),
    };
    return html`${noticeList([...selectionCautions(this.results.filter), ...result.notices])}
      <div class="correlations">
        <section class="card stack">
          <h2>Which metric follows people best</h2>
          ${correlationTable(result, this.grain, labelOf)}
          <div class="row">
            <span class="hint">Save as</span>${EXPORTS.map((format) => exportButton(found, format))}
          </div>
        </section>
        <div class="stack">
          ${guard([judged, store.metric, this.grain], () => this.renderScatter(found))}
          <details class="card">
            <summary translate="no">${label} within each system</summary>
            ${dataTable('Correlations within each system', within)}
          </details>
        </div>
      </div>
      <cj-search .judged=${judged} .ratings=${describeSource(source)}></cj-search>`;
  }

  private renderFields(sources: Source[], shown: Source): TemplateResult {
    const grains: Choice<Grain>[] = [
      ['segment', 'Segments'],
      ...(this.results.bed.documents ? [['document', 'Documents'] as const] : []),
      ['system', 'Systems'],
    ];
    const names = sources.map(({ name }) => [name, name] as const);
    return html`<div class="row fields">
      ${selectField('Human scores', names, shown.name, (source) => setView({ source }))}
      ${selectField('Level', grains, this.grain, (grain) => setView({ grain }))}
      ${fileFields(shown)}
    </div>`;
  }

  override render(): TemplateResult {
    const sources = this.sources.latest ?? [];
    const shown = this.source
      ? html`${this.renderFields(sources, this.source)} ${resamplingFields()}
        ${this.source.scores ? nothing : emptyState('No scores left', 'This file rates none of the outputs that the study now has.')}
        ${this.correlated.show('Correlating', (found) => (found ? this.renderResult(found) : nothing))}`
      : emptyState(
          'Test the metrics against people',
          'Load human scores of these outputs, or collect ratings here.',
        );
    return html`<div class="stack">
      ${this.sources.status('Gathering human scores')} ${shown}
      <cj-scores-file></cj-scores-file>
    </div>`;
  }
}

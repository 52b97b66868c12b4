import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { CompareResult } from '../../src/analysis/compare.ts';
import type { MeasuredMetric } from '../../src/metrics/measurements.ts';
import { sliceColumns } from '../../src/model/slices.ts';
import { comparisonRecords, sliceTables } from '../../src/report/compare-tables.ts';
import { FORMATS, type Format } from '../../src/report/export.ts';
import { slicedParts } from '../../src/report/side-by-side.ts';
import { store } from '../state/store.ts';
import { Computed } from '../ui/computed.ts';
import { emptyState } from '../ui/feedback.ts';
import { selectField } from '../ui/fields.ts';
import { dataTable } from '../ui/table.ts';
import { Tab, type Content } from '../ui/view.ts';
import { cautions, compareOn } from './comparison.ts';
import { exportReport } from './exporting.ts';
import { metricField, metricNote } from './pickers.ts';
import { resultsReport } from './reports.ts';
import { resamplingFields, testFields } from './test-fields.ts';

const EXPORTS: Format[] = ['latex', 'markdown', 'xlsx', 'csv', 'json'];

/** More rows than this would stall the page. The exports have them all. */
const MOST_TESTS_SHOWN = 2000;

function renderGroups(result: CompareResult, metric: MeasuredMetric, by: string): Content {
  const [table] = sliceTables(result, [metric]);
  const tests = comparisonRecords(result, slicedParts(result), [metric], by);
  const save = (format: Format): void =>
    exportReport(format, `by ${by}`, (results, work) =>
      resultsReport(results, { format, by }, work),
    );
  return html`<section class="card stack">
      <h2 translate="no">${table.title}</h2>
      ${dataTable('Scores by group', table)}
      <p class="hint" translate="no">${table.notes?.join(' ')}</p>
      ${cautions(result)}
      <div class="row">
        <span class="hint">Save all metrics as</span>
        ${EXPORTS.map((format) => html`<button class="quiet" @click=${() => save(format)}>${FORMATS[format].label}</button>`)}
      </div>
    </section>
    ${
      tests.rows.length > 0 && tests.rows.length <= MOST_TESTS_SHOWN
        ? html`<details class="card">
            <summary>The tests within each group</summary>
            ${dataTable('Tests by group', tests)}
            <p class="hint" translate="no">${tests.notes?.join(' ')}</p>
          </details>`
        : nothing
    }`;
}

/** Scores and tests for each domain, document or value of any other column. */
@customElement('cj-groups')
export default class Groups extends Tab {
  private readonly compared = new Computed(
    this,
    () => [this.results, store.metric, store.study.settings, this.by] as const,
    async ([results, metric, settings, by], work) =>
      by === undefined || metric.unavailable
        ? nothing
        : renderGroups(await compareOn(results, [metric], settings, work, by), metric, by),
  );

  private get columns(): string[] {
    return sliceColumns(this.results.bed).map(({ name }) => name);
  }

  /** A column such as the domain comes before the documents, which are many. */
  private get by(): string | undefined {
    const { columns } = this;
    return (
      columns.find((name) => name === store.focus.by) ??
      this.results.bed.labels?.[0]?.name ??
      columns.at(0)
    );
  }

  override render(): TemplateResult {
    const { by } = this;
    if (by === undefined) {
      return emptyState(
        'No column groups the segments',
        'Under “Add or rename texts”, give a column or a file the role “Groups, such as domains”.',
      );
    }
    const choices = this.columns.map((name) => [name, name] as const);
    return html`<div class="stack">
      <div class="row fields">
        ${selectField('Group by', choices, by, (one) => store.setFocus({ by: one }))}
        ${metricField()} ${testFields()}
      </div>
      ${resamplingFields()} ${metricNote(store.metric)}
      ${this.compared.show('Resampling', (content) => content)}
    </div>`;
  }
}

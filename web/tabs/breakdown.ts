import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { store } from '../state/store.ts';
import '../ui/chart.ts';
import { Computed } from '../ui/computed.ts';
import { Tab } from '../ui/view.ts';
import type { StudyChart } from './chart-parts.ts';
import { breakdownCharts } from './charts.ts';
import { chartNotes } from './exporting.ts';
import { metricField, metricNote, rivalField, systemField } from './pickers.ts';

function chart({ heading, caption, spec, table }: StudyChart, notes: string[]): TemplateResult {
  return html`<cj-chart
    .heading=${heading}
    .caption=${caption}
    .spec=${spec}
    .table=${table}
    .notes=${notes}
  ></cj-chart>`;
}

@customElement('cj-breakdown')
export default class Breakdown extends Tab {
  private readonly charts = new Computed(
    this,
    () => [this.results, store.metric, store.focus.system, store.focus.rival] as const,
    ([results, metric, system, rival], { signal }) =>
      breakdownCharts(results, metric, { system, rival }, signal),
  );

  override render(): TemplateResult {
    const drawn = (one: StudyChart): TemplateResult => chart(one, chartNotes(this.results));
    return html`<div class="stack">
      <div class="row fields">${metricField()} ${systemField()} ${rivalField()}</div>
      ${metricNote(store.metric)}
      ${this.charts.show(
        'Adding up',
        (charts) =>
          html`<div class="columns wide">
            <div>${charts.slice(0, 1).map(drawn)}</div>
            <div class="stack">${charts.slice(1).map(drawn)}</div>
          </div>`,
      )}
    </div>`;
  }
}

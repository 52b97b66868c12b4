import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { ComparedScore, CompareResult } from '../../src/analysis/compare.ts';
import { ranking, systemScores } from '../../src/analysis/explore/scores.ts';
import type { MeasuredMetric } from '../../src/metrics/measurements.ts';
import { pacer } from '../../src/base/pacing.ts';
import { drawsNote, testNote } from '../../src/report/method-notes.ts';
import { plural } from '../../src/base/wording.ts';
import { go } from '../state/route.ts';
import { store } from '../state/store.ts';
import { Computed } from '../ui/computed.ts';
import { scrollable } from '../ui/table.ts';
import { userName } from '../ui/text.ts';
import { Tab, type Content } from '../ui/view.ts';
import { cautions, focusedComparison } from './comparison.ts';
import { direction, metricField, metricNote, scoreText, signed } from './pickers.ts';
import './standings.css';
import { confidence, resamplingFields, testFields } from './test-fields.ts';

type Totals = Map<MeasuredMetric, (number | null)[]>;

function intervalBar({ score, interval }: ComparedScore, all: ComparedScore[]): Content {
  if (score === null || !interval) return nothing;
  const ends = all.flatMap((other) =>
    other.interval ? [...other.interval, other.score ?? 0] : [],
  );
  const low = Math.min(...ends);
  const span = Math.max(...ends) - low;
  const place = (value: number): number => (span > 0 ? (100 * (value - low)) / span : 50);
  return html`<div class="whisker">
    <span .style=${`left: ${place(interval[0])}%; right: ${100 - place(interval[1])}%`}></span>
    <i .style=${`left: ${place(score)}%`}></i>
  </div>`;
}

function againstBaseline(result: CompareResult, metric: MeasuredMetric, name: string): Content {
  const found = result.comparisons.find(({ a }) => a === name);
  if (!found) return html`<span class="badge">baseline</span>`;
  if (found.p === null) return html`<span class="badge">no test ran</span>`;
  const verdict = found.better === null ? 'unclear' : found.better === name ? 'better' : 'worse';
  const kind = { unclear: '', better: 'good', worse: 'error' }[verdict];
  return html`<span class="badge ${kind}">${signed(metric, found.difference)} ${verdict}</span>`;
}

function method(result: CompareResult, { key }: MeasuredMetric): string {
  const scored = Math.max(...result.systems.map(({ scores }) => scores[key].scored));
  const basis =
    scored < result.segments
      ? `the ${scored.toLocaleString('en')} of ${plural(result.segments, 'segment')} that have a score`
      : plural(scored, 'segment');
  const intervals = `Intervals come from ${basis} (${drawsNote(result)}).`;
  if (result.systems.length < 2) return intervals;
  const untested = result.comparisons.filter(({ p }) => p === null).length;
  if (untested === result.comparisons.length) return `No test ran. ${scored > 0 ? intervals : ''}`;
  const reading =
    result.baseline === null
      ? 'No two systems in one cluster differ significantly.'
      : 'Better and worse mark significant differences from the baseline.';
  const gap = untested > 0 ? ` No test ran for ${plural(untested, 'pair')}.` : '';
  return `${reading} ${testNote(result)}${gap} ${intervals}`;
}

@customElement('cj-leaderboard')
export default class Leaderboard extends Tab {
  private readonly comparison = focusedComparison(this);

  private readonly totals = new Computed(
    this,
    () => [this.results] as const,
    async ([{ measurements, segments }], { signal }) => {
      const pause = pacer(signal);
      const totals: Totals = new Map();
      for (const metric of measurements.metrics) {
        totals.set(metric, await systemScores(metric, segments, pause));
      }
      return totals;
    },
  );

  private explore(system: number): void {
    const { system: old, rival } = store.focus;
    store.setFocus({ system, rival: rival === system ? old : rival });
    go('workbench', 'segments');
  }

  private renderHeading(metric: MeasuredMetric): TemplateResult {
    const sort = metric.higherIsBetter ? 'descending' : 'ascending';
    return html`<th class="number" aria-sort=${metric === store.metric ? sort : nothing}>
      <button
        class="plain"
        title="${metric.description} ${direction(metric)}"
        @click=${() => store.setFocus({ metric: metric.key })}
      >
        <span>${userName(metric.label)}&nbsp;${metric.higherIsBetter ? '↑' : '↓'}</span>
      </button>
    </th>`;
  }

  private renderTable(totals: Totals, result: CompareResult | undefined): TemplateResult {
    const { metric } = store;
    const { systems, metrics } = this.results.measurements;
    const compared = result?.systems.map(({ scores }) => scores[metric.key]) ?? [];
    const order = ranking(totals.get(metric) ?? [], metric.higherIsBetter);
    const scoreCell = (shown: MeasuredMetric, system: number): TemplateResult => {
      const scores = totals.get(shown) ?? [];
      const best = scores[ranking(scores, shown.higherIsBetter)[0]];
      const isBest = systems.length > 1 && best !== null && scores[system] === best;
      return html`<td
        class="number score ${isBest ? 'best' : ''} ${shown === metric ? 'ranked' : ''}"
      >
        ${scoreText(shown, scores[system])}
      </td>`;
    };
    const row = (system: number, place: number): TemplateResult => {
      const own: ComparedScore | undefined = compared[system];
      const opensCluster = !own?.cluster || own.cluster !== compared[order[place - 1]]?.cluster;
      const cluster = html`<span class="cluster ${own?.cluster === 1 ? 'top' : ''}">
        ${own?.cluster}
      </span>`;
      const standing = result?.baseline
        ? againstBaseline(result, metric, systems[system])
        : own?.cluster && cluster;
      return html`<tr class=${opensCluster ? 'opens' : ''}>
        <td class="standing">${standing || nothing}</td>
        <th scope="row">
          <button class="plain" title="See its segments" @click=${() => this.explore(system)}>
            ${userName(systems[system])}
          </button>
        </th>
        <td class="bar">${own ? intervalBar(own, compared) : nothing}</td>
        <td class="number hint">
          ${own?.interval?.map((end) => scoreText(metric, end)).join(' – ')}
        </td>
        ${metrics.map((shown) => scoreCell(shown, system))}
      </tr>`;
    };
    return html`<table class="leaderboard">
      <thead>
        <tr>
          <th class="standing">${store.study.settings.baseline ? 'Difference' : 'Cluster'}</th>
          <th>System</th>
          <th class="bar">${userName(metric.label)}, with its ${confidence()} interval</th>
          <th class="number">Interval</th>
          ${metrics.map((shown) => this.renderHeading(shown))}
        </tr>
      </thead>
      <tbody>
        ${order.map(row)}
      </tbody>
    </table>`;
  }

  private renderSignatures(): TemplateResult {
    return html`<details class="card">
      <summary>What the metrics measure, and their signatures</summary>
      <div class="stack">
        ${this.results.measurements.metrics.map(
          (metric) =>
            html`<div class="stack tight">
              ${metricNote(metric)}
              <pre translate="no">${metric.signature}</pre>
            </div>`,
        )}
      </div>
    </details>`;
  }

  override render(): TemplateResult {
    const { value } = this.comparison;
    const result = value?.metric === store.metric ? value.result : undefined;
    return html`<div class="stack">
      <section class="card stack">
        <div class="row fields">${metricField()} ${testFields()}</div>
        ${resamplingFields()} ${metricNote(store.metric)}
        ${this.totals.show('Adding up', (totals) =>
          scrollable('Leaderboard', this.renderTable(totals, result)),
        )}
        ${this.comparison.status('Resampling')}
        ${result ? html`<p class="hint" translate="no">${method(result, store.metric)}</p>` : nothing}
        ${cautions(result)}
      </section>
      ${this.renderSignatures()}
    </div>`;
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { SearchResult } from '../../src/analysis/correlate.ts';
import type { Judged } from '../../src/analysis/correlation/points.ts';
import { searchCombination } from '../../src/analysis/correlation/search.ts';
import { pacer } from '../../src/base/pacing.ts';
import type { Measurements } from '../../src/metrics/measurements.ts';
import { withSection } from '../../src/storage/study.ts';
import { contextOf } from '../../src/study/forecast.ts';
import { FOUND_SETS } from '../../src/study/found-sets.ts';
import { usableMetrics } from '../../src/study/metric-choice.ts';
import { formatNumber } from '../../src/report/numbers.ts';
import { plural } from '../../src/base/wording.ts';
import { store } from '../state/store.ts';
import { chartNotes } from '../tabs/exporting.ts';
import '../ui/chart.ts';
import { Computed } from '../ui/computed.ts';
import { emptyState } from '../ui/feedback.ts';
import { userName } from '../ui/text.ts';
import { Tab, type Content } from '../ui/view.ts';
import { searchChart } from './charts.ts';
import { setView, view } from './view-state.ts';

export function labelOf(key: string): string {
  return store.results?.measurements.metrics.find((metric) => metric.key === key)?.label ?? key;
}

export function searchOn(
  { metrics }: Measurements,
  judged: Judged,
  signal: AbortSignal,
): Promise<SearchResult> {
  return searchCombination(metrics, judged, pacer(signal));
}

function addMetrics(added: string[], { settings, sections } = store.study): void {
  void store.rescore({
    sections,
    settings: { ...settings, metrics: [...new Set([...settings.metrics, ...added])] },
  });
}

function renderSearch(search: SearchResult, ratings: string, notes: string[]): Content {
  const { metric, members, heldOut, fitted, folds, foldedBy } = search;
  if (!metric) return emptyState('No set', 'No metric has a correlation with these scores.');
  const { heading, caption, spec, table } = searchChart(search, labelOf);
  const isUsed = store.study.settings.metrics.includes(metric);
  const use = (): void => {
    const others = (store.section(FOUND_SETS) ?? []).filter((one) => one.metric !== metric);
    addMetrics(
      [metric],
      withSection(store.study, FOUND_SETS, [...others, { metric, ratings, heldOut }]),
    );
  };
  return html`<section class="card stack">
      <div class="row">
        ${members.map((key) => html`<span class="badge good">${userName(labelOf(key))}</span>`)}
      </div>
      <p>
        Pearson <strong>${formatNumber(heldOut, 3)}</strong> on held-out ratings
        (${plural(folds.length, 'fold')} by ${foldedBy}). It is ${formatNumber(fitted, 3)} on the
        ratings that chose the set, which is optimistic.
      </p>
      <pre translate="no">${metric}</pre>
      <div>
        <button ?disabled=${isUsed} @click=${use}>Use as a metric</button>
      </div>
    </section>
    <cj-chart
      .heading=${heading}
      .caption=${caption}
      .spec=${spec}
      .table=${table}
      .notes=${notes}
    ></cj-chart>`;
}

/** The greedy search for the set of the study's metrics whose mean follows people best. */
@customElement('cj-search')
export class Search extends Tab {
  @property({ attribute: false }) judged!: Judged;
  @property({ attribute: false }) ratings = '';

  private get wanted(): boolean {
    return view().isSearching;
  }

  private readonly search = new Computed(
    this,
    () => [this.judged, this.wanted] as const,
    async ([judged, wanted], { signal }) =>
      wanted
        ? renderSearch(
            await searchOn(this.results.measurements, judged, signal),
            this.ratings,
            chartNotes(this.results),
          )
        : nothing,
  );

  override render(): TemplateResult {
    const { settings } = store.study;
    const { bed, measurements } = this.results;
    const others = usableMetrics(contextOf(settings, bed), bed)
      .filter(
        ({ id, level }) =>
          level !== 'combined' && !measurements.metrics.some(({ key }) => key === id),
      )
      .map(({ id }) => id);
    return html`<div class="stack">
      <section class="card heading">
        <div>
          <h2>Find the best combination</h2>
          <p class="hint">
            A mean of several metrics often follows people better than any one. The search chooses
            among this study's ${plural(this.results.measurements.metrics.length, 'metric')}.
          </p>
        </div>
        <div class="row">
          ${others.length > 0 ? html`<button @click=${() => addMetrics(others)}>Add the other ${others.length}</button>` : nothing}
          <button
            class="primary"
            ?disabled=${this.wanted}
            @click=${() => setView({ isSearching: true })}
          >
            Search
          </button>
        </div>
      </section>
      ${this.wanted ? this.search.show('Searching', (content) => content) : nothing}
    </div>`;
  }
}

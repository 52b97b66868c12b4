// The fields for what is in focus, which keep their choice from tab to tab.
import { html, nothing, type TemplateResult } from 'lit';
import type { MeasuredMetric } from '../../src/metrics/measurements.ts';
import { digitsFor, formatNumber } from '../../src/report/numbers.ts';
import { store } from '../state/store.ts';
import { emptyState, notice } from '../ui/feedback.ts';
import { indexed, selectField } from '../ui/fields.ts';
import type { Content } from '../ui/view.ts';

export function metricField(): TemplateResult {
  const metrics = store.results?.measurements.metrics ?? [];
  const choices = metrics.map(({ key, label }) => [key, label] as const);
  return selectField('Metric', choices, store.metric.key, (metric) => store.setFocus({ metric }));
}

export function systemField(label = 'System'): TemplateResult {
  const { system: old, rival } = store.focus;
  return selectField(label, indexed(store.results?.measurements.systems ?? []), old, (system) =>
    store.setFocus({ system, rival: system === rival ? old : rival }),
  );
}

export function rivalField(label = 'Compared with'): Content {
  const systems = store.results?.measurements.systems ?? [];
  if (systems.length < 2) return nothing;
  const { system, rival: old } = store.focus;
  return selectField(label, indexed(systems), old, (rival) =>
    store.setFocus({ rival, system: rival === system ? old : system }),
  );
}

export function direction({ higherIsBetter }: { higherIsBetter: boolean }): string {
  return higherIsBetter ? 'Higher is better.' : 'Lower is better.';
}

/** The metric's one sentence, or why it has no scores. */
export function metricNote(metric: MeasuredMetric): TemplateResult {
  if (metric.unavailable) {
    return notice('info', `${metric.label} is not available. ${metric.unavailable}`);
  }
  return html`<p class="hint">
    <strong translate="no">${metric.label}</strong>: ${metric.description} ${direction(metric)}
  </p>`;
}

/** NaN, as in a column of segment scores, is no score too. */
export function scoreText(metric: MeasuredMetric, score: number | null): string {
  return formatNumber(Number.isNaN(score) ? null : score, digitsFor(metric));
}

export function signed(metric: MeasuredMetric, difference: number | null): string {
  const text = scoreText(metric, difference);
  return Number(text) > 0 ? `+${text}` : text.replace('-', '−');
}

export function needsTwoSystems(): TemplateResult {
  return emptyState('This view compares systems', 'Open a study with two or more to use it.');
}

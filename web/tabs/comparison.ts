// The intervals and tests behind the leaderboard, the matrix and the exports.
import { html, nothing, type ReactiveControllerHost } from 'lit';
import { compareMeasurements, type CompareResult } from '../../src/analysis/compare.ts';
import { selectionCautions } from '../../src/analysis/explore/filter-words.ts';
import type { MeasuredMetric } from '../../src/metrics/measurements.ts';
import type { StudySettings } from '../../src/storage/study.ts';
import type { Work } from '../state/activity.ts';
import { store, type Results } from '../state/store.ts';
import { Computed } from '../ui/computed.ts';
import { noticeList } from '../ui/feedback.ts';
import { selectField, type Choice } from '../ui/fields.ts';
import type { Content } from '../ui/view.ts';

const finished = new WeakMap<Results, Map<string, CompareResult>>();

export async function compareOn(
  results: Results,
  metrics: MeasuredMetric[],
  { test, baseline }: StudySettings,
  work: Work,
): Promise<CompareResult> {
  const known = finished.get(results) ?? new Map<string, CompareResult>();
  finished.set(results, known);
  const key = JSON.stringify([test, baseline, metrics.map((metric) => metric.key)]);
  const { measurements, segments } = results;
  const result =
    known.get(key) ??
    (await compareMeasurements(
      // The study's own notices are shown once, above the tabs.
      { ...measurements, metrics, notices: [] },
      { test, baseline, segments, ...work },
    ));
  known.set(key, result);
  return result;
}

export interface Compared {
  metric: MeasuredMetric;
  result: CompareResult;
}

type Inputs = readonly [Results, MeasuredMetric, StudySettings];

/** Only the metric in focus is resampled, so that a study with many metrics opens as quickly. */
export function focusedComparison(host: ReactiveControllerHost): Computed<Inputs, Compared> {
  return new Computed(
    host,
    (): Inputs => [store.results as Results, store.metric, store.study.settings],
    async ([results, metric, settings], work) => ({
      metric,
      result: await compareOn(results, [metric], settings, work),
    }),
  );
}

const TESTS: Choice<StudySettings['test']>[] = [
  ['bootstrap', 'Paired bootstrap'],
  ['randomization', 'Approximate randomisation'],
];

export function testFields(): Content {
  const systems = store.results?.measurements.systems ?? [];
  if (systems.length < 2) return nothing;
  const { settings } = store.study;
  const baselines: Choice<string | undefined>[] = [
    [undefined, 'None: test all pairs'],
    ...systems.map((name) => [name, name] as const),
  ];
  return html`
    ${selectField('Test', TESTS, settings.test, (test) =>
      store.update({ settings: { ...settings, test } }),
    )}
    ${selectField('Baseline', baselines, settings.baseline, (baseline) =>
      store.update({ settings: { ...settings, baseline } }),
    )}
  `;
}

export function cautions(result: CompareResult | undefined): Content {
  return noticeList([...selectionCautions(store.filter), ...(result?.notices ?? [])]);
}

// The intervals and tests behind the leaderboard, the matrix and the exports.
import { html, type ReactiveControllerHost } from 'lit';
import { compareMeasurements, type CompareResult } from '../../src/analysis/compare.ts';
import { selectionCautions } from '../../src/analysis/explore/filter-words.ts';
import { plural } from '../../src/base/wording.ts';
import type { MeasuredMetric } from '../../src/metrics/measurements.ts';
import type { StudySettings } from '../../src/storage/study.ts';
import { testOptions } from '../../src/study/settings.ts';
import type { Work } from '../state/activity.ts';
import { store, type Results } from '../state/store.ts';
import { Computed } from '../ui/computed.ts';
import { noticeList } from '../ui/feedback.ts';
import type { Content } from '../ui/view.ts';

const finished = new WeakMap<Results, Map<string, CompareResult>>();

export async function compareOn(
  results: Results,
  metrics: MeasuredMetric[],
  settings: StudySettings,
  work: Work,
  by?: string,
): Promise<CompareResult> {
  const known = finished.get(results) ?? new Map<string, CompareResult>();
  finished.set(results, known);
  const options = { ...testOptions(settings), by };
  const key = JSON.stringify([options, metrics.map((metric) => metric.key)]);
  const { measurements, segments } = results;
  const result =
    known.get(key) ??
    (await compareMeasurements(
      // The study's own notices are shown once, above the tabs.
      { ...measurements, metrics, notices: [] },
      { ...options, segments, ...work },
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

const MOST_CAUTIONS_SHOWN = 4;

export function cautions(result: CompareResult | undefined): Content {
  const all = [...selectionCautions(store.filter), ...(result?.notices ?? [])];
  const rest = all.splice(MOST_CAUTIONS_SHOWN);
  if (rest.length === 0) return noticeList(all);
  return html`${noticeList(all)}
    <details>
      <summary class="hint">${plural(rest.length, 'more warning')}</summary>
      ${noticeList(rest)}
    </details>`;
}

// The results table of Giménez and Màrquez (2008): 42 metrics and two combinations, by level.
import type { CorrelateResult } from '../analysis/correlation/result.ts';
import type { MeasuredMetric } from '../metrics/measurements.ts';
import { LEVELS } from '../metrics/metric.ts';
import { CORRELATION_DIGITS } from './correlation-tables.ts';
import { markBest, type Table } from './table.ts';

export const PAPER_METRICS = `ter bleu nist gtm-1 gtm-2 gtm-3 ol rouge-l rouge-s rouge-su rouge-w
  meteor-exact meteor-stem meteor-wnstem meteor-wnsyn
  sp-op-all sp-oc-all sp-nist-l sp-nist-p sp-nist-iob sp-nist-c
  cp-op-all cp-oc-all cp-stm dp-ol-all dp-oc-all dp-or-all dp-hwc-w dp-hwc-c dp-hwc-r
  ne-me-all ne-oe-all ne-oe-all-o sr-mr-all sr-or-all sr-or sr-mrv-all sr-orv-all sr-orv
  dr-or-all dr-orp-all dr-stm ulc-opt ulc-h`.split(/\s+/);

type Described = Pick<
  MeasuredMetric,
  'key' | 'id' | 'label' | 'level' | 'higherIsBetter' | 'partial'
>;

function rowLabel({ id, label, higherIsBetter, partial }: Described): string {
  const turned = higherIsBetter ? label : `${id ? '1' : ''}−${label}`;
  return partial ? `${turned} (partial)` : turned;
}

/** Pearson at system and segment level. As in the paper, error rates are turned round. */
export function paperTable(
  result: CorrelateResult,
  metrics: readonly Described[],
  digits = CORRELATION_DIGITS,
): Table {
  const place = ({ level }: Described): number => (level ? LEVELS.indexOf(level) : LEVELS.length);
  const ordered = metrics.toSorted((a, b) => place(a) - place(b));
  const columns = (['system', 'segment'] as const).map((grain) =>
    markBest(
      ordered.map(({ key, higherIsBetter }) => {
        const { pearson } = result.metrics[key][grain];
        return { value: pearson === null || higherIsBetter ? pearson : -pearson, digits };
      }),
      true,
    ),
  );
  return {
    title: 'Pearson correlation with human scores, by linguistic level',
    header: ['level', 'metric', 'system', 'segment', 'outputs'],
    rows: ordered.map((metric, row) => [
      ...[metric.level ?? 'outside', rowLabel(metric)],
      ...columns.map((column) => column[row]),
      { value: result.metrics[metric.key].segment.points, digits: 0 },
    ]),
    notes: ['Outputs: how many have both a rating and a score.'],
  };
}

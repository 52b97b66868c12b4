// The automatic metrics that a human evaluation is set beside, for each set of references.
import type { CorrelateResult, Correlation } from '../analysis/correlation/result.ts';
import { totalScore, type MeasuredMetric, type Measurements } from '../metrics/measurements.ts';
import type { Cell, Table } from './table.ts';

/** Each one's heading, under its id. */
export const RATED_METRICS = {
  'bleu-2': 'BLEU-2',
  'bleu-3': 'BLEU-3',
  bleu: 'BLEU-4',
  wer: 'WER',
  ter: 'TER',
} as const;

export const ALL_REFERENCES = 'all references';

/** Without a set, the metric over all references. */
export function metricFor(
  { metrics }: Measurements,
  id: string,
  set: string | undefined,
): MeasuredMetric {
  const wanted = set === undefined ? id : `${id}@${set}`;
  return metrics.find(({ key }) => key === wanted) as MeasuredMetric;
}

export function referenceSetTable(
  measurements: Measurements,
  systems: readonly number[],
  sets: readonly string[],
): Table {
  const shown = ['bleu', 'wer', 'ter'];
  return {
    title: 'Automatic scores for each reference set',
    header: ['references', 'system', 'BLEU', 'WER', 'TER'],
    rows: [...sets, undefined].flatMap((set) =>
      systems.map((system) => [
        ...[set ?? ALL_REFERENCES, measurements.systems[system]],
        ...shown.map((id) => ({
          value: totalScore(metricFor(measurements, id, set), system),
          digits: 2,
        })),
      ]),
    ),
    notes: ['Over all segments. A higher BLEU is better, and a lower WER or TER.'],
  };
}

export function ratingCorrelationTable(result: CorrelateResult, set: string | undefined): Table {
  const metrics = Object.values(result.metrics);
  const row = (name: string, all: Correlation[]): Cell[] => [
    ...[name, { value: all[0].points, digits: 0 }],
    ...all.map(({ pearson, intervals }) => ({
      value: pearson,
      interval: intervals.pearson,
      digits: 2,
    })),
  ];
  const rated = result.systems.filter((system) => system.rated > 0);
  const within = rated.map(({ name }) =>
    row(
      name,
      metrics.map(({ bySystem }) => bySystem[name].segment),
    ),
  );
  const pooled = row(
    'all',
    metrics.map(({ segment }) => segment),
  );
  return {
    title: 'Correlation of the metrics with the ratings',
    header: ['system', 'outputs', ...Object.values(RATED_METRICS)],
    rows: rated.length > 1 ? [...within, pooled] : within,
    notes: [
      `Pearson's r between a segment's score against ${set ? `"${set}"` : ALL_REFERENCES} and its ` +
        'mean rating, with 95% intervals. An error rate that follows people has a negative r.',
    ],
  };
}

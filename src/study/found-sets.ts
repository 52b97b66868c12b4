// A set of metrics that a search chose fits the ratings that chose it too well. So a study which
// uses one keeps the figure from held-out ratings, and gives it beside the set's correlations.
import * as v from 'valibot';
import { CotejoError } from '../base/errors.ts';
import { noticeOf, type Notice } from '../base/notices.ts';
import type { MeasuredMetric } from '../metrics/measurements.ts';
import { formatNumber } from '../report/numbers.ts';
import type { Section } from '../storage/study.ts';

const SCHEMA = v.array(
  v.object({ metric: v.string(), ratings: v.string(), heldOut: v.nullable(v.number()) }),
);

export type FoundSet = v.InferOutput<typeof SCHEMA>[number];

export const FOUND_SETS: Section<readonly FoundSet[]> = {
  name: 'foundSets',
  version: 1,
  read(data) {
    if (v.is(SCHEMA, data)) return data;
    throw new CotejoError('bad-file', "This study's found sets are damaged. Open another copy.");
  },
};

export function fittedNotices(sets: readonly FoundSet[], metrics: MeasuredMetric[]): Notice[] {
  return sets.flatMap(({ metric, ratings, heldOut }) => {
    const label = metrics.find(({ key }) => key === metric)?.label;
    const message =
      `${label} was chosen on the ratings in ${ratings}, so its correlations with those are ` +
      `optimistic. Held out, its segment-level Pearson is ${formatNumber(heldOut, 3)}.`;
    return label === undefined ? [] : noticeOf('fitted-metric', message);
  });
}

// Measures the metrics that compare texts themselves, unlike combinations.
import type { MeasuredMetric } from '../analysis/measurements.ts';
import { MEAN } from '../metrics/metric.ts';
import { signatureOf, type Selected } from '../metrics/selection.ts';
import { referenceCount } from '../testbed/references.ts';
import { segmentCount, type TestBed } from '../testbed/testbed.ts';
import type { BedAnalyses } from './analyses.ts';
import { gatherStatistics, type Scoring } from './statistics.ts';

export interface Measuring extends Scoring {
  /** Annotates the bed, the first time that it is called. */
  analyse(): Promise<BedAnalyses>;
  breakdown?: boolean;
}

/** A metric before it has any scores. */
export function unmeasured(bed: TestBed, one: Selected, signature: string): MeasuredMetric {
  const { id, level, description, higherIsBetter, range } = one.definition;
  const nothing = new Float64Array(MEAN.width * segmentCount(bed));
  const about = { key: one.key, id, level, label: one.label, description, higherIsBetter, range };
  return { ...about, signature, formula: MEAN, statistics: bed.systems.map(() => nothing) };
}

function identityOf({ definition, settings }: Selected): string {
  return JSON.stringify([definition.id, settings]);
}

/** A metric that is listed twice, under any names, is scored once. */
export async function measureSingles(
  bed: TestBed,
  selected: Selected[],
  measuring: Measuring,
): Promise<MeasuredMetric[]> {
  const { context } = measuring;
  const references = referenceCount(bed);
  const created = selected.map((one) => ({
    ...one,
    metric: one.definition.create(one.settings, context),
    unavailable: one.definition.unavailable?.(context, one.settings),
  }));
  const distinct = new Map(
    created.filter((one) => !one.unavailable).map((one) => [identityOf(one), one]),
  );
  const scorables = [...distinct.values()];
  const analyses = scorables.some(({ metric }) => metric.annotated)
    ? await measuring.analyse()
    : undefined;
  const statistics = await gatherStatistics(bed, scorables, measuring, analyses);

  const comparisons = scorables.flatMap(({ metric }) => metric.comparison ?? []);
  const types =
    measuring.breakdown && analyses && comparisons.length > 0
      ? await (await import('./type-scores.ts')).scoreTypes(bed, comparisons, analyses, measuring)
      : [];

  return created.map((one) => {
    const scorable = distinct.get(identityOf(one));
    const { metric, unavailable } = scorable ?? one;
    const resources = [
      ...((scorable && analyses?.resourcesOf(metric)) ?? []),
      ...(metric.resources ?? []),
    ];
    const blank = unmeasured(bed, one, signatureOf(one, { resources }, context, references));
    if (!scorable) return { ...blank, unavailable };
    const breakdown = metric.comparison && types[comparisons.indexOf(metric.comparison)];
    return {
      ...blank,
      formula: metric,
      statistics: statistics[scorables.indexOf(scorable)],
      resources,
      ...(breakdown && { breakdown }),
    };
  });
}

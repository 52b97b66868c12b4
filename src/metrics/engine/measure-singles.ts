// Measures the metrics that compare texts themselves, unlike combinations.
import type { ModelFolder } from '../../encoder/folder.ts';
import { segmentCount, type TestBed } from '../../model/testbed.ts';
import type { MeasuredMetric } from '../measurements.ts';
import { MEAN, needs } from '../metric.ts';
import { loadSegmenter } from '../segmenters/segmenter.ts';
import { checkNeeds, signatureOf, type Selected } from '../selection.ts';
import { PROVIDERS, type Provided } from './providers.ts';
import type { Provision } from './provision.ts';
import { gatherStatistics, type Scorable, type Scoring } from './statistics.ts';

export interface Measuring extends Scoring {
  /** Meets a need for the whole bed, the first time that it is asked to. */
  provide<N extends Provided>(need: N): ReturnType<(typeof PROVIDERS)[N]>;
  breakdown?: boolean;
  bertscoreModel?: ModelFolder;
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
  const references = checkNeeds(bed, selected);
  const created = selected.map((one) => ({
    ...one,
    metric: one.definition.create(one.settings, context),
    unavailable: one.definition.unavailable?.(context, one.settings),
  }));
  const distinct = new Map<string, Scorable & { unavailable?: string }>(
    created.filter((one) => !one.unavailable).map((one) => [identityOf(one), one]),
  );
  const scorables: Scorable[] = [...distinct.values()];
  for (const one of scorables) one.segmenter = await loadSegmenter(one.settings, measuring);
  const provisions: Provision[] = [];
  for (const need of Object.keys(PROVIDERS) as Provided[]) {
    const isNeeded = ({ definition, metric }: Scorable): boolean =>
      needs(definition, need) || (need === 'annotations' && metric.annotated !== undefined);
    if (scorables.some(isNeeded)) provisions.push(await measuring.provide(need));
  }
  const statistics = await gatherStatistics(bed, scorables, measuring, provisions);

  const comparisons = scorables.flatMap(({ metric }) => metric.comparison ?? []);
  const types =
    measuring.breakdown && comparisons.length > 0
      ? await (
          await import('./type-scores.ts')
        ).scoreTypes(bed, comparisons, await measuring.provide('annotations'), measuring)
      : [];

  return created.map((one) => {
    const scorable = distinct.get(identityOf(one));
    const { metric, unavailable } = scorable ?? one;
    const resources = [
      ...(scorable ? provisions.flatMap((provision) => provision.resourcesOf?.(metric) ?? []) : []),
      ...(metric.resources ?? []),
      ...(scorable?.segmenter ? [scorable.segmenter.resource] : []),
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

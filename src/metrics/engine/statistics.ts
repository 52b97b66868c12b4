// Has the batches of a test bed scored, and gathers their statistics by system.
import { groupBy } from '../../base/memo.ts';
import { segmentCount, type TestBed } from '../../model/testbed.ts';
import { startStage, type WorkOptions } from '../../runtime/progress.ts';
import { Runner } from '../../runtime/runner.ts';
import type { BatchTexts } from '../batch.ts';
import type { LookUp } from '../lexicon.ts';
import type { Metric } from '../metric.ts';
import type { Context } from '../options.ts';
import type { Segmenter, SegmenterOptions } from '../segmenters/segmenter.ts';
import type { Selected } from '../selection.ts';
import { batchTexts, planBatches, type Range } from './batches.ts';
import { CORE } from './core.ts';
import type { Provision } from './provision.ts';
import type { MetricRequest } from './scoring-jobs.ts';
import { segmented } from './segmented.ts';

export interface Scorable extends Selected {
  metric: Metric;
  segmenter?: Segmenter;
}

export interface Scoring extends WorkOptions, SegmenterOptions {
  context: Context;
  lookUp: LookUp;
}

/** A batch's rows run by segment and then system; the stored ones by system and then segment. */
function store(
  rows: Float64Array,
  width: number,
  { start, end }: Range,
  bySystem: Float64Array[],
): void {
  if (bySystem.length === 1) return bySystem[0].set(rows, start * width);
  let read = 0;
  for (let at = start * width; at < end * width; at += width) {
    for (const statistics of bySystem) {
      for (let i = 0; i < width; i++) statistics[at + i] = rows[read++];
    }
  }
}

/** For each metric and system, the statistics of every segment. */
export async function gatherStatistics(
  bed: TestBed,
  scorables: Scorable[],
  scoring: Scoring,
  provisions: Provision[],
): Promise<Float64Array[][]> {
  const gathered = new Map<Scorable, Float64Array[]>();
  for (const group of groupBy(scorables, ({ segmenter }) => segmenter?.key ?? '').values()) {
    const [{ segmenter }] = group;
    const spaced = segmenter ? await segmented(bed, segmenter, scoring) : bed;
    const statistics = await gatherTogether(bed, spaced, group, scoring, provisions);
    group.forEach((one, index) => gathered.set(one, statistics[index]));
  }
  return scorables.map((one) => gathered.get(one) ?? []);
}

/** The metrics read the texts of `spaced`. Provisions know only those of `bed`. */
async function gatherTogether(
  bed: TestBed,
  spaced: TestBed,
  scorables: Scorable[],
  scoring: Scoring,
  provisions: Provision[],
): Promise<Float64Array[][]> {
  const { context, lookUp } = scoring;
  const count = segmentCount(bed);
  const cost = scorables.reduce((sum, { definition }) => sum + definition.cost, 0);
  const { ranges, expectedMs } = planBatches(bed, cost);
  const jobSet = provisions.find((one) => one.jobSet)?.jobSet ?? CORE;
  const runner = new Runner(jobSet, scoring, expectedMs);
  const textsOf = async (part: TestBed, range: Range, used = provisions): Promise<BatchTexts> =>
    Object.assign(
      batchTexts(spaced.references, part.systems.length > 0 ? spaced.systems : [], range),
      ...(await Promise.all(used.map((one) => one.supply(part, range)))),
    );
  const advance = startStage(scoring, 'Scoring', count);

  const requests = scorables.map(({ definition, settings }): MetricRequest => ({
    id: definition.id,
    settings,
    context,
  }));
  const weighted = requests.filter((_, index) => scorables[index].metric.weighted);
  const weigh = async (): Promise<Float64Array[][]> => {
    const used = scorables.some(({ metric }) => metric.weighted && metric.annotated)
      ? provisions
      : [];
    const references = await Promise.all(
      ranges.map((range) => textsOf({ ...bed, systems: [] }, range, used)),
    );
    return runner.run('weighReferences', references, weighted, lookUp);
  };
  const weights = weighted.length > 0 ? await weigh() : [];

  const gathered = scorables.map(({ metric }) =>
    bed.systems.map(() => new Float64Array(count * metric.width)),
  );
  await runner.each([...ranges.entries()], async ([batch, range]) => {
    const results = await runner.run(
      'measureBatch',
      await textsOf(bed, range),
      requests.map((request) => ({
        ...request,
        weights: weights[weighted.indexOf(request)]?.[batch],
      })),
      lookUp,
    );
    results.forEach((rows, index) =>
      store(rows, scorables[index].metric.width, range, gathered[index]),
    );
    advance(range.end - range.start);
  });
  scorables.forEach(({ metric }, index) => gathered[index].forEach((one) => metric.finish?.(one)));
  return gathered;
}

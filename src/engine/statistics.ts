// Has the batches of a test bed scored, and gathers their statistics by system.
import type { LookUp } from '../language/lexicon.ts';
import type { Context, Metric } from '../metrics/metric.ts';
import type { Selected } from '../metrics/selection.ts';
import { segmentCount, type TestBed } from '../testbed/testbed.ts';
import type { BedAnalyses } from './analyses.ts';
import { batchTexts, planBatches, type Range } from './batches.ts';
import type { CORE_JOBS } from './core-jobs.ts';
import { CORE } from './core.ts';
import { startStage, type WorkOptions } from './progress.ts';
import { Runner, type JobSet } from './runner.ts';
import type { MetricRequest } from './scoring-jobs.ts';

export interface Scorable extends Selected {
  metric: Metric;
}

export interface Scoring extends WorkOptions {
  context: Context;
  lookUp: LookUp;
}

type ScoringJobs = Pick<typeof CORE_JOBS, 'measureBatch' | 'weighReferences'>;

/** A batch's rows run by segment and then system; the stored ones by system and then segment. */
function store(
  rows: Float64Array,
  width: number,
  { start, end }: Range,
  bySystem: Float64Array[],
): void {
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
  analyses?: BedAnalyses,
): Promise<Float64Array[][]> {
  if (scorables.length === 0) return [];
  const { context, lookUp } = scoring;
  const count = segmentCount(bed);
  const cost = scorables.reduce((sum, { definition }) => sum + definition.cost, 0);
  const { ranges, expectedMs } = planBatches(bed, cost);
  const jobSet: JobSet<ScoringJobs> = analyses?.jobSet ?? CORE;
  const runner = new Runner(jobSet, scoring, expectedMs);
  const textsOf = analyses?.batch ?? batchTexts;
  const advance = startStage(scoring, 'Scoring', count);

  const requests = scorables.map(({ definition, settings }): MetricRequest => ({
    id: definition.id,
    settings,
    context,
  }));
  const weights: Float64Array[][] = [];
  await runner.each([...scorables.entries()], async ([index, { metric }]) => {
    if (!metric.weighted) return;
    const references = ranges.map((range) =>
      (metric.annotated ? textsOf : batchTexts)(bed.references, [], range),
    );
    weights[index] = await runner.run('weighReferences', references, requests[index], lookUp);
  });

  const gathered = scorables.map(({ metric }) =>
    bed.systems.map(() => new Float64Array(count * metric.width)),
  );
  await runner.each([...ranges.entries()], async ([batch, range]) => {
    const results = await runner.run(
      'measureBatch',
      textsOf(bed.references, bed.systems, range),
      requests.map((request, index) => ({ ...request, weights: weights[index]?.[batch] })),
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

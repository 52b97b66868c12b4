// Has the workers find where outputs differ from references: word by word, and in phrases.
import { pacer } from '../../base/pacing.ts';
import { batchTexts, planBatches } from '../../metrics/engine/batches.ts';
import { textsOfSegments } from '../../model/subset.ts';
import { segmentCount, type TestBed } from '../../model/testbed.ts';
import { startStage, type WorkOptions } from '../../runtime/progress.ts';
import { Runner, type JobSet } from '../../runtime/runner.ts';
import { EXPLORE_JOBS } from './jobs.ts';
import { addTally, leadingPhrases, type PhraseCount } from './phrases.ts';
import type { Segments } from './scores.ts';
import type { WordDiff } from './word-diff.ts';

const EXPLORE: JobSet<typeof EXPLORE_JOBS> = {
  jobs: EXPLORE_JOBS,
  script: () => import('../../workers/generated/explore-worker.ts'),
};

/** Nanoseconds for each character and reference, as in a metric's definition. */
const PHRASE_COST = 100;
const DIFF_COST = 1000;

export interface DiffOptions extends WorkOptions {
  /** By default, each output's closest. */
  reference?: number;
  splitPunctuation?: boolean;
}

/** One for each system; undefined where there is no reference to compare with. */
export function segmentDiffs(
  bed: TestBed,
  segment: number,
  { reference, splitPunctuation = false, ...work }: DiffOptions = {},
): Promise<(WordDiff | undefined)[]> {
  const one = textsOfSegments(bed, [segment]);
  const outputs = one.systems.map(({ lines }) => lines[0]);
  const references = one.references.map(({ lines }, r) =>
    (reference ?? r) === r ? lines[0] : null,
  );
  const runner = new Runner(EXPLORE, work, planBatches(one, DIFF_COST).expectedMs);
  return runner.run('diffWords', outputs, references, splitPunctuation);
}

export interface PhraseOptions extends WorkOptions {
  system: number;
  rival: number;
  /** Words in a phrase. */
  order: number;
  limit: number;

  segments?: Segments;
}

/** Where the system is ahead, and where the rival is. */
export async function phraseDifferences(
  { systems, references }: TestBed,
  options: PhraseOptions,
): Promise<[PhraseCount[], PhraseCount[]]> {
  const { system, rival, order, limit, segments, signal } = options;
  const both = { systems: [systems[system], systems[rival]], references };
  const bed = segments ? textsOfSegments(both, segments) : both;
  const { ranges, expectedMs } = planBatches(bed, PHRASE_COST);
  const runner = new Runner(EXPLORE, options, expectedMs);
  const advance = startStage(options, 'Counting phrases', segmentCount(bed));
  const totals = new Map<string, PhraseCount>();
  await runner.each(ranges, async (range) => {
    const texts = batchTexts(bed.references, bed.systems, range);
    addTally(totals, await runner.run('matchPhrases', texts, order));
    advance(range.end - range.start);
  });
  const pause = pacer(signal);
  return [
    await leadingPhrases(totals.values(), 0, limit, pause),
    await leadingPhrases(totals.values(), 1, limit, pause),
  ];
}

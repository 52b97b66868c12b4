// Has the workers find where outputs differ from references: word by word, and in phrases.
import { batchTexts, planBatches } from '../../engine/batches.ts';
import { Pool } from '../../engine/pool.ts';
import { startStage, type WorkOptions } from '../../engine/progress.ts';
import { Runner, type JobSet } from '../../engine/runner.ts';
import { segmentCount, type Column, type TestBed } from '../../testbed/testbed.ts';
import { pacer } from '../../pacing.ts';
import { EXPLORE_JOBS } from './jobs.ts';
import { addTally, leadingPhrases, type PhraseCount } from './phrases.ts';
import type { Segments } from './scores.ts';
import type { WordDiff } from './word-diff.ts';

const EXPLORE: JobSet<typeof EXPLORE_JOBS> = {
  jobs: EXPLORE_JOBS,
  pool: /* @__PURE__ */ new Pool(() => import('../../engine/generated/explore-worker.ts')),
};

/** Nanoseconds for each character and reference, as in a metric's definition. */
const PHRASE_COST = 100;
const DIFF_COST = 1000;

export interface DiffOptions extends WorkOptions {
  /** By default, each output's closest. */
  reference?: number;
  splitPunctuation?: boolean;
}

function only(bed: TestBed, segments: Segments): TestBed {
  if (!segments) return bed;
  const pick = <Text>({ name, lines }: Column<Text>): Column<Text> => ({
    name,
    lines: Array.from(segments, (segment) => lines[segment]),
  });
  return { systems: bed.systems.map(pick), references: bed.references.map(pick) };
}

/** One for each system; undefined where there is no reference to compare with. */
export function segmentDiffs(
  bed: TestBed,
  segment: number,
  { reference, splitPunctuation = false, ...work }: DiffOptions = {},
): Promise<(WordDiff | undefined)[]> {
  const one = only(bed, Int32Array.of(segment));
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
  const bed = only({ systems: [systems[system], systems[rival]], references }, segments);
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

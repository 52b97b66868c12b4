// From rows of texts to a model's numbers: each comes from the cache, or is worked out once in the pool.
import type { AssetOptions } from '../base/assets.ts';
import { remember } from '../base/memo.ts';
import { ResultCache, type CacheOptions } from '../runtime/cache/cache.ts';
import { withChecksum, type Checked } from '../runtime/cache/checksum.ts';
import { startStage, type WorkOptions } from '../runtime/progress.ts';
import { Runner, type JobSet } from '../runtime/runner.ts';
import type { ReadModelFile } from './files.ts';
import { ENCODER_JOBS } from './jobs.ts';
import { joinRows } from './rows.ts';
import type { Group, Measure, ModelChoice } from './task.ts';

export interface EncoderWork extends WorkOptions, AssetOptions, CacheOptions {}

export interface Row {
  output: string;
  source?: string;
  references?: readonly string[];
}

export interface ModelSource {
  choice: ModelChoice;
  msPerCharacter: number;
  /** The most workers to start unasked, since each holds the model. */
  usualWorkers: number;
  /** Called only if something is not in the cache. */
  open(options: EncoderWork): Promise<ReadModelFile>;
}

const ENCODER: JobSet<typeof ENCODER_JOBS> = {
  jobs: ENCODER_JOBS,
  script: () => import('../workers/generated/encoder-worker.ts'),
};

/** About a second of work: a few full passes of the encoder. */
const BATCH_CHARACTERS = 6000;
/** Past this, a segment's outputs are split over batches, which bounds a worker's memory. */
const GROUP_CHARACTERS = 24_000;
/** Setting up the network, which a page's own thread should never have to do. */
const SETUP_MS = 50;

/** Only what a measure reads, so that its cached results serve wherever that is the same. */
function partRead(
  { output, source = '', references = [] }: Row,
  measures: readonly Measure[],
): Required<Row> {
  const written = [...new Set(references)].filter((text) => text.trim() !== '');
  return {
    output,
    source: measures.some(({ kind }) => kind === 'meaning') ? source : '',
    references: written,
  };
}

function sizeOf({ source, references, outputs }: Group): number {
  return [source, ...references, ...outputs].reduce((sum, text) => sum + text.length + 1, 0);
}

function batchesOf(rows: Required<Row>[]): Group[][] {
  const bySegment = new Map<string, Group[]>();
  for (const { source, references, output } of rows) {
    const groups = remember(bySegment, JSON.stringify([source, references]), () => []);
    const last = groups.at(-1);
    if (last && sizeOf(last) < GROUP_CHARACTERS) last.outputs.push(output);
    else groups.push({ source, references, outputs: [output] });
  }
  const batches: Group[][] = [];
  let room = 0;
  for (const group of [...bySegment.values()].flat()) {
    if (room <= 0) {
      batches.push([]);
      room = BATCH_CHARACTERS;
    }
    batches[batches.length - 1].push(group);
    room -= sizeOf(group);
  }
  return batches;
}

type Keep = (rows: Row[], results: Float32Array[][]) => void;

async function work(
  model: ModelSource,
  measures: Measure[],
  rows: Required<Row>[],
  options: EncoderWork,
  keep: Keep,
): Promise<void> {
  const read = await model.open(options);
  const waiting = batchesOf(rows).reverse();
  const characters = waiting.flat().reduce((sum, group) => sum + sizeOf(group), 0);
  const runner = new Runner(ENCODER, options, SETUP_MS + characters * model.msPerCharacter);
  const advance = startStage(options, 'Reading for meaning', rows.length);
  const lanes = Array.from({ length: Math.max(1, options.workers ?? model.usualWorkers) });
  await runner.each(lanes, async () => {
    try {
      for (let batch; (batch = waiting.pop());) {
        const results = await runner.run('measureGroups', model.choice, measures, batch, read);
        keep(
          batch.flatMap(({ outputs, ...group }) => outputs.map((output) => ({ ...group, output }))),
          results,
        );
        advance(results.length);
      }
    } finally {
      waiting.length = 0;
    }
  });
}

/** For each measure, each row's numbers. What was done before a failure stays in the cache. */
export async function measureRows(
  model: ModelSource,
  measures: Measure[],
  rows: readonly Row[],
  options: EncoderWork,
): Promise<Float32Array[][]> {
  const keyOf = (measure: Measure, row: Row): string =>
    JSON.stringify([measure, partRead(row, [measure])]);
  const keys = measures.map((measure) => rows.map((row) => keyOf(measure, row)));
  const cache = new ResultCache(model.choice.id, options);
  try {
    const known = new Map<string, Float32Array>();
    for (const [key, stored] of await cache.read([...new Set(keys.flat())], options.signal))
      known.set(key, floatsOf(stored));
    const lacking = measures.filter((_, at) => keys[at].some((key) => !known.has(key)));
    const missing = new Map(
      rows
        .filter((_, row) => keys.some((some) => !known.has(some[row])))
        .map((row) => partRead(row, lacking))
        .map((row) => [JSON.stringify(row), row]),
    );
    if (missing.size > 0) {
      await work(model, lacking, [...missing.values()], options, (done, results) => {
        const newKeys = done.flatMap((row) => lacking.map((measure) => keyOf(measure, row)));
        results.flat().forEach((numbers, at) => known.set(newKeys[at], numbers));
        cache.write(newKeys, results.flat().map(checkedFloats));
      });
    }
    return keys.map((some) => some.map((key) => known.get(key) as Float32Array));
  } finally {
    await cache.close();
  }
}

/** The cache takes integers, the first of them a checksum. */
function checkedFloats(numbers: Float32Array): Checked {
  return withChecksum(new Int32Array(joinRows([new Float32Array(1), numbers]).buffer));
}

function floatsOf(stored: Int32Array): Float32Array {
  return new Float32Array(stored.slice(1).buffer);
}

// Cuts a test bed into batches that are quick enough for smooth progress, and bounded in memory.
import { segmentCount, type Column, type TestBed } from '../../model/testbed.ts';
import type { BatchTexts } from '../batch.ts';

export interface Range {
  start: number;
  end: number;
}

export interface Plan {
  ranges: Range[];
  /** A rough guess at the work on one thread. */
  expectedMs: number;
}

/** Few of a short batch's objects live long enough for the garbage collector to copy them. */
const BATCH_MS = 12;
/** Small batches use the same memory again. Only in a long run does sending so many cost more. */
const FIRST_CHARACTERS = 100_000;
const LATER_CHARACTERS = 400_000;
const FIRST_BATCHES = 32;
/** Past about this length, the quadratic kernels outweigh the linear ones. */
const QUADRATIC_LENGTH = 2000;

/** `cost` is in nanoseconds for each character and reference, as in a metric's definition. */
export function planBatches(bed: TestBed, cost: number): Plan {
  const columns = [...bed.references, ...bed.systems].map(({ lines }) => lines);
  const msPerCharacter = (cost * Math.max(1, bed.references.length)) / 1e6;
  const count = segmentCount(bed);
  const plan: Plan = { ranges: [], expectedMs: 0 };
  let start = 0;
  let characters = 0;
  let ms = 0;
  for (let segment = 0; segment < count; segment++) {
    for (const lines of columns) {
      const length = (lines[segment]?.length ?? 0) + 1;
      characters += length;
      ms += length * (1 + length / QUADRATIC_LENGTH) * msPerCharacter;
    }
    const limit = plan.ranges.length < FIRST_BATCHES ? FIRST_CHARACTERS : LATER_CHARACTERS;
    if (characters < limit && ms < BATCH_MS && segment + 1 < count) continue;
    plan.ranges.push({ start, end: segment + 1 });
    plan.expectedMs += ms;
    start = segment + 1;
    characters = ms = 0;
  }
  return plan;
}

export function batchTexts(
  references: Column<string | null>[],
  systems: Column[],
  { start, end }: Range,
): BatchTexts {
  const columns = [...references, ...systems].map(({ lines }) => lines);
  const texts: (string | null)[] = [];
  for (let segment = start; segment < end; segment++) {
    for (const lines of columns) texts.push(lines[segment]);
  }
  return { segments: end - start, references: references.length, systems: systems.length, texts };
}

// A translation is known by a hash of its source and its text. So an edit makes a new item, the
// same text from two systems is one item, and an id says nothing of the system.
import { hashOf } from '../base/hash.ts';
import { remember } from '../base/memo.ts';
import { randomIndexes } from '../base/random.ts';
import { segmentCount, type TestBed } from '../model/testbed.ts';
import { partsOf } from './answer.ts';
import type { Plan, Sample } from './plan.ts';

/** Where a text stands in the bed. Both count from 0. */
export interface Place {
  system: number;
  segment: number;
}

export interface Item {
  id: string;
  source: string;
  translation: string;
  /** In order of segment, and then of system. */
  places: Place[];
}

export function itemId(study: string, source: string, translation: string): string {
  // The letter keeps a spreadsheet from reading the id as a number.
  return `t${hashOf([study, source, translation]).slice(0, 20)}`;
}

/** The outputs that a plan judges. */
export class Items {
  /** Their indexes in the bed. */
  readonly systems: number[];
  /** For each system of the bed, each segment's item. Empty for a system that is left out. */
  readonly grid: Item[][];
  readonly byId = new Map<string, Item>();

  constructor(
    readonly bed: TestBed,
    { id: salt, leftOut }: Pick<Plan, 'id' | 'leftOut'>,
  ) {
    this.systems = bed.systems.flatMap(({ name }, at) => (leftOut.includes(name) ? [] : at));
    this.grid = bed.systems.map(() => []);
    for (let segment = 0; segment < segmentCount(bed); segment++) {
      const source = this.sourceOf(segment);
      for (const system of this.systems) {
        const translation = bed.systems[system].lines[segment];
        const id = itemId(salt, source, translation);
        const item = remember(this.byId, id, () => ({ id, source, translation, places: [] }));
        item.places.push({ system, segment });
        this.grid[system].push(item);
      }
    }
  }

  /** What a translation is judged against: the source or, without one, the first reference. */
  sourceOf(segment: number): string {
    const { source, references } = this.bed;
    const [first] = references.flatMap(({ lines }) => lines[segment] ?? []);
    return source?.lines[segment] ?? first ?? '';
  }

  nameOf(system: number): string {
    return this.bed.systems[system].name;
  }

  /** Whether the text that an answer is about is still in the bed. */
  has(item: string): boolean {
    return partsOf(item).every((id) => this.byId.has(id));
  }
}

/** The plan's, a draft's, and one of all systems. */
const MAX_INDEXES = 3;
const indexed = new WeakMap<TestBed, Map<string, Items>>();

/** Hashing is done once for a bed. */
export function itemsOf(bed: TestBed, plan: Pick<Plan, 'id' | 'leftOut'>): Items {
  const known = indexed.get(bed) ?? new Map<string, Items>();
  indexed.set(bed, known);
  const key = JSON.stringify([plan.id, plan.leftOut]);
  const items = known.get(key) ?? new Items(bed, plan);
  known.delete(key);
  known.set(key, items);
  if (known.size > MAX_INDEXES) known.delete([...known.keys()][0]);
  return items;
}

/** The segments to judge, in order. With one seed, a larger sample holds the smaller one. */
export function sampledSegments(total: number, sample?: Sample): number[] {
  const segments = Array.from({ length: total }, (_, segment) => segment);
  if (!sample || sample.size >= segments.length) return segments;
  const below = randomIndexes(sample.seed);
  for (let at = 0; at < sample.size; at++) {
    const other = at + below(segments.length - at);
    [segments[at], segments[other]] = [segments[other], segments[at]];
  }
  return segments.slice(0, sample.size).sort((a, b) => a - b);
}

export function plannedSegments(bed: TestBed, { sample }: Pick<Plan, 'sample'>): number[] {
  return sampledSegments(segmentCount(bed), sample);
}

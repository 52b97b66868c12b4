import type { Sequences } from '../runtime/kernels/sequences.ts';
import type { Batch } from './batch.ts';
import type { Context, OptionDefinition, Settings } from './options.ts';
import type { TypedComparison } from './structures/comparison.ts';

export const LEVELS = [
  'lexical',
  'shallow-syntactic',
  'syntactic',
  'shallow-semantic',
  'semantic',
  'neural',
  'combined',
] as const;

export type Level = (typeof LEVELS)[number];

/**
 * A bed has the first three or not; a metric that needs the language is left out of a level or `all`
 * without one. The others are made by a provider (engine/providers.ts), and come with each batch.
 */
export type Need = 'references' | 'source' | 'language' | 'annotations' | 'facts';

export function needs({ needs = ['references'] }: MetricDefinition, need: Need): boolean {
  return needs.includes(need);
}

export interface BleuParts {
  /** For each order, from 0 to 100, after smoothing. */
  precisions: number[];
  brevityPenalty: number;
  /** In tokens. */
  outputLength: number;
  referenceLength: number;
}

/** From statistics that add up to a score, or to null where there is none. */
export interface Formula {
  /** How many statistics a segment has. */
  width: number;
  score(sums: Float64Array): number | null;
  /** For one segment, where that differs. */
  segmentScore?(statistics: Float64Array): number | null;
  /** A statistic that is above 0 just where a segment has a score, which saves working it out. */
  scoredBy?: number;
  /** What the score is made of, where results show that. */
  parts?(sums: Float64Array): BleuParts;
  /** The statistic that is 1 where a segment's score backed off to the overlap of words. */
  backedOff?: number;
}

/** A metric with its options set. */
export interface Metric extends Formula {
  /** `width` numbers for each segment and system, in that order. */
  statistics(batch: Batch): Float64Array | Promise<Float64Array>;
  /** The tokens whose information weights it needs, from all the references of the test set. */
  weighted?: { tokens(batch: Batch): Sequences; falseToken?: string };
  /** What else the score depends on, for the signature. */
  resources?: string[];
  /** Present if it reads annotations, with the tags that it reads. */
  annotated?: { tags?: 'upos' | 'xpos' };
  /** What it compares, if it has a breakdown by type. */
  comparison?: TypedComparison;
  /** Changes one system's statistics in place, once every segment has them. */
  finish?(statistics: Float64Array): void;
}

export interface MetricDefinition {
  id: string;
  label: string;
  level: Level;
  /** One sentence. */
  description: string;
  higherIsBetter: boolean;
  /** The top is null where there is none. */
  range: readonly [number, number | null];
  /** The linguistic layers that it reads. */
  layers?: readonly string[];
  options: Readonly<Record<string, OptionDefinition>>;
  /** Roughly, nanoseconds for each character of output and each reference. Plans the workers. */
  cost: number;
  /** What the engine must have, or make, for it. By default references. */
  needs?: readonly Need[];
  /** Why it cannot be scored in this context, and the way out. */
  unavailable?(context: Context, settings?: Settings): string | undefined;
  /** For a combination, which is never created: its members' names, with + between them. */
  members?(settings: Settings): string;
  create(settings: Settings, context: Context): Metric;
}

/** A mean is kept as [sum, count], so a segment without a score is [0, 0]. */
export const MEAN: Formula = {
  width: 2,
  scoredBy: 1,
  score: (sums) => (sums[1] > 0 ? sums[0] / sums[1] : null),
};

export function harmonicMean(precision: number, recall: number): number {
  return precision + recall > 0 ? (2 * precision * recall) / (precision + recall) : 0;
}

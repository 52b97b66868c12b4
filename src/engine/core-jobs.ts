import { resampledCorrelations, resampledSums } from '../wasm/resampling.ts';
import { measureBatch, weighReferences } from './scoring-jobs.ts';
import type { Jobs } from './serve.ts';

/** The jobs that need no annotator. Every page that scores downloads them, so they stay small. */
export const CORE_JOBS = {
  measureBatch,
  resampledCorrelations,
  resampledSums,
  weighReferences,
} satisfies Jobs;

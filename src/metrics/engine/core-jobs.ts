import { resampledCorrelations, resampledSums } from '../../runtime/kernels/resampling.ts';
import type { Jobs } from '../../runtime/serve.ts';
import { measureBatch, weighReferences } from './scoring-jobs.ts';

/** The jobs that need no annotator. Every page that scores downloads them, so they stay small. */
export const CORE_JOBS = {
  measureBatch,
  resampledCorrelations,
  resampledSums,
  weighReferences,
} satisfies Jobs;

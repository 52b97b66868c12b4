import type { JobSet } from '../runtime/runner.ts';
import { CLINICAL_JOBS } from './jobs.ts';

export const CLINICAL: JobSet<typeof CLINICAL_JOBS> = {
  jobs: CLINICAL_JOBS,
  script: () => import('../workers/generated/clinical-worker.ts'),
};

/** A rough guess at reading and comparing, which plans the workers. */
export const MS_PER_CHARACTER = 0.002;

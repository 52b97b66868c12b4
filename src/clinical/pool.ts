import { Pool } from '../engine/pool.ts';
import type { JobSet } from '../engine/runner.ts';
import { CLINICAL_JOBS } from './jobs.ts';

export const CLINICAL: JobSet<typeof CLINICAL_JOBS> = {
  jobs: CLINICAL_JOBS,
  pool: new Pool(() => import('../engine/generated/clinical-worker.ts')),
};

/** A rough guess at reading and comparing, which plans the workers. */
export const MS_PER_CHARACTER = 0.002;

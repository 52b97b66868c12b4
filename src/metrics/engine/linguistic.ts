import type { JobSet } from '../../runtime/runner.ts';
import { LINGUISTIC_JOBS } from './linguistic-jobs.ts';

export const LINGUISTIC: JobSet<typeof LINGUISTIC_JOBS> = {
  jobs: LINGUISTIC_JOBS,
  script: () => import('../../workers/generated/linguistic-worker.ts'),
};

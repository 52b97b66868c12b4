import type { JobSet } from '../../runtime/runner.ts';
import { CORE_JOBS } from './core-jobs.ts';

export const CORE: JobSet<typeof CORE_JOBS> = {
  jobs: CORE_JOBS,
  script: () => import('../../workers/generated/core-worker.ts'),
};

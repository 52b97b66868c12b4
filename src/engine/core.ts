import { CORE_JOBS } from './core-jobs.ts';
import { Pool } from './pool.ts';
import type { JobSet } from './runner.ts';

export const CORE: JobSet<typeof CORE_JOBS> = {
  jobs: CORE_JOBS,
  pool: /* @__PURE__ */ new Pool(() => import('./generated/core-worker.ts')),
};

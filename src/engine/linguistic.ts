import { LINGUISTIC_JOBS } from './linguistic-jobs.ts';
import { Pool } from './pool.ts';
import type { JobSet } from './runner.ts';

export const LINGUISTIC: JobSet<typeof LINGUISTIC_JOBS> = {
  jobs: LINGUISTIC_JOBS,
  pool: /* @__PURE__ */ new Pool(() => import('./generated/linguistic-worker.ts')),
};

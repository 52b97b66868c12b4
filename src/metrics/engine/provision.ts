import type { Notice } from '../../base/notices.ts';
import type { TestBed } from '../../model/testbed.ts';
import type { JobSet } from '../../runtime/runner.ts';
import type { BatchTexts } from '../batch.ts';
import type { Metric } from '../metric.ts';
import type { Range } from './batches.ts';
import type { CORE_JOBS } from './core-jobs.ts';

export type ScoringJobs = Pick<typeof CORE_JOBS, 'measureBatch' | 'weighReferences'>;

/** One need, met for a test bed. */
export interface Provision {
  /** What a batch gets beside its texts. `bed` may have only some of the columns. */
  supply(bed: TestBed, range: Range): Partial<BatchTexts> | Promise<Partial<BatchTexts>>;
  /** Where the core's jobs cannot read what it supplies. */
  jobSet?: JobSet<ScoringJobs>;
  /** The models that a metric's signature names. */
  resourcesOf?(metric: Metric): string[];
  notices?: Notice[];
}

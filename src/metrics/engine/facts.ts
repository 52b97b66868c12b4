// The clinical facts that outputs share with their references.
import { CLINICAL, MS_PER_CHARACTER } from '../../clinical/job-set.ts';
import { loadLocale } from '../../language/clinical-lists.ts';
import type { TestBed } from '../../model/testbed.ts';
import type { WorkOptions } from '../../runtime/progress.ts';
import { Runner } from '../../runtime/runner.ts';
import type { Context } from '../options.ts';
import { planBatches } from './batches.ts';
import type { Provision } from './provision.ts';

export function provideFacts(bed: TestBed, { tag }: Context, options: WorkOptions): Provision {
  const runner = new Runner(CLINICAL, options, planBatches(bed, MS_PER_CHARACTER * 1e6).expectedMs);
  return {
    async supply({ references, systems }, { start, end }) {
      const pairs: [string, string][] = [];
      for (let segment = start; segment < end; segment++)
        for (const { lines } of systems)
          for (const reference of references)
            pairs.push([reference.lines[segment] ?? '', lines[segment]]);
      return { facts: await runner.run('countAgreement', await loadLocale(tag), pairs) };
    },
  };
}

// The breakdown of typed metrics: a score for each tag, relation, role or entity type.
import { remember } from '../../base/memo.ts';
import { segmentCount, type TestBed } from '../../model/testbed.ts';
import { startStage, type WorkOptions } from '../../runtime/progress.ts';
import { Runner } from '../../runtime/runner.ts';
import type { TypeScores } from '../measurements.ts';
import type { TypedComparison } from '../structures/comparison.ts';
import { noSums, type TypeSums } from '../structures/type-sums.ts';
import type { BedAnalyses } from './analyses.ts';
import { batchTexts, planBatches } from './batches.ts';

/** As in a metric's definition. */
const COST = 20;

function merged(batches: Map<string, TypeSums>[], only: string | undefined): TypeScores {
  const totals = new Map<string, TypeSums>();
  for (const [type, sums] of batches.flatMap((batch) => [...batch])) {
    if (only && only.toLowerCase() !== type.toLowerCase()) continue;
    const total = remember(totals, type, noSums);
    for (const field of Object.keys(sums) as (keyof TypeSums)[]) total[field] += sums[field];
  }
  return [...totals]
    .map(([type, sums]) => ({
      type,
      ...sums,
      score: sums.scored > 0 ? sums.score / sums.scored : null,
    }))
    .sort((a, b) => b.inReference - a.inReference || (a.type < b.type ? -1 : 1));
}

/** For each comparison and system, its types, those with the most in the references first. */
export async function scoreTypes(
  bed: TestBed,
  comparisons: TypedComparison[],
  analyses: BedAnalyses,
  options: WorkOptions,
): Promise<TypeScores[][]> {
  const { ranges, expectedMs } = planBatches(bed, COST * comparisons.length);
  const runner = new Runner(analyses.jobSet, options, expectedMs);
  const advance = startStage(options, 'Breaking down by type', segmentCount(bed));
  // Kept in order, so that the sums do not depend on which worker ends first.
  const batches: Map<string, TypeSums>[][][] = [];
  await runner.each([...ranges.entries()], async ([index, range]) => {
    const texts = {
      ...batchTexts(bed.references, bed.systems, range),
      ...analyses.supply(bed, range),
    };
    batches[index] = await runner.run('sumTypes', texts, comparisons);
    advance(range.end - range.start);
  });
  return comparisons.map(({ type }, comparison) =>
    bed.systems.map((_, system) =>
      merged(
        batches.map((batch) => batch[comparison][system]),
        type,
      ),
    ),
  );
}

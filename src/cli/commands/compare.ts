import { Option, type Command } from 'commander';
import type { CompareResult, TestOptions } from '../../analysis/compare.ts';
import { limitFailures, lossFailures } from '../../analysis/gates.ts';
import { TESTS, refuseOption } from '../../analysis/resampling-options.ts';
import { comparisonReport } from '../../report/compare-tables.ts';
import { setsReport, type SetResult } from '../../report/sets-report.ts';
import { addLimitFlags, limitsOf, tellFailures, type LimitFlags } from '../gates.ts';
import { addMeasureFlags } from '../measuring.ts';
import { addReportFlags, deliver, type ReportFlags } from '../reporting.ts';
import { addResamplingFlags, addUnitFlag } from '../resampling-flags.ts';
import type { Terminal } from '../terminal.ts';
import { addSetFlags, measureSets, withSetNames, type SetFlags } from '../test-sets.ts';

interface CompareFlags extends SetFlags, ReportFlags, LimitFlags, TestOptions {
  failOnLoss?: boolean;
  interval?: boolean;
}

async function compare(
  paths: (string | undefined)[],
  flags: CompareFlags,
  terminal: Terminal,
): Promise<void> {
  const { baseline, digits, failOnLoss, interval: intervals } = flags;
  if (failOnLoss && baseline === undefined) {
    refuseOption('--fail-on-loss needs a system to lose against. Name it with --baseline.');
  }
  const { checkComparison, compareMeasurements } = await import('../../analysis/compare.ts');
  // One caption describes all the test sets, so they have as many resamples.
  let resamples = 0;
  const measured = await measureSets(paths, flags, terminal, (bed) => {
    resamples = Math.max(resamples, checkComparison(bed, flags).resamples);
  });
  const failures = withSetNames(measured, ({ measurements }) =>
    limitFailures(measurements, limitsOf(flags), baseline),
  );
  const sets: (SetResult & { result: CompareResult })[] = [];
  for (const { name, measurements } of measured) {
    const result = await compareMeasurements(measurements, {
      ...flags,
      resamples,
      onProgress: terminal.onProgress,
    });
    sets.push({ name, segments: result.segments, metrics: measurements.metrics, result });
  }
  if (failOnLoss) failures.push(...withSetNames(sets, ({ result }) => lossFailures(result)));
  const [{ result, metrics }] = sets;
  await deliver(
    (format) =>
      sets.length > 1
        ? setsReport(sets, { digits, intervals, tested: result })
        : comparisonReport(result, metrics, { digits, intervals, compact: format === 'table' }),
    flags,
    terminal,
  );
  tellFailures(failures, terminal);
}

export function addCompareCommand(program: Command, terminal: Terminal): void {
  const command = program
    .command('compare')
    .description('test which differences between systems are more than chance');
  const test = 'the paired test (default: bootstrap, and randomization under 30 segments)';
  addSetFlags(addMeasureFlags(command))
    .addOption(new Option('--test <test>', test).choices(TESTS))
    .option('--baseline <system>', 'compare each system with this one (default: every pair)')
    .option('--interval', 'show intervals in LaTeX and side by side too');
  addUnitFlag(addResamplingFlags(command, '200 for each pair, and at least 1000'));
  addLimitFlags(command).option(
    '--fail-on-loss',
    'exit with 1 if a system is significantly worse than the baseline',
  );
  addReportFlags(command).action((path: string | undefined, more: string[], flags: CompareFlags) =>
    compare([path, ...more], flags, terminal),
  );
}

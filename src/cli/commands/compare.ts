import { Option, type Command } from 'commander';
import type { TestOptions } from '../../analysis/compare.ts';
import { limitFailures, lossFailures } from '../../analysis/gates.ts';
import { TESTS, refuseOption } from '../../analysis/resampling-options.ts';
import { comparisonReport } from '../../report/compare-tables.ts';
import { addLimitFlags, limitsOf, tellFailures, type LimitFlags } from '../gates.ts';
import { addMeasureFlags, readAndMeasure, type MeasureFlags } from '../measuring.ts';
import { addReportFlags, deliver, type ReportFlags } from '../reporting.ts';
import { addResamplingFlags } from '../resampling-flags.ts';
import type { Terminal } from '../terminal.ts';

interface CompareFlags extends MeasureFlags, ReportFlags, LimitFlags, TestOptions {
  failOnLoss?: boolean;
}

export function addCompareCommand(program: Command, terminal: Terminal): void {
  const command = program
    .command('compare')
    .description('test which differences between systems are more than chance');
  addMeasureFlags(command)
    .addOption(new Option('--test <test>', 'the paired test').choices(TESTS).default('bootstrap'))
    .option('--baseline <system>', 'compare each system with this one (default: every pair)');
  addLimitFlags(addResamplingFlags(command, '200 for each pair, and at least 1000')).option(
    '--fail-on-loss',
    'exit with 1 if a system is significantly worse than the baseline',
  );
  addReportFlags(command).action(async (path: string | undefined, flags: CompareFlags) => {
    const { baseline, digits, failOnLoss } = flags;
    if (failOnLoss && baseline === undefined) {
      refuseOption('--fail-on-loss needs a system to lose against. Name it with --baseline.');
    }
    const { measurements } = await readAndMeasure(path, flags, terminal);
    const failures = limitFailures(measurements, limitsOf(flags), baseline);
    const { compareMeasurements } = await import('../../analysis/compare.ts');
    const { onProgress } = terminal;
    const result = await compareMeasurements(measurements, { ...flags, onProgress });
    if (failOnLoss) failures.push(...lossFailures(result));
    await deliver(
      (format) =>
        comparisonReport(result, measurements.metrics, {
          digits,
          compact: format === 'table' || format === 'latex',
        }),
      flags,
      terminal,
    );
    tellFailures(failures, terminal);
  });
}

import { Option, type Command } from 'commander';
import type { CompareResult } from '../../analysis/compare-result.ts';
import { limitFailures } from '../../analysis/gates.ts';
import { refuseOption, type DrawingOptions } from '../../analysis/resampling-options.ts';
import { scoresOf } from '../../analysis/score-result.ts';
import { findColumn, sliceColumns } from '../../model/slices.ts';
import type { Format } from '../../report/export.ts';
import type { Report } from '../../report/report.ts';
import { scoreReport } from '../../report/score-report.ts';
import { segmentTable, systemTable } from '../../report/score-tables.ts';
import { setsReport } from '../../report/sets-report.ts';
import { cellText } from '../../report/table.ts';
import { addLimitFlags, limitsOf, tellFailures, type LimitFlags } from '../gates.ts';
import { addMeasureFlags } from '../measuring.ts';
import { addReportFlags, deliver, writeExports, type ReportFlags } from '../reporting.ts';
import { addResamplingFlags, addUnitFlag } from '../resampling-flags.ts';
import type { Terminal } from '../terminal.ts';
import {
  addSetFlags,
  measureSets,
  withSetNames,
  type MeasuredSet,
  type SetFlags,
} from '../test-sets.ts';

interface ScoreFlags extends SetFlags, ReportFlags, LimitFlags, DrawingOptions {
  segments?: boolean;
  interval?: boolean;
  bare?: boolean;
}

interface Scored extends MeasuredSet {
  intervals?: CompareResult;
}

function reportOn(sets: readonly Scored[], flags: ScoreFlags, format: Format): Report {
  const [first] = sets;
  if (sets.length === 1) return scoreReport(first.measurements, first.intervals, flags, format);
  return setsReport(
    sets.map(({ name, measurements, intervals }) => ({
      ...{ name, segments: measurements.segments, metrics: measurements.metrics },
      result: scoresOf(measurements, {}, intervals),
    })),
    { digits: flags.digits, tested: first.intervals, intervals: flags.interval },
  );
}

function bareNumbers({ measurements, intervals }: Scored, flags: ScoreFlags): string {
  const { rows } = flags.segments
    ? segmentTable(measurements, flags.digits)
    : systemTable(measurements, flags.digits, intervals);
  const count = measurements.metrics.length;
  return rows.map((row) => `${row.slice(-count).map(cellText).join('\t')}\n`).join('');
}

async function score(
  paths: (string | undefined)[],
  flags: ScoreFlags,
  terminal: Terminal,
): Promise<void> {
  if (flags.resampleBy !== undefined && !flags.interval)
    refuseOption('--resample-by says how intervals are drawn. Add --interval.');
  const sets: Scored[] = await measureSets(paths, flags, terminal, (bed) => {
    if (flags.by !== undefined) findColumn(sliceColumns(bed), flags.by);
  });
  const failures = withSetNames(sets, (set) => limitFailures(set.measurements, limitsOf(flags)));
  for (const set of flags.interval ? sets : []) {
    const { estimateIntervals } = await import('../../analysis/compare.ts');
    const options = { ...flags, segments: undefined, onProgress: terminal.onProgress };
    set.intervals = await estimateIntervals(set.measurements, options);
  }
  const reportFor = (format: Format): Report => reportOn(sets, flags, format);
  if (flags.bare) {
    terminal.warn((sets[0].intervals ?? sets[0].measurements).notices);
    terminal.print(bareNumbers(sets[0], flags));
    await writeExports(reportFor, flags);
  } else {
    await deliver(reportFor, flags, terminal);
  }
  tellFailures(failures, terminal);
}

export function addScoreCommand(program: Command, terminal: Terminal): void {
  const command = program.command('score').description('score translations');
  addSetFlags(addMeasureFlags(command))
    .option('--segments', 'also give the score of every segment')
    .option('--breakdown', 'also score each tag, relation, role or entity type of a typed metric')
    .option('--interval', "also give each score's bootstrap interval");
  addReportFlags(addLimitFlags(addUnitFlag(addResamplingFlags(command))))
    .addOption(new Option('-b, --bare', 'print only the numbers').conflicts(['format', 'by']))
    .action((path: string | undefined, more: string[], flags: ScoreFlags) =>
      score([path, ...more], flags, terminal),
    );
}

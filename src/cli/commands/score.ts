import { Option, type Command } from 'commander';
import type { CompareResult } from '../../analysis/compare-result.ts';
import { limitFailures } from '../../analysis/gates.ts';
import type { ResamplingOptions } from '../../analysis/resampling-options.ts';
import { scoreResult } from '../../analysis/score-result.ts';
import type { Measurements } from '../../metrics/measurements.ts';
import type { TestBed } from '../../model/testbed.ts';
import { breakdownTable } from '../../report/breakdown-table.ts';
import type { Format } from '../../report/export.ts';
import type { Report } from '../../report/report.ts';
import { segmentTable, systemTable } from '../../report/score-tables.ts';
import { cellText, fittedToPage } from '../../report/table.ts';
import { addLimitFlags, limitsOf, tellFailures, type LimitFlags } from '../gates.ts';
import { addMeasureFlags, readAndMeasure, type MeasureFlags } from '../measuring.ts';
import { addReportFlags, deliver, writeExports, type ReportFlags } from '../reporting.ts';
import { addResamplingFlags } from '../resampling-flags.ts';
import type { Terminal } from '../terminal.ts';

interface ScoreFlags extends MeasureFlags, ReportFlags, LimitFlags, ResamplingOptions {
  segments?: boolean;
  interval?: boolean;
  bare?: boolean;
}

interface Scored {
  bed: TestBed;
  measurements: Measurements;
  intervals?: CompareResult;
}

function scoreReport(
  { bed, measurements, intervals }: Scored,
  { segments = false, breakdown, digits }: ScoreFlags,
  format: Format,
): Report {
  const common = { title: 'Scores', notices: (intervals ?? measurements).notices };
  if (format === 'json') {
    return { ...common, tables: [], data: scoreResult(bed, measurements, segments, intervals) };
  }
  const totals = systemTable(measurements, digits, intervals);
  const details = segments ? [segmentTable(measurements, digits)] : [];
  if (breakdown) details.unshift(breakdownTable(measurements, digits));
  const tables = [...details, fittedToPage(totals)];
  return { ...common, tables, records: details[0] ?? totals, data: null };
}

function bareNumbers({ measurements, intervals }: Scored, flags: ScoreFlags): string {
  const { rows } = flags.segments
    ? segmentTable(measurements, flags.digits)
    : systemTable(measurements, flags.digits, intervals);
  const count = measurements.metrics.length;
  return rows.map((row) => `${row.slice(-count).map(cellText).join('\t')}\n`).join('');
}

export function addScoreCommand(program: Command, terminal: Terminal): void {
  const command = program.command('score').description('score translations against references');
  addMeasureFlags(command)
    .option('--segments', 'also give the score of every segment')
    .option('--breakdown', 'also score each tag, relation, role or entity type of a typed metric')
    .option('--interval', "also give each score's bootstrap interval");
  addReportFlags(addLimitFlags(addResamplingFlags(command)))
    .addOption(new Option('-b, --bare', 'print only the numbers').conflicts('format'))
    .action(async (path: string | undefined, flags: ScoreFlags) => {
      const scored: Scored = await readAndMeasure(path, flags, terminal);
      const { measurements } = scored;
      const failures = limitFailures(measurements, limitsOf(flags));
      if (flags.interval) {
        const { estimateIntervals } = await import('../../analysis/compare.ts');
        const options = { ...flags, segments: undefined, onProgress: terminal.onProgress };
        scored.intervals = await estimateIntervals(measurements, options);
      }
      const reportFor = (format: Format): Report => scoreReport(scored, flags, format);
      if (flags.bare) {
        terminal.warn((scored.intervals ?? measurements).notices);
        terminal.print(bareNumbers(scored, flags));
        await writeExports(reportFor, flags);
      } else {
        await deliver(reportFor, flags, terminal);
      }
      tellFailures(failures, terminal);
    });
}

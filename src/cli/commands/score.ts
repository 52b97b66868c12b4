import { Option, type Command } from 'commander';
import { scoredCount, type Measurements } from '../../analysis/measurements.ts';
import { scoreResult } from '../../analysis/score-result.ts';
import { segmentTable, systemTable } from '../../report/score-tables.ts';
import { cellText, type Table } from '../../report/table.ts';
import { printable, terminalTable } from '../../report/terminal.ts';
import { tsvTable } from '../../report/tsv.ts';
import { addMeasureFlags, readAndMeasure, wholeNumber, type MeasureFlags } from '../measuring.ts';
import type { Terminal } from '../terminal.ts';

interface ScoreFlags extends MeasureFlags {
  format: 'table' | 'json' | 'tsv';
  segments?: boolean;
  bare?: boolean;
  digits?: number;
}

/** More metrics than this read better down the page than across it. */
const MAX_METRICS_ACROSS = 8;

function transposed({ header, rows }: Table): Table {
  return {
    header: ['metric', ...rows.map(([name]) => cellText(name))],
    rows: header.slice(1).map((key, column) => [key, ...rows.map((row) => row[column + 1])]),
  };
}

function footnotes({ systems, segments, metrics }: Measurements): string[] {
  return metrics.map((metric) => {
    const fewest = Math.min(...systems.map((_, system) => scoredCount(metric, system)));
    const direction = metric.higherIsBetter ? '' : ' (lower is better)';
    const coverage =
      fewest < segments ? ` (as few as ${fewest} of ${segments} segments have a score)` : '';
    return `${metric.key}: ${metric.unavailable ? 'not available' : metric.signature + direction + coverage}`;
  });
}

function readable(measurements: Measurements, { segments, digits }: ScoreFlags): string {
  const totals = systemTable(measurements, digits);
  const tall = measurements.metrics.length > Math.max(MAX_METRICS_ACROSS, totals.rows.length);
  return [
    ...(segments ? [terminalTable(segmentTable(measurements, digits))] : []),
    terminalTable(tall ? transposed(totals) : totals),
    footnotes(measurements)
      .map((line) => `${printable(line)}\n`)
      .join(''),
  ].join('\n');
}

function bare({ rows }: Table, metrics: number): string {
  return rows.map((row) => `${row.slice(-metrics).map(cellText).join('\t')}\n`).join('');
}

export function addScoreCommand(program: Command, terminal: Terminal): void {
  addMeasureFlags(program.command('score').description('score translations against references'))
    .option('--segments', 'also give the score of every segment')
    .addOption(new Option('--format <format>').choices(['table', 'json', 'tsv']).default('table'))
    .addOption(new Option('-b, --bare', 'print only the numbers').conflicts('format'))
    .option('-w, --digits <count>', 'decimals in a table or a bare number', wholeNumber(0, 15))
    .action(async (path: string | undefined, flags: ScoreFlags) => {
      const { bed, measurements } = await readAndMeasure(path, flags, terminal);
      const table = (): Table =>
        (flags.segments ? segmentTable : systemTable)(measurements, flags.digits);
      terminal.warn(measurements.warnings);
      if (flags.bare) terminal.print(bare(table(), measurements.metrics.length));
      else if (flags.format === 'tsv') terminal.print(tsvTable(table()));
      else if (flags.format === 'table') terminal.print(readable(measurements, flags));
      else terminal.printJson(scoreResult(bed, measurements, flags.segments ?? false));
    });
}

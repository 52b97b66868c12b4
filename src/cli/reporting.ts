// The flags that say how results are written, which score, compare and correlate share.
import { extname } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { FORMATS, reportBytes, reportText, type Format } from '../report/export.ts';
import type { Report } from '../report/report.ts';
import { wholeNumber } from './measuring.ts';
import { writeFile } from './outputs.ts';
import type { Terminal } from './terminal.ts';
import { COMMAND_WORDING } from './wording.ts';

interface Export {
  path: string;
  format: Format;
}

export interface ReportFlags {
  format: Exclude<Format, 'xlsx'>;
  export?: Export[];
  digits?: number;
}

const PIPED: readonly Format[] = ['table', 'tsv', 'csv'];
const NAMES = Object.keys(FORMATS) as Format[];
/** Plain text is left out, so that a slip cannot overwrite a system's output or a reference. */
const EXPORTED = NAMES.filter((name) => name !== 'table');
const EXTENSIONS = EXPORTED.map((name) => `.${FORMATS[name].extension}`);

function addExport(path: string, earlier: Export[] = []): Export[] {
  const format = EXPORTED[EXTENSIONS.indexOf(extname(path).toLowerCase())];
  if (!format) throw new InvalidArgumentError(`End its name in ${EXTENSIONS.join(', ')}.`);
  return [...earlier, { path, format }];
}

export function addReportFlags(command: Command): Command {
  const printed = NAMES.filter((name) => name !== 'xlsx');
  return command
    .addOption(new Option('--format <format>', 'what to print').choices(printed).default('table'))
    .option('--export <file>', `also write a file: ${EXTENSIONS.join(' ')}; repeatable`, addExport)
    .option('-w, --digits <count>', 'decimals in a table', wholeNumber(0, 15));
}

export async function writeExports(
  reportFor: (format: Format) => Report,
  flags: ReportFlags,
): Promise<void> {
  for (const { path, format } of flags.export ?? []) {
    writeFile(path, await reportBytes(reportFor(format), format, COMMAND_WORDING));
  }
}

/** Prints the report, and then writes its exports, so that a bad path loses no results. */
export async function deliver(
  reportFor: (format: Format) => Report,
  flags: ReportFlags,
  terminal: Terminal,
): Promise<void> {
  const report = reportFor(flags.format);
  terminal.warn(report.notices ?? []);
  // Standard error has just shown them, and a program that reads these expects no more.
  const printed = PIPED.includes(flags.format) ? { ...report, notices: [] } : report;
  terminal.print(await reportText(printed, flags.format, COMMAND_WORDING));
  await writeExports(reportFor, flags);
}

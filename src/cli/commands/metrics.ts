import { Option, type Command } from 'commander';
import { metrics } from '../../api/metrics.ts';
import type { MetricInfo } from '../../metrics/catalog.ts';
import type { Table } from '../../report/table.ts';
import { terminalTable } from '../../report/terminal.ts';
import { tsvTable } from '../../report/tsv.ts';
import type { Terminal } from '../terminal.ts';

/** Each option with its values, the default first. */
function optionsText({ options }: MetricInfo): string {
  return options
    .map(({ name, values, default: usual }) => {
      const choices = values ? [usual, ...values.filter((value) => value !== usual)] : ['TEXT'];
      return `${name}=${choices.join('|')}`;
    })
    .join(' ');
}

function metricsTable(listed: MetricInfo[]): Table {
  return {
    header: ['id', 'label', 'level', 'better', 'options (default first)'],
    rows: listed.map((metric) => [
      metric.id,
      metric.label,
      metric.level,
      metric.higherIsBetter ? 'higher' : 'lower',
      metric.unavailable ? `Not available. ${metric.unavailable}` : optionsText(metric),
    ]),
  };
}

export function addMetricsCommand(program: Command, terminal: Terminal): void {
  program
    .command('metrics')
    .description('list the metrics and their options')
    .option('-l, --lang <tag>', 'show the defaults and what is available for this language')
    .addOption(new Option('--format <format>').choices(['table', 'json', 'tsv']).default('table'))
    .action(({ lang, format }: { lang?: string; format: string }) => {
      const listed = metrics({ lang });
      if (format === 'json') terminal.printJson(listed);
      else terminal.print((format === 'tsv' ? tsvTable : terminalTable)(metricsTable(listed)));
    });
}

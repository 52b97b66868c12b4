// Writes the registry into docs/metrics.md: npm run docs
import { readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { type MetricInfo } from '../src/metrics/catalog.ts';
import { metrics } from '../src/api/metrics.ts';
import { fromRoot } from './files.ts';

export const METRICS_PAGE = fromRoot('docs/metrics.md');

function row({ id, label, level, higherIsBetter, description, options }: MetricInfo): string {
  const names = options.map(({ name }) => `\`${name}\``).join(' ');
  const cells = [
    `\`${id}\``,
    label,
    level,
    higherIsBetter ? 'higher' : 'lower',
    description,
    names,
  ];
  return `| ${cells.join(' | ').replaceAll('*', '\\*')} |`;
}

export function withMetricsTable(page: string): Promise<string> {
  const header = '| Id | Label | Level | Better | What it measures | Options |\n|-|-|-|-|-|-|';
  const table = [header, ...metrics().map(row)].join('\n');
  return format(
    page.replace(/^\| Id .*(\n\|.*)*/m, () => table),
    { parser: 'markdown' },
  );
}

if (process.argv[1] === import.meta.filename) {
  writeFileSync(METRICS_PAGE, await withMetricsTable(readFileSync(METRICS_PAGE, 'utf8')));
}

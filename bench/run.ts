// npm run bench [SUITE...]
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { fromRoot } from '../scripts/files.ts';
import { Report } from './harness.ts';

const known = readdirSync(fromRoot('bench/suites')).map((file) => basename(file, '.ts'));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no suite "${unknown}". Choose from ${known.join(', ')}.`);

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
const report = new Report();
for (const name of chosen) {
  const suite: { default(report: Report): Promise<void> } = await import(`./suites/${name}.ts`);
  await suite.default(report);
}
if (report.missed.length > 0) {
  console.log(`\nMissed: ${report.missed.join('; ')}`);
  process.exitCode = 1;
}

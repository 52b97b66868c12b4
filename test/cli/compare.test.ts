import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compare } from '../../src/index.ts';
import { cotejo, scratch } from '../support/cli.ts';

const REFERENCE = Array.from({ length: 40 }, (_, i) => `Take ${i} tablets with water after meals.`);
const GOOD = REFERENCE.map((line, i) => (i % 4 ? line : line.replace('water', 'milk')));
const POOR = REFERENCE.map((line) => line.replace('with water', 'dry'));

function run(command, ...flags) {
  const path = scratch({
    'refs/ref.txt': REFERENCE.join('\n'),
    'systems/good.txt': GOOD.join('\n'),
    'systems/poor.txt': POOR.join('\n'),
  });
  return cotejo([command, path(), ...flags]);
}

test('JSON is what the library returns', async () => {
  const records = REFERENCE.map((reference, i) => ({
    hypotheses: { good: GOOD[i], poor: POOR[i] },
    references: [reference],
  }));
  const { stdout } = await run(
    'compare',
    '--format',
    'json',
    '--test',
    'randomization',
    '--seed',
    '3',
  );
  expect(JSON.parse(stdout)).toEqual(await compare(records, { test: 'randomization', seed: 3 }));
});

test('the table has intervals, clusters, differences and signatures', async () => {
  const { status, stdout } = await run('compare', '-m', 'ter');
  expect(status).toBe(0);
  // Ten of 280 words are wrong in one, and two of every seven in the other.
  expect(stdout).toMatch(/\ngood +3\.57 \[.*\] \(1\)\npoor +28\.57 \[28\.57, 28\.57\] \(2\)\n/);
  expect(stdout).toMatch(/\nter +good +poor +-25\.00 \[.*\] +0\.0010 +0\.0010 +good\n/);
  expect(stdout).toContain('ter: ter:compat=none,case=lower');
});

test('TSV has one number to a field', async () => {
  const [header, row] = (await run('compare', '-m', 'ter', '--format', 'tsv')).stdout.split('\n');
  expect(header).toBe(
    'metric\ta\tb\tdifference\tdifference low\tdifference high\tp\tp adjusted\tbetter',
  );
  expect(Number(row.split('\t')[3])).toBeCloseTo(-25, 9);
});

test('score gives intervals when asked', async () => {
  const { stdout } = await run('score', '-m', 'ter', '--interval', '--format', 'csv');
  expect(stdout).toMatch(/^system,ter,ter low,ter high\r\ngood,3\.57\d*,[\d.]+,[\d.]+\r\n/);
});

test('exports are chosen by their extension', async () => {
  const out = scratch();
  await run('compare', '--export', out('a.TEX'), '--export', out('a.xlsx'));
  expect(readFileSync(out('a.TEX'), 'utf8')).toContain('\\toprule');
  expect(readFileSync(out('a.xlsx'), 'latin1')).toMatch(/^PK/);
});

test.each([
  ['score --min chrf=10 --max TER=30', 0, /^$/],
  [
    'score --min chrf=10 bleu=80',
    1,
    /^cotejo: failed: poor has bleu [\d.]+, below the minimum of 80\.\n$/,
  ],
  ['score -m ter:case=keep --max ter:case=keep=5', 1, /poor has ter:case=keep 28\.5714, above/],
  ['score -m ter --max 5 -b', 1, /poor has ter/],
  ['compare --baseline poor --fail-on-loss --max ter=5', 0, /^$/],
  [
    'compare --baseline good --fail-on-loss -m ter',
    1,
    /poor is significantly worse than good on ter \(by 25,/,
  ],
  ['compare --baseline good', 0, /^$/],
  ['compare --fail-on-loss', 2, /--baseline/],
  ['compare --baseline best', 2, /Choose from good, poor/],
  ['score --min ter=5', 2, /its limit is --max/],
  ['score --min nist=5', 2, /not among the chosen metrics/],
  ['score --min 5', 2, /Name the metric/],
  ['score --min bleu=high', 2, /Write a limit as/],
  ['score --export out.txt', 2, /End its name in \.json/],
])('%s exits with %i', async (line, status, message) => {
  const result = await run(...line.split(' '));
  expect(result.stderr).toMatch(message);
  expect(result.status).toBe(status);
  expect(result.stdout === '').toBe(status === 2);
});

test('a missing score fails a gate', async () => {
  const path = scratch({ 'refs/r.txt': '\n', 'systems/a.txt': 'x\n', 'systems/b.txt': 'y\n' });
  const limit = await cotejo(['score', path(), '-m', 'wer', '--max', '500']);
  expect([limit.status, limit.stderr]).toEqual([1, expect.stringContaining('a has no wer score')]);
  const loss = await cotejo(['compare', path(), '-m', 'wer', '--baseline', 'a', '--fail-on-loss']);
  expect([loss.status, loss.stderr]).toEqual([1, expect.stringContaining('a score is missing')]);
});

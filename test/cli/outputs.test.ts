import {
  chmodSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { expect, test, vi } from 'vitest';
import { cotejo, scratch } from '../support/cli.ts';

const disk = vi.hoisted(() => ({ isFull: false }));
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const writeFileSync = (path, content, options) => {
    if (!disk.isFull) return fs.writeFileSync(path, content, options);
    fs.writeFileSync(path, content.slice(0, 5), options);
    throw new Error('ENOSPC: no space left on device, write');
  };
  return { ...fs, writeFileSync };
});

const TABLE = 'reference,mt\nRest at home today.,Rest at home.\n';
const FILES = {
  'bed.csv': TABLE,
  'comet.tsv': '0.5\n',
  'bed/refs/a.txt': 'Rest.\n',
  'bed/systems/b.txt': 'Rest.\n',
  'bed/human.tsv': 'system\tsegment\tscore\nb\t1\t4\n',
  'old.json': 'earlier results',
};

test.each([
  ['score bed.csv --export bed.csv', 'bed.csv'],
  ['compare bed.csv --export link.csv', 'bed.csv'],
  ['score bed.csv --export twin.csv', 'bed.csv'],
  ['score bed/ --export bed/human.tsv', 'bed/human.tsv'],
  ['score bed/ --scores comet.tsv --export comet.tsv', 'comet.tsv'],
  ['correlate bed/ --search --save-set bed/refs/a.txt', 'bed/refs/a.txt'],
  ['agree bed/human.tsv --export bed/human.tsv', 'bed/human.tsv'],
  ['check bed.csv --export bed.csv', 'bed.csv'],
])('%s is refused', async (line, victim) => {
  const path = scratch(FILES);
  symlinkSync(path('bed.csv'), path('link.csv'));
  linkSync(path('bed.csv'), path('twin.csv'));
  const { status, stderr } = await cotejo(
    line.split(' ').map((word) => (/[./]/.test(word) ? path(word) : word)),
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining('is among the inputs')]);
  expect(readFileSync(path(victim), 'utf8')).toBe(FILES[victim]);
});

test('a full disk leaves the earlier file, and nothing else', async () => {
  const path = scratch(FILES);
  const before = readdirSync(path());
  disk.isFull = true;
  const { status, stderr } = await cotejo(['score', path('bed.csv'), '--export', path('old.json')]);
  disk.isFull = false;
  expect([status, stderr]).toEqual([2, expect.stringContaining('no space left')]);
  expect([readFileSync(path('old.json'), 'utf8'), readdirSync(path())]).toEqual([
    FILES['old.json'],
    before,
  ]);
});

test('a replaced file keeps its permissions, and a link stays a link', async () => {
  const path = scratch(FILES);
  chmodSync(path('old.json'), 0o600);
  symlinkSync(path('old.json'), path('link.json'));
  await cotejo(['score', path('bed.csv'), '--export', path('link.json')]);
  expect(JSON.parse(readFileSync(path('old.json'), 'utf8')).systems).toHaveLength(1);
  expect([
    statSync(path('old.json')).mode & 0o777,
    lstatSync(path('link.json')).isSymbolicLink(),
  ]).toEqual([0o600, true]);
});

test.each([
  ['-lc', 'bleu:case=lower'],
  ['--tokenize=intl', 'bleu:tokenize'],
  ['-sl', '--segments'],
  ['--paired-bs', 'cotejo compare'],
  ['-t', 'Run "cotejo sacrebleu"'],
])("sacreBLEU's %s gets a pointer", async (flag, pointer) => {
  const { status, stderr } = await cotejo(['score', '-r', 'ref.txt', flag]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(pointer)]);
});

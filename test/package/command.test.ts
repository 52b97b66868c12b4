import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/cli.ts';

test('the built command finds its parser and its dictionary, and reads a pipe', () => {
  const reference = scratch({ 'ref.txt': '毎朝二錠を飲んでください\n' })('ref.txt');
  const words = [
    join(import.meta.dirname, '../../dist/cli.js'),
    'sacrebleu',
    reference,
    '-l',
    'en-ja',
    '-b',
  ];
  const printed = execFileSync(process.execPath, words, {
    input: '毎日二錠を飲んでください\n',
    encoding: 'utf8',
  });
  // Seven words, of which the first differs: the fourth root of 3/7.
  expect(printed).toBe('80.9\n');
});

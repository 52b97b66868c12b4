import { expect, test } from 'vitest';
import { metrics, score } from '../../src/index.ts';
import { cotejo, scratch } from '../support/cli.ts';

const OUTPUT = ['Drink water with every meal.', 'Stop all tablets today.'];
const REFERENCE = ['Drink water with every meal.', 'Call us if the fever returns.'];

function scoreFiles(flags, name = 'base.txt') {
  const path = scratch({ [name]: OUTPUT.join('\n'), 'ref.txt': REFERENCE.join('\n') });
  return cotejo(['score', '-r', path('ref.txt'), '-i', path(name), ...flags]);
}

test('the default is a table of bleu, chrf and ter, with signatures', async () => {
  const { status, stdout, stderr } = await scoreFiles([]);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^system +bleu +chrf +ter\n[- ]+\nbase +49\.20 +55\.27 +54\.55\n/);
  expect(stdout).toContain('tokenize=13a');
});

test('JSON is what the library returns', async () => {
  const records = OUTPUT.map((base, i) => ({ hypotheses: { base }, references: [REFERENCE[i]] }));
  const { stdout } = await scoreFiles(['--format', 'json', '--segments', '-m', 'BLEU', 'nist']);
  expect(JSON.parse(stdout)).toEqual(
    await score(records, { metrics: ['BLEU', 'nist'], segments: true }),
  );
});

test('TSV has a row for each segment when asked', async () => {
  const { stdout } = await scoreFiles(['--format', 'tsv', '--segments', '-m', 'ter']);
  expect(stdout).toBe('system\tsegment\tter\nbase\t1\t0\nbase\t2\t100\n');
});

test('-b prints a bare number for standard input', async () => {
  const path = scratch({ 'ref.txt': REFERENCE.join('\n') });
  const { stdout } = await cotejo(
    ['score', '-r', path('ref.txt'), '-m', 'chrf', '-b'],
    OUTPUT.join('\n'),
  );
  expect(stdout).toBe('55.27\n');
});

test("a system's name cannot act on a terminal or a spreadsheet", async () => {
  expect((await scoreFiles([], '\x1b[2Jbase.txt')).stdout).toContain('\\u001b[2Jbase');
  expect((await scoreFiles(['--format', 'tsv'], '=1+1.txt')).stdout).toContain("\n'=1+1\t");
});

test.each([
  [['-m', 'blue'], /no metric called "blue"/],
  [['-m', 'ter:normalise=true'], /no option "normalise"/],
  [['--format', 'pdf'], /table, json, tsv/],
  [['--segmnts'], /Did you mean --segments/],
  [['--workers', 'many'], /whole number/],
])('%j gets one line and status 2', async (flags, message) => {
  const { status, stdout, stderr } = await scoreFiles(flags);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^cotejo: error: .*\n$/);
  expect(stderr).toMatch(message);
});

test('metrics lists the registry', async () => {
  expect(JSON.parse((await cotejo(['metrics', '--format', 'json'])).stdout)).toEqual(metrics());
  expect((await cotejo(['metrics', '-l', 'zh'])).stdout).toMatch(
    /\nbleu +BLEU +lexical +higher .*tokenize=zh\|/,
  );
});

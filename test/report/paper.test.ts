import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { FORMATS, reportBytes } from '../../src/report/export.ts';
import { cotejo, scratch } from '../support/cli.ts';
import { seeded } from '../support/measurements.ts';
import { hasLatex } from '../support/programs.ts';

const WORDS = 'take one two tablets daily with water after meals rest'.split(' ');

function bed(seed, noise) {
  const random = seeded(seed);
  const word = () => WORDS[Math.floor(random() * WORDS.length)];
  const records = Array.from({ length: 80 }, (_, i) => {
    const words = Array.from({ length: 9 }, word);
    const garbled = (share) => words.map((one) => (random() < share ? word() : one)).join(' ');
    const hypotheses = Object.fromEntries(
      Object.entries(noise).map(([name, share]) => [name, garbled(share)]),
    );
    return {
      hypotheses,
      references: [words.join(' ')],
      labels: { domain: i % 2 ? 'news' : 'R&D' },
    };
  });
  return records.map((record) => JSON.stringify(record)).join('\n');
}

const FILES = {
  'one.jsonl': bed(1, { base: 0.4, 'tuned_50%': 0.1, '[poor]': 0.8 }),
  'two.jsonl': bed(2, { base: 0.3, 'tuned_50%': 0.05 }),
};

async function output(line, format = 'latex') {
  const path = scratch(FILES);
  const words = line.split(' ').map((word) => (word in FILES ? path(word) : word));
  const { stdout, stderr, status } = await cotejo([...words, '--format', format]);
  expect(status, stderr).toBe(0);
  return stdout;
}

test('a comparison is one table, with labels, daggers, and the method in its caption', async () => {
  const latex = await output('compare one.jsonl --baseline base');
  expect(latex.match(/\\begin\{table/g)).toHaveLength(1);
  expect(latex).toContain('System & BLEU & chrF & TER $\\downarrow$');
  expect(latex).toMatch(/tuned\\_50\\%( & \\textbf\{[\d.]+\}\\rlap\{\$\^\\dagger\$\}){3} /);
  expect(latex).toMatch(/poor\]( & [\d.]+\\rlap\{\$\^\\ddagger\$\}){3} /);
  expect(latex.replaceAll('\\allowbreak{}', '')).toMatch(
    /\\caption\{.*Paired bootstrap.*seed 12345.*tokenize=13a.*\}/,
  );
});

test('without a baseline, rules separate the clusters', async () => {
  expect((await output('compare one.jsonl -m chrf')).match(/\\midrule/g)).toHaveLength(3);
});

test('test sets go side by side, and only a system on all of them has a mean', async () => {
  const { sets, mean } = JSON.parse(await output('score one.jsonl two.jsonl -m chrf', 'json'));
  const alone = JSON.parse(await output('score two.jsonl -m chrf', 'json'));
  expect(sets[1]).toMatchObject({ name: 'two.jsonl', systems: alone.systems });
  const [first, second] = sets.map(({ systems }) => systems[0].scores.chrf.score);
  const means = mean.systems.map(({ scores }) => scores.chrf.score);
  expect(means).toEqual([(first + second) / 2, expect.any(Number), null]);
  expect(await output('score one.jsonl two.jsonl -l de-en,fr-en -m chrf')).toContain(
    'System & de-en & fr-en & Mean',
  );
});

test('slices and a filter reach the records', async () => {
  const rows = (await output('score one.jsonl -m chrf --by domain', 'tsv')).split('\n');
  expect(rows.map((row) => row.split('\t').slice(0, 2).join())).toEqual([
    'domain,segments',
    ...['R&D,40', 'news,40', 'All,80'].flatMap((slice) => Array(3).fill(slice)),
    '',
  ]);
  expect(await output('score one.jsonl -m chrf --where domain=news --segments', 'tsv')).toMatch(
    /^system\tsegment\tchrf\tfilter\nbase\t2\t[\d.]+\tdomain = news \(40 of 80 segments\)\nbase\t4\t/,
  );
});

test.each(Object.keys(FORMATS))('%s has the filter and the cautions', async (format) => {
  const table = { title: 'Scores', header: ['system'], rows: [['a']] };
  const notices = [{ code: 'picked', message: 'These were picked by their scores.' }];
  for (const paper of [undefined, [table]]) {
    const report = { title: 'T', tables: [table], paper, data: {}, notices, filter: 'only news' };
    const bytes = await reportBytes(report, format);
    const text = strFromU8(format === 'xlsx' ? unzipSync(bytes)['xl/sharedStrings.xml'] : bytes);
    expect(text).toMatch(/only news/);
    expect(text).toMatch(/picked by their scores/);
  }
});

test.skipIf(!hasLatex)('the tables compile, and fit the page', async () => {
  const lines = [
    'compare one.jsonl',
    'compare one.jsonl --baseline base --interval --where domain=R&D',
    'compare one.jsonl two.jsonl --baseline base',
    'compare one.jsonl --by domain -m bleu chrf ter wer',
    'score one.jsonl -m lexical',
  ];
  const path = scratch();
  const tables = [];
  for (const line of lines) tables.push(await output(line));
  const preamble = '\\documentclass{article}\\usepackage{booktabs}\\setlength{\\textwidth}{16cm}';
  writeFileSync(
    path('paper.tex'),
    `${preamble}\\begin{document}\n${tables.join('\\clearpage\n')}\\end{document}`,
  );
  const { status } = spawnSync('pdflatex', ['-halt-on-error', '-interaction=batchmode', 'paper'], {
    cwd: path(),
  });
  expect(readFileSync(path('paper.log'), 'latin1')).not.toMatch(
    /^!|Overfull \\hbox|Float too large/m,
  );
  expect(status).toBe(0);
});

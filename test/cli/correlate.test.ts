import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { correlate, score } from '../../src/index.ts';
import { cotejo, scratch } from '../support/cli.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

const REFERENCE = [
  'Take two tablets with water.',
  'Rest for two days at home.',
  'Call us if the fever returns.',
  'Keep the wound clean and dry.',
];
const OUTPUTS = {
  base: [
    'Take tablets.',
    'Rest for two days.',
    'Phone if fever is back.',
    'Keep the wound dry and clean.',
  ],
  tuned: [
    'Take two tablets with water.',
    'Stay home for a while.',
    'Call us if the fever comes back.',
    'Keep the injury clean.',
  ],
};
const HUMAN = { base: [1, 3, 3, 4], tuned: [4, 2, 4, null] };

const at = (columns, i) =>
  Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, values[i]]));
const RECORDS = REFERENCE.map((reference, i) => ({
  hypotheses: at(OUTPUTS, i),
  references: [reference],
  human: at(HUMAN, i),
}));
const ROWS = Object.entries(HUMAN).flatMap(([system, scores]) =>
  scores.map((value, i) => ({ system, segment: i + 1, score: value })),
);
const TSV = `system\tsegment\tscore\n${ROWS.map((row) => `${Object.values(row).join('\t')}\n`).join('')}`;

function bed(more = { 'human.tsv': TSV }) {
  const systems = Object.entries(OUTPUTS).map(([name, lines]) => [
    `systems/${name}.txt`,
    lines.join('\n'),
  ]);
  return scratch({ 'refs/ref.txt': REFERENCE.join('\n'), ...Object.fromEntries(systems), ...more });
}

const json = async (...words) =>
  JSON.parse((await cotejo(['correlate', ...words, '--format', 'json'])).stdout);

test('ratings give one result, however they are passed', async () => {
  const expected = await correlate(RECORDS);
  const bare = RECORDS.map(({ hypotheses, references }) => ({ hypotheses, references }));
  expect(expected.metrics.chrf.segment.points).toBe(7);
  expect(await correlate(bare, { human: ROWS })).toEqual(expected);
  expect(await correlate(bare, { human: { name: 'h.tsv', content: TSV } })).toEqual(expected);
  expect(await json(bed()())).toEqual(expected);
  const other = scratch({
    'h.tsv': TSV,
    'all.jsonl': RECORDS.map((record) => JSON.stringify(record)).join('\n'),
  });
  expect(await json(bed({})(), '--human', other('h.tsv'))).toEqual(expected);
  expect(await json(other('all.jsonl'))).toEqual(expected);
});

test("one system's records carry a number, or one for each rater", async () => {
  const records = RECORDS.map(({ hypotheses, references }, i) => ({
    hypothesis: hypotheses.base,
    references,
    human: [1, [2, 4], 3, undefined][i],
  }));
  const { systems, metrics } = await correlate(records);
  expect(systems).toEqual([{ name: 'system', human: 7 / 3, rated: 3 }]);
  expect(metrics.chrf.system.pearson).toBeNull();
});

test.each([
  [{ human: { best: 1 } }, /Record 1: there is no system "best"/],
  [{ human: 3 }, /names no system/],
  [{ human: { base: '3' } }, /"3" is not a human score/],
  [{ human: undefined }, /no human scores/],
])('a record with %j is refused', async (change, message) => {
  await expect(correlate([{ ...RECORDS[0], ...change }])).rejects.toThrow(message);
});

test('the table keeps signs and says so', async () => {
  const { status, stdout } = await cotejo(['correlate', bed()(), '-m', 'ter', '--by-system']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/\nter +7 +-0\.\d{3} \[/);
  expect(stdout).toMatch(/\nter +tuned +3 +-0\.\d{3}/);
  expect(stdout).toContain('Lower is better for ter');
});

test('a saved set is a metric with the fitted correlation', async () => {
  // Ratings that follow two metrics at once.
  const { systems } = await score(RECORDS, { metrics: ['chrf++', 'ter'], segments: true });
  const rows = systems.flatMap(({ name, scores }) =>
    scores.ter.segments.map((ter, i) => `${name},${i + 1},${scores['chrf++'].segments[i] - ter}`),
  );
  const [path, out] = [
    bed({ 'human.csv': ['system,segment,score', ...rows].join('\n') }),
    scratch(),
  ];
  const { search } = await json(
    path(),
    '-m',
    'chrf++',
    'ter',
    'nist',
    'rouge-1:measure=recall',
    '--search',
    '--save-set',
    out('set'),
  );
  const saved = readFileSync(out('set'), 'utf8').trim();
  expect(search.members.length).toBeGreaterThan(1);
  expect((await json(path(), '-m', saved)).metrics[saved].segment.pearson).toBeCloseTo(
    search.fitted,
    12,
  );
});

test("the paper's table has 42 metrics and two combinations, by level", async () => {
  const { stdout } = await cotejo([
    'correlate',
    bed()(),
    '-l',
    'de',
    '--paper-table',
    '--as-is',
    '--format',
    'tsv',
  ]);
  const rows = stdout
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'));
  const counts = {};
  for (const [level] of rows) counts[level] = (counts[level] ?? 0) + 1;
  expect(counts).toEqual({
    lexical: 15,
    'shallow-syntactic': 6,
    syntactic: 9,
    'shallow-semantic': 9,
    semantic: 3,
    combined: 2,
  });
  const { ter } = (await correlate(RECORDS)).metrics;
  expect(rows[0]).toEqual(['lexical', '1−TER', '', String(-ter.segment.pearson), '7']);
});

test('KING, ORANGE and QUEEN follow their definitions, and need no ratings', async () => {
  const records = [
    { hypotheses: { a: 'a b c d', b: 'a x y z' }, references: ['a b c d', 'a b c e', 'a b f g'] },
    { hypotheses: { a: 'k l', b: 'k l m o' }, references: ['k l m', 'l m n', 'k m n o'] },
    { hypotheses: { a: 'p q', b: 'r' }, references: ['p q r', 'p r'] },
  ];
  const metrics = ['ter', 'chrf'];
  const merits = async (hypothesis, references) => {
    const [{ scores }] = (await score([{ hypothesis, references }], { metrics })).systems;
    return [-scores.ter.score, scores.chrf.score];
  };
  const [cases, triples] = [[], []];
  for (const { hypotheses, references } of records) {
    for (const [r, reference] of references.entries()) {
      const rest = references.toSpliced(r, 1);
      const [own, ...rivals] = await Promise.all(
        [reference, hypotheses.a, hypotheses.b].map((text) => merits(text, rest)),
      );
      cases.push(rivals.map((rival) => rival[0] <= own[0]));
      for (const [other, third] of references.length < 3
        ? []
        : rest.flatMap((one) => references.map((two) => [one, two]))) {
        const [output, bar] = [
          await merits(hypotheses.b, [third]),
          await merits(reference, [other]),
        ];
        triples.push(output.every((merit, m) => merit >= bar[m]));
      }
    }
  }
  const share = (outcomes) => expect.closeTo(outcomes.filter(Boolean).length / outcomes.length, 12);
  const { likeness } = await correlate(records, { metrics, likeness: true });
  expect(likeness.metrics.ter).toMatchObject({
    king: share(cases.map((own) => own.every(Boolean))),
    orange: share(cases.flat()),
  });
  expect(likeness.queen.b).toEqual(share(triples));
});

test.each([
  [{}, [], /no human scores/],
  [{ 'human.tsv': `${TSV}best\t1\t2\n` }, [], /human.tsv, row 10: there is no system "best"/],
  [undefined, ['--likeness'], /two references/],
  [undefined, ['--baseline', 'nist'], /not among the chosen metrics/],
  [undefined, ['--save-set', 'set'], /Add --search/],
])('bad input gets status 2 and its cause (%#)', async (files, flags, message) => {
  const { status, stdout, stderr } = await cotejo(['correlate', bed(files)(), ...flags]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});

describe.skipIf(!hasShared)('public beds', () => {
  test.each(['ted-zh-en-mqm', 'wmt12-es-en-rank', 'biomqm-en-es'])(
    'chrF on %s is as its README says',
    async (name) => {
      const stated =
        /System level: Pearson ([\d.]+)\. .*? Pearson ([\d.]+), Kendall tau-b ([\d.]+)\./.exec(
          readFileSync(sharedPath('beds', name, 'README.md'), 'utf8'),
        );
      const { system, segment } = (
        await json(sharedPath('beds', name), '-m', 'chrf', '--resamples', '10')
      ).metrics.chrf;
      expect([system.pearson, segment.pearson, segment.kendall].map((r) => r.toFixed(2))).toEqual(
        stated.slice(1),
      );
    },
  );
});

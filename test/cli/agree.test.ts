import { expect, test } from 'vitest';
import { reportBytes } from '../../src/report/export.ts';
import { cotejo, scratch } from '../support/cli.ts';

// prettier-ignore
const EXAMPLE = [[4, 4, 4], [4, 4, 3], [4, 3, 1], [1, 1, 2]];
const RATERS = ['Ana', 'Luis', 'Eva'];
const label = (score) => ['DANG', 'NONS', 'MEAN', 'CCOR'][score - 1];
const word = (score) => ['awful', 'poor', 'fair', 'good'][score - 1];
const long = (row) =>
  EXAMPLE.flatMap((item, at) => item.map((score, rater) => row(at + 1, RATERS[rater], score)));
const wide = (row) => EXAMPLE.map((item, at) => row(at + 1, item));
const lines = (...all) => `${all.flat().join('\n')}\n`;
const HUMAN = lines(
  'system\tsegment\trater\tscore',
  long((...cells) => ['base', ...cells].join('\t')),
);

async function agreeOn(files, ...flags) {
  const path = scratch(files);
  const run = await cotejo([
    'agree',
    ...Object.keys(files).map(path),
    ...flags,
    '--format',
    'json',
  ]);
  return { ...run, result: run.status === 0 ? JSON.parse(run.stdout) : undefined };
}

// prettier-ignore
const LAYOUTS = {
  'human.tsv': { 'human.tsv': HUMAN },
  'the same file twice': { 'a.tsv': HUMAN, 'b.tsv': HUMAN },
  'Spanish headers under a title': {
    'r.csv': lines('Ronda 1;;', '', 'Segmento;Evaluador;Puntuación', long((s, r, n) => `${s};${s % 2 ? r : r.toUpperCase()};${n},0`), ';;'),
  },
  'labels in any case, and numbers among them': {
    'r.csv': lines('item,annotator,label', long((s, r, n) => `${s},${r},${[label(n).toLowerCase(), n, `${n} ${label(n)}`][s % 3]}`)),
  },
  'JSON Lines': { 'r.jsonl': lines(long((segment, rater, score) => JSON.stringify({ segment, rater, score }))) },
  'no rater column': { 'r.csv': lines('segment,score', long((s, _, n) => `${s},${n}`)) },
  'a column for each rater, beside text and a mean': {
    'r.csv': lines(`id,source,translation,${RATERS},mean,comment`, wide((s, item) => `${s},Rest now.,Descanse.,${item.map(label)},3,ok`)),
  },
  'numbered raters': { 'r.csv': lines('Rater 1,Rater 2,Rater 3,score', wide((_, item) => `${item},2.5`)) },
  'only names, over labels of their own': { 'r.csv': lines(RATERS.join(), wide((_, item) => item.map(word).join())) },
  'numbers as spreadsheets write them, over a total': {
    'r.csv': lines(`segment,${RATERS}`, wide((s, item) => `${['1.0', '2e+00', '３', 4][s - 1]},${item}`), 'Total,13,12,10'),
  },
  'no header': { 'r.tsv': lines(wide((_, item) => item.join('\t'))) },
  'a file for each rater': Object.fromEntries(
    RATERS.map((name, rater) => [`${name}.csv`, lines('segment,rating', wide((s, item) => `${s},${item[rater]}`))]),
  ),
  'missing ratings': { 'human.tsv': lines(HUMAN.trim(), 'base\t1\tBo\t', 'base\t2\tBo\tN/A', 'base\t3\tBo\tNone') },
};

test.each(Object.entries(LAYOUTS))('reads %s', async (_, files) => {
  const { result, stderr } = await agreeOn(files);
  expect(result?.overall, stderr).toMatchObject({ ratings: 12, raters: 3, fullAgreement: 0.25 });
  expect(result.overall.fleissKappa).toBeCloseTo(0.1064, 4);
  expect(result.overall.gwetAc1).toBeCloseTo(0.2544, 4);
});

test('reads a workbook, and standard input', async () => {
  const rows = wide((s, item) => [String(s), ...item.map((value) => ({ value, digits: 0 }))]);
  const tables = [{ header: ['segment', ...RATERS], rows }];
  const { result } = await agreeOn({ 'r.xlsx': await reportBytes({ tables }, 'xlsx') });
  expect(result.overall.fleissKappa).toBeCloseTo(0.1064, 4);
  const { stdout } = await cotejo(['agree', '-', '--digits', '4'], HUMAN);
  expect(stdout).toMatch(/base +all +4 +0\.2500 \[.*\] +0\.1064 \[/);
});

test('categories that nobody used count for AC1 alone', async () => {
  const { result } = await agreeOn({ 'human.tsv': HUMAN }, '--scale', '1', '2', '3', '4', '5');
  // Σ p(1 − p) is 94/144, now over 4.
  expect(result.overall.gwetAc1).toBeCloseTo((5 / 12 - 94 / 576) / (1 - 94 / 576), 12);
  expect(result.overall.fleissKappa).toBeCloseTo(0.1064, 4);
});

test('the four-point labels keep their worth in any order', async () => {
  const { result } = await agreeOn(
    { 'human.tsv': HUMAN },
    '--scale',
    'CCOR',
    'mean',
    'NONS',
    'DANG',
  );
  expect(result.overall.mean).toBeCloseTo(2.9167, 4);
  expect(result.overall.majority.CCOR).toBe(0.5);
});

test('ranks become preferences', async () => {
  const rows = ['x,1,ana,1', 'y,1,ana,2', 'z,1,ana,2', 'y,2,ana,1', 'x,2,ana,2'];
  const { result } = await agreeOn({ 'r.csv': lines('system,segment,rater,rank', rows) });
  expect(result.rankings.pairs).toMatchObject([
    { a: 'x', b: 'y', prefersA: 0.5, prefersB: 0.5 },
    { a: 'x', b: 'z', prefersA: 1 },
    { a: 'y', b: 'z', tie: 1 },
  ]);
});

test('gives the share left untranslated, where the table has the text', async () => {
  const rows = ['1,Rest.,rest.,1', '2,Sit.,,1', '3,Eat.,Coma.,4', '4,40,40,4'];
  const table = lines(
    'system,segment,source,translation,score',
    rows.map((row) => `mt,${row}`),
  );
  expect((await agreeOn({ 'r.csv': table })).result.systems[0].untranslated).toBe(0.5);
});

test('warns of a rater who changed their mind', async () => {
  const { result, stderr } = await agreeOn({ 'human.tsv': `${HUMAN}base\t1\tana\t1\n` });
  expect(stderr).toMatch(/again, differently, 1 time \(first at .*human.tsv, row 14\)/);
  expect(result.overall).toMatchObject({ ratings: 12, fullAgreement: 0 });
});

test.each([
  [HUMAN.replace('Eva\t2', 'Eva\ttwo'), [], /r\.tsv, row 13: "two" is not on the scale/],
  [HUMAN.replace('4\tEva', '\tEva'), [], /row 13: this rating has no segment/],
  [HUMAN, ['--column', 'harm'], /no column "harm". Choose from "system"/],
  ['segment\trater\tform\tsense\n1\ta\t2\t3\n', [], /"form", "sense" could each hold/],
  ['id\tAna\tBo\n1\tCCOR\tCCOR\n2\tDANG\tDNAG\n3\tMEAN\tMEAN\n', [], /row 3, "Bo": "DNAG"/],
  ['system\tsegment\trater\tscore\n', [], /no rows/],
])('names the cause of a refusal: %#', async (table, flags, message) => {
  const { status, stdout, stderr } = await agreeOn({ 'r.tsv': table }, ...flags);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});

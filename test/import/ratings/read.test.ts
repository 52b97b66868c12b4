import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readHumanScores } from '../../../src/import/ratings/read-scores.ts';
import { xlsxReport } from '../../../src/report/xlsx.ts';
import { sharedBed } from '../../support/measurements.ts';
import { hasShared, sharedPath } from '../../support/shared.ts';

const bedOf = (...names) => ({
  systems: names.map((name) => ({ name, lines: ['a', 'b', 'c'] })),
  references: [],
});
const BED = bedOf('base', 'tuned');

function read(path, text, options = {}, bed = BED) {
  return readHumanScores(
    { path, bytes: typeof text === 'string' ? Buffer.from(text) : text },
    bed,
    options,
  );
}

const scoresIn = async (...given) => (await read(...given)).scores;

const EXPECTED = [
  [1.5, null, -3],
  [null, 4, null],
];

test.each([
  [
    'human.tsv',
    'system\tsegment\trater\tscore\tnote\nbase\t1\tr1\t1\t"odd\nbase\t1\tr2\t2\t\nbase\t3\tr1\t-3\t\ntuned\t2\tr1\t4\t\ntuned\t3\tr1\t\t\n',
  ],
  [
    'excel.csv',
    '\ufeffValoraciones;;\r\n\r\nSistema;Segmento;Puntuación\r\nBASE ;1;1,5\r\n;;\r\nbase;3;−3\r\ntuned;2;CCOR\r\ntuned;1;n/a\r\n',
  ],
  ['wide.csv', 'segment,tuned,base,comment\n3,,-3,poor\n1,,1.5,\n2,4,,\n'],
  ['in-order.csv', 'system,rating\nbase,1.5\ntuned,\nbase,\ntuned,4\nbase,-3\ntuned,\n'],
  [
    'rows.jsonl',
    '{"system":"base","seg_id":1,"score":1.5}\n{"system":"base","seg_id":3,"score":-3}\n{"system":"tuned","seg_id":2,"score":4}\n',
  ],
  [
    'records.jsonl',
    '{"human":{"base":[1,2]}}\n{"human":{"base":null,"tuned":4}}\n{"human":{"base":-3}}\n',
  ],
])('%s gives the same scores', async (path, text) => {
  expect(await scoresIn(path, text)).toEqual(EXPECTED);
});

test('so does a workbook', async () => {
  const rows = [
    ['base', 1, 1.5],
    ['base', 3, -3],
    ['tuned', 2, 4],
  ].map(([name, ...numbers]) => [name, ...numbers.map((value) => ({ value, digits: 1 }))]);
  const bytes = await xlsxReport({ tables: [{ header: ['System', 'Segment', 'Score'], rows }] });
  expect(await scoresIn('ratings.xlsx', bytes)).toEqual(EXPECTED);
});

test("one system's scores may be a plain list, with empty lines for gaps", async () => {
  expect(await scoresIn('h.txt', '1,5\n\n-3\n', {}, bedOf('only'))).toEqual([EXPECTED[0]]);
  await expect(read('h.txt', '1\n2\n', {}, bedOf('only'))).rejects.toThrow(/2 lines.*3 segments/);
});

test("segments may be named by the bed's ids", async () => {
  const bed = { ...bedOf('only'), ids: { name: 'id', lines: ['3', '1', '2'] } };
  expect(await scoresIn('h.csv', 'id,score\n3,7\n', {}, bed)).toEqual([[7, null, null]]);
  expect(await scoresIn('h.csv', 'segment,score\n3,7\n', {}, bed)).toEqual([[null, null, 7]]);
});

test('a column can be chosen and turned round, and unknown systems skipped', async () => {
  const text = 'system,segment,score,minutes\nbase,1,9,2\nref,1,9,1\n';
  const { scores, notices } = await read('h.csv', text, {
    column: 'Minutes',
    lowerIsBetter: true,
    skipUnknown: true,
  });
  expect(scores[0]).toEqual([-2, null, null]);
  expect(notices.map(({ message }) => message)).toEqual([
    expect.stringContaining('unknown systems: ref'),
  ]);
});

test('MQM errors are weighed and summed for each rater, and raters averaged', async () => {
  const text = `system,doc,doc_id,seg_id,rater,category,severity
base,d,1,1,r1,Accuracy/Mistranslation,Major
Base,d,1,1,R1,Fluency/Punctuation,Minor
base,d,1,1,r2,No-error,No-error
base,e,1,2,r1,Non-translation!,Major
tuned,d,1,1,r1,Source error,Major
tuned,e,2,3,r1,Accuracy/Omission,critical
tuned,e,2,3,r1,Style,Minor
tuned,e,2,3,r1,Style,Neutral`;
  expect(await read('mqm.csv', text)).toEqual({
    scores: [
      [-2.55, -25, null],
      [0, null, -6],
    ],
    notices: [],
  });
});

test('in a list of errors alone, an output without a row has none', async () => {
  const { scores, notices } = await read('errors.csv', 'system,segment,severity\nbase,2,Minor\n');
  expect(scores).toEqual([
    [0, -1, 0],
    [null, null, null],
  ]);
  expect(notices[0].message).toMatch(/2 outputs without a row/);
});

test('a rank becomes the share of the other outputs that it beats', async () => {
  const bed = bedOf('a', 'b', 'c');
  const expected = [
    [0.875, null, null],
    [0.75, null, null],
    [0, null, null],
  ];
  const long = 'system,segment,rater,rank\na,1,x,1\nb,1,x,1\nc,1,x,3\na,1,y,1\nc,1,y,2\nb,2,x,1\n';
  const wmt =
    'srcIndex,judgeId,system1Id,system2Id,system3Id,system1rank,system2rank,system3rank\n1,x,a,b,c,1,1,3\n1,y,c,b,a,2,-1,1\n';
  expect(await scoresIn('long.csv', long, {}, bed)).toEqual(expected);
  expect(await scoresIn('wmt.csv', wmt, {}, bed)).toEqual(expected);
});

test.each([
  ['system,segment,score\nbase,1,1\nbest,1,2', /h.csv, row 3: there is no system "best"/],
  ['system,segment,score\nbase,4,1', /row 2: there is no segment "4"/],
  ['system,segment,score\nbase,0,1', /no segment "0".*from 1/],
  ['system,segment,score\nbase,1,good', /"good" is not a number/],
  ['system,segment,score\nbase,1,', /no row rates/],
  ['segment,score\n1,1', /names no system/],
  ['system,score\nbase,1', /1 row for "base" but 3 segments/],
  ['system,segment,fluency\nbase,1,1', /no column holds human scores/],
  ['system,segment,score,rating\nbase,1,1,2', /"score" and "rating" could each/],
  ['segment,base,tunde\n1,1,2', /no system "tunde"/],
  ['system,segment,severity\nbase,1,Awful', /"Awful" is not a severity/],
  ['system,doc,segment,score\nbase,x,1,1\nbase,y,1,1', /segment 1 is in two documents/],
])('%j is refused with its cause', async (text, message) => {
  await expect(read('h.csv', text)).rejects.toThrow(message);
});

describe.skipIf(!hasShared)('public beds', () => {
  const scoresOf = (bed, file, options) =>
    scoresIn(file, readFileSync(sharedPath('beds', bed, file)), options, sharedBed(bed));

  test("WMT12's ranks give its derived scores", async () => {
    const [ranked, given] = await Promise.all(
      [{ column: 'rank' }, {}].map((options) => scoresOf('wmt12-es-en-rank', 'human.tsv', options)),
    );
    expect(ranked.flat()).toEqual(
      given.flat().map((score) => (score === null ? null : expect.closeTo(score, 3))),
    );
  });

  test("BioMQM's error marks give its scores, but where a second rater left no mark", async () => {
    const [marked, given] = await Promise.all(
      ['errors.tsv', 'human.tsv'].map((file) => scoresOf('biomqm-en-es', file)),
    );
    const ratings = readFileSync(sharedPath('beds/biomqm-en-es/human.tsv'), 'utf8');
    const names = sharedBed('biomqm-en-es').systems.map(({ name }) => name);
    const differing = names.flatMap((name, system) =>
      marked[system].flatMap((score, at) =>
        score === given[system][at] ? [] : `\n${name}\t${at + 1}\t`,
      ),
    );
    expect(differing.filter((output) => ratings.split(output).length === 2)).toEqual([]);
  });
});

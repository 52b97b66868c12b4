import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { correlate, readBed, score } from '../../src/index.ts';
import { cotejo, scratch } from '../support/cli.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

async function json(command, words) {
  const { status, stdout, stderr } = await cotejo([command, ...words, '--format', 'json']);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const scoresOf = ({ systems }, metric) =>
  Object.fromEntries(systems.map(({ name, scores }) => [name, scores[metric].score]));
const linesOf = (columns) => Object.fromEntries(columns.map(({ name, lines }) => [name, lines]));
const given = (files) => Object.entries(files).map(([name, content]) => ({ name, content }));
const jsonl = (...rows) => rows.map((row) => JSON.stringify(row)).join('\n');
const MARKER = 'CANARY GUID 00000000-0000-0000-0000-000000000000';

describe.skipIf(!hasShared)('the shared cases', () => {
  const wmt = (name) => sharedPath('cases/wmt', name);
  const outside = (name) => sharedPath('cases/outside', name);
  const scores = (name) => sharedPath('cases/scores', name);
  const withScores = (file, ...systems) => [
    '-r',
    outside('ref.txt'),
    '-m',
    'chrf',
    '--scores',
    outside(file),
    '-i',
    ...systems.map(outside),
  ];
  const outsideOf = (result) =>
    Object.values(scoresOf(result, Object.keys(result.systems[0].scores)[1]));

  test.each([
    ['ref.sgm', 'out.sgm'],
    ['mteval-ref.xml', 'mteval-out.xml'],
  ])("mteval's %s is known whatever it is called", async (ref, out) => {
    const path = scratch({ 'r.txt': readFileSync(wmt(ref)), 'o.de': readFileSync(wmt(out)) });
    for (const [r, o] of [
      [wmt(ref), wmt(out)],
      [path('r.txt'), path('o.de')],
    ])
      expect(
        scoresOf(await json('score', ['-r', r, '-i', o, '-m', 'bleu']), 'bleu').mt,
      ).toBeCloseTo(80.59, 2);
  });

  test.each([
    ['wmt25-test.jsonl', 'wmt25-out.jsonl', 3],
    ['post-edited.jsonl', 'post-edited-out.txt', 2],
  ])('%s has one reference for each segment', async (ref, out, scored) => {
    const { systems } = await json('score', ['-r', wmt(ref), '-i', wmt(out), '-m', 'chrf']);
    expect(systems[0].scores.chrf).toMatchObject({
      score: 100,
      scored,
      signature: expect.stringContaining('nrefs:1'),
    });
  });

  test.each([
    ['comet-one.json', 'base.txt', /scores of "tuned.txt"/],
    ['metricx-of-base.jsonl', 'tuned.txt', /another text than "tuned".*segment 1/],
    ['comet-only-system.txt', 'base.txt', /none for its segments/],
  ])('%s is refused for %s', async (file, system, why) => {
    expect(await cotejo(['score', ...withScores(file, system)])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(why),
    });
  });

  test.each([
    ['xcomet.json', ['base.txt', 'tuned.txt'], [0.8, 0.7]],
    ['metricx-wmt.jsonl', ['base.txt', 'tuned.txt'], [2.5, 4]],
    ['metricx-of-base.jsonl', ['base.txt'], [2.5]],
    ['bertscore.txt', ['base.txt'], [0.847]],
  ])('%s is read', async (file, systems, means) => {
    const result = await json('score', withScores(file, ...systems));
    expect(Object.keys(result.systems[0].scores)).toHaveLength(2);
    expect(outsideOf(result)).toEqual(means.map((mean) => expect.closeTo(mean, 6)));
  });

  test.each([
    [outside('avg-seg.tsv'), -2],
    [scores('mqm-creative.tsv'), -2],
  ])('%s gives human scores', async (file, mean) => {
    const { systems } = await json('correlate', [
      '-r',
      outside('ref.txt'),
      '-i',
      outside('base.txt'),
      '-m',
      'chrf',
      '--human',
      file,
    ]);
    expect(systems[0].human).toBeCloseTo(mean, 9);
  });

  test("an output's worst severity counts in agree", async () => {
    expect(await json('agree', [scores('mqm-agree.tsv')])).toMatchObject({
      overall: { fleissKappa: 1 },
      warnings: [],
    });
  });

  test('"GPT-4 revised" is asked about', async () => {
    const file = sharedPath('cases/tables/roles.csv');
    expect((await cotejo(['score', file])).stderr).toContain('--column "GPT-4 revised=system"');
    expect(
      scoresOf(
        await json('score', [file, '-m', 'chrf', '--column', 'GPT-4 revised=system']),
        'chrf',
      ).baseline,
    ).toBeCloseTo(61.8, 1);
  });

  test("following the message mends one file's encoding and no other", async () => {
    const words = ['-r', scores('ref.txt'), '-i', scores('base-1252.txt'), '-m', 'bleu'];
    const [, remedy] = /--encoding-of "(.*)"/.exec((await cotejo(['score', ...words])).stderr);
    expect(
      scoresOf(await json('score', [...words, '--encoding-of', remedy]), 'bleu')['base-1252'],
    ).toBeCloseTo(59.86, 2);
  });

  test('UTF-16 is read by its byte-order mark', async () => {
    const content = readFileSync(sharedPath('cases/tables/excel-unicode.txt'));
    expect((await readBed([{ name: 'saved.txt', content }])).references[0].lines[1]).toContain(
      'días',
    );
  });
});

test('blank lines at the end of one file are no mismatch, but a missing line is', async () => {
  const read = (output) =>
    readBed([
      { name: 'r.txt', content: 'a\n\nc\n\n\n', role: 'reference' },
      { name: 'o.txt', content: output, role: 'system' },
    ]);
  expect((await read('a\nb\nc')).references[0].lines).toEqual(['a', '', 'c']);
  await expect(read('a\nb')).rejects.toMatchObject({ code: 'length-mismatch' });
});

test('gzip is read, and a cut file is refused', async () => {
  const content = gzipSync('reference,mt\nRest today.,Rest now.');
  expect((await readBed([{ name: 'bed.csv.gz', content }])).systems[0].lines).toEqual([
    'Rest now.',
  ]);
  await expect(readBed([{ name: 'bed.csv.gz', content: content.subarray(0, 30) }])).rejects.toThrow(
    /cut short/,
  );
});

test('SGML may have bare ampersands, capitals and documents in another order', async () => {
  const doc = (id, text) => `<DOC docid=${id} sysid="x">\n<SEG id=1> ${text} </SEG>\n</DOC>`;
  const bed = await readBed(
    given({
      a: `<refset trglang="de">${doc('d1', 'A & B < C')}${doc('d2', 'D &amp; E')}</refset>`,
      b: `<tstset>${doc('d2', 'two')}${doc('d1', 'one')}</tstset>`,
    }),
  );
  expect([bed.references[0].lines, bed.systems[0].lines, bed.lang]).toEqual([
    ['A & B < C', 'D & E'],
    ['one', 'two'],
    'de',
  ]);
});

describe("a shared task's folder", () => {
  const files = given({
    'txt/sources/en-de.txt': `${MARKER}\nOne.\nTwo.\nThree.`,
    'txt/sources/en-cs.txt': `${MARKER}\nOne.`,
    'txt/documents/en-de.docs': 'canary canary\nnews d1\nnews d1\nspeech d2',
    'txt/references/en-de.refA.txt': `${MARKER}\nEins.\nZwei.\nDrei.`,
    'txt/references/en-cs.refA.txt': `${MARKER}\nJedna.`,
    'txt/system-outputs/en-de/Big-1.5.txt': 'KANARIENVOGEL\nEins.\nZwo.\nVier.',
    'txt/system-outputs/en-de/refA.txt': `${MARKER}\nEins.\nZwei.\nDrei.`,
    'txt/system-outputs/en-cs/Big-1.5.txt': `${MARKER}\nJeden.`,
    'txt/metric-scores/en-de/MetricX-23-refA.seg.score':
      'Big-1.5\t0\nBig-1.5\t-1\nBig-1.5\t-2\nBig-1.5\t-6',
    'txt/metric-scores/en-de/MetricX-23-refA.sys.score': 'Big-1.5\t-3',
    'txt/human-scores/en-de.wmt-z.seg.score': 'Big-1.5 1\n'.repeat(4),
    'txt/human-scores/en-de.mqm.seg.score': `Big-1.5\tNone\nBig-1.5\t-1\nBig-1.5\t-2\nBig-1.5\t-6\n${'refA\t0\n'.repeat(4)}`,
  });

  test('asks for a pair, and gives its texts, domains and scores without the marker', async () => {
    await expect(readBed(files)).rejects.toThrow('language pairs en-cs, en-de');
    const bed = await readBed(files, { lang: 'en-de' });
    expect(linesOf([...bed.systems, ...bed.references, ...bed.labels, bed.documents])).toEqual({
      'Big-1.5': ['Eins.', 'Zwo.', 'Vier.'],
      refA: ['Eins.', 'Zwei.', 'Drei.'],
      domain: ['news', 'news', 'speech'],
      [bed.documents.name]: ['d1', 'd1', 'd2'],
    });
    expect(bed.outside).toMatchObject([
      { name: 'MetricX-23-refA', higherIsBetter: true, systems: [{ lines: [-1, -2, -6] }] },
    ]);
    expect(bed.notices.map(({ code }) => code)).toEqual(['marker-line']);
  });

  test('has human scores, whose lines count the marker', async () => {
    const path = scratch(Object.fromEntries(files.map(({ name, content }) => [name, content])));
    const { systems } = await json('correlate', [path('txt'), '-l', 'de', '-m', 'chrf']);
    expect(systems).toMatchObject([{ rated: 3, human: -3 }]);
    const human = { name: 'h.csv', content: 'segment,score\n1,0\n4,70' };
    expect(
      (await correlate(await readBed(files, { lang: 'de' }), { human, metrics: ['chrf'] })).systems,
    ).toMatchObject([{ rated: 1, human: 70 }]);
  });
});

test('a WMT25 document whose paragraphs differ in one output stays whole for all', async () => {
  const row = (doc_id, tgt_lang, src_text, ref) => ({
    doc_id,
    src_lang: 'en',
    tgt_lang,
    src_text,
    domain: 'news',
    refs: { refA: { ref } },
  });
  const bed = await readBed(
    given({
      'test.jsonl': jsonl(
        row('a', 'de_DE', 'A.\n\nB.', 'a\n\nb'),
        row('b', 'de_DE', 'C.\n\nD.', 'c\n\nd'),
        row('c', 'cs_CZ', 'E.', 'e'),
      ),
      'one.jsonl': jsonl({ doc_id: 'b', hypothesis: 'c d' }, { doc_id: 'a', hypothesis: '1\n\n2' }),
      'two.jsonl': jsonl({ doc_id: 'a', hypothesis: '' }, { doc_id: 'b', hypothesis: '3\n\n4' }),
    }),
  );
  expect(linesOf(bed.systems)).toEqual({ one: ['1', '2', 'c d'], two: ['', '', '3\n\n4'] });
  expect([bed.lang, bed.references[0].lines]).toEqual(['de-DE', ['a', 'b', 'c\n\nd']]);
});

test.each(['gold-tuned', 'Human-like', 'MT post-edited', 'reference-free'])(
  '"%s" beside a reference is asked about',
  async (name) => {
    const content = `reference,base,${name}\nRest today.,Rest now.,Rest a day.`;
    await expect(readBed([{ name: 't.csv', content }])).rejects.toThrow(
      'a system or another reference',
    );
  },
);

test("Critical weighs 5 in Google's MQM files, and 10 in others", async () => {
  const records = [{ hypothesis: 'a', references: ['b'] }];
  const scoreIn = async (content) =>
    (await correlate(records, { metrics: ['chrf'], human: { name: 'm.tsv', content } })).systems[0]
      .human;
  expect(
    await scoreIn(
      'system\tglobalSegId\trater\tcategory\tseverity\nsystem\t1\tr\tAccuracy\tCritical',
    ),
  ).toBe(-5);
  expect(
    await scoreIn('system\tsegment\trater\tcategory\tseverity\nsystem\t1\tr\tAccuracy\tCritical'),
  ).toBe(-10);
});

test('a file of fractions among the outputs holds scores, and is no system', async () => {
  const bed = await readBed(
    given({
      'ref.txt': 'the cat sat\nbirds fly high\n',
      'a.txt': 'the cat sits\nbirds fly\n',
      'b.txt': 'a cat\nbirds\n',
      'a.comet.txt': '0.8\n0.7\n',
      'b.comet.txt': '0.5\n0.4\n',
    }),
  );
  expect(bed.systems.map(({ name }) => name)).toEqual(['a', 'b']);
  const result = await score(bed, { metrics: ['chrf'] });
  expect(scoresOf(result, 'comet')).toEqual({ a: expect.closeTo(0.75), b: expect.closeTo(0.45) });
});

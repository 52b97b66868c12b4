import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { fixturePath as at } from '../import/support.ts';
import { cotejo, scratch } from '../support/cli.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

// BLEU, chrF and TER of the fixtures' bed, from sacreBLEU 2.6.0.
const BASE = [49.3782, 63.7996, 33.3333];
const TUNED = [64.4796, 79.4081, 23.3333];

async function result(words, input = '') {
  const { status, stdout, stderr } = await cotejo(['score', ...words, '--format', 'json'], input);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

async function scores(words, input = '') {
  const { systems } = await result(words, input);
  return Object.fromEntries(
    systems.map(({ name, scores }) => [
      name,
      Object.values(scores).map(({ score }) => score && Number(score.toFixed(4))),
    ]),
  );
}

async function refusal(words) {
  const { status, stdout, stderr } = await cotejo(['score', ...words]);
  expect([status, stdout]).toEqual([2, '']);
  return stderr.trim().split('\n').at(-1);
}

const TEXTS = ['source.txt', 'docs.txt', 'refs/refA.txt', 'systems/base.txt', 'systems/tuned.txt'];
const text = (name) => readFileSync(at(`bed/${name}`), 'utf8');

describe('one bed gives the same scores', () => {
  test.each([
    'bed',
    'bed.csv',
    'bed.tsv',
    'bed.xlsx',
    'bed.jsonl',
    'long.csv',
    'bed.tmx',
    'bed.xlf',
    'bed-2.xliff',
    'wmt.xml',
  ])('as %s', async (name) => {
    expect(await scores([at(name)])).toEqual({ base: BASE, tuned: TUNED });
    const { systems } = await result([at(name), '--segments']);
    expect(JSON.stringify(systems[0].scores.bleu.documents)).toMatch(/dose.*care/);
  });

  test.each(['', 'study/'])('as a zip with the top folder "%s"', async (top) => {
    const entries = [
      ...TEXTS.map((name) => [
        top + name,
        `\ufeff${text(name).trimEnd().replaceAll('\n', '\r\n')}`,
      ]),
      ...['README.md', 'human.tsv', 'origin-ids.txt', 'systems/.DS_Store', 'systems/Thumbs.db'].map(
        (name) => [top + name, '\0'],
      ),
      ['__MACOSX/systems/._base.txt', '\0'],
    ];
    const path = scratch({
      'bed.zip': zipSync(
        Object.fromEntries(entries.map(([name, content]) => [name, Buffer.from(content)])),
      ),
    });
    expect(await scores([path('bed.zip')])).toEqual({ base: BASE, tuned: TUNED });
  });

  test('from flags and standard input, in any mix of formats', async () => {
    const [reference, base] = [at('bed/refs/refA.txt'), at('bed/systems/base.txt')];
    expect(await scores(['-r', reference], text('systems/base.txt'))).toEqual({ system: BASE });
    for (const name of ['bed.tmx', 'bed.xlf', 'bed.xlsx', 'wmt.xml'])
      expect(await scores(['-r', at(name), '-i', base, '-s', at('bed.csv')])).toEqual({
        base: BASE,
      });
    expect(await scores(['-r', reference, '-i', at('bed.jsonl')])).toEqual({
      base: BASE,
      tuned: TUNED,
    });
    expect(await scores([at('bed.xlf'), '-r', reference])).toEqual({ bed: [100, 100, 0] });
    expect(await scores([at('bed.csv'), '-i', base])).toEqual({ base: BASE });
    expect(Object.keys(await scores([at('bed'), '-i', at('bed/systems'), reference]))).toEqual([
      'base',
      'tuned',
      'refA',
    ]);
  });
});

test('says what it took each column for, and nothing about files that flags name', async () => {
  expect((await cotejo(['score', at('bed.csv')])).stderr).toContain(
    'source "source"; reference "refA"; system "base", "tuned"',
  );
  expect(
    (await cotejo(['score', '-r', at('bed/refs/refA.txt'), '-i', at('bed/systems/base.txt')]))
      .stderr,
  ).toBe('');
});

test('reads several references with tabs between them', async () => {
  const lines =
    'The cat sat down here.\tA dog ran off there.\nWe eat bread today.\tThey drink water now.\n';
  const path = scratch({
    'r.tsv': lines,
    'r.txt': lines,
    'o.txt': 'A dog ran off there.\nWe eat bread today.\n',
  });
  expect(await scores(['-r', path('r.tsv'), '-i', path('o.txt')])).toEqual({ o: [100, 100, 0] });
  expect(await scores(['-r', path('r.txt'), '-i', path('o.txt'), '--num-refs', '2'])).toEqual({
    o: [100, 100, 0],
  });
  expect(await refusal(['-r', path('r.txt'), '-i', path('o.txt')])).toContain('--num-refs 2');
});

describe('outside scores', () => {
  const values = { base: [0.1, 0.2, 0.3, 0.4], tuned: [0.5, 0.6, 0.7, 0.8] };
  const each = (line) =>
    Object.entries(values).flatMap(([system, all]) =>
      all.map((value, i) => line(system, i, value)),
    );
  const forms = {
    'out.txt': [
      ...each((system, i, value) => `mt/${system}.txt\tSegment ${i}\tscore: ${value}`),
      'mt/base.txt\tscore: 0.25',
    ],
    'comet.tsv': [
      'system\tsegment\tscore',
      ...each((system, i, value) => `${system}\t${i + 1}\t${value}`).reverse(),
    ],
    'comet.seg.score': each((system, _, value) => `${system}\t${value}`),
    'comet.csv': [
      'tuned;base',
      ...values.base.map((value, i) => `${values.tuned[i]};${value}`.replaceAll('.', ',')),
    ],
    'out.json': [
      JSON.stringify(
        Object.fromEntries(
          Object.entries(values).map(([system, all]) => [
            `${system}.txt`,
            all.map((value) => ({ src: 'Same.', comet: value })),
          ]),
        ),
      ),
    ],
  };

  test.each(Object.keys(forms))('come in from %s', async (name) => {
    const path = scratch({ [name]: forms[name].join('\n') });
    const { systems } = await result([at('bed'), '--scores', path(name), '--segments']);
    expect(systems.map(({ scores }) => scores.comet.segments)).toEqual([values.base, values.tuned]);
  });

  test('need a system and a direction', async () => {
    const path = scratch({
      'base.txt': '1\n2\nNA\n6\n',
      'x.txt': '1\n2\n3\n4\n',
      'tuned.metricx.jsonl': '{"prediction":2}\n'.repeat(4),
    });
    const words = [
      at('bed'),
      '-m',
      'ter',
      '--scores',
      `mine=${path('base.txt')}`,
      path('tuned.metricx.jsonl'),
    ];
    expect(await refusal(words)).toContain('--lower-is-better mine');
    expect(await scores([...words, '--lower-is-better', 'mine'])).toEqual({
      base: [BASE[2], 3, null],
      tuned: [TUNED[2], null, 2],
    });
    expect(await refusal([at('bed'), '--scores', path('x.txt')])).toContain('does not say whose');
  });
});

test('bad input gets one message with the file and the remedy', async () => {
  const path = scratch({
    'one.txt': 'año\n',
    'blank.txt': 'año\n\notro\n',
    'latin.txt': Buffer.from('año\n', 'latin1'),
    'long.txt': 'a'.repeat(50_001),
    'huge.txt': '',
    'bare.csv': 'It is fine.,It is good.\n',
  });
  truncateSync(path('huge.txt'), 500_000_001);
  const against = (name) => ['-r', path('one.txt'), '-i', path(name)];
  expect(await refusal(against('blank.txt'))).toMatch(
    /blank.txt has 3 lines, but .*one.txt has 1 line/,
  );
  expect(await refusal(against('none.txt'))).toMatch(/none.txt: there is no such file/);
  expect(await refusal(against('long.txt'))).toMatch(/long.txt, line 1: a segment may hold 50,000/);
  expect(await refusal(against('huge.txt'))).toMatch(/huge.txt: a file may hold 500 MB/);
  expect(await refusal(against('latin.txt'))).toMatch(/latin.txt, line 1.*--encoding/);
  expect(
    await scores([
      ...against('latin.txt'),
      '-m',
      'chrf',
      '--encoding-of',
      `${path('latin.txt')}=latin1`,
    ]),
  ).toEqual({ latin: [100] });
  expect(await refusal([path('bare.csv')])).toContain('--column 1=');
  expect(
    Object.keys(await scores([path('bare.csv'), '--column', '1=reference', '2=system'])),
  ).toHaveLength(1);
  expect(await refusal([at('bed.csv'), '--column', 'bass=ignore'])).toContain('no column "bass"');
  expect(await refusal([at('two-rounds.xlsx')])).toContain('--sheet');
});

describe.skipIf(!hasShared)('public beds', () => {
  test.each(['biomqm-es-en', 'wmt12-en-es-rank'])(
    '%s gives its systems and no others',
    async (name) => {
      const files = readdirSync(sharedPath('beds', name, 'systems')).sort();
      expect(Object.keys(await scores([sharedPath('beds', name), '-m', 'bleu']))).toEqual(
        files.map((file) => file.slice(0, -4)),
      );
    },
  );

  test('a challenge set has a good and a bad system', async () => {
    expect(
      Object.keys(await scores([sharedPath('beds/challenge-biomqm-critical'), '-m', 'bleu'])),
    ).toEqual(['good', 'bad']);
  });
});

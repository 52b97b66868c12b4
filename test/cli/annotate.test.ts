import { readdirSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { annotate, readBed, score } from '../../src/index.ts';
import { LINGUISTIC_IDS, annotatedBed, sentence, span } from '../support/annotations.ts';
import { cotejo, scratch } from '../support/cli.ts';

const OUTPUT = 'Ana Ruiz gives the boy the pill today. He rests.\n\nThank you!\n\n';
const REFERENCE = 'Ana gave the red pill to the boy today.\nRest.\nThanks!\nGood night.\n';

async function scored(...words: string[]) {
  const { stdout, stderr, status } = await cotejo([
    'score',
    ...words,
    '--segments',
    '--format',
    'json',
  ]);
  expect(status, stderr).toBe(0);
  const { systems, warnings } = JSON.parse(stdout);
  return { ...systems[0].scores, warnings };
}

describe('annotate', () => {
  test('prints CoNLL-U with segment numbers, tokens of several words and entities', async () => {
    const { stdout } = await cotejo(
      ['annotate', '-l', 'es-419'],
      'Hola.\n\nMaría García salió del hospital. Está bien.\n',
    );
    expect(stdout.match(/^# segment = \d+$/gm)).toEqual([1, 3, 3].map((n) => `# segment = ${n}`));
    expect(stdout).toMatch(/^4-5\tdel(\t_){8}\n4\tde\t.*\n5\tel\t/m);
    expect(stdout).toMatch(/^1\tMaría\t.*NE=B-PER.*\n2\tGarcía\t.*NE=I-PER/m);
    const rows = stdout.split('\n').filter((line) => /^\d/.test(line));
    expect(new Set(rows.map((row) => row.split('\t').length))).toEqual(new Set([10]));
  });

  test('prints as JSON what the library gives', async () => {
    const { stdout } = await cotejo(
      ['annotate', '-', '-l', 'en', '--format', 'json'],
      'Rest.\r\n\r\n',
    );
    expect(JSON.parse(stdout)).toEqual(await annotate(['Rest.', ''], { lang: 'en' }));
  });

  test.each([
    [['in.txt'], /--lang/],
    [['in.txt', '-l', 'hmn'], /no annotator for Hmong/],
    [['gone.txt', '-l', 'en'], /gone.txt: there is no such file/],
    [['empty.txt', '-l', 'en'], /empty.txt: this is empty/],
    [['in.csv', '-l', 'en'], /reads plain text/],
  ])('refuses %j', async ([file, ...flags], message) => {
    const path = scratch({ 'in.txt': 'Rest.', 'empty.txt': '', 'in.csv': 'a,b' });
    expect(await cotejo(['annotate', path(file), ...flags])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });

  test('keeps annotations on disk unless told not to, until they are erased', async () => {
    const path = scratch();
    await cotejo(['annotate', '-l', 'en', '--cache', path(), '--no-cache'], 'Sip slowly.');
    expect(readdirSync(path())).toEqual([]);
    await cotejo(['annotate', '-l', 'en', '--cache', path()], 'Sip slowly.');
    expect(readdirSync(path())).toEqual(['cotejo-annotations']);
    expect((await cotejo(['erase-cache', '--cache', path()])).status).toBe(0);
    expect(readdirSync(path())).toEqual([]);
  });
});

describe('imported annotations', () => {
  const GERMAN = [
    '1\tRuhen\truhen\tVERB\t_\t_\t0\troot\t_\t_',
    '2\tSie\tSie\tPRON\t_\t_\t1\tnsubj\t_\t_',
  ].join('\n');

  test('score as the texts that they were made from', async () => {
    const path = scratch({ 'out.txt': OUTPUT, 'ref.txt': REFERENCE });
    for (const name of ['out', 'ref']) {
      writeFileSync(
        path(`${name}.conllu`),
        (await cotejo(['annotate', path(`${name}.txt`), '-l', 'en'])).stdout,
      );
    }
    const metrics = [...LINGUISTIC_IDS, 'ulc-h', 'bleu', 'cer'];
    const run = (reference: string, output: string) =>
      scored('-r', path(reference), '-i', path(output), '-l', 'en', '-m', ...metrics);
    const [plain, imported, mixed] = [
      await run('ref.txt', 'out.txt'),
      await run('ref.conllu', 'out.conllu'),
      await run('ref.conllu', 'out.txt'),
    ];
    for (const metric of metrics) {
      expect(imported[metric].segments, metric).toEqual(plain[metric].segments);
      expect(mixed[metric].segments, metric).toEqual(plain[metric].segments);
    }
    expect(imported['cp-stm'].signature).toContain('|model:imported|tagset:xpos|');
    expect(mixed.warnings).toEqual([
      expect.stringContaining('out.txt went through the built-in annotator'),
    ]);
  });

  test('give any language the metrics of their layers, and no others', async () => {
    const path = scratch({
      'ref.conllu': GERMAN,
      'out.conllu': GERMAN.replace('\tRuhen\t', '\tRuht\t'),
    });
    const files = ['-r', path('ref.conllu'), '-i', path('out.conllu'), '-l', 'de'];
    const results = await scored(
      ...files,
      '-m',
      'dp-hwc-c',
      'dp-hwc-w',
      'meteor-wnstem',
      'cp-stm',
      'ne-oe-all',
      'sr-or',
      'sp-op-all:tags=fine',
    );
    expect(results['dp-hwc-c']).toMatchObject({
      score: 100,
      signature: expect.stringContaining('tagset:upos'),
    });
    expect(results['dp-hwc-w'].score).toBe(20);
    expect(results['meteor-wnstem'].score).toBe(100);
    for (const [metric, layer] of [
      ['cp-stm', 'constituency trees'],
      ['ne-oe-all', 'named entities'],
      ['sr-or', 'semantic roles'],
      ['sp-op-all:tags=fine', 'fine'],
    ]) {
      expect(results[metric]).toMatchObject({
        score: null,
        unavailable: expect.stringContaining(`ref.conllu has no ${layer}`),
      });
    }
    const all = await scored(...files, '-m', 'all');
    expect(Object.keys(all)).toEqual(
      expect.arrayContaining(['bleu', 'dp-or-all', 'dr-stm', 'ulc-opt']),
    );
    expect(all).not.toHaveProperty('cp-stm');
    expect(all.warnings).toContainEqual(
      expect.stringMatching(/"all" leaves out sp-oc-all.*has no chunks/),
    );
  });

  test('are needed on both sides where there is no annotator', async () => {
    const path = scratch({ 'ref.conllu': GERMAN, 'out.txt': 'Ruhen Sie' });
    const results = await scored(
      '-r',
      path('ref.conllu'),
      '-i',
      path('out.txt'),
      '-l',
      'de',
      '-m',
      'dp-hwc-w',
      'chrf',
    );
    expect(results['dp-hwc-w'].unavailable).toContain('out.txt is plain text');
    expect(results.chrf.score).toBe(100);
  });

  test('must have as many segments as each other', async () => {
    const path = scratch({ 'ref.conllu': `${GERMAN}\n\n${GERMAN}`, 'out.conllu': GERMAN });
    const { status, stderr } = await cotejo([
      'score',
      '-r',
      path('ref.conllu'),
      '-i',
      path('out.conllu'),
    ]);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/out.conllu has 1 .*ref.conllu has 2/),
    ]);
  });

  test('reach the library through readBed', async () => {
    const bed = await readBed([
      { name: 'ref.ptb', content: '(S (NP (N Ana)) (V ruht))', role: 'reference' },
      { name: 'out.ptb', content: '(S (NP (N Eva)) (V ruht))', role: 'system' },
    ]);
    const { systems } = await score(JSON.parse(JSON.stringify(bed)), { metrics: ['cp-oc-all'] });
    expect(systems[0].scores['cp-oc-all'].score).toBe(20);
  });

  test.each([
    [{ heads: [1, 0], relations: ['a', 'b'] }, 'circle'],
    [{ heads: [-1, 7], relations: ['a', 'b'] }, 'not a word of its sentence'],
    [{ xpos: ['NN'] }, '`xpos` must have a string for each word'],
    [{ constituents: [span(0, 1, 'NP'), span(0, 2, 'S')] }, 'must nest'],
    [{ entities: [span(0, 9, 'PER')] }, '`entities`'],
  ])('are checked when a program builds them (%#)', async (layers, problem) => {
    const annotation = sentence('a b', { lemmas: ['a', 'b'], ...layers });
    await expect(
      score(annotatedBed([[annotation]], [[annotation]]), { metrics: ['sp-nist-l'] }),
    ).rejects.toMatchObject({
      code: 'bad-input',
      message: expect.stringContaining(problem),
    });
  });
});

describe('score', () => {
  const files = () => {
    const path = scratch({ 'out.txt': OUTPUT, 'ref.txt': REFERENCE });
    return ['score', '-r', path('ref.txt'), '-i', path('out.txt')];
  };

  test('--breakdown prints a row for each type', async () => {
    const { stdout } = await cotejo([
      ...files(),
      '-l',
      'en',
      '-m',
      'ne-oe-all',
      '--breakdown',
      '--format',
      'tsv',
    ]);
    expect(stdout).toMatch(/^metric\tsystem\ttype\tscore\t/);
    expect(stdout).toContain('ne-oe-all\tout\tDATE\t100\t1\t1\t1\t1\n');
  });

  test('a table marks a partial set', async () => {
    expect((await cotejo([...files(), '-l', 'de', '--as-is', '-m', 'ulc-opt'])).stdout).toContain(
      'ulc-opt (partial)',
    );
  });
});

// The neural metrics as users meet them. The sentences are model-written.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fromRoot } from '../../scripts/files.ts';
import { compare, eraseCache, score } from '../../src/index.ts';
import { cotejo, scratch } from '../support/cli.ts';

const SOURCE = 'Drink plenty of water and call the clinic if the fever comes back.';
const REFERENCE = 'Beba mucha agua y llame a la clínica si vuelve la fiebre.';
const GOOD = 'Tome bastante agua y llame a la clínica si la fiebre regresa.';

async function scoresOf(records, metrics, options = {}) {
  const all = { metrics, segments: true, workers: 0, asIs: true, ...options };
  return (await score(records, all)).systems[0].scores;
}

test.each([
  ['Buy the car tomorrow', 'Purchase the automobile tomorrow', 'Never buy the car tomorrow'],
  [
    'The bridge is 40 metres long.',
    'The length of the bridge is 40 m.',
    'The bridge is 90 metres long.',
  ],
  ['Die Tür ist verschlossen.', 'Die Tür ist abgesperrt.', 'Die Tür ist nicht verschlossen.'],
])(
  'against "%s", a paraphrase beats a near copy that says otherwise',
  async (reference, ...outputs) => {
    const records = outputs.map((hypothesis) => ({ hypothesis, references: [reference] }));
    const [paraphrase, wrong] = (await scoresOf(records, ['meaning'])).meaning.segments;
    expect(paraphrase).toBeGreaterThan(wrong);
  },
);

test('a copy, nothing, another language and a loop all score low', async () => {
  const german =
    'Trinken Sie viel Wasser und rufen Sie die Klinik an, wenn das Fieber zurückkommt.';
  const records = [GOOD, SOURCE, '', german, `${GOOD} `.repeat(4)].map((hypothesis) => ({
    source: SOURCE,
    references: [REFERENCE],
    hypothesis,
  }));
  for (const { segments } of Object.values(
    await scoresOf(records, ['meaning', 'meaning-qe'], { lang: 'es' }),
  )) {
    const [good, ...bad] = segments;
    expect(good).toBeGreaterThan(75);
    expect(Math.max(...bad)).toBeLessThan(25);
  }
});

test('the end of a long document counts', async () => {
  const repeat = (text: string) =>
    Array.from({ length: 16 }, (_, at) => `${at + 1}. ${text}`).join(' ');
  const source = `${repeat(SOURCE)} Do not drive after the operation.`;
  const records = [
    'No conduzca después de la operación.',
    'El perro de mi vecino come manzanas.',
  ].map((end) => ({ source, hypothesis: `${repeat(GOOD)} ${end}` }));
  const { segments, spans } = (await scoresOf(records, ['meaning-qe']))['meaning-qe'];
  expect(segments[1]).toBeLessThan(segments[0]);
  expect(spans[1].output.map(({ text }) => text).join()).toMatch(/perro|vecino|manzanas/);
}, 60_000);

test('a bed without references is scored by meaning-qe, with the words behind it', async () => {
  const path = scratch({ 'src.txt': `😀 ${SOURCE}\n`, 'out.txt': '😀 Beba mucha agua.\n' });
  const words = [
    'score',
    '--source',
    path('src.txt'),
    '-i',
    path('out.txt'),
    '--segments',
    '--no-cache',
    '--format',
  ];
  const { scores } = JSON.parse((await cotejo([...words, 'json'])).stdout).systems[0];
  expect(Object.keys(scores)).toEqual(['meaning-qe']);
  const { signature, spans } = scores['meaning-qe'];
  expect(signature).toMatch(/^meaning-qe\|nrefs:0\|.*model:meaning-[0-9a-f]{8}-\d+\|/);
  expect(spans[0].source.map(({ start, end }) => `😀 ${SOURCE}`.slice(start, end)).join()).toMatch(
    /clinic.*fever/,
  );
  expect((await cotejo([...words, 'csv'])).stdout).toMatch(/unsupported,unrendered[^]*clinic/);
});

test('they join combinations, sets of references and tests, and their signatures can be given back', async () => {
  const records = [
    {
      source: SOURCE,
      references: [REFERENCE, GOOD],
      hypotheses: { a: GOOD, b: 'Beba mucha agua.' },
    },
  ];
  const metrics = ['meaning', 'bertscore', 'ulc:members=meaning+bertscore'];
  const scores = await scoresOf(records, metrics, { referenceSets: { first: ['reference 1'] } });
  expect(scores.bertscore.score).toBeCloseTo(100, 2);
  expect(scores['bertscore@first'].score).toBeLessThan(99);
  expect(scores[metrics[2]].score).toBeCloseTo((scores.meaning.score + 100) / 2, 2);
  for (const { signature, score } of [scores.meaning, scores.bertscore]) {
    expect((await scoresOf(records, [signature]))[signature].score).toBe(score);
  }
  const { systems } = await compare([...records, ...records], {
    metrics: ['meaning-qe'],
    workers: 0,
  });
  expect(systems[0].scores['meaning-qe'].score).toBeGreaterThan(
    systems[1].scores['meaning-qe'].score,
  );
});

describe('a language that the model does not know is not available', () => {
  const amharic = 'ብዙ ውሃ ይጠጡ እና ትኩሳቱ ከተመለሰ ወደ ክሊኒኩ ይደውሉ።';
  test.each([
    ['the target', { source: SOURCE, hypothesis: 'Kunywa maji mengi.' }, { lang: 'sw' }, /Swahili/],
    [
      'the source',
      { source: 'Kunywa maji mengi.', hypothesis: GOOD },
      { lang: 'es', sourceLang: 'sw' },
      /Swahili/,
    ],
    ['its script, unnamed', { source: SOURCE, hypothesis: amharic }, {}, /script of “ብዙ/],
  ])('as %s', async (_, record, options, reason) => {
    const scores = await scoresOf([record], ['meaning-qe'], options);
    expect(scores['meaning-qe']).toMatchObject({
      score: null,
      unavailable: expect.stringMatching(reason),
    });
  });
});

test('scores come back from the cache, which holds neither words nor vectors', async () => {
  const cache = scratch()();
  const records = [{ source: SOURCE, hypothesis: 'Beba mucha leche y llame a la clínica.' }];
  const first = await scoresOf(records, ['meaning-qe'], { cache });
  const files = readdirSync(cache, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  expect(
    files.map(({ parentPath, name }) => readFileSync(`${parentPath}/${name}`).length < 400),
  ).toEqual([true]);
  await eraseCache({ cache: scratch()() });
  // With no model to be found, only the folder can answer.
  expect(await scoresOf(records, ['meaning-qe'], { cache, assetsUrl: scratch()() })).toEqual(first);
});

test('a damaged file of the model is refused', async () => {
  const path = scratch();
  cpSync(fromRoot('models/meaning'), path(), { recursive: true });
  const head = readFileSync(path('head.safetensors'));
  head[head.length - 9] ^= 1;
  writeFileSync(path('head.safetensors'), head);
  const options = { assetsUrl: path(), cache: false };
  await expect(
    scoresOf([{ source: SOURCE, hypothesis: GOOD }], ['meaning-qe'], options),
  ).rejects.toMatchObject({
    code: 'bad-asset',
    message: expect.stringContaining('head.safetensors is damaged'),
  });
});

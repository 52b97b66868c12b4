// The encoder against a plain implementation of BERT, on a small random model.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { score } from '../../src/index.ts';
import { scratch } from '../support/cli.ts';
import { plainBertscore, tinyFolder, WORDS } from './tiny-bert.ts';

const sentence = fc
  .array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 40 })
  .map((words) => words.join(' '));
const filesOf = (folder) =>
  Object.entries(folder).map(([name, content]) => new File([content], name));

async function bertscores(folder, pairs, metrics = ['bertscore:layer=2']) {
  const records = pairs.map(([hypothesis, reference]) => ({ hypothesis, references: [reference] }));
  const options = {
    metrics,
    bertscoreModel: folder,
    segments: true,
    workers: 0,
    cache: false,
    asIs: true,
  };
  const { scores } = (await score(records, options)).systems[0];
  return metrics.map((metric) => scores[metric]);
}

describe.each([
  ['bert', 'F32'],
  ['roberta', 'BF16'],
  ['xlm-roberta', 'F16'],
])('a %s folder in %s', (kind, dtype) => {
  test('gives the precision and recall of a plain implementation', async () => {
    const { files, weights } = tinyFolder(kind, dtype);
    const pairs = fc.sample(fc.tuple(sentence, sentence), 6);
    const metrics = ['precision', 'recall'].map(
      (measure) => `bertscore:layer=2,measure=${measure}`,
    );
    const [precisions, recalls] = await bertscores(filesOf(files), pairs, metrics);
    pairs.forEach(([output, reference], segment) => {
      const [precision, recall] = plainBertscore(kind, weights, output, reference);
      expect(precision).toBeLessThan(99);
      expect(precisions.segments[segment]).toBeCloseTo(precision, 1);
      expect(recalls.segments[segment]).toBeCloseTo(recall, 1);
    });
  });
});

test('a text longer than the model can read is scored to its end', async () => {
  const long = Array.from({ length: 700 }, (_, at) => WORDS[at % 5]).join(' ');
  const pairs = [
    [long, long],
    [`${long} ${WORDS[7]} ${WORDS[8]}`, long],
  ];
  const [{ segments }] = await bertscores(filesOf(tinyFolder().files), pairs);
  expect(segments[0]).toBeCloseTo(100, 2);
  expect(segments[1]).toBeLessThan(99.99);
});

test('a path and the files give one signature, which other weights do not share', async () => {
  const { files } = tinyFolder();
  const folders = [scratch(files)(), filesOf(files), filesOf(tinyFolder('bert', 'BF16').files)];
  const signatures = [];
  for (const folder of folders)
    signatures.push((await bertscores(folder, [['cat', 'dog']]))[0].signature);
  expect(signatures[0]).toMatch(/^bertscore:model=folder,layer=2,.*\|model:bert-[0-9a-f]{8}-/);
  expect(signatures[1]).toBe(signatures[0]);
  expect(signatures[2]).not.toBe(signatures[0]);
});

test.each([
  ['no weights', { 'model.safetensors': undefined }, /has no model\.safetensors/],
  ['a pointer', { 'model.safetensors': 'version https://git-lfs.github.com/spec/v1\n' }, /Git LFS/],
  ['empty weights', { 'model.safetensors': '' }, /not a safetensors file/],
  [
    'weights cut short',
    { 'model.safetensors': tinyFolder().files['model.safetensors'].subarray(0, -900) },
    /cut short/,
  ],
  ['another kind of model', { 'config.json': '{"model_type": "t5"}' }, /"t5" for model_type/],
  [
    'a config of other sizes',
    { 'config.json': tinyFolder().files['config.json'].replace(':24', ':48') },
    /where its configuration says/,
  ],
  ['a broken tokenizer', { 'tokenizer.json': '{}' }, /not a tokenizer/],
])('a folder with %s is refused', async (_, changes, message) => {
  const files = Object.entries({ ...tinyFolder().files, ...changes }).filter(
    ([, content]) => content !== undefined,
  );
  await expect(bertscores(filesOf(Object.fromEntries(files)), [['cat', 'dog']])).rejects.toThrow(
    message,
  );
});

test.each([
  ['bertscore', /no usual layer.*from 0 to 2/],
  ['bertscore:layer=3', /names no layer/],
])('%s asks for a layer of the model', async (metric, message) => {
  await expect(bertscores(filesOf(tinyFolder().files), [['cat', 'dog']], [metric])).rejects.toThrow(
    message,
  );
});

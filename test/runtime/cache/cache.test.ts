import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeEach, expect, test } from 'vitest';
import { ResultCache, cacheKey, eraseAnnotations } from '../../../src/runtime/cache/cache.ts';
import { openDiskStore } from '../../../src/runtime/cache/disk-store.ts';
import { annotate, eraseCache } from '../../../src/index.ts';
import { scratch } from '../../support/cli.ts';

const ROOT = join(import.meta.dirname, '../../..');
const TEXTS = [
  'Marguerite takes warfarin daily.',
  'Keep the wound dry.',
  'Marguerite takes warfarin daily.',
];

/** Erasing another folder leaves this one, and empties the memory as a new process would. */
const forget = () => eraseCache({ cache: scratch()() });
beforeEach(forget);

async function run(cache, texts = TEXTS) {
  let annotated = 0;
  const onProgress = ({ stage, done }) => stage === 'Annotating' && (annotated = done);
  const annotations = await annotate(texts, { lang: 'en', cache, onProgress });
  return { annotations, annotated };
}

function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());
}

test('a text is annotated once: within a call, in memory, and from disk', async () => {
  const folder = scratch()();
  const first = await run(folder);
  expect(first.annotated).toBe(2);
  expect(await run(undefined)).toEqual({ ...first, annotated: 0 });
  await forget();
  expect(await run(folder)).toEqual({ ...first, annotated: 0 });
  expect((await run(folder, [...TEXTS, 'Rest.'])).annotated).toBe(1);
  expect(await run(false)).toEqual(first);
});

test('the library writes nothing to disk unless it is asked to', async () => {
  const usual = process.env.COTEJO_CACHE;
  const folder = (process.env.COTEJO_CACHE = scratch()());
  try {
    await run(undefined, ['One.']);
    expect(filesIn(folder)).toEqual([]);
    await run(true, ['Two.']);
    expect(filesIn(folder)).toHaveLength(1);
  } finally {
    process.env.COTEJO_CACHE = usual;
  }
});

test('no word of the text is stored', async () => {
  const folder = scratch()();
  await run(folder);
  const stored = filesIn(folder).map(
    (path) => path + readFileSync(path, 'latin1').replaceAll('\0', ''),
  );
  expect(stored).toHaveLength(2);
  expect(stored.join()).not.toMatch(/marguerite|warfarin|takes|daily|wound/i);
});

test('a key is the start of the SHA-256 of model and text', () => {
  expect(cacheKey('m', 'año')).toBe(
    createHash('sha256').update('m\naño').digest('hex').slice(0, 32),
  );
});

test('a folder in format 1 opens, and gives nothing for another model', async () => {
  const folder = scratch()();
  cpSync(join(ROOT, 'test/fixtures/annotations/cache-1'), folder, { recursive: true });
  const read = (model: string) => new ResultCache(model, { cache: folder }).read(['Rest']);
  expect([...(await read('fixture-1')).get('Rest').subarray(1)]).toEqual([
    1, 0, 4, 0, 0, 1, 2, 3, 0, 4, 0, 0, 0,
  ]);
  expect((await read('fixture-2')).size).toBe(0);
});

test.each([
  ['emptied', () => ''],
  ['cut short', (bytes) => bytes.subarray(0, 41)],
  ['changed', (bytes) => bytes.map((byte, i) => (i === 20 ? byte ^ 1 : byte))],
  ['zeroed', (bytes) => bytes.fill(0)],
  ['swapped', (_, other) => other],
])('entries that are %s are made again, and mended', async (_, damage) => {
  const folder = scratch()();
  const first = await run(folder);
  const files = filesIn(folder);
  const contents = files.map((path) => readFileSync(path));
  files.forEach((path, i) => writeFileSync(path, damage(contents[i], contents[1 - i])));
  await forget();
  expect(await run(folder)).toEqual(first);
  await forget();
  expect((await run(folder)).annotated).toBe(0);
});

test('a folder that cannot be written costs only time', async () => {
  const path = scratch({ file: 'not a folder' });
  expect(await run(path('file'))).toEqual(await run(false));
});

test('past the cap, the oldest entries go', async () => {
  const folder = scratch()();
  const store = openDiskStore(process.getBuiltinModule, folder, 256 * 2 * 4096);
  const keys = ['aa01', 'aa02', 'aa03', 'bb01'];
  await store.write(
    keys,
    keys.map(() => Int32Array.of(7)),
  );
  utimesSync(join(folder, 'cotejo-annotations/1/aa/02'), 1, 1);
  await store.close();
  expect((await store.read(keys)).map(Boolean)).toEqual([true, false, true, true]);
});

test("erasing takes everything of ours, and nothing of the user's", async () => {
  const path = scratch({ 'notes.txt': 'mine' });
  await run(path());
  await eraseCache({ cache: path() });
  expect(readdirSync(path())).toEqual(['notes.txt']);
  expect((await run(path())).annotated).toBe(2);
});

test('work that is under way stores nothing once the cache is erased', async () => {
  const path = scratch();
  const onProgress = ({ stage, done }) =>
    stage === 'Annotating' && done === 0 && void eraseAnnotations({ cache: path() });
  await annotate(TEXTS, { lang: 'en', cache: path(), onProgress });
  expect(existsSync(path('cotejo-annotations'))).toBe(false);
});

test('processes can share a folder', async () => {
  const lines = Array.from({ length: 60 }, (_, i) => `Take ${i} tablets with water.`);
  const path = scratch({ 'in.txt': lines.join('\n') });
  const words = [
    '--import',
    'tsx',
    'src/cli/main.ts',
    'annotate',
    path('in.txt'),
    '-l',
    'en',
    '--format',
    'json',
    '--cache',
    path('cache'),
  ];
  const outputs = await Promise.all(
    [1, 2, 3].map(() => promisify(execFile)(process.execPath, words, { cwd: ROOT })),
  );
  const cached = await run(path('cache'), lines);
  expect(cached.annotated).toBe(0);
  expect(cached.annotations).toEqual((await run(false, lines)).annotations);
  for (const { stdout } of outputs) expect(JSON.parse(stdout)).toEqual(cached.annotations);
});

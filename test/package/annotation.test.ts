// The built library's annotators and their cache, in a browser.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { describe, expect, test } from 'vitest';
import { score } from '../../src/index.ts';
import { hasChromium, serve, useBrowser } from '../support/browser.ts';
import { scratch } from '../support/cli.ts';

const ROOT = join(import.meta.dirname, '../..');

const RECORDS = [
  {
    hypothesis: 'Marguerite takes warfarin daily.',
    references: ['Marguerite swallows warfarin every morning.'],
  },
  { hypothesis: 'Keep the wound dry.', references: ['Keep the wound dry.'] },
];
const OPTIONS = { lang: 'en', metrics: ['dp-or-all', 'sr-or-all', 'dr-stm'] };
const DISTINCT_TEXTS = 3;

const app = (from: string) => `
  import { eraseCache, score } from '${from}';
  globalThis.eraseCache = eraseCache;
  globalThis.visit = async (options) => {
    let annotated = 0;
    const onProgress = ({ stage, done }) => stage === 'Annotating' && (annotated = done);
    const result = await score(${JSON.stringify(RECORDS)}, { ...${JSON.stringify(OPTIONS)}, onProgress, ...options });
    return { result, annotated };
  };`;

const PAGE = '<script type="module" src="./app.js"></script>';

async function visit(page, url: string, options = {}) {
  await page.goto(url);
  await page.waitForFunction('globalThis.visit');
  return page.evaluate(
    (given) => globalThis.visit(given).catch(({ code, message }) => ({ code, message })),
    options,
  );
}

/** Runs in the page. Everything in every database, with bytes shown as characters. */
async function dumpStorage() {
  const answer = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const entries = [];
  for (const { name } of await indexedDB.databases()) {
    const database = await answer(indexedDB.open(name));
    for (const store of database.objectStoreNames) {
      const all = (method) => answer(database.transaction(store).objectStore(store)[method]());
      const [keys, values] = await Promise.all([all('getAllKeys'), all('getAll')]);
      const shown = (value) =>
        ArrayBuffer.isView(value)
          ? String.fromCharCode(...new Uint8Array(value.buffer).filter(Boolean))
          : value;
      entries.push(...keys.map((key, i) => ({ store, key, value: shown(values[i]) })));
    }
    database.close();
  }
  return entries;
}

describe.skipIf(!hasChromium)('annotation in Chromium', () => {
  const newPage = useBrowser();
  const expected = async (annotated: number) => ({
    result: await score(RECORDS, OPTIONS),
    annotated,
  });

  async function serveApp() {
    const path = scratch({ 'index.html': PAGE, 'app.js': app('./dist/index.js') });
    cpSync(join(ROOT, 'dist'), path('dist'), { recursive: true });
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
    return serve(path(), { headers: { 'content-security-policy': policy } });
  }

  test('a second visit annotates nothing, the store holds no word, and erasing empties it', async () => {
    const [page, { url }] = [await newPage(), await serveApp()];
    // As on a page that is served without HTTPS.
    await page.addInitScript(() => delete Crypto.prototype.subtle);
    expect(await visit(page, url)).toEqual(await expected(DISTINCT_TEXTS));
    expect(page.workers()).not.toEqual([]);
    expect(await visit(page, url)).toEqual(await expected(0));

    const stored = await page.evaluate(dumpStorage);
    expect(stored.filter(({ store }) => store === 'results')).toHaveLength(DISTINCT_TEXTS);
    expect(JSON.stringify(stored)).not.toMatch(
      /marguerite|takes|swallow|warfarin|daily|morning|wound/i,
    );

    await page.evaluate('eraseCache()');
    expect(await page.evaluate(dumpStorage)).toEqual([]);
    expect(await page.evaluate('visit({ cache: false })')).toEqual(await expected(DISTINCT_TEXTS));
    expect(await page.evaluate(dumpStorage)).toEqual([]);
  });

  test.each([
    [
      'is forbidden',
      "Object.defineProperty(globalThis, 'indexedDB', { get() { throw new DOMException('', 'SecurityError'); } })",
    ],
    [
      'never answers',
      'const request = indexedDB.open("other"); IDBFactory.prototype.open = () => Object.assign(request, { addEventListener() {} })',
    ],
    [
      'is full',
      "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }",
    ],
    [
      'gives up each write',
      'const { put } = IDBObjectStore.prototype; IDBObjectStore.prototype.put = function (...all) { const request = put.apply(this, all); this.transaction.abort(); return request; }',
    ],
    [
      'garbles what it keeps',
      'const { put } = IDBObjectStore.prototype; IDBObjectStore.prototype.put = function (value, key) { return put.call(this, value.reverse(), key); }',
    ],
    ['has lost its tables', "indexedDB.open('cotejo-annotations', 1)"],
    ['is from a later version', "indexedDB.open('cotejo-annotations', 99)"],
  ])('scoring survives a store that %s', async (_, sabotage) => {
    const [page, { url }] = [await newPage(), await serveApp()];
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.addInitScript(sabotage);
    for (let visits = 0; visits < 2; visits++) {
      expect(await visit(page, url)).toEqual(await expected(DISTINCT_TEXTS));
    }
    expect(errors).toEqual([]);
  });

  test('a separate Vite app loads the model from its own build, or from assetsUrl', async () => {
    const path = scratch({
      'index.html': PAGE,
      'app.js': app('cotejo'),
      'public/wrong/en.safetensors': '<!doctype html><title>Home</title>',
    });
    for (const file of ['dist', 'package.json']) {
      cpSync(join(ROOT, file), path(`node_modules/cotejo/${file}`), { recursive: true });
    }
    cpSync(join(ROOT, 'dist/assets'), path('public/own'), { recursive: true });
    await build({ root: path(), configFile: false, logLevel: 'error', base: './' });
    rmSync(path('node_modules'), { recursive: true });
    const { url, requests } = await serve(path('dist'), { base: '/tools/' });
    const models = () => requests.splice(0).filter((request) => request.includes('.safetensors'));

    expect(await visit(await newPage(), url)).toEqual(await expected(DISTINCT_TEXTS));
    expect(models()).toEqual([expect.stringMatching(/^\/tools\/assets\/en-/)]);
    expect(await visit(await newPage(), url, { assetsUrl: 'own' })).toEqual(
      await expected(DISTINCT_TEXTS),
    );
    expect(models()).toEqual(['/tools/own/en.safetensors']);
    expect(await visit(await newPage(), url, { assetsUrl: './wrong/' })).toEqual({
      code: 'bad-asset',
      message: expect.stringContaining(`${url}wrong/en.safetensors is a web page`),
    });
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { describe, expect, test } from 'vitest';
import { hasChromium, serve, useBrowser } from '../../support/browser.ts';
import { scratch } from '../../support/cli.ts';

const ROOT = join(import.meta.dirname, '../../..');

describe.skipIf(!hasChromium)('the cache in IndexedDB', () => {
  const newPage = useBrowser();

  async function open() {
    const from = (file: string) => JSON.stringify(join(ROOT, 'src/runtime/cache', file));
    const path = scratch({
      'index.html': '<script type="module" src="./app.js"></script>',
      'app.js': `import { openBrowserStore } from ${from('browser-store.ts')};
        import { ResultCache } from ${from('cache.ts')};
        Object.assign(globalThis, { openBrowserStore, ResultCache });`,
    });
    await build({ root: path(), configFile: false, logLevel: 'error' });
    const page = await newPage();
    await page.goto((await serve(path('dist'))).url);
    return page;
  }

  test('a database in format 1 opens', async () => {
    const fixture = JSON.parse(
      readFileSync(join(ROOT, 'test/fixtures/annotations/indexeddb-1.json'), 'utf8'),
    );
    const found = await (
      await open()
    ).evaluate(async ({ name, version, results, writes }) => {
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => {
        const [first, second] = ['results', 'writes'].map((store) =>
          request.result.createObjectStore(store),
        );
        for (const [key, numbers] of results) first.put(Int32Array.from(numbers), key);
        for (const [key, keys] of writes) second.put(keys, key);
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
      return [...(await new globalThis.ResultCache('fixture-1', {}).read(['Rest'])).get('Rest')];
    }, fixture);
    expect(found.slice(1)).toEqual([1, 0, 4, 0, 0, 1, 2, 3, 0, 4, 0, 0, 0]);
  });

  test('past the cap, the oldest entries go', async () => {
    const kept = await (
      await open()
    ).evaluate(async () => {
      const keys = ['a', 'b', 'c', 'd'];
      for (const key of keys) {
        const store = await globalThis.openBrowserStore(10_000);
        await store.write([key], [new Int32Array(1000)]);
        await store.close();
      }
      return (await (await globalThis.openBrowserStore()).read(keys)).map(Boolean);
    });
    expect(kept).toEqual([false, false, true, true]);
  });
});

// The built library, on sites that restrict it.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasChromium, serve, useBrowser } from '../support/browser.ts';
import { scratch } from '../support/cli.ts';

const SCRIPT = `
  import { score } from './dist/index.js';
  const records = [{ hypothesis: 'rest today', references: ['rest at home today'] }];
  globalThis.outcome = () =>
    score(records, { metrics: ['ter'], workers: 2 }).then(
      ({ systems }) => systems[0].scores.ter.score,
      ({ code, message }) => ({ code, message }),
    );`;

describe.skipIf(!hasChromium)('the library in a browser', () => {
  const newPage = useBrowser();

  async function open(policy) {
    const path = scratch({
      'index.html': '<script type="module" src="main.js"></script>',
      'main.js': SCRIPT,
    });
    cpSync(join(import.meta.dirname, '../../dist'), path('dist'), { recursive: true });
    const page = await newPage();
    await page.goto((await serve(path(), { headers: { 'content-security-policy': policy } })).url);
    return page;
  }

  const ALLOWING = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";

  test('scores in a worker under the documented policy', async () => {
    const page = await open(ALLOWING);
    expect(await page.evaluate('outcome()')).toBe(50);
    expect(page.workers()).toHaveLength(1);
  });

  test('scores without workers where they are forbidden', async () => {
    const page = await open("script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'");
    expect(await page.evaluate('outcome()')).toBe(50);
    expect(page.workers()).toHaveLength(0);
  });

  test('names the policy that WebAssembly needs', async () => {
    const page = await open("script-src 'self'");
    expect(await page.evaluate('outcome()')).toEqual({
      code: 'wasm-blocked',
      message: expect.stringContaining("add 'wasm-unsafe-eval'"),
    });
  });

  test('notices a worker that ends without a word, and tries again', async () => {
    const page = await open(ALLOWING);
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      let messages = 0;
      Worker.prototype.postMessage = function (...parts) {
        if (++messages === 2) this.terminate();
        else postMessage.apply(this, parts);
      };
    });
    expect(await page.evaluate('outcome()')).toBe(50);
  });
});

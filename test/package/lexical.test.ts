import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { hasChromium, useBrowser } from '../support/browser.ts';
import { scratch } from '../support/cli.ts';

const ROOT = join(import.meta.dirname, '../..');

test('cotejo/lexical stays small under esbuild without splitting, and says what it lacks', async () => {
  const stdin = { contents: "export * from 'cotejo/lexical';", resolveDir: ROOT };
  const [{ text }] = buildSync({
    stdin,
    bundle: true,
    format: 'esm',
    minify: true,
    write: false,
  }).outputFiles;
  expect(gzipSync(text).length).toBeLessThan(100_000);
  const { ter, score } = await import(scratch({ 'bundle.mjs': text })('bundle.mjs'));
  expect(await ter('a b c d', 'a b c e', { workers: 1 })).toBe(25);
  await expect(
    score([{ hypothesis: 'a', references: ['a'] }], { metrics: ['dp-or-all'], lang: 'en' }),
  ).rejects.toMatchObject({ code: 'not-available' });
});

describe.skipIf(!hasChromium)('the classic script', () => {
  const newPage = useBrowser();

  test('scores in a page that is opened from disk', async () => {
    const path = scratch({
      'element.classic.js': readFileSync(join(ROOT, 'dist/element.classic.js')),
      'page.html':
        '<script src="element.classic.js"></script><cotejo-score metrics="ter" hypothesis="a b c d" reference="a b c e"></cotejo-score>',
    });
    const page = await newPage();
    await page.goto(pathToFileURL(path('page.html')).href);
    expect(await page.locator('[part=value]').textContent()).toBe('25.00');
  });
});

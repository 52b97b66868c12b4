// The package as users install it, outside the checkout.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { build, createServer } from 'vite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hasChromium, serve, useBrowser } from '../support/browser.ts';
import { scratch } from '../support/cli.ts';

const ROOT = join(import.meta.dirname, '../..');
const INSTALL_LIMIT_MS = 900_000;

async function run(cwd, program, ...words) {
  return (await promisify(execFile)(program, words, { cwd })).stdout.trim();
}

const scoring = (from) => `
  import { score } from '${from}';
  const records = [{ hypothesis: 'the doctor rests', references: ['the physician rests at home'] }];
  globalThis.scores = async (metrics) => {
    const { systems } = await score(records, { metrics, lang: 'en', workers: 2 });
    return metrics.map((metric) => systems[0].scores[metric].score);
  };`;

// TER: 3 edits over 5 words. METEOR: 3 matches in 1 chunk, of 3 and 5 words.
const TER = 60;
const METEOR = expect.closeTo(100 * (3 / (0.2 * 3 + 0.8 * 5)) * (1 - 0.28 * (1 / 3) ** 0.83));

async function install(from) {
  const path = scratch({
    'package.json': '{ "private": true, "type": "module" }',
    'out.txt': 'the doctor rests\n',
    'src.txt': 'el médico descansa\n',
    'ref.txt': 'the physician rests at home\n',
    'node.js': `${scoring('cotejo')} console.log(JSON.stringify(await scores(['ter', 'meteor-wnsyn'])));`,
    'app.js': scoring('cotejo'),
    'index.html': '<script type="module" src="./app.js"></script>',
    'plain.html': `<script type="module">${scoring('./node_modules/cotejo/dist/index.js')}</script>`,
    'typed.ts': `import { score, type ScoreResult } from 'cotejo';
      import 'cotejo/element';
      export const result: ScoreResult = await score([{ hypothesis: '', references: [''] }]);
      // @ts-expect-error References are a list.
      await score([{ hypothesis: '', references: '' }]);
      document.createElement('cotejo-score').targetLang = 'es';`,
  });
  await run(path(), 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', from);
  return path;
}

/** Packs a copy without scripts: npm 10 would rebuild dist/ while other tests are reading it. */
async function installTarball() {
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const path = scratch({ 'package.json': JSON.stringify({ ...manifest, scripts: {} }) });
  for (const file of manifest.files) cpSync(join(ROOT, file), path(file), { recursive: true });
  return install(path(await run(path(), 'npm', 'pack', '--silent')));
}

/** From the working tree, so that the test does not depend on what is committed. */
async function installGitUrl() {
  const path = scratch();
  const files = await run(ROOT, 'git', 'ls-files', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\n')) {
    if (existsSync(join(ROOT, file))) cpSync(join(ROOT, file), path(file));
  }
  await run(path(), 'git', 'init', '--quiet');
  await run(path(), 'git', 'add', '.');
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  await run(path(), 'git', ...identity, 'commit', '--quiet', '--message', 'Copy');
  return install(`git+file://${path()}`);
}

test.each([
  ['a tarball', installTarball],
  ['a git URL', installGitUrl],
])(
  'from %s, the command and the import both score',
  async (_, installer) => {
    const path = await installer();
    const words = ['score', '-r', 'ref.txt', '-i', 'out.txt', '-m', 'ter', '-b'];
    expect(await run(path(), path('node_modules/.bin/cotejo'), ...words)).toBe('60.00');
    const unaided = ['score', '--source', 'src.txt', '-i', 'out.txt', '--no-cache', '-b'];
    const meaningQe = await run(path(), path('node_modules/.bin/cotejo'), ...unaided);
    expect(Number(meaningQe)).toBeGreaterThan(60);
    expect(JSON.parse(await run(path(), process.execPath, 'node.js'))).toEqual([TER, METEOR]);
  },
  INSTALL_LIMIT_MS,
);

test('the types check in a strict project', async () => {
  const path = await installTarball();
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
  expect(await run(path(), join(ROOT, 'node_modules/.bin/tsc'), ...flags, 'typed.ts')).toBe('');
});

describe.skipIf(!hasChromium)('in Chromium', () => {
  const newPage = useBrowser();

  async function expectScoring(url, afterCore?) {
    const page = await newPage();
    await page.goto(url);
    await page.waitForFunction('globalThis.scores');
    expect((await page.evaluate("scores(['bleu', 'chrf', 'ter'])"))[2]).toBe(TER);
    expect(page.workers()).not.toEqual([]);
    afterCore?.();
    expect(await page.evaluate("scores(['meteor-wnsyn'])")).toEqual([METEOR]);
  }

  test('a plain module script scores, and downloads under 100 KB gzipped', async () => {
    const path = await installTarball();
    const { url, requests } = await serve(path());
    await expectScoring(`${url}plain.html`, () => {
      const files = requests.map((request) => path(request)).filter((file) => existsSync(file));
      const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
      expect(size).toBeLessThan(100_000);
    });
  });

  test('a Vite app scores, built and under a sub-path, and in development', async () => {
    const path = await installTarball();
    const config = { root: path(), configFile: false, logLevel: 'error' };
    await build({ ...config, base: './' });
    await expectScoring((await serve(path('dist'), { base: '/tools/' })).url);

    const server = await createServer({ ...config, server: { host: '127.0.0.1', port: 0 } });
    onTestFinished(() => server.close());
    await expectScoring((await server.listen()).resolvedUrls.local[0]);
  });
});

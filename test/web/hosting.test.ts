import { appendFileSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'vite';
import { describe, expect, it, onTestFinished } from 'vitest';
import { fromRoot } from '../../scripts/files.ts';
import { SITE, hasChromium, serve, useBrowser } from '../support/browser.ts';
import { scratch } from '../support/cli.ts';
import {
  button,
  chooseFiles,
  downloaded,
  eventually,
  field,
  leaderboard,
  link,
  openSample,
  openTab,
  score,
  visit,
  watch,
} from './support.ts';

describe.skipIf(!hasChromium)('the hosted site', () => {
  // A name other than localhost makes the test's own server an insecure origin.
  const newPage = useBrowser([
    '--host-resolver-rules=MAP intranet.test 127.0.0.1',
    '--no-proxy-server',
  ]);

  it('lets neither the page nor its scoring workers reach another origin', async () => {
    const other = await serve(scratch({ 'index.html': 'other' })(), {
      headers: { 'access-control-allow-origin': '*' },
    });
    const page = await newPage();
    const { faults } = await visit(page);
    const reach = (url) =>
      fetch(url).then(
        () => 'reached',
        () => 'blocked',
      );
    const fromWorker = page
      .waitForEvent('worker')
      .then((worker) => worker.evaluate(reach, other.url));
    const lines = 'a line that is long enough to be worth a worker\n'.repeat(5000);
    await chooseFiles(page, { 'ref.txt': lines, 'hyp.txt': lines });
    await score(page);
    expect(await fromWorker).toBe('blocked');
    expect(await page.evaluate(reach, other.url)).toBe('blocked');
    expect(other.requests).toEqual([]);
    await page.close();
    faults.length = 0;

    // The same request from a page without the policy does arrive.
    const control = await newPage();
    await control.goto((await serve(scratch({ 'index.html': 'plain' })())).url);
    expect(await control.evaluate(reach, other.url)).toBe('reached');
  });

  it('fetches word lists and models only when asked, and then scores with them offline', async () => {
    const page = await newPage();
    const { server } = await visit(page);
    const large = JSON.parse(readFileSync(`${SITE}/on-demand.json`, 'utf8'));
    const fetched = () =>
      large.filter((name) => server.requests.some((path) => path.endsWith(name)));
    expect(large.join()).toMatch(/wordnet/);
    await link(page, 'Privacy and offline use').click();
    await page.getByText('The program now opens without a network').waitFor();
    expect(fetched()).toEqual([]);
    await button(page, 'Prepare for offline').click();
    await page.getByText('Ready for offline use').waitFor();
    expect(fetched()).toEqual(large);

    await server.close();
    await page.reload();
    await page.getByText('Ready for offline use').waitFor();
    await link(page, 'Workbench').click();
    await chooseFiles(page, { 'ref.txt': 'call the physician\n', 'hyp.txt': 'call the doctor\n' });
    await field(page, 'Target language').fill('en');
    await field(page, 'Find a metric').fill('meteor-wnsyn');
    await page
      .getByRole('checkbox', { name: /METEOR/i })
      .first()
      .check();
    await score(page);
    expect(Object.values(await leaderboard(page))[0][3]).toBe('100.00');
  });

  it('keeps an open tab working when a new version replaces the files', async () => {
    const site = scratch();
    cpSync(SITE, site(), { recursive: true });
    const page = await newPage();
    await visit(page, site());
    await openSample(page);
    await eventually(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(
      true,
    );
    appendFileSync(site('sw.js'), '\n// The next version.\n');
    rmSync(site('assets'), { recursive: true });
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await page.getByText('A new version is ready').waitFor();
    await openTab(page, 'Breakdown');
    await eventually(() => page.locator('.plot svg').count()).toBe(3);
  });

  it('does everything but offline use on plain HTTP', async () => {
    const page = await newPage();
    watch(page);
    await page.goto((await serve(SITE)).url.replace('127.0.0.1', 'intranet.test'));
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    // Enough text that workers are worth starting.
    const lines = Array.from({ length: 3000 }, (_, i) => `this is line ${i}. `.repeat(20)).join(
      '\n',
    );
    await chooseFiles(page, { 'ref.txt': lines, 'hyp.txt': lines });
    await Promise.all([page.waitForEvent('worker'), score(page)]);
    await openTab(page, 'Export');
    expect((await downloaded(page, button(page, 'CSV'))).text).toContain('100');
    await button(page, 'Copy').click();
    await button(page, 'Copied').waitFor();
    await button(page, 'Save in this browser').click();
    await page.getByText('Saved in this browser').waitFor();
    await link(page, 'Privacy and offline use').click();
    await page.getByText('Offline use is not available here').waitFor();
    await button(page, 'Erase everything').click();
    await page.getByText('Everything was erased').waitFor();
  });

  it('runs in the development server', async () => {
    const server = await createServer({
      configFile: fromRoot('vite.config.ts'),
      root: fromRoot('web'),
      cacheDir: scratch()(),
      logLevel: 'error',
      server: { host: '127.0.0.1', port: 0, watch: null },
    });
    onTestFinished(() => server.close());
    await server.listen();
    const page = await newPage();
    watch(page);
    await page.goto(server.resolvedUrls.local[0]);
    await openSample(page);
    await openTab(page, 'Breakdown');
    await eventually(() => page.locator('.plot svg').count()).toBe(3);
  });
});

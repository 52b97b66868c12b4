// Stock Firefox, driven over WebDriver BiDi. Playwright can drive only its own patched build.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

export const HOW_TO_GET_FIREFOX =
  'No Firefox was found. Install it (on Debian: apt-get install firefox-esr), and put it on PATH ' +
  'or give its full path in FIREFOX_BIN.';

const onPath = ['firefox-esr', 'firefox'].flatMap((name) =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
);
const executablePath = (process.env.FIREFOX_BIN ? [process.env.FIREFOX_BIN] : onPath).find((path) =>
  existsSync(path),
);

/** For `describe.skipIf(!hasFirefox)`. The global setup gives the notice, or fails under CI. */
export const hasFirefox = executablePath !== undefined;

/**
 * Starts Firefox with an empty profile until the test ends. `page` is Puppeteer's. Every question
 * is accepted, and an uncaught error fails the test.
 */
export async function openFirefox() {
  // The global setup imports this file too, where Vitest's API may not be loaded.
  const { expect, onTestFinished } = await import('vitest');
  const { launch } = await import('puppeteer-core');
  const downloads = mkdtempSync(join(tmpdir(), 'cotejo-downloads-'));
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    timeout: 120_000,
    extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': downloads },
  });
  const faults = [];
  onTestFinished(async () => {
    await browser.close();
    rmSync(downloads, { recursive: true, force: true });
    expect(faults).toEqual([]);
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  page.on('dialog', (dialog) => dialog.accept());
  page.on('pageerror', (error) => faults.push(error.message));
  const control = (name) =>
    `::-p-xpath(//*[self::button or self::a or self::label][normalize-space()="${name}"])`;
  return {
    browser,
    page,
    /** Clicks the button, link or label that has exactly this text. */
    press: (name) => page.locator(control(name)).click(),
    /** Waits until the page shows this text. */
    shows: (text) => page.waitForFunction((one) => document.body.innerText.includes(one), {}, text),
    /** Waits for a download whose name matches, and gives its bytes. */
    async downloaded(pattern) {
      const read = () => {
        const names = readdirSync(downloads);
        const name = names.find((one) => pattern.test(one));
        const isWhole = name && !names.some((one) => one.endsWith('.part'));
        return isWhole ? readFileSync(join(downloads, name)) : Buffer.alloc(0);
      };
      await expect.poll(() => read().length, { timeout: 90_000 }).toBeGreaterThan(0);
      return read();
    },
  };
}

import { join } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { findChromium, launchChromium } from '../../scripts/chromium.ts';
import { serveFolder } from '../../scripts/static-server.ts';

/** For `describe.skipIf(!hasChromium)`. The global setup gives the notice, or fails under CI. */
export const hasChromium = findChromium() !== undefined;

/** The built site. COTEJO_SITE moves it, for the build and for the tests. */
export const SITE = process.env.COTEJO_SITE ?? join(import.meta.dirname, '../../site');

/** Starts one browser for the suite, and gives a function that opens a page with empty storage. */
export function useBrowser(flags: string[] = []) {
  let browser;
  beforeAll(async () => void (browser = await launchChromium(flags)));
  afterAll(() => browser?.close());
  return async (options = {}) => {
    const context = await browser.newContext(options);
    onTestFinished(() => context.close());
    return context.newPage();
  };
}

/** Serves a folder until the test ends. */
export async function serve(folder: string, options = {}) {
  const server = await serveFolder(folder, options);
  onTestFinished(() => server.close());
  return server;
}

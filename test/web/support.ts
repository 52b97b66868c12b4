import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, onTestFinished } from 'vitest';
import { SITE, serve } from '../support/browser.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Waits for a value to become right, as long as a busy machine may need. */
export const eventually = (read) => expect.poll(read, { timeout: 60_000 });

/** Accepts every question, and fails the test on an uncaught error or a breach of the policy. */
export function watch(page) {
  const faults = [];
  page.setDefaultTimeout(60_000);
  page.on('dialog', (dialog) => dialog.accept());
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (/Content Security Policy/.test(message.text())) faults.push(message.text());
  });
  onTestFinished(() => expect(faults).toEqual([]));
  return faults;
}

/** Opens the built site under a sub-path. */
export async function visit(page, site = SITE) {
  const server = await serve(site, { base: '/tools/cotejo/' });
  const faults = watch(page);
  await page.goto(server.url);
  return { server, faults };
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const field = (page, label) => page.getByLabel(label, { exact: true });

/** Waits until the view has loaded and nothing in it is being worked out. */
export async function settled(page) {
  await eventually(() =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) {
        await new Promise(requestAnimationFrame);
        if (document.querySelector('.progress')) return false;
      }
      return true;
    }),
  ).toBe(true);
}

export async function openTab(page, name) {
  await link(page, name).click();
  await settled(page);
}

export async function openSample(page) {
  await button(page, 'Try the sample').click();
  await page.locator('.leaderboard').waitFor();
  await settled(page);
}

export async function chooseFiles(page, files: Record<string, string | Uint8Array>) {
  const payloads = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(content),
  }));
  await page.getByLabel('Choose files').first().setInputFiles(payloads);
  await settled(page);
}

export async function score(page) {
  await button(page, 'Score').click();
  await page.locator('.leaderboard').waitFor();
  await settled(page);
}

/** A page with these files scored. */
export async function scored(page, files, lang?: string) {
  await visit(page);
  await chooseFiles(page, files);
  if (lang) await field(page, 'Target language').fill(lang);
  await score(page);
  return page;
}

export async function save(page) {
  await button(page, 'Save in this browser').click();
  await page.getByText('Saved in this browser').waitFor();
}

export const lines = (...texts) => `${texts.join('\n')}\n`;

/** Each system's scores as they are shown, in the order of the rows. */
export async function leaderboard(page) {
  const rows = await page
    .locator('.leaderboard tbody tr')
    .evaluateAll((all) =>
      all.map((row) => [
        row.querySelector('th').textContent.trim(),
        [...row.querySelectorAll('.score')].map((cell) => cell.textContent.trim()),
      ]),
    );
  return Object.fromEntries(rows);
}

export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  const bytes = readFileSync(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString('utf8') };
}

/** What axe-core finds that is serious or worse. */
export async function seriousViolations(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { SITE, serve } from '../support/browser.ts';
import { hasFirefox, openFirefox } from '../support/firefox.ts';

const FILES = {
  'reference.txt': 'The cat sat on the mat.\nIt is raining again today.\n',
  'same.txt': 'The cat sat on the mat.\nIt is raining again today.\n',
  'other.txt': 'A cat is on a mat.\nIt rains.\n',
};

describe.skipIf(!hasFirefox)('the page in Firefox', () => {
  it('reads, scores, exports, saves, lists and erases a study', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'cotejo-firefox-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
    const { page, press, shows, downloaded } = await openFirefox();
    // Firefox has had this only since version 126.
    await page.evaluateOnNewDocument(() => delete IDBFactory.prototype.databases);
    await page.goto((await serve(SITE)).url);
    const chooser = await page.waitForSelector('input[type=file]');
    await chooser.uploadFile(...Object.keys(FILES).map((name) => join(folder, name)));
    await press('Score');
    await shows('Intervals come from');
    const best = await page.$$eval('.leaderboard tbody tr:first-child .score', (cells) =>
      cells.map((cell) => cell.textContent.trim()),
    );
    expect(best).toEqual(['100.00', '100.00', '0.00']);

    await press('Segments');
    await page.waitForSelector('.version mark.replaced');
    await press('Export');
    await press('CSV');
    expect(String(await downloaded(/\.csv$/))).toMatch(/^same,100/m);

    await press('Save in this browser');
    await shows('Saved in this browser');
    await press('Open another');
    await shows('2 systems · 2 segments');
    await press('Privacy and offline use');
    await press('Erase everything');
    await shows('Everything was erased');
    const stores = await page.evaluate(
      () =>
        new Promise((done) => {
          const request = indexedDB.open('cotejo-studies');
          request.onsuccess = () => done([...request.result.objectStoreNames]);
        }),
    );
    expect(stores).toEqual([]);
  });
});

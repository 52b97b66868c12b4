import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hasChromium, useBrowser } from '../support/browser.ts';
import {
  button,
  eventually,
  field,
  leaderboard,
  link,
  openSample,
  openTab,
  save,
  scored,
  settled,
  visit,
  watch,
} from './support.ts';

const databases = (page) =>
  page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));

describe.skipIf(!hasChromium)('saving in the browser', () => {
  const newPage = useBrowser();

  async function savedSample() {
    const page = await newPage();
    const { server } = await visit(page);
    await openSample(page);
    expect(await databases(page)).toEqual([]);
    const [question] = await Promise.all([
      page.waitForEvent('dialog'),
      button(page, 'Save in this browser').click(),
    ]);
    expect(question.message()).toContain('with all its text');
    await page.getByText('Saved in this browser').waitFor();
    const second = await page.context().newPage();
    watch(second);
    await second.goto(server.url);
    await button(second, 'Open Medical questions').click();
    await second.locator('.leaderboard').waitFor();
    return [page, second];
  }

  it('never lets one tab overwrite what another saved', async () => {
    const [first, second] = await savedSample();
    await field(first, 'Baseline').selectOption('casual');
    await first.getByText('Saved in this browser').waitFor();
    await field(second, 'Baseline').selectOption('hasty');
    await second.getByText('Another tab changed or erased this study').waitFor();
    await button(second, 'Save mine as a copy').click();
    await second.getByText('Saved in this browser').waitFor();
    for (const [name, baseline] of [
      ['Medical questions', 'casual'],
      ['Medical questions (copy)', 'hasty'],
    ]) {
      await first.reload();
      await link(first, 'Open another').click();
      await button(first, `Open ${name}`).click();
      expect(await field(first, 'Baseline').inputValue()).toBe(baseline);
    }
  });

  it('erases everything with one button, and another tab does not put it back', async () => {
    const [first, second] = await savedSample();
    await field(first, 'Theme').selectOption('Dark');
    await first.evaluate(
      () =>
        new Promise((done) => {
          indexedDB.open('cotejo-annotations').onsuccess = ({ target }) =>
            done(target.result.close());
        }),
    );
    await link(first, 'Privacy and offline use').click();
    await button(first, 'Erase everything').click();
    await first.getByText('Everything was erased').waitFor();
    expect(await databases(first)).toEqual([]);
    expect(await first.evaluate(() => localStorage.length)).toBe(0);
    await second.getByText('Another tab erased this study').waitFor();
    expect(await second.getByText('Saved in this browser').count()).toBe(0);
    await field(second, 'Baseline').selectOption('hasty');
    await settled(second);
    expect(await databases(second)).toEqual([]);
  });

  it('asks before a reload discards a study, and comes back to a saved one', async () => {
    const page = await scored(await newPage(), { 'ref.txt': 'a b c d\n', 'one.txt': 'a b c d\n' });
    const wouldAsk = () =>
      page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
    expect(await wouldAsk()).toBe(true);
    await save(page);
    expect(await wouldAsk()).toBe(false);
    await openTab(page, 'Segments');
    await page.reload();
    await page.getByRole('listbox').waitFor();
    await page.getByText('Saved in this browser').waitFor();
  });

  it('tells the user of a browser that is too old', async () => {
    const page = await newPage();
    await page.addInitScript(() => delete Array.prototype.toSorted);
    await visit(page);
    expect(await page.getByRole('alert').first().textContent()).toContain('Firefox 115');
  });

  it('says at once when the browser cannot store the study', async () => {
    const page = await newPage();
    await page.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('The disk is full', 'QuotaExceededError');
      };
    });
    await visit(page);
    await openSample(page);
    await button(page, 'Save in this browser').click();
    expect(await page.getByRole('alert').textContent()).toContain('The disk is full');
  });

  it('opens a study that version 1 of the database holds', async () => {
    const page = await newPage();
    await visit(page);
    const stored = JSON.parse(
      readFileSync(new URL('../study/fixtures/database-v1.json', import.meta.url), 'utf8'),
    );
    await page.evaluate(
      ({ name, version, study, bed }) =>
        new Promise((done) => {
          const request = indexedDB.open(name, version);
          request.onupgradeneeded = () => {
            request.result.createObjectStore('studies', { keyPath: 'id' }).put(study);
            request.result.createObjectStore('beds').put(bed, study.id);
          };
          request.onsuccess = () => done(request.result.close());
        }),
      stored,
    );
    await page.reload();
    await button(page, 'Open Two instructions').click();
    await eventually(() => leaderboard(page)).toEqual({ base: ['49.20', '55.27', '54.55'] });
    await link(page, 'Open another').click();
    await button(page, 'Delete Two instructions').click();
    await page.getByText('Saved in this browser').waitFor({ state: 'hidden' });
  });
});

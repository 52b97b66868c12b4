import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findChromium } from '../../scripts/chromium.ts';
import { assignmentFor } from '../../src/rating/assignment.ts';
import { writePacket } from '../../src/rating/packet.ts';
import { BED, returnedBy, roundOf } from '../rating/support.ts';
import { hasChromium, serve, useBrowser } from '../support/browser.ts';
import { scratch } from '../support/cli.ts';
import {
  answersOf,
  isSaved,
  judge,
  openPacket,
  payload,
  progress,
  shownTranslations,
  start,
} from './rating-support.ts';
import { button, eventually, field, seriousViolations } from './support.ts';

function packetAt(plan = {}, { name = 'rater-1', bed = BED, findingsOf = undefined } = {}) {
  const { round, items } = roundOf(plan, bed);
  const assignment = assignmentFor(items, round.plan, { name, group: '' }, { findingsOf });
  return scratch({ 'packet.html': writePacket(assignment, round) })('packet.html');
}

const valuesOf = async (page) => (await answersOf(page)).map(({ value }) => value);
const resume = (page, name, text) =>
  page.getByLabel('Continue from a file').setInputFiles(payload(name, text));

describe.skipIf(!hasChromium)('a packet', () => {
  const newPage = useBrowser();

  async function started(path = packetAt(), page = undefined) {
    page ??= await newPage();
    await openPacket(page, path);
    await start(page);
    return page;
  }

  test('takes keys, a comment, a correction and undo', async () => {
    const page = await started();
    const [first] = await shownTranslations(page);
    await page.keyboard.type('c12 z?');
    await page.keyboard.press('Escape');
    await page.keyboard.press('e');
    await field(page, 'Corrected translation').clear();
    await page.keyboard.type('Otra cosa.');
    await page.keyboard.press('Escape');
    await page.keyboard.type('12zz');
    expect([await shownTranslations(page), await progress(page)]).toEqual([[first], '0']);
    await page.keyboard.press('3');
    expect(await field(page, 'Comment').inputValue()).toBe('');
    // Neither a held key nor a double click judges the next item too.
    await page.keyboard.down('4');
    await page.keyboard.down('4');
    await page.keyboard.up('4');
    await page.getByRole('button', { name: /^Nonsense/ }).dblclick();
    expect(await answersOf(page)).toMatchObject([
      { value: 'MEAN', comment: '12 z?', correction: 'Otra cosa.' },
      { value: 'CCOR' },
      { value: 'NONS' },
    ]);
  });

  test('shows markup as text, and can reach nothing', async () => {
    const hostile = '</script><!-- <img src=x onerror=alert(1)> <a set limit & $& =1+1';
    const bed = { ...BED, systems: [{ name: 'mt', lines: Array(3).fill(hostile) }] };
    const page = await newPage();
    const path = packetAt({ instructions: hostile }, { name: hostile, bed });
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(path).href);
    await start(page);
    expect(await shownTranslations(page)).toEqual([hostile]);
    expect([requests.length, await page.locator('img').count()]).toEqual([1, 0]);
    const server = await serve(scratch({ 'a.txt': 'a' })());
    const reach = (url) => fetch(url, { mode: 'no-cors' }).then(Boolean, () => false);
    expect([await page.evaluate(reach, `${server.url}a.txt`), server.requests]).toEqual([
      false,
      [],
    ]);
  });

  test('keeps apart from other packets, and erases only its own answers', async () => {
    const page = await started();
    await judge(page, 2);
    const others = [];
    for (const path of [packetAt({}, { name: 'rater-2' }), packetAt({ id: 'other' })]) {
      const other = await started(path, await page.context().newPage());
      await judge(other, 1, () => '1');
      await isSaved(other);
      others.push(other);
    }
    await button(others[0], 'Erase my answers').click();
    await others[0].getByText('were erased').waitFor();
    const left = [];
    for (const one of [page, ...others]) {
      await one.reload();
      left.push(await valuesOf(one));
    }
    expect(left).toEqual([['CCOR', 'CCOR'], [], ['DANG']]);
  });

  test('keeps the work of two tabs', async () => {
    const path = packetAt();
    const one = await started(path);
    const two = await started(path, await one.context().newPage());
    await judge(one, 2, () => '1');
    await isSaved(one);
    await two.keyboard.type('cfrom the second tab');
    await two.keyboard.press('Escape');
    for (let step = 0; step < 3; step++) await two.keyboard.press('ArrowRight');
    await judge(two, 1);
    await isSaved(two);
    for (const page of [one, two]) {
      expect(await answersOf(page)).toMatchObject([
        { value: 'DANG', comment: 'from the second tab' },
        { value: 'DANG' },
        { value: 'CCOR' },
      ]);
    }
  });

  test('loses nothing when the browser is killed', async () => {
    const [path, profile] = [packetAt(), scratch()()];
    const launch = () =>
      chromium.launchPersistentContext(profile, { executablePath: findChromium() });
    const doomed = await launch();
    const page = await started(path, doomed.pages()[0]);
    const session = await doomed.browser()!.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    await judge(page, 3);
    await isSaved(page);
    const closed = doomed.waitForEvent('close');
    process.kill(processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
    await closed;
    const again = await launch();
    onTestFinished(() => again.close());
    await openPacket(again.pages()[0], path);
    expect(await progress(again.pages()[0])).toBe('3');
  });

  test('says at once that a rating could not be stored, and stores it later', async () => {
    const page = await started();
    await page.evaluate(() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await judge(page, 1);
    await page.getByRole('alert').getByText('cannot store your answers').waitFor();
    expect(await valuesOf(page)).toEqual(['CCOR']);
    await page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
    await judge(page, 1);
    await isSaved(page);
    await page.reload();
    expect(await progress(page)).toBe('2');
  });

  test('works where storage is blocked, and says so before the first rating', async () => {
    const page = await newPage();
    await page.addInitScript(() =>
      Object.defineProperty(window, 'indexedDB', { value: undefined }),
    );
    await openPacket(page, packetAt());
    expect(await page.getByRole('alert').textContent()).toMatch(/cannot store/);
    await start(page);
    await judge(page, 2);
    expect(await valuesOf(page)).toEqual(['CCOR', 'CCOR']);
  });

  test('refuses a bad file by name, and resumes from its own', async () => {
    const page = await started();
    const some = ({ source }) => (source === 'Rest today.' ? 'MEAN' : undefined);
    const own = returnedBy(roundOf(), 'rater-1', some).bytes.toString();
    for (const [text, problem] of [
      [own.slice(0, -9), 'is cut short'],
      ['{}', 'is not a file of Cotejo ratings'],
      [own.replace('"version":1', '"version":9'), 'is from a newer Cotejo'],
      [own.replace('"test"', '"other"'), 'is from another study'],
      [own.replace('rater-1', 'rater-2'), "holds another rater's answers"],
    ]) {
      await resume(page, 'mine.json', text);
      await page.getByRole('alert').getByText(`mine.json ${problem}`).waitFor();
      expect(await progress(page)).toBe('0');
    }
    await resume(page, 'mine.json', own);
    await eventually(() => progress(page)).toBe('2');
  });

  test.each(['light', 'dark'])('is accessible in Spanish, in the %s theme', async (colorScheme) => {
    const page = await newPage({ colorScheme, viewport: { width: 360, height: 700 } });
    const findingsOf = () => [{ severity: 'critical', message: 'A number changed.' }];
    const plan = { language: 'es', ranking: true, showFindings: true };
    await openPacket(page, packetAt(plan, { findingsOf }));
    const expectSound = async () => {
      expect(await seriousViolations(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    };
    await button(page, 'Sin sentido').first().click();
    await page.getByText('Esta es «Peligrosa»').waitFor();
    await expectSound();
    await button(page, 'Empezar').click();
    await page.keyboard.press('1');
    await page.keyboard.press('ArrowLeft');
    await expectSound();
    await page.getByLabel('Mostrar los avisos').uncheck();
    expect(await page.getByText('A number changed.').count()).toBe(0);
    await judge(page, 5);
    await page.getByText('¿Qué traducción es mejor?').waitFor();
    await expectSound();
    await judge(page, 2, () => '2');
    await page.getByText('Ha terminado').waitFor();
    await expectSound();
  });
});

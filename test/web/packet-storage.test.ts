import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { writePacket } from '../../src/rating/packet.ts';
import { assignedTo, merged, returnedBy, roundOf } from '../rating/support.ts';
import { hasChromium, useBrowser } from '../support/browser.ts';
import { scratch } from '../support/cli.ts';
import { hasFirefox, openFirefox } from '../support/firefox.ts';
import {
  answersOf,
  isSaved,
  judge,
  openPacket,
  payload,
  progress,
  start,
} from './rating-support.ts';
import { button, downloaded, eventually } from './support.ts';

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/review/${name}`, import.meta.url), 'utf8'));

const packetOf = (open, name = 'rater-1') => writePacket(assignedTo(open, name), open.round);
const scaleOf = (...labels) => labels.map((label) => ({ label, definition: '', dangerous: false }));

/** Every database, as any page that is opened from disk can read it. Bytes are given as Latin-1. */
function dumpStorage(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const dump = {};
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      const [storeName] = database.objectStoreNames;
      const store = database.transaction(storeName).objectStore(storeName);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
      dump[name] = keys.map((key, at) => [
        key,
        values[at] instanceof Uint8Array ? String.fromCharCode(...values[at]) : values[at],
      ]);
      database.close();
    }
    return dump;
  });
}

/** Makes a database as an earlier packet left it. */
function plantStorage(page, name, storeName, records) {
  return page.evaluate(
    ([name, storeName, records]) =>
      new Promise((resolve) => {
        const request = indexedDB.open(name, 1);
        request.onsuccess = () => resolve(request.result.close());
        request.onupgradeneeded = () => {
          const isPlain = storeName === 'answers';
          const store = request.result.createObjectStore(storeName, {
            keyPath: isPlain ? 'item' : null,
          });
          for (const record of records) {
            if (isPlain) store.put(record);
            else
              store.put(
                Uint8Array.from(atob(record[1]), (one) => one.charCodeAt(0)),
                record[0],
              );
          }
        };
      }),
    [name, storeName, records],
  );
}

describe.skipIf(!hasChromium)("a packet's storage", () => {
  const newPage = useBrowser();

  /** A browser at some other page on the disk, and the paths of these packets. */
  async function onDisk(packets) {
    const [page, path] = [await newPage(), scratch({ 'other.html': '', ...packets })];
    const other = await page.context().newPage();
    await other.goto(pathToFileURL(path('other.html')).href);
    return { page, other, path };
  }

  test('shows other pages no comment, correction, rating or name', async () => {
    const { page, other, path } = await onDisk({ 'a.html': packetOf(roundOf(), 'Ana Ruiz') });
    await openPacket(page, path('a.html'));
    await start(page);
    await page.keyboard.type('cprivate words');
    await page.keyboard.press('Escape');
    await judge(page, 2, () => '1');
    await isSaved(page);
    const dump = await dumpStorage(other);
    expect(Object.values(dump)).toMatchObject([{ length: 2 }]);
    expect(JSON.stringify(dump)).not.toMatch(/private|DANG|Ruiz|-test-|t[\da-f]{20}/);
    await page.reload();
    expect(await answersOf(page)).toMatchObject([{ comment: 'private words' }, { value: 'DANG' }]);
  });

  test('takes over the answers of version 1, and leaves none of them readable', async () => {
    const answers = fixture('rater-2-v1.ratings.json').answers.map((one) => ({
      ...one,
      comment: 'private',
    }));
    const { page, other, path } = await onDisk({
      'same.html': writePacket(fixture('packet-v1.json').assignment, roundOf().round),
      'rescaled.html': packetOf(
        roundOf({ scale: scaleOf('BAD', 'CCOR'), ranking: true }),
        'rater-3',
      ),
    });
    for (const rater of [2, 3])
      await plantStorage(other, `cotejo-packet-test-rater-${rater}`, 'answers', answers);
    await openPacket(page, path('same.html'));
    expect(await answersOf(page)).toEqual(answers);
    await openPacket(page, path('rescaled.html'));
    await page.getByText('since you rated 5 of these').waitFor();
    expect(JSON.stringify(await dumpStorage(other))).not.toMatch(/private|rater-/);
  });

  test('of version 2 opens', async () => {
    const { key, assignment } = fixture('packet-v2.json');
    const { name, records } = fixture('stored-answers-v2.json');
    const packet = writePacket(assignment, roundOf().round);
    expect(packet).toContain(key);
    const { page, other, path } = await onDisk({ 'a.html': packet });
    await plantStorage(other, name, 'records', records);
    await openPacket(page, path('a.html'));
    expect(await answersOf(page)).toMatchObject([{ value: 'DANG', comment: 'private words' }]);
  });

  test('asks again after a change of scale, also where a label has stayed', async () => {
    const [five, three] = [scaleOf(...'12345'), scaleOf(...'123')].map((scale) =>
      roundOf({ scale }),
    );
    const { page, path } = await onDisk({
      'five.html': packetOf(five),
      'three.html': packetOf(three),
    });
    await openPacket(page, path('five.html'));
    await start(page);
    await page.keyboard.type('ckept');
    await page.keyboard.press('Escape');
    await page.keyboard.type('53');
    await isSaved(page);
    await openPacket(page, path('three.html'));
    await page.getByText('since you rated 2 of these').waitFor();
    await start(page);
    expect(await progress(page)).toBe('0');
    await page.keyboard.press('2');
    const { bytes } = await downloaded(page, button(page, 'Download my answers'));
    expect((await merged(three, { path: 'a.ratings.json', bytes })).round.entries).toMatchObject([
      { value: '2', comment: 'kept' },
    ]);
    await openPacket(page, path('five.html'));
    expect((await answersOf(page)).map(({ value }) => value)).toEqual(['5', '3']);
  });

  test("lets no undone or comment-only item beat a file's rating, and offers the file beside Start", async () => {
    const open = roundOf();
    const { page, path } = await onDisk({ 'a.html': packetOf(open) });
    await openPacket(page, path('a.html'));
    await start(page);
    await page.keyboard.type('4z');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.type('cmine');
    await isSaved(page);
    await page.reload();
    const { bytes } = returnedBy(open, 'rater-1', () => 'DANG');
    await page
      .locator('.begin')
      .getByLabel('Continue from a file')
      .setInputFiles(payload('mine.json', bytes));
    await page.getByText('Answers taken from the file: 5.').waitFor();
    expect(await answersOf(page)).toMatchObject(
      [{}, { comment: 'mine' }, {}, {}, {}].map((one) => ({ ...one, value: 'DANG' })),
    );
  });

  test('remembers the language', async () => {
    const { page, other, path } = await onDisk({ 'a.html': packetOf(roundOf()) });
    await openPacket(page, path('a.html'));
    await page.getByLabel('Language').selectOption('Español');
    await eventually(async () => Object.values(await dumpStorage(other)).flat()).toHaveLength(1);
    await page.reload();
    expect(await page.locator('cj-rater h1').innerText()).toBe('Evaluar traducciones');
  });
});

test.skipIf(!hasFirefox)(
  'a packet resumes from disk in Firefox',
  async () => {
    const open = roundOf();
    const url = pathToFileURL(scratch({ 'packet.html': packetOf(open) })('packet.html')).href;
    const { page, press, shows, downloaded } = await openFirefox();
    await page.goto(url);
    await press('Start');
    await shows('0 of 5 done');
    await page.keyboard.type('c');
    await page.waitForSelector('textarea:focus');
    await page.keyboard.type('dosis');
    await page.keyboard.press('Escape');
    await page.keyboard.type('14');
    await shows('2 of 5 done');
    await shows('Saved');
    await page.goto('about:blank');
    await page.goto(url);
    await shows('2 of 5 done');
    await page.keyboard.type('444');
    await press('Download my answers');
    const { round } = await merged(open, {
      path: 'a.ratings.json',
      bytes: await downloaded(/ratings\.json$/),
    });
    expect(round.entries).toMatchObject([
      { value: 'DANG', comment: 'dosis' },
      ...Array(4).fill({ value: 'CCOR' }),
    ]);
  },
  180_000,
);

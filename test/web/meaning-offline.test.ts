import { describe, expect, it } from 'vitest';
import { score as scoreInNode } from '../../src/index.ts';
import { hasChromium, useBrowser } from '../support/browser.ts';
import { chooseFiles, eventually, leaderboard, lines, score, visit } from './support.ts';

const SOURCE = 'Take one tablet with food every morning.';
const [BEFORE, AFTER] = [
  'Tome una tableta cada mañana.',
  'Tome un comprimido con comida cada mañana.',
];

describe.skipIf(!hasChromium)('the meaning model in the page', () => {
  const newPage = useBrowser();

  it('is fetched when it is first needed, and then scores new text offline as Node does', async () => {
    const page = await newPage();
    const { server } = await visit(page);
    const fetched = () => server.requests.filter((path) => /layers.*safetensors/.test(path));
    await eventually(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(
      true,
    );
    await chooseFiles(page, { 'source.txt': lines(SOURCE), 'hyp.txt': lines(BEFORE) });
    expect(fetched()).toEqual([]);
    await score(page);
    expect(fetched()).toHaveLength(1);
    const kept = async () => (await (await caches.open('cotejo-on-demand')).keys()).length;
    await eventually(() => page.evaluate(kept)).toBe(5);

    await server.close();
    await page.goto(server.url);
    await chooseFiles(page, { 'source.txt': lines(SOURCE), 'hyp.txt': lines(AFTER) });
    await score(page);
    const { systems } = await scoreInNode([{ source: SOURCE, hypothesis: AFTER }], { workers: 0 });
    expect(Object.values(await leaderboard(page))).toEqual([
      [systems[0].scores['meaning-qe'].score.toFixed(2)],
    ]);
  }, 240_000);
});

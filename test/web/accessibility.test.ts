import { describe, expect, it } from 'vitest';
import { hasChromium, useBrowser } from '../support/browser.ts';
import {
  button,
  chooseFiles,
  eventually,
  link,
  openSample,
  openTab,
  seriousViolations,
  settled,
  visit,
} from './support.ts';

describe.skipIf(!hasChromium)('accessibility', () => {
  const newPage = useBrowser();

  it.each([
    ['light', 1280],
    ['dark', 360],
  ])(
    'has no serious violation and no sideways scrolling: %s, %i pixels',
    async (colorScheme, width) => {
      const page = await newPage({ colorScheme, viewport: { width, height: 800 } });
      await visit(page);
      const check = async (view) => {
        await settled(page);
        expect.soft(await seriousViolations(page), view).toEqual([]);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), view)
          .toBe(width);
      };
      await check('start');
      await chooseFiles(page, {
        'bed.csv': 'reference,hypothesis,comet\nrest today,rest now,0.5\n',
      });
      await check('preview');
      await link(page, 'Start again').click();
      await link(page, 'Paste text').click();
      await check('paste');
      await link(page, 'Back').click();
      await openSample(page);
      await button(page, 'More filters').click();
      for (const tab of ['Leaderboard', 'Pairs', 'Breakdown', 'Phrases', 'Segments', 'Export']) {
        await openTab(page, tab);
        await check(tab);
      }
      await link(page, 'Metrics and settings').click();
      await button(page, 'TER options').click();
      await page.locator('.level summary').first().click();
      await check('settings');
      await link(page, 'Privacy and offline use').click();
      await check('privacy');
    },
  );

  it('opens the sample and walks the matrix with the keyboard alone', async () => {
    const page = await newPage();
    await visit(page);
    const focused = () => page.evaluate(() => document.activeElement.textContent.trim());
    const tabTo = async (wanted) => {
      await settled(page);
      for (let stop = 0; stop < 30 && !wanted.test(await focused()); stop++)
        await page.keyboard.press('Tab');
      expect(await focused()).toMatch(wanted);
    };
    await tabTo(/^Try the sample$/);
    await page.keyboard.press('Enter');
    await page.locator('.leaderboard').waitFor();
    await tabTo(/^Pairs$/);
    await page.keyboard.press('Enter');
    await tabTo(/^\+\d/);
    const before = await page.locator('.figures').textContent();
    await page.keyboard.press('ArrowDown');
    await eventually(() => page.locator('.figures').textContent()).not.toBe(before);
  });
});

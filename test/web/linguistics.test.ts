import { describe, expect, test } from 'vitest';
import { correlate } from '../../src/index.ts';
import { hasChromium, useBrowser } from '../support/browser.ts';
import {
  button,
  chooseFiles,
  eventually,
  field,
  openTab,
  score,
  seriousViolations,
  settled,
  visit,
} from './support.ts';

// Model-written, and the ratings model-labelled.
const ROWS = [
  ['The nurse gave Maria two pills on Monday.', 'The nurse gave Maria two pills on Friday.', 2],
  ['Call us if the fever returns.', 'Call us if the fever returns.', 5],
  ['Do not drive after the operation.', 'Drive <b>after</b> the operation.', 1],
  ['Keep the wound clean and dry.', 'Keep the wound dry and clean.', 4],
  ['You may eat soft food today.', 'Soft food is allowed.', 3],
  ['Rest for two days.', 'Rest for 2 days.', 5],
];

const FILES = {
  'ref.txt': ROWS.map(([reference]) => reference).join('\n'),
  'base.txt': ROWS.map(([, output]) => output).join('\n'),
};
const RATINGS = `system\tsegment\tscore\n${ROWS.map((row, i) => `base\t${i + 1}\t${row[2]}\n`).join('')}`;

describe.skipIf(!hasChromium)('the linguistic and correlation views', () => {
  const newPage = useBrowser();

  async function openStudy(lang, files = FILES) {
    const page = await newPage();
    await visit(page);
    await chooseFiles(page, files);
    await field(page, 'Target language').fill(lang);
    await field(page, 'Target language').press('Enter');
    await score(page);
    return page;
  }

  const card = (page, name) =>
    page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });

  test('structures stand side by side, with only the differences marked', async () => {
    const page = await openStudy('en');
    await openTab(page, 'Structure');
    await card(page, 'Dependencies').waitFor();
    expect(await card(page, 'Entities').locator('.unmatched [dir]').allTextContents()).toEqual([
      'Friday',
      'Monday',
    ]);
    expect(
      await card(page, 'Dependencies').getByRole('img').first().getAttribute('aria-label'),
    ).toMatch(/nurse: nsubj of gave;.*Friday: \S+ of \S+ \(not on the other side\)/);
    expect(await card(page, 'Constituents').locator('.unmatched').count()).toBeGreaterThan(1);
    expect(await seriousViolations(page)).toEqual([]);

    await button(page, 'Next').click();
    await eventually(() => page.locator('cj-structure .card .unmatched').count()).toBe(0);
    await button(page, 'Next').click();
    await page.getByText('Drive <b>after</b> the operation.', { exact: true }).waitFor();

    await openTab(page, 'Profile');
    const dates = card(page, 'Entities lost').getByRole('row', { name: /DATE/ });
    expect(await dates.textContent()).toMatch(/\d+\.\d%/);
    expect(await seriousViolations(page)).toEqual([]);
  });

  test('a language without an annotator is told so', async () => {
    const page = await openStudy('hmn');
    for (const tab of ['Profile', 'Structure']) {
      await openTab(page, tab);
      expect(await page.locator('.empty').textContent()).toMatch(
        /no annotator for Hmong.*CoNLL-U/s,
      );
    }
  });

  test("correlations are the library's, and a found set becomes a metric", async () => {
    const page = await openStudy('en');
    await openTab(page, 'Correlation');
    await chooseFiles(page, { 'ratings.tsv': RATINGS.replace('base\t6', 'other\t6') });
    await page.getByRole('alert').getByText('no system "other"').waitFor();
    await chooseFiles(page, { 'ratings.tsv': RATINGS });

    const records = ROWS.map(([reference, hypothesis, human]) => ({
      hypothesis,
      references: [reference],
      human,
    }));
    const { metrics, search } = await correlate(records, { lang: 'en', search: true });
    const row = page.getByRole('row', { name: /^TER/ }).first();
    expect(await row.textContent()).toContain(metrics.ter.segment.pearson.toFixed(3));
    await button(page, 'TER').click();
    await eventually(() =>
      page.getByRole('img', { name: 'TER against people' }).locator('circle').count(),
    ).toBe(6);

    await button(page, 'Search').click();
    await page.getByText(search.metric, { exact: true }).waitFor();
    await settled(page);
    expect(await seriousViolations(page)).toEqual([]);
    await button(page, 'Use as a metric').click();
    await page.getByRole('button', { name: /^ULC/ }).waitFor();
  });

  test("a bed's own human.tsv is taken up", async () => {
    const page = await openStudy('en', { ...FILES, 'human.tsv': RATINGS });
    await openTab(page, 'Correlation');
    await page.getByRole('heading', { name: 'Which metric follows people best' }).waitFor();
    expect(await field(page, 'Human scores').textContent()).toContain('human.tsv');
  });
});

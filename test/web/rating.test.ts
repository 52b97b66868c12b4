import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { VERSION } from '../../src/base/version.ts';
import { agree } from '../../src/index.ts';
import { BED } from '../rating/support.ts';
import { hasChromium, useBrowser } from '../support/browser.ts';
import { scratch } from '../support/cli.ts';
import {
  isSaved,
  judge,
  openPacket,
  payload,
  progress,
  start,
  tableRows,
} from './rating-support.ts';
import {
  button,
  chooseFiles,
  downloaded,
  eventually,
  field,
  link,
  openTab,
  seriousViolations,
  settled,
  visit,
  watch,
} from './support.ts';

/** As a hospital has it: no references. */
const SHEET = [
  'source,system aurora,system zephyr',
  ...BED.source.lines.map((source, at) => [source, ...BED.systems.map(({ lines }) => lines[at])]),
].join('\n');

const COMMON = { 'Tome 20 tabletas.': '1', 'Descansa hoy.': '3' };

/** Rates by the table, and prefers aurora. */
const keysOf =
  (own = {}) =>
  ([shown, other]) =>
    other === undefined
      ? ({ ...COMMON, ...own }[shown] ?? '4')
      : BED.systems[0].lines.includes(shown)
        ? '1'
        : '3';

const judgedCounts = async (page) => (await tableRows(page, 'Raters')).map(([, count]) => count);

describe.skipIf(!hasChromium)('human evaluation', () => {
  const newPage = useBrowser();

  async function inArea(options = {}) {
    const page = await newPage(options);
    const { server } = await visit(page);
    await openTab(page, 'Rating');
    return { page, server };
  }

  test('three raters work from packets, and a reviewer merges, adjudicates and prints', async () => {
    const { page } = await inArea();
    await chooseFiles(page, { 'discharge.csv': SHEET });
    await page.getByLabel('Rank the systems').check();
    for (const rater of [1, 2]) await field(page, `Group of rater ${rater}`).fill('translators');
    await field(page, 'Group of rater 3').fill('nurses');
    await page.getByText('5 translations to rate and 2 pairs to rank').waitFor();
    await button(page, 'Set up the rating').click();
    const packets = {};
    for (const rater of [1, 2, 3]) {
      const { text } = await downloaded(page, button(page, `Packet for rater-${rater}`));
      expect(/aurora|zephyr|discharge/.test(text)).toBe(false);
      packets[`${rater}.html`] = text;
    }

    // All three use one browser, with no network. The second stops half-way.
    const path = scratch(packets);
    const theirs = (await newPage({ offline: true })).context();
    const returned = {};
    for (const rater of [1, 2, 3]) {
      const keys = keysOf(rater === 3 ? { 'Descansa hoy.': '1' } : {});
      let tab = await theirs.newPage();
      await openPacket(tab, path(`${rater}.html`));
      await start(tab);
      await judge(tab, 4, keys);
      if (rater === 2) {
        await isSaved(tab);
        await tab.close();
        await openPacket((tab = await theirs.newPage()), path('2.html'));
        expect(await progress(tab)).toBe('4');
      }
      await judge(tab, 3, keys);
      await tab.getByText('All done').waitFor();
      const { name, text } = await downloaded(tab, button(tab, 'Download my answers').first());
      returned[name] = text;
    }

    const [first] = Object.values<string>(returned);
    await chooseFiles(page, {
      'cut.json': first.slice(0, 400),
      'foreign.json': first.replace('"study":"', '"study":"x'),
      'newer.json': first.replace('"version":1', '"version":2'),
    });
    expect(await page.getByRole('alert').allTextContents()).toEqual(
      [/cut.json is cut short/, /foreign.json is from another/, /newer.json is from a newer/].map(
        (message) => expect.stringMatching(message),
      ),
    );
    expect(await judgedCounts(page)).toEqual(Array(3).fill('0 of 7'));
    await chooseFiles(page, returned);
    expect(await judgedCounts(page)).toEqual(Array(3).fill('7 of 7'));
    await chooseFiles(page, returned);
    expect(await page.getByText('0 new, 7 already here').count()).toBe(3);
    await chooseFiles(page, {
      'late.csv': 'system,segment,rater,rating\nsystem aurora,2,rater-1,nons',
    });
    await page.getByRole('heading', { name: '1 conflict' }).waitFor();
    expect(await seriousViolations(page)).toEqual([]);
    await page.getByRole('button', { name: /^Keep CCOR/ }).click();

    await openTab(page, 'Results');
    expect(await tableRows(page, 'Mean ratings')).toEqual([
      ['system aurora', '3', '4.00', '4.00', '4.00', '0.0'],
      ['system zephyr', '3', '2.67', '2.00', '2.44', '0.0'],
    ]);
    const [preferences] = await tableRows(page, 'Ranking preferences');
    expect(preferences.slice(3, 7)).toEqual(['6', '100.0', '0.0', '0.0']);

    await openTab(page, 'Record');
    expect(await button(page, 'Sign off').isDisabled()).toBe(true);
    await openTab(page, 'Adjudicate');
    await page.getByText('2 open, of 2').waitFor();
    await field(page, 'Reviewer').fill('reviewer-1');
    await field(page, 'Corrected translation').first().fill('Tome dos tabletas.');
    await field(page, 'Note for the record').first().fill('Ten times the dose.');
    await button(page, 'Use the correction').first().click();
    await button(page, 'Accept as it is').click();
    await openTab(page, 'Go to the record');
    await button(page, 'Sign off').click();
    await page.evaluate(() => void (window.print = () => (window.wasPrinted = true)));
    await button(page, 'Print the record').click();
    expect(await page.evaluate(() => window.wasPrinted)).toBe(true);
    await page.emulateMedia({ media: 'print' });
    const printed = await page.locator('body').innerText();
    for (const part of [
      /^Review record: discharge\s+Reviewer\s+reviewer-1\s+Date\s+\w+ \d+, \d{4}/,
      /SHA-256 of the text\s+[\da-f]{64}/,
      `Cotejo version\n${VERSION}`,
      /What was not checked\s+Neither rated nor checked/,
      /Tome dos tabletas\.[^]*Corrected\. Ten times the dose\.[^]*Accepted as it is\./,
    ]) {
      expect(printed).toMatch(part);
    }
    expect(printed).not.toMatch(/\bsafe|Print the record/i);
    expect((await page.pdf()).subarray(0, 4).toString()).toBe('%PDF');
    await page.emulateMedia({ media: 'screen' });

    // The project holds it all, and an edit is an unsigned change.
    const project = await downloaded(page, button(page, 'Download the project'));
    await page.reload();
    await openTab(page, 'Workbench');
    await chooseFiles(page, { [project.name]: project.bytes });
    await openTab(page, 'Record');
    await page.getByText('Signed.', { exact: true }).waitFor();
    await openTab(page, 'Adjudicate');
    await button(page, 'Reopen').last().click();
    await field(page, 'Reviewer').fill('reviewer-1');
    await field(page, 'Corrected translation').fill('Descanse por hoy.');
    await button(page, "Edit the study's text instead").click();
    await openTab(page, 'Raters');
    expect(await judgedCounts(page)).toEqual(Array(3).fill('5 of 7'));
    await openTab(page, 'Record');
    expect(await page.getByRole('alert').innerText()).toMatch(/Unsigned changes.*the text/s);
  });

  test("two tabs on one study keep each other's ratings, on a scale of one's own", async () => {
    const { page: one, server } = await inArea();
    await chooseFiles(one, { 'discharge.csv': SHEET });
    await one.getByLabel('A scale of my own').check();
    for (const [at, label] of ['harmful', 'clumsy', 'good'].entries()) {
      await one.getByRole('textbox', { name: `Label ${at + 1}` }).fill(label);
    }
    await button(one, 'Set up the rating').click();
    await button(one, 'Rate here for rater-1').click();
    await button(one, 'Save in this browser').click();
    await start(one);
    await isSaved(one);
    const reopen = async (page) => {
      await page.goto('about:blank');
      await page.goto(`${server.url}#/rating`);
      // A tab comes back to its own study by itself.
      if (page !== one) await button(page, 'Open discharge').click();
      await page.locator('.raters').waitFor();
    };
    const two = await one.context().newPage();
    watch(two);
    await reopen(two);
    await button(two, 'Rate here for rater-2').click();
    await start(two);
    for (let turn = 0; turn < 2; turn++) {
      await Promise.all([judge(one, 2, () => '3'), judge(two, 1, () => '1')]);
      await Promise.all([one, two].map(isSaved));
    }
    expect(await seriousViolations(two)).toEqual([]);
    await reopen(one);
    expect(await judgedCounts(one)).toEqual(['4 of 5', '2 of 5', '0 of 5']);
    await openTab(one, 'Results');
    const { text } = await downloaded(one, button(one, 'Ratings as human.tsv'));
    expect(text).toMatch(/rater-1\t3\tgood/);
    expect(text).toMatch(/rater-2\t1\tharmful/);
  });

  test('the sample shows every table after one click, marked as model-labelled', async () => {
    const { page } = await inArea();
    await button(page, "See the sample's results").click();
    await page.locator('.rated th.number').first().waitFor();
    await page.getByText('are model-labelled').waitFor();
    const sizes = {
      'Mean ratings': 4,
      'Majority categories': 15,
      Agreement: 15,
      'Differences between systems': 6,
      'Ranking preferences': 18,
      'Automatic scores for each reference set': 12,
      'Correlation of the metrics with the ratings': 5,
      Segments: 25,
    };
    for (const [title, size] of Object.entries(sizes)) {
      const rows = await tableRows(page, title);
      expect(rows, title).toHaveLength(size);
      expect(rows.flat(), title).not.toContain('n/a');
    }
    const { name, bytes } = await downloaded(page, button(page, 'Ratings as human.tsv'));
    const { overall } = await agree([{ name, content: bytes }], { resamples: 1 });
    const [shown] = await tableRows(page, 'Agreement');
    expect(shown[4]).toBe(overall.fleissKappa!.toFixed(2));

    await button(page, 'Use the corrections as a reference set').click();
    await eventually(() => tableRows(page, 'Automatic scores for each reference set')).toHaveLength(
      16,
    );
  });

  test('a project from the workbench opens, ready to be set up', async () => {
    const { page } = await inArea();
    const project = readFileSync(new URL('../study/fixtures/project-v1.cotejo', import.meta.url));
    await chooseFiles(page, { 'old.cotejo': project });
    await page.getByLabel('Judge a random sample').check();
    await field(page, 'Segments').fill('1');
    await page.getByText('Each rater gets 2 translations to rate.').waitFor();
  });

  test('the text of a medical check can be rated and adjudicated', async () => {
    const { page } = await inArea();
    await openTab(page, 'Medical check');
    await button(page, 'Try the sample').click();
    await button(page, 'Check the translation').click();
    await button(page, 'Accept as intended').first().waitFor();
    await openTab(page, 'Rating');
    await button(page, 'Rate it as it is now').click();
    await button(page, 'Save the changes').click();
    await openTab(page, 'Adjudicate');
    await page.locator('cj-case').getByText('Critical', { exact: true }).first().waitFor();
  });

  test('a table of ratings alone gives their agreement', async () => {
    const { page } = await inArea();
    const table = 'Ana,Luis,Eva\n4,4,4\n4,4,3\n4,3,1\n1,1,2';
    await page.getByLabel('Choose files').last().setInputFiles(payload('ratings.csv', table));
    await eventually(async () => (await tableRows(page, 'Agreement'))[0]?.[4]).toBe('0.11');
  });

  test.each([
    ['light', 1280],
    ['dark', 360],
  ])('every view is accessible and fits: %s, %i wide', async (colorScheme, width) => {
    const { page } = await inArea({ colorScheme, viewport: { width, height: 800 } });
    const expectSound = async (view) => {
      await settled(page);
      expect(await seriousViolations(page), view).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(width);
    };
    await expectSound('start');
    await button(page, "See the sample's results").click();
    for (const view of ['Results', 'Set up', 'Raters', 'Adjudicate', 'Record']) {
      await link(page, view).click();
      await expectSound(view);
    }
  });
});

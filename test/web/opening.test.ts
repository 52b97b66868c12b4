import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import writeXlsxFile from 'write-excel-file/universal';
import { hasChromium, useBrowser } from '../support/browser.ts';
import {
  button,
  chooseFiles,
  eventually,
  field,
  leaderboard,
  link,
  openSample,
  score,
  settled,
  visit,
} from './support.ts';

// sacreBLEU gives these 49.20, 55.27 and 54.55.
const OUTPUT = ['Drink water with every meal.', 'Stop all tablets today.'];
const REFERENCE = ['Drink water with every meal.', 'Call us if the fever returns.'];
const SCORES = ['49.20', '55.27', '54.55'];

describe.skipIf(!hasChromium)('opening texts in the page', () => {
  const newPage = useBrowser();
  const start = async () => {
    const page = await newPage();
    await visit(page);
    return page;
  };

  it('scores pasted text, and keeps it while unequal lengths are mended', async () => {
    const page = await start();
    await link(page, 'Paste text').click();
    await field(page, 'Reference 1').fill(REFERENCE[0]);
    await field(page, 'System 1').fill(OUTPUT.join('\n'));
    await button(page, 'Continue with this text').click();
    expect(await page.getByRole('alert').textContent()).toMatch(/2 lines.*1 line/);
    expect(await button(page, 'Score').isDisabled()).toBe(true);
    await page.goBack();
    await field(page, 'Reference 1').fill(REFERENCE.join('\n'));
    await button(page, 'Continue with this text').click();
    await score(page);
    expect(await leaderboard(page)).toEqual({ 'system-1': SCORES });
  });

  it('lets the user correct the roles of pasted cells, with outside scores and their direction', async () => {
    const page = await start();
    await link(page, 'Paste text').click();
    const rows = OUTPUT.map((text, i) => `${text}\t${REFERENCE[i]}\t${i + 1}.5`);
    await field(page, 'Cells').fill(['reference\toutput\tpenalty', ...rows].join('\n'));
    await button(page, 'Continue with these cells').click();
    for (const [column, role] of [
      ['reference', 'System output'],
      ['output', 'Reference'],
      ['penalty', 'Outside scores'],
    ]) {
      await page.getByLabel(new RegExp(`^Role of .*"${column}"`)).selectOption(role);
      await settled(page);
    }
    await page.getByLabel(/^Direction of/).selectOption('Lower is better');
    await settled(page);
    await score(page);
    expect(Object.values(await leaderboard(page))).toEqual([[...SCORES, '2.0000']]);
    await button(page, 'penalty ↓').waitFor();
  });

  it('offers encodings for a file in a zip that is not UTF-8', async () => {
    const page = await start();
    const zip = zipSync({
      'refs/a.txt': Buffer.from('¿Le duele la cápsula del hombro?\n', 'latin1'),
      'systems/one.txt': strToU8('¿Le duele la cápsula del hombro?\n'),
    });
    await chooseFiles(page, { 'bed.zip': zip });
    expect(await page.getByRole('alert').textContent()).toContain('refs/a.txt');
    await field(page, 'Read it as').selectOption('Western (Windows-1252)');
    await score(page);
    expect(await leaderboard(page)).toEqual({ one: ['100.00', '100.00', '0.00'] });
  });

  it('reads the sheet that the user chooses', async () => {
    const page = await start();
    const sheetOf = (sheet, outputs) => ({
      sheet,
      data: [['reference', 'hypothesis'], ...outputs.map((text, i) => [REFERENCE[i], text])],
    });
    const book = await writeXlsxFile([sheetOf('Old', REFERENCE), sheetOf('New', OUTPUT)]).toBlob();
    await chooseFiles(page, { 'bed.xlsx': new Uint8Array(await book.arrayBuffer()) });
    await field(page, 'Sheet of bed.xlsx').selectOption('New');
    await settled(page);
    await score(page);
    expect(Object.values(await leaderboard(page))).toEqual([SCORES]);
  });

  it('warns before scoring, and takes options, reference sets and synonyms', async () => {
    const page = await start();
    await chooseFiles(page, {
      'refA.txt': 'tome una pastilla cada noche\n',
      'refB.txt': 'Tome un comprimido cada noche\n',
      'hyp1.txt': 'TOME UNA TABLETA CADA NOCHE\n',
      'hyp2.txt': 'TOME UNA TABLETA CADA NOCHE\n',
    });
    await page.getByText('"hyp1" and "hyp2" are identical').waitFor();
    await field(page, 'Target language').fill('es');
    await page
      .locator('cj-own-files input')
      .first()
      .setInputFiles({
        name: 'words.txt',
        mimeType: 'text/plain',
        buffer: Buffer.from('pastilla, tableta\n'),
      });
    await button(page, 'Remove words.txt').waitFor();
    for (const label of ['BLEU', 'chrF']) {
      await button(page, `${label} options`).click();
      await button(page, 'Remove').click();
    }
    await button(page, 'TER options').click();
    await field(page, 'case').selectOption('keep');
    await field(page, 'Find a metric').fill('meteor-wnsyn');
    await page
      .getByRole('checkbox', { name: /METEOR/i })
      .first()
      .check();
    await button(page, 'Add a set').click();
    await field(page, 'Name of set 1').fill('pharmacy');
    await score(page);
    // Every word differs in case, and every word matches as itself or as a synonym.
    expect((await leaderboard(page)).hyp1).toEqual(['100.00', '100.00', '100.00', '100.00']);
    await button(page, 'TER (case=keep) @pharmacy ↓').waitFor();
  });

  it.each([
    ['broken.xlsx', 'PK not a workbook', /broken\.xlsx/],
    ['cut.cotejo', '{"format":"cotejo-project","version":1,"stu', /cut\.cotejo is cut short/],
    ['new.cotejo', '{"format":"cotejo-project","version":99}', /new\.cotejo is from a newer/],
  ])('leaves the open study as it was when %s fails', async (name, content, message) => {
    const page = await start();
    await openSample(page);
    const before = await leaderboard(page);
    await link(page, 'Open another').click();
    await chooseFiles(page, { [name]: content });
    expect(await page.getByRole('alert').textContent()).toMatch(message);
    await link(page, 'Workbench').click();
    await eventually(() => leaderboard(page)).toEqual(before);
  });

  it('leaves the scores as they were when scoring again is cancelled', async () => {
    const page = await newPage({ serviceWorkers: 'block' });
    await visit(page);
    await openSample(page);
    const before = await leaderboard(page);
    // WordNet never arrives, so the work lasts until it is cancelled.
    await page.route(/wordnet.*\.txt/, () => {});
    await link(page, 'Metrics and settings').click();
    await field(page, 'Target language').fill('en');
    await field(page, 'Find a metric').fill('meteor-wnsyn');
    await page
      .getByRole('checkbox', { name: /METEOR/i })
      .first()
      .check();
    await button(page, 'Score').click();
    // The sample is in Spanish.
    await field(page, 'Score it as it is').check();
    await button(page, 'Score').click();
    await page.locator('.activity').getByRole('button', { name: 'Cancel' }).click();
    await link(page, 'Back to the results').click();
    await eventually(() => leaderboard(page)).toEqual(before);
    expect(await page.getByRole('alert').count()).toBe(0);
  });
});

import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { withRound } from '../../src/rating/open.ts';
import { writeProject } from '../../src/storage/project.ts';
import { emptyStudy } from '../../src/storage/study.ts';
import { BED, fileOf, merged, roundOf } from '../rating/support.ts';
import { hasChromium, useBrowser } from '../support/browser.ts';
import { hasPdfToText } from '../support/programs.ts';
import { tableRows } from './rating-support.ts';
import {
  button,
  chooseFiles,
  downloaded,
  eventually,
  field,
  openTab,
  seriousViolations,
  visit,
} from './support.ts';

const SETTINGS = { ...emptyStudy().settings, lang: 'es', sourceLang: 'en' };
const UNREFERENCED = { ...BED, references: [] };

const table = (...rows) => ['system,segment,rater,rating,correction', ...rows].join('\n');
const recordText = (page) => page.locator('.record').innerText();

describe.skipIf(!hasChromium)('the record of a rating', () => {
  const newPage = useBrowser();

  /** Opens a study at its raters, with these tables imported. */
  async function opened(tables = [], { bed = UNREFERENCED, plan = {} } = {}) {
    const { round } = await merged(
      roundOf(plan, bed),
      ...tables.map((text) => fileOf('a.csv', text)),
    );
    const settings = { ...SETTINGS, metrics: bed.references.length > 0 ? ['bleu'] : [] };
    const study = withRound({ ...emptyStudy(), name: 'Discharge', settings, bed }, round);
    const page = await newPage();
    await visit(page);
    await openTab(page, 'Rating');
    await chooseFiles(page, { 'study.cotejo': writeProject(study) });
    await page.locator('.raters').waitFor();
    return page;
  }

  async function adjudicating(page) {
    await openTab(page, 'Adjudicate');
    await field(page, 'Reviewer').fill('reviewer-1');
  }

  test('stays as it was signed, and shows what came later as unsigned', async () => {
    const page = await opened([table('zephyr,1,rater-1,DANG,')]);
    await adjudicating(page);
    await button(page, 'Reject').click();
    await openTab(page, 'Record');
    await button(page, 'Sign off').dblclick();
    await page.getByText('Signed.', { exact: true }).waitFor();
    const signed = await recordText(page);
    await openTab(page, 'Raters');
    await chooseFiles(page, { 'eva.csv': table('aurora,2,Eva,CCOR,') });
    await openTab(page, 'Record');
    expect(await page.getByRole('alert').innerText()).toMatch(
      /Unsigned changes.*the raters; the ratings/s,
    );
    expect(await recordText(page)).toMatch(/Not signed[^]*Eva \(1 rating\)/);
    expect(await seriousViolations(page)).toEqual([]);
    await button(page, 'Show the signed record').click();
    expect(await recordText(page)).toBe(signed);
    await button(page, "Back to today's record").click();
    await button(page, 'Sign off').click();
    await button(page, 'Show the signed record').click();
    expect(await recordText(page)).toBe(signed);
  });

  test('keeps a case whose text is edited, and leaves the new text open', async () => {
    const page = await opened([table('zephyr,1,rater-1,DANG,')], { bed: BED });
    await openTab(page, 'Adjudicate');
    await field(page, 'Corrected translation').fill('Tome dos tabletas.');
    await field(page, 'Note for the record').fill('Ten times the dose.');
    await button(page, "Edit the study's text instead").click();
    await page.getByText("Give the reviewer's name first.").waitFor();
    await page.keyboard.type('reviewer-1');
    await button(page, "Edit the study's text instead").click();
    await page.locator('cj-case').getByText('Earlier text', { exact: true }).waitFor();
    await openTab(page, 'Record');
    expect(await button(page, 'Sign off').isDisabled()).toBe(true);
    expect(await recordText(page)).toMatch(
      /Tome 20 tabletas\.[^]*rater-1 DANG[^]*Tome dos tabletas\.\s+Edited\. Ten times the dose\. reviewer-1, [^]*Open\./,
    );
    await openTab(page, 'Raters');
    await chooseFiles(page, { 'again.csv': table('zephyr,1,rater-1,CCOR,') });
    await openTab(page, 'Record');
    await button(page, 'Sign off').click();
    await page.getByText('Signed.', { exact: true }).waitFor();
    expect(await recordText(page)).toMatch(/1 replaced by an edit, 1 rated since its edit[^]*DANG/);
  });

  test('is not written by the second half of a double click, or by a held key', async () => {
    const rows = (value) =>
      ['aurora,1', 'aurora,2', 'zephyr,2', 'aurora,3'].map((at) => `${at},rater-1,${value},`);
    const page = await opened([table(...rows('DANG')), table(...rows('CCOR'))]);
    const keep = page.getByRole('button', { name: /^Keep CCOR/ }).first();
    await keep.dblclick({ delay: 60 });
    expect(await page.locator('cj-conflicts h2').innerText()).toBe('3 conflicts');
    await keep.focus();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    expect(await page.locator('cj-conflicts h2').innerText()).toBe('2 conflicts');
    await adjudicating(page);
    await page.getByLabel('Only open ones').check();
    await button(page, 'Accept as it is').nth(1).dblclick({ delay: 60 });
    expect(await page.locator('cj-adjudicate h2').innerText()).toBe('2 open, of 3');
    await openTab(page, 'Record');
    expect(
      (await recordText(page)).match(/gave DANG\. That was set aside in a conflict/g),
    ).toHaveLength(2);
  });

  test('lets a reviewer take up a rating that was set aside, and asks before dropping a correction', async () => {
    const page = await opened([table('aurora,2,rater-1,DANG,'), table('aurora,2,rater-1,CCOR,')]);
    await button(page, 'Keep all the later answers').click();
    await adjudicating(page);
    await page.getByText('No longer rated dangerous (1)').click();
    await button(page, 'Reopen').click();
    await page.getByText('2 open, of 2').waitFor();
    await field(page, 'Corrected translation').last().fill('Repose hoy.');
    const [question] = await Promise.all([
      page.waitForEvent('dialog'),
      button(page, 'Accept as it is').last().click(),
    ]);
    expect(question.message()).toMatch(/You have written a correction/);
  });

  test('drafts and the set-up outlast a change of tab, and a reopened case offers its words', async () => {
    const page = await opened();
    const typed = () =>
      Promise.all(
        ['Corrected translation', 'Note for the record'].map((name) =>
          field(page, name).inputValue(),
        ),
      );
    await adjudicating(page);
    await field(page, 'Corrected translation').fill('Tome dos.');
    await field(page, 'Note for the record').fill('The dose.');
    await openTab(page, 'Set up');
    await field(page, 'Instructions').fill('Think of a child.');
    await openTab(page, 'Adjudicate');
    await page.getByText('The set-up has changes that are not saved').waitFor();
    expect(await typed()).toEqual(['Tome dos.', 'The dose.']);
    await button(page, 'Use the correction').click();
    await button(page, 'Reopen').click();
    expect(await typed()).toEqual(['Tome dos.', 'The dose.']);
    await openTab(page, 'Medical check');
    await openTab(page, 'Rating');
    await openTab(page, 'Set up');
    expect(await field(page, 'Instructions').inputValue()).toBe('Think of a child.');
    await button(page, 'Discard the changes').click();
    expect(await field(page, 'Instructions').inputValue()).toBe('');
  });

  test('says that a scale adjudicates nothing, and which sample the raters had', async () => {
    const page = await opened([], { plan: { sample: { size: 1, seed: 7 } } });
    await downloaded(page, button(page, 'Sheet for rater-1'));
    await openTab(page, 'Set up');
    await page.getByLabel('Judge a random sample').uncheck();
    await page.getByLabel('A scale of my own').check();
    for (const [at, label] of ['harmful', 'clumsy', 'good'].entries()) {
      await page.getByRole('textbox', { name: `Label ${at + 1}` }).fill(label);
    }
    const worst = page.getByRole('checkbox', { name: 'Adjudicate' }).first();
    expect(await worst.isChecked()).toBe(true);
    await worst.uncheck();
    await page.getByText('no rater can send a translation').waitFor();
    await button(page, 'Save the changes').click();
    await openTab(page, 'Record');
    expect(await recordText(page)).toMatch(
      /no rater can send[^]*Raters were given 1 of 3 segments \(seed 7\)/,
    );
  });

  test.skipIf(!hasPdfToText)('is named on every printed page', async () => {
    const lines = (word) => Array.from({ length: 20 }, (_, at) => `${word} ${at}.`);
    const bed = {
      source: { name: 'source', lines: lines('Step') },
      references: [],
      systems: [{ name: 'mt', lines: lines('Paso') }],
    };
    const page = await opened(
      [table(...bed.source.lines.map((_, at) => `mt,${at + 1},rater-1,DANG,`))],
      { bed },
    );
    await openTab(page, 'Record');
    const [, number] = /Record number\s+(\w+)/.exec(await recordText(page))!;
    const pages = execFileSync('pdftotext', ['-', '-'], { input: await page.pdf() })
      .toString()
      .split('\f')
      .slice(0, -1);
    expect(pages.length).toBeGreaterThan(2);
    for (const text of pages)
      expect(text).toContain(`Discharge · record ${number} · draft, not signed`);
    expect(pages.join('').match(/Paso \d+\./g)).toHaveLength(20);
  });

  test('puts findings with their texts where the file has rows that are no segments', async () => {
    const page = await newPage();
    await visit(page);
    await openTab(page, 'Rating');
    const rows = BED.source.lines.map((line, at) => [line, BED.systems[1].lines[at]]).reverse();
    await chooseFiles(page, {
      'a.csv': ['Ward 3,', 'source,translation', ',', ...rows].join('\n'),
    });
    await button(page, 'Set up the rating').click();
    await openTab(page, 'Adjudicate');
    expect(await page.locator('cj-case').innerText()).toMatch(
      /^Segment 3[^]*Tome 20 tabletas\.\s+Critical/,
    );
  });

  test('counts a renamed rater, and two who are joined, as one', async () => {
    const page = await opened([table('aurora,1,rater-1,CCOR,', 'aurora,2,Ana M,CCOR,')]);
    await openTab(page, 'Set up');
    await field(page, 'Rater 1').fill('Ana M.');
    await button(page, 'Save the changes').click();
    const names = [];
    for (const name of ['Ana M.', 'Ana M'])
      names.push((await downloaded(page, button(page, `Packet for ${name}`))).name);
    expect(names[0]).not.toBe(names[1]);
    await chooseFiles(page, { 'late.csv': table('aurora,3,rater-1,CCOR,') });
    await page.getByText('Is one person here twice?').click();
    await button(page, 'Join them').click();
    await eventually(async () =>
      (await tableRows(page, 'Raters')).map(([, count]) => count),
    ).toEqual(['3 of 5', '0 of 5', '0 of 5']);
  });

  test('has corrections that serve as references where there are none', async () => {
    const page = await opened([
      table('zephyr,1,rater-1,DANG,Tome 2 tabletas.', 'aurora,3,rater-1,CCOR,'),
    ]);
    const wer = async () =>
      (await tableRows(page, 'Automatic scores for each reference set'))
        .slice(0, 2)
        .map((row) => row[3]);
    const use = async () => {
      await openTab(page, 'Results');
      await button(page, 'Use the corrections as a reference set').click();
    };
    await use();
    await page.getByText('Over 2 of 3 segments').waitFor();
    // One word of seven, full stops included; then two of ten.
    expect(await wer()).toEqual(['0.00', '14.29']);
    await openTab(page, 'Raters');
    await chooseFiles(page, { 'more.csv': table('aurora,2,rater-1,CCOR,') });
    await use();
    await page.getByText('Over all segments').waitFor();
    expect(await wer()).toEqual(['0.00', '20.00']);
    await openTab(page, 'Workbench');
    await page.locator('.leaderboard').waitFor();
  });
});

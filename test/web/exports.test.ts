import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { compare } from '../../src/index.ts';
import { hasChromium, useBrowser } from '../support/browser.ts';
import {
  button,
  downloaded,
  eventually,
  field,
  leaderboard,
  lines,
  openTab,
  scored,
  seriousViolations,
  settled,
} from './support.ts';

const WORDS = 'take one small tablet with cold water every single morning'.split(' ');

/** Wordy wins on chrF, and Terse on COMET, which Wordy has only for the first 20 segments. */
const RECORDS = Array.from({ length: 40 }, (_, at) => {
  const text = (count) => [`n${at}n${at}`, ...WORDS.slice(0, count)].join(' ');
  return {
    document: `d${at % 8}`,
    labels: { domain: at % 4 === 0 ? 'news' : 'speech' },
    references: [text(10)],
    hypotheses: { Wordy: text(5 + (at % 6)), Terse: text(2 + (at % 5)) },
    scores: {
      comet: { Wordy: at < 20 ? 0.2 + at / 100 : null, Terse: 0.7 + (at % 7) / 100 },
      bleurt: { Terse: 0.5 },
    },
  };
});

function textOf({ name, bytes, text }) {
  return name.endsWith('.xlsx')
    ? Object.values(unzipSync(bytes))
        .map((part) => strFromU8(part))
        .join()
    : text;
}

describe.skipIf(!hasChromium)('tests, groups and exports', () => {
  const newPage = useBrowser();
  const open = async () =>
    scored(await newPage(), { 'bed.jsonl': lines(...RECORDS.map((one) => JSON.stringify(one))) });

  it('gives every format the order, the filter and the cautions of the screen', async () => {
    const page = await open();
    await field(page, 'Metric').selectOption('chrF');
    await openTab(page, 'Pairs');
    await button(page, 'Where Wordy wins').click();
    await field(page, 'Sort by').selectOption('Worst first');
    await field(page, 'Metric').selectOption('comet');
    await settled(page);
    const listed = (
      await page.getByRole('listbox').locator('[role=option] > .hint').allTextContents()
    ).slice(0, 10);
    await openTab(page, 'Leaderboard');
    expect(Object.keys(await leaderboard(page))).toEqual(['Terse', 'Wordy']);
    await openTab(page, 'Export');
    const ranked = ['HTML report', 'LaTeX', 'Markdown', 'CSV', 'JSON'];
    for (const format of [
      ...ranked,
      'Excel workbook',
      'Segments as XLSX',
      'Segments as CSV',
      'Save SVG',
    ]) {
      const text = textOf(await downloaded(page, button(page, format)));
      expect(text, format).toContain('Wordy beats Terse on chrF');
      expect(text, format).toContain('picked by their scores');
      const rows = text
        .replaceAll('Wordy beats Terse', '')
        .match(/(^|"name": "|>|\| |^ {4})(Terse|Wordy)(,|"|<| \|| &)/m);
      if (ranked.includes(format)) expect(rows[2], format).toBe('Terse');
      if (format !== 'Segments as CSV') continue;
      const exported = new Set(
        text
          .split('\r\n')
          .slice(1)
          .map((row) => row.split(',')[0]),
      );
      expect([...exported].slice(0, 10)).toEqual(listed);
    }
  });

  it('finishes one export when another is started', async () => {
    const page = await open();
    await openTab(page, 'Export');
    const names = [];
    page.on('download', (download) => names.push(download.suggestedFilename()));
    await page.evaluate(() => {
      for (const one of document.querySelectorAll('button'))
        if (/^(HTML report|Excel workbook|Project file)$/.test(one.textContent.trim())) one.click();
    });
    await eventually(() => names.toSorted()).toEqual(['bed.cotejo', 'bed.html', 'bed.xlsx']);
  });

  it('says how many segments were shared, and where no test ran', async () => {
    const page = await open();
    await field(page, 'Metric').selectOption('comet');
    await page.getByText('the 20 of 40 segments that have a score').waitFor();
    await openTab(page, 'Pairs');
    expect(await page.locator('.figures').innerText()).toMatch(
      /both have\s+20\s+Test\s+Randomisation/i,
    );
    await field(page, 'Metric').selectOption('bleurt');
    await page.getByRole('heading', { name: 'No test ran for Wordy and Terse' }).waitFor();
    expect(await page.getByText('No significant difference').count()).toBe(0);
    await openTab(page, 'Leaderboard');
    await page.locator('cj-leaderboard').getByText('No test ran.').waitFor();
  });

  it("scores and tests by domain with the user's resampling, as the library does", async () => {
    const page = await open();
    await field(page, 'Metric').selectOption('chrF');
    await page.getByText('Resampling', { exact: true }).click();
    for (const [label, value] of Object.entries({ Alpha: '7', Seed: '7', Resamples: '300' })) {
      await field(page, label).fill(value);
      await page.keyboard.press('Enter');
      if (label !== 'Alpha') continue;
      await page.getByRole('alert').getByText('between 0 and 1').waitFor();
      expect(await field(page, label).inputValue()).toBe('');
      await field(page, label).fill('0.1');
    }
    await field(page, 'Resample by').selectOption('document');
    await page.getByText('chrF, with its 90% interval').waitFor();
    await openTab(page, 'Groups');
    const options = { seed: 7, alpha: 0.1, resamples: 300, resampleBy: 'document', by: 'domain' };
    const { slices } = await compare(RECORDS, { metrics: ['chrf'], ...options });
    const wordy = slices.map(({ systems }) => systems[0].scores.chrf);
    const row = await page
      .getByRole('row', { name: /^Wordy/ })
      .first()
      .innerText();
    for (const { score } of wordy) expect(row).toContain(score.toFixed(2));
    const exported = JSON.parse((await downloaded(page, button(page, 'JSON'))).text);
    const ofChrf = ({ comparisons }) =>
      comparisons.filter(({ metric }) => metric === 'chrf').map(({ p }) => p);
    expect(exported.slices.map(ofChrf)).toEqual(slices.map(ofChrf));
    expect((await downloaded(page, button(page, 'LaTeX'))).text).toMatch(
      /news & speech & All[^]*seed 7/,
    );
    expect(await seriousViolations(page)).toEqual([]);

    await openTab(page, 'Leaderboard');
    await button(page, 'More filters').click();
    await field(page, 'domain').selectOption('news');
    await eventually(async () => (await leaderboard(page)).Wordy[1]).toBe(
      wordy[0].score.toFixed(2),
    );
  });
});

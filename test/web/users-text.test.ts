import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { hasChromium, useBrowser } from '../support/browser.ts';
import {
  button,
  chooseFiles,
  downloaded,
  field,
  leaderboard,
  openTab,
  score,
  visit,
} from './support.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const FORMULA = '=1+1';
const TEX = '50% & up_';
const TEXTS = ['Call if glucose is <a set limit', MARKUP, FORMULA, TEX, 'اشرب الماء مع كل وجبة'];

const BED = TEXTS.map((text) =>
  JSON.stringify({
    document: MARKUP,
    source: text,
    references: [text],
    hypotheses: { [MARKUP]: text, [FORMULA]: `${text} now`, [TEX]: 'other words' },
  }),
).join('\n');

describe.skipIf(!hasChromium)("users' text", () => {
  const newPage = useBrowser();

  async function scored() {
    const page = await newPage();
    const { server } = await visit(page);
    await chooseFiles(page, { 'bed.jsonl': BED });
    await field(page, 'Name of the study').fill(MARKUP);
    expect(
      await page.locator('input[type=text]:not([spellcheck=false][translate=no])').count(),
    ).toBe(0);
    await score(page);
    return { page, server };
  }

  it('stays text in every tab, in its own direction, and out of the address', async () => {
    const { page, server } = await scored();
    expect(Object.keys(await leaderboard(page))).toEqual([MARKUP, FORMULA, TEX]);
    for (const tab of ['Pairs', 'Breakdown', 'Phrases', 'Export', 'Segments']) {
      await openTab(page, tab);
      expect(await page.locator('main img').count()).toBe(0);
    }
    expect(await page.locator('.preview').allTextContents()).toEqual(TEXTS);
    await field(page, 'Search the segments').fill('الماء');
    await page.getByRole('heading', { name: 'Segment 5' }).waitFor();
    const output = page.locator('.version.chosen .text');
    expect(await output.textContent()).toBe(TEXTS[4]);
    expect(
      await output.evaluate((element) => [getComputedStyle(element).direction, element.translate]),
    ).toEqual(['rtl', false]);
    expect(page.url()).toBe(`${server.url}#/workbench/segments`);
    expect(await page.title()).toBe('Workbench · Cotejo');
  });

  it('stays text in each export', async () => {
    const { page } = await scored();
    await openTab(page, 'Export');
    const file = (name) => downloaded(page, button(page, name));
    const parsed = (text, type) =>
      page.evaluate(
        ([source, as]) => {
          const { documentElement: root } = new DOMParser().parseFromString(source, as);
          return {
            active: root.querySelectorAll('script, [onerror], parsererror').length,
            text: root.textContent,
          };
        },
        [text.replace(/<style>.*?<\/style>/s, ''), type],
      );
    const inert = { active: 0, text: expect.stringContaining(MARKUP) };
    const report = (await file('HTML report')).text;
    expect(await parsed(report, 'text/html')).toEqual(inert);
    expect(report.match(/data:image\/svg/g)).toHaveLength(4);
    const chart = (await file('Save SVG')).text;
    expect(await parsed(chart, 'image/svg+xml')).toEqual(inert);
    expect(chart).not.toContain('var(');

    for (const name of ['CSV', 'Segments as CSV']) {
      const cells = Papa.parse((await file(name)).text).data.flat();
      expect(cells).toEqual(expect.arrayContaining([MARKUP, `'${FORMULA}`, TEX]));
      expect(cells).not.toContain(FORMULA);
    }
    for (const name of ['Excel workbook', 'Segments as XLSX']) {
      const xml = Object.values(unzipSync((await file(name)).bytes))
        .map((part) => strFromU8(part))
        .join();
      expect(xml).toContain(`>${FORMULA}</t>`);
      expect(xml).not.toMatch(/<f[ >]|<img/);
    }
    expect((await file('LaTeX')).text).toContain('50\\% \\& up\\_');
    expect((await file('Markdown')).text).not.toMatch(/(?<!\\)<img/);
    expect(JSON.parse((await file('JSON')).text).systems[0].name).toBe(MARKUP);
    const project = await file('Project file');
    expect(project.name).toBe('img-src-x-onerror-alert-1.cotejo');
    expect(JSON.parse(project.text).study.bed.source.lines).toEqual(TEXTS);
  });
});

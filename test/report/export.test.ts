import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { commandLine, shellWord } from '../../src/report/command-line.ts';
import { reportBytes, reportText } from '../../src/report/export.ts';
import { latexText } from '../../src/report/latex.ts';
import { markdownText } from '../../src/report/markdown.ts';
import { markBest } from '../../src/report/table.ts';
import { hasChromium, useBrowser } from '../support/browser.ts';

const HOSTILE = [
  'Call if glucose is <a set limit',
  '=1+1',
  '50% & up_',
  'a|b \\| c\\',
  '"double" and \'single\'',
  'two\nlines',
  '</td><script>document.title="ran"</script><img src=x>',
];

const FIGURE = { value: -1.23456, digits: 2, interval: [-2, 0.5], cluster: 1, best: true };

const REPORT = {
  title: HOSTILE[6],
  tables: [
    {
      title: '50% / up?',
      header: ['name', HOSTILE[0]],
      rows: HOSTILE.map((text) => [text, FIGURE]),
      notes: HOSTILE,
    },
  ],
  data: { HOSTILE },
  notices: [{ code: 'hostile', message: HOSTILE[6] }],
  command: HOSTILE[6],
};

test('CSV gives the texts back, with formulas disarmed and numbers whole', async () => {
  const bytes = await reportBytes(REPORT, 'csv');
  expect([...bytes.slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const [header, ...rows] = Papa.parse(new TextDecoder().decode(bytes), {
    skipEmptyLines: true,
  }).data;
  expect(header).toEqual([
    'name',
    ...['', ' low', ' high', ' cluster'].map((end) => HOSTILE[0] + end),
    'cautions',
  ]);
  expect(rows).toEqual(
    HOSTILE.with(1, "'=1+1").map((text, row) => [
      text,
      '-1.23456',
      '-2',
      '0.5',
      '1',
      row ? '' : HOSTILE[6],
    ]),
  );
});

test('XLSX holds texts as strings and figures as numbers', async () => {
  const files = unzipSync(await reportBytes(REPORT, 'xlsx'));
  const [strings, sheet, book] = ['sharedStrings', 'worksheets/sheet1', 'workbook'].map((name) =>
    strFromU8(files[`xl/${name}.xml`]),
  );
  for (const text of HOSTILE) {
    expect(strings).toContain(
      `>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')}<`,
    );
  }
  expect(sheet).not.toContain('<f>');
  expect(sheet).toContain('<v>-1.23456</v>');
  expect(book).toMatch(/name="50% +up".*name="Notes"/);
});

test('Markdown escapes what would be markup, and keeps each row on a line', async () => {
  expect(HOSTILE.slice(0, 6).map(markdownText)).toEqual([
    'Call if glucose is \\<a set limit',
    '=1+1',
    '50% \\& up\\_',
    'a\\|b \\\\\\| c\\\\',
    '"double" and \'single\'',
    'two<br>lines',
  ]);
  expect(markdownText('1. ![x](http://a)')).toBe('1\\. !\\[x\\](http\\://a)');
  expect(await reportText(REPORT, 'markdown')).toContain(
    '| --- | ---: |\n| Call if glucose is \\<a set limit | **-1.23** [-2.00, 0.50] (1) |\n',
  );
});

test('LaTeX escapes every special character', async () => {
  expect(latexText('50% & up_ #1 {$x^2~}')).toBe(
    '50\\% \\& up\\_ \\#1 \\{\\$x\\textasciicircum{}2\\textasciitilde{}\\}',
  );
  expect(latexText('[a] <b> \\input\n\n--')).toBe(
    '{[}a] \\textless{}b\\textgreater{} \\textbackslash{}input -{}-',
  );
  const text = await reportText(REPORT, 'latex');
  expect(text).toContain('\\begin{tabular}{lr}');
  expect(text).toContain(
    '=1+1 & \\textbf{$-$1.23}\\enspace{\\scriptsize[$-$2.00, 0.50]} {\\scriptsize(1)} \\\\\n',
  );
});

test('the best figure allows for direction, and shares its mark with one that looks the same', () => {
  const figures = [2.001, 5, null, 2.004].map((value) => ({ value, digits: 2 }));
  const marks = (higherIsBetter) =>
    markBest(figures, higherIsBetter).map(({ best }) => Boolean(best));
  expect(marks(true)).toEqual([false, true, false, false]);
  expect(marks(false)).toEqual([true, false, false, true]);
});

test('a shell reads back any words', () => {
  const word = fc.oneof(fc.string(), fc.constantFrom(...HOSTILE, '~', '$HOME', '*'));
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 30 }), (words) => {
      const printed = execFileSync('sh', [
        '-c',
        `printf '%s\\0' ${words.map(shellWord).join(' ')}`,
      ]);
      expect(String(printed).split('\0').slice(0, -1)).toEqual(words);
    }),
    { numRuns: 20 },
  );
});

test('the command line names what was given, and no name becomes a flag', () => {
  const given = {
    command: 'compare',
    bed: '-bed',
    metrics: ['chrf++', 'ter:case=keep'],
    baseline: "-it's",
    seed: 0,
  };
  expect(
    commandLine({ ...given, references: [], flags: { '--segments': true, '--bare': false } }),
  ).toBe(
    "cotejo compare ./-bed -m chrf++ ter:case=keep '--baseline=-it'\\''s' --seed 0 --segments",
  );
});

describe.skipIf(!hasChromium)('in Chromium', () => {
  const newPage = useBrowser();

  test('the HTML report shows texts and charts, and runs and loads nothing', async () => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><script>top.document.title="ran"</script><text>#1 50%</text></svg>';
    const page = await newPage();
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.setContent(
      await reportText({ ...REPORT, charts: [{ title: HOSTILE[4], svg }] }, 'html'),
    );
    expect(await page.locator('td:first-child').allTextContents()).toEqual(HOSTILE);
    expect(await page.title()).toBe(HOSTILE[6]);
    expect(await page.locator('script').count()).toBe(0);
    expect(await page.locator('img').evaluate((image) => [image.alt, image.naturalWidth])).toEqual([
      HOSTILE[4],
      40,
    ]);
    expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([]);
  });
});

import { describe, expect, test } from 'vitest';
import { readTable } from '../../src/files/formats.ts';
import { pdf, workbook } from '../medical/support.ts';
import { hasChromium, useBrowser } from '../support/browser.ts';
import { card, checkIt, correct, given, openMedical, summary } from './medical-support.ts';
import {
  button,
  chooseFiles,
  downloaded,
  eventually,
  field,
  openTab,
  seriousViolations,
  settled,
} from './support.ts';

describe.skipIf(!hasChromium)('what the medical view takes', { timeout: 180_000 }, () => {
  const newPage = useBrowser();
  const start = (...settings) => openMedical(newPage, ...settings);

  test('two Word documents come one at a time, and their pairs change by keyboard', async () => {
    const { page } = await start();
    await chooseFiles(page, given('leaflet-spanish.docx'));
    await page.getByText('Now add the other document').waitFor();
    await chooseFiles(page, given('leaflet-english.docx'));
    await checkIt(page);
    expect(await card(page, 'Paragraph 1 of the original').innerText()).toContain('has no partner');
    await button(card(page, 'Paragraph 1 of the original'), 'Wrongly paired?').click();
    await settled(page);
    const shown = async () =>
      (await page.locator('tbody td:last-child').allInnerTexts())
        .slice(1, 4)
        .map((text) => text.match(/^\w+/gm).join('+'));
    const press = async (key, expected) => {
      await page.keyboard.press(key);
      await eventually(shown).toEqual(expected);
      await settled(page);
    };
    await press('ArrowDown', ['Tome', 'No', 'Descanse']);
    await press('Shift+ArrowUp', ['Tome', 'Descanse', 'No']);
    await press('j', ['Tome', 'Descanse', 'Medicamento']);
    await press('s', ['Tome', 'Descanse', 'No']);
    await press('u', ['Tome', 'No', 'Descanse']);
    await press('Control+z', ['Tome', 'Descanse', 'No']);
  });

  test('a workbook in several languages is one review, each in its own direction', async () => {
    const { page } = await start();
    const book = workbook({
      Doses: [
        ['English', 'Spanish', 'Arabic', 'Chinese'],
        [
          'Take Coumadin 5 mg every day.',
          'Tome Coumadin 50 mg cada día.',
          'Coumadin تناول 50 mg كل يوم.',
          '每天服用 Coumadin 50 mg。',
        ],
      ],
    });
    await chooseFiles(page, { [book.path]: book.bytes });
    expect(await seriousViolations(page)).toEqual([]);
    await checkIt(page);
    const directions = await page
      .locator('cj-row-card .columns > :last-child .text')
      .evaluateAll((all) =>
        all.map(
          (one) => `${one.closest('[lang]').lang.slice(0, 2)} ${getComputedStyle(one).direction}`,
        ),
      );
    expect(directions.sort()).toEqual(['ar rtl', 'es ltr', 'zh ltr']);
    const chinese = page.locator('cj-row-card').filter({ hasText: 'Chinese' });
    await chinese.locator('.correct').click();
    await chinese.getByRole('textbox').fill('每天服用 Coumadin 5 mg。');
    await openTab(page, 'Export');
    const { name, bytes } = await downloaded(page, button(page, 'Download the corrected file'));
    expect(
      (await readTable({ path: name, bytes })).rows[0].map((text) => /\d+/.exec(text)[0]),
    ).toEqual(['5', '50', '50', '5']);
  });

  test('two PDFs are checked, and exported side by side', async () => {
    const { page } = await start();
    await chooseFiles(page, {
      'original.pdf': pdf(['Take 50', 'mcg every day.']).bytes,
      'translation.pdf': pdf(['Tome 50', 'mg cada día.']).bytes,
    });
    await checkIt(page);
    await correct(page, 'Page 1, paragraph 1', 'Tome 50 mcg cada día.');
    await openTab(page, 'Export');
    const { name, bytes } = await downloaded(page, button(page, 'Both texts side by side'));
    expect((await readTable({ path: name, bytes })).rows).toEqual([
      ['Take 50 mcg every day.', 'Tome 50 mcg cada día.'],
    ]);
  });

  test('pasted text in a language without a reader lists what was not checked', async () => {
    const { page } = await start();
    await field(page, 'Original').fill('Do not drive today.');
    await field(page, 'Translation').fill('Tsis txhob tsav tsheb hnub no.');
    await button(page, 'Use these texts').click();
    await field(page, 'Language of the translation').selectOption('Hmong');
    await checkIt(page);
    expect(await summary(page)).toBe('No problems found by these checks.');
    expect(await page.locator('main').innerText()).toMatch(
      /Not checked for these languages:.*Yes or no/,
    );
  });

  test('5,000 rows in an older encoding are checked, and drawn a page at a time', async () => {
    const { page } = await start();
    const rows = Array.from(
      { length: 5000 },
      (_, i) => `Take ${i + 2} mg a day.;Tome ${i + 2 + (i % 2)} mg al día.`,
    );
    await chooseFiles(page, {
      'long.csv': Buffer.from(['English;Spanish', ...rows].join('\r\n'), 'latin1'),
    });
    await field(page, 'Encoding of long.csv').selectOption('Western (Windows-1252)');
    await checkIt(page);
    expect(await summary(page)).toMatch(/^2,500 critical findings/);
    expect(await page.locator('cj-row-card').count()).toBe(25);
    await button(page, 'Next').click();
    await correct(page, 'Row 53', 'Tome 53 mg al día.');
    expect(await summary(page)).toMatch(/^2,499 critical findings/);
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readTable } from '../../src/files/formats.ts';
import { readWord } from '../../src/files/docx/read.ts';
import { readReview } from '../../src/medical/file.ts';
import { readDecisions } from '../../src/storage/accepted.ts';
import { entry, FIXTURES, fixture, reviewOf, rowsOf } from '../medical/support.ts';
import { hasChromium, useBrowser } from '../support/browser.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import {
  card,
  checkIt,
  correct,
  given,
  modelEnded,
  openMedical,
  summary,
  upload,
} from './medical-support.ts';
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
} from './support.ts';

describe.skipIf(!hasChromium)('the medical view', { timeout: 180_000 }, () => {
  const newPage = useBrowser();
  const start = (...settings) => openMedical(newPage, ...settings);

  test('a coordinator goes from a workbook to the export, offline', async () => {
    const { page, server } = await start({ serviceWorkers: 'allow' });
    await page.evaluate(() => navigator.serviceWorker.ready);
    await eventually(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
    await page.context().setOffline(true);
    await server.close();
    await page.reload();

    await chooseFiles(page, given('discharge.xlsx'));
    expect(await field(page, 'Where the translation is').inputValue()).toBe('Spanish');
    await field(page, 'Language of the translation').selectOption('Spanish (Mexico)');
    await page
      .getByLabel('Add a glossary')
      .setInputFiles(upload('terms.csv', 'English,Spanish\nwound,lesión\n'));
    await page.getByText('1 term').waitFor();
    await checkIt(page);

    expect(await summary(page)).toMatch(/^4 critical findings and 1 warning/);
    expect(await page.locator('cj-row-card h3').allInnerTexts()).toEqual([
      'Row 5',
      'Row 6',
      'Row 8',
      'Row 9',
      'Row 4',
    ]);
    expect(await card(page, 'Row 8').locator('mark').allInnerTexts()).toEqual(['left', 'derecho']);

    await button(card(page, 'Row 8'), 'Accept as intended').click();
    await button(card(page, 'Row 4'), 'Dismiss as false alarm').click();
    await button(card(page, 'Row 6'), 'Dismiss as false alarm').click();
    await correct(page, 'Row 6', 'Tome 50 g todas las mañanas.');
    expect(await card(page, 'Row 6').innerText()).toContain('Dismiss as false alarm');
    await correct(page, 'Row 6', 'Tome 50 mcg todas las mañanas.');
    expect(await card(page, 'Row 6').innerText()).toContain('No problems found by these checks.');
    await correct(page, 'Row 5', 'No tome más de 4 tabletas en 24 horas.');
    await correct(page, 'Row 9', 'Llame al 911 si tiene dolor de pecho.');
    expect(await summary(page)).toMatch(/^No findings are open/);
    await modelEnded(page);
    const shown = await page.locator('main').innerText();
    expect(shown).toContain('needs the network');
    expect(shown).not.toMatch(/\bsafe|http:/i);

    await openTab(page, 'Export');
    const book = await downloaded(page, button(page, 'Download the corrected file'));
    expect(book.name).toBe('discharge (corrected).xlsx');
    expect(
      rowsOf(await reviewOf([{ path: book.name, bytes: book.bytes }])).map(([, text]) => text),
    ).toEqual([
      'Mantenga la herida seca.',
      'No tome más de 4 tabletas en 24 horas.',
      'Tome 50 mcg todas las mañanas.',
      'Tome 50 mg todas las mañanas.',
      'Levante el brazo derecho.',
      'Llame al 911 si tiene dolor de pecho.',
    ]);
    const list = await downloaded(page, button(page, 'Findings for Excel'));
    const { rows } = await readTable({ path: list.name, bytes: list.bytes }, { sheet: 'Findings' });
    expect(rows.map((row) => row.slice(0, 4))).toEqual([
      ['Row 8', 'Critical', 'Accepted as intended', 'Left or right'],
      ['Row 4', 'Warning', 'Dismissed as a false alarm', 'Glossary'],
    ]);
    const unchecked = await readTable(
      { path: list.name, bytes: list.bytes },
      { sheet: 'Not checked' },
    );
    expect(unchecked.rows.map(([place]) => place)).toContain(
      'Sheet "Instructions", row 9, column D',
    );

    const accepted = await downloaded(page, button(page, 'Download accepted findings'));
    expect(Object.values(readDecisions(accepted.text, accepted.name)).sort()).toEqual([
      'accepted',
      'dismissed',
      'dismissed',
    ]);
    await openTab(page, 'Check another');
    await chooseFiles(page, { [book.name]: book.bytes, [accepted.name]: accepted.text });
    await checkIt(page);
    expect(await summary(page)).toMatch(/^No findings are open.*3 pieces of text were not checked/);
    await page
      .getByText('2 of 3 decisions matched a finding here: 1 accepted as intended, 1 dismissed')
      .waitFor();
    await page.getByRole('button', { name: /^Accepted or dismissed/ }).click();
    expect(await card(page, 'Row 4').innerText()).toContain('Dismissed as a false alarm');
  });

  test('nothing is stored until the user agrees, and no work is lost silently', async () => {
    const { page } = await start();
    const questions = [];
    page.on('dialog', (dialog) => questions.push(dialog.type() + dialog.message()));
    const databases = () =>
      page.evaluate(async () =>
        (await indexedDB.databases())
          .map(({ name }) => name)
          .filter((name) => name.includes('review')),
      );
    const open = async () => {
      await page
        .getByLabel('Choose files')
        .setInputFiles(join(FIXTURES, 'version-1.cotejo-review'));
      await button(card(page, 'Row 5'), 'Accept as intended').click();
      await page.getByText('Unsaved changes').waitFor();
    };
    await open();
    expect(await databases()).toEqual([]);
    await page.reload();
    expect(questions).toEqual(['beforeunload']);

    await open();
    await button(page, 'Save in this browser').click();
    await page.getByText('Saved in this browser').waitFor();
    await correct(page, 'Row 9', '<b>Llame</b> al 911.');
    await page.getByText('Saved in this browser').waitFor();
    await page.reload();
    expect(questions.slice(1)).toEqual([expect.stringContaining('stored unencrypted')]);
    await button(page, 'discharge').click();
    await page.getByRole('button', { name: /^Corrected/ }).click();
    expect(await card(page, 'Row 9').innerText()).toContain('<b>Llame</b> al 911.');

    await link(page, 'Privacy and offline use').click();
    await button(page, 'Erase everything').click();
    await page.getByText('Everything was erased.').waitFor();
    await openTab(page, 'Medical check');
    expect(await page.locator('main').innerText()).not.toContain('Llame');
    expect(await databases()).toEqual([]);
  });

  test('a review stored by version 1 opens, and two tabs never overwrite each other', async () => {
    const { page, server } = await start();
    const saved = fixture('version-1.cotejo-review');
    const seed = ([json, bytes]) =>
      new Promise((resolve) => {
        const { review } = JSON.parse(json);
        review.origin.files[0].bytes = new Uint8Array(bytes);
        const request = indexedDB.open('cotejo-reviews', 1);
        request.onupgradeneeded = () => {
          request.result
            .createObjectStore('receipts')
            .put({ id: 'a', name: 'Old', savedAt: 1 }, 'a');
          request.result.createObjectStore('reviews').put({ version: 1, review }, 'a');
        };
        request.onsuccess = () => resolve(request.result.close());
      });
    await page.evaluate(seed, [entry(saved, 'review.json'), [...fixture('discharge.xlsx').bytes]]);
    const other = await page.context().newPage();
    await other.goto(`${server.url}#/medical`);
    await page.reload();
    for (const tab of [other, page]) {
      await button(tab, 'Old').click();
      await card(tab, 'Row 5').waitFor();
    }
    await correct(page, 'Row 9', 'Llame al 911.');
    await page.getByText('Saved in this browser').waitFor();
    await correct(other, 'Row 9', 'Llame.');
    expect(await other.getByRole('alert').innerText()).toContain('another tab has changed');
  });

  test('Back, a double click, Undo, a stray Enter and a change of language lose nothing', async () => {
    const { page } = await start();
    const rows = Array.from(
      { length: 30 },
      (_, i) => `Take ${i + 2} mg for the wound.,Tome ${i + 3} mg para la herida.`,
    );
    await chooseFiles(page, { 'doses.csv': ['English,Spanish', ...rows].join('\n') });
    await page
      .getByLabel('Add a glossary')
      .setInputFiles(upload('terms.csv', 'English,Spanish\nwound,herida\n'));
    await page.getByText('1 term').waitFor();
    await checkIt(page);
    await button(card(page, 'Row 2'), 'Dismiss as false alarm').dblclick();
    await eventually(() => summary(page)).toMatch(/^29 critical/);

    await page.goBack();
    await page.getByText('The review of these texts is open').waitFor();
    await checkIt(page);
    expect(await summary(page)).toMatch(/^29 critical/);

    await button(page, 'Next').click();
    await correct(page, 'Row 29', 'Tome 29 mg\npara la herida.\n');
    await button(page, 'Previous').click();
    await button(page, 'Undo').click();
    await page.getByText('Undid the correction of Row 29.').waitFor();
    expect(await card(page, 'Row 29').innerText()).toContain('Tome 30 mg');
    await card(page, 'Row 29').locator('.correct').click();
    await card(page, 'Row 29').getByRole('textbox').fill('Tome 29 mg\npara la herida.\n');

    await openTab(page, 'Languages and lists');
    await field(page, 'Language of the translation').selectOption('Hmong');
    await page.getByText('is not used for these').waitFor();
    await field(page, 'Language of the translation').selectOption('Spanish (Mexico)');
    await page.getByText('is not used for these').waitFor({ state: 'detached' });
    const { name, bytes } = await downloaded(page, button(page, 'Save as a file'));
    const saved = await readReview({ path: name, bytes });
    expect(rowsOf(saved)[27][1]).toBe('Tome 29 mg para la herida.');
    expect(saved.settings).toMatchObject({ lang: 'es-MX', glossaries: [{ name: 'terms.csv' }] });
  });

  const shared = (...names) =>
    Object.fromEntries(
      names.map((name) => [name, readFileSync(sharedPath('cases/documents', name))]),
    );

  test.skipIf(!hasShared).each(['hip-es-missing-row.docx', 'hip-es-gaps.docx'])(
    'what %s lacks goes into its own row, cell or paragraph',
    async (name) => {
      const { page } = await start();
      const files = (...names) =>
        Object.entries(shared(...names)).map(([path, bytes]) => ({ path, bytes }));
      const whole = await reviewOf(files('hip-en.docx', 'hip-es.docx'));
      await chooseFiles(page, shared('hip-en.docx', name));
      await checkIt(page);
      const gaps = (await reviewOf(files('hip-en.docx', name))).pairs.filter(
        ({ target }) => target.length === 0,
      );
      for (const {
        source: [{ where, text }],
      } of gaps)
        await correct(page, `${where} of the original`, new Map(rowsOf(whole)).get(text));
      await openTab(page, 'Export');
      await field(page, 'Your name, for the tracked changes').fill('Ana');
      const outline = async (bytes) =>
        (await readWord({ path: name, bytes })).document.units.map(({ place, text, style }) => [
          place,
          text,
          style,
        ]);
      for (const label of ['Download the corrected file', 'Download a clean copy']) {
        const result = await downloaded(page, button(page, label));
        expect(await outline(result.bytes)).toEqual(
          await outline(shared('hip-es.docx')['hip-es.docx']),
        );
        expect(entry(result, 'word/document.xml').includes('w:author="Ana"')).toBe(
          !label.includes('clean'),
        );
      }
    },
  );

  test.skipIf(!hasShared)('a placeholder goes where the reviewer puts its chip', async () => {
    const { page } = await start();
    await chooseFiles(page, shared('placeholders.xlf'));
    await checkIt(page);
    const row = card(page, 'Unit u1');
    await row.locator('.correct').click();
    await row.getByRole('textbox').fill('No tome más de ');
    await button(row, '{max}').click();
    await page.keyboard.type(' tabletas en 24 horas.');
    await page.keyboard.press('Enter');
    await row.locator('.correct').waitFor();
    await openTab(page, 'Export');
    expect((await downloaded(page, button(page, 'Download the corrected file'))).text).toContain(
      'No tome más de <x id="1" equiv-text="{max}"/> tabletas en 24 horas.',
    );
  });

  test('the model’s findings follow the rules’, or its kinds are listed as not checked', async () => {
    const rows = [
      'English,Spanish',
      'Take 2 tablets.,Tome 3 tabletas.',
      'Keep the wound dry.,Mantenga la herida seca.',
      'Call us if you have a rash on your arms.,Lo siento. Como modelo de lenguaje prefiero hablar de fútbol.',
    ];
    for (const usesModel of [false, true]) {
      const { page } = await start({}, usesModel);
      await chooseFiles(page, { 'a.csv': rows.join('\n') });
      await checkIt(page);
      expect(await summary(page)).toMatch(/critical finding/);
      await page
        .getByText(usesModel ? 'has read every row' : 'The meaning model was not used')
        .waitFor();
      expect(
        /Not checked[^\n]*Missing or extra text/.test(await page.locator('main').innerText()),
      ).toBe(!usesModel);
      if (usesModel)
        expect(await page.locator('cj-row-card h3').allInnerTexts()).toContain('Row 4');
      expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
    }
  });

  test.each(['light', 'dark'])(
    'axe finds nothing serious in the sample, %s and narrow',
    async (colorScheme) => {
      const { page } = await start({ colorScheme, viewport: { width: 360, height: 740 } });
      const steps = [
        () => {},
        () => button(page, 'Try the sample').click(),
        () => checkIt(page),
        async () => {
          await button(page, 'Accept as intended').first().click();
          await button(page, 'Add the translation').click();
        },
        ...['Sentence pairs', 'Languages and lists', 'Export'].map(
          (name) => () => openTab(page, name),
        ),
      ];
      for (const step of steps) {
        await step();
        await settled(page);
        expect(await seriousViolations(page)).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
          360,
        );
      }
    },
  );
});

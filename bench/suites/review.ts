// Whether a long medical review stays responsive: the page's longest main-thread task in each step.
import { launchChromium } from '../../scripts/chromium.ts';
import { fromRoot } from '../../scripts/files.ts';
import { serveFolder } from '../../scripts/static-server.ts';
import { reportBytes } from '../../src/report/export.ts';
import type { Report } from '../harness.ts';
import { LONGEST_TASK_MS, longestTask } from '../main-thread.ts';

const ROWS = 5000;

/** Every second row has a changed dose. */
function workbook(): Promise<Uint8Array> {
  const rows = Array.from({ length: ROWS }, (_, i) => [
    `msg_${i}`,
    `Take ${i + 2} mg of warfarin twice a day with food, and do not drive.`,
    `Tome ${i + 2 + (i % 2)} mg de warfarina dos veces al día con comida, y no conduzca.`,
  ]);
  const tables = [{ title: 'Doses', header: ['Key', 'English', 'Spanish'], rows }];
  return reportBytes({ title: 'Doses', tables, data: rows }, 'xlsx');
}

export default async function (report: Report): Promise<void> {
  const buffer = Buffer.from(await workbook());
  const server = await serveFolder(process.env.COTEJO_SITE ?? fromRoot('site'));
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    page.setDefaultTimeout(300_000);
    page.on('dialog', (dialog) => dialog.accept());
    await page.goto(`${server.url}#/medical`);
    const press = (name: string): Promise<void> =>
      page.getByRole('button', { name, exact: true }).first().click();
    const download = (name: string) => () =>
      Promise.all([page.waitForEvent('download'), press(name)]);
    const steps: Record<string, () => Promise<unknown>> = {
      'read the workbook': async () => {
        const file = { name: 'doses.xlsx', mimeType: 'application/octet-stream', buffer };
        await page.getByLabel('Choose files').setInputFiles(file);
        await page.getByText('Is this right?').waitFor();
      },
      check: async () => {
        await press('Check the translation');
        await page.getByText('2,500 critical').waitFor();
      },
      'turn the page': () => press('Next'),
      decide: () => press('Dismiss as false alarm'),
      correct: async () => {
        await press('Correct the translation');
        await page.getByRole('textbox').fill('Tome 5 mg.');
        await press('Check again');
      },
      undo: () => press('Undo'),
      'correct again': () => steps.correct(),
      'save in the browser': () => press('Save in this browser'),
      'save as a file': download('Save as a file'),
      'open the exports': () => page.getByRole('link', { name: 'Export' }).click(),
      'write the corrected file': download('Download the corrected file'),
      'write the findings': download('Findings for Excel'),
    };
    const rows: (string | number)[][] = [];
    for (const [name, step] of Object.entries(steps)) {
      const { cpu, clock } = await longestTask(browser, page, step);
      rows.push([name, clock, cpu, report.atMost(`review: ${name}`, cpu, LONGEST_TASK_MS)]);
    }
    report.table(
      `A review of ${ROWS.toLocaleString('en')} rows in Chromium`,
      ['Step', 'Longest task, ms', 'In CPU time, ms', 'Target'],
      rows,
    );
  } finally {
    await browser.close();
    await server.close();
  }
}

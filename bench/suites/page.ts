// Whether the built page stays responsive: its longest main-thread task during each step.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { launchChromium } from '../../scripts/chromium.ts';
import { fromRoot } from '../../scripts/files.ts';
import { serveFolder } from '../../scripts/static-server.ts';
import { TED, bedPath, bedRecords } from '../beds.ts';
import type { Report } from '../harness.ts';
import { LONGEST_TASK_MS, longestTask } from '../main-thread.ts';

const SEGMENTS = 100_000;

type Steps = Record<string, () => Promise<unknown>>;

/** Three systems and a reference of the TED bed, repeated. A number keeps each line distinct. */
function writeLargeBed(folder: string): void {
  const records = bedRecords(TED);
  const write = (path: string, textOf: (record: (typeof records)[number]) => string): void => {
    const lines = Array.from(
      { length: SEGMENTS },
      (_, i) => `${i} ${textOf(records[i % records.length])}\n`,
    );
    writeFileSync(join(folder, path), lines.join(''));
  };
  for (const name of ['refs', 'systems']) mkdirSync(join(folder, name));
  write('refs/ref.txt', ({ references }) => references[0]);
  for (const name of Object.keys(records[0].hypotheses).slice(0, 3)) {
    write(`systems/${name}.txt`, ({ hypotheses }) => hypotheses[name]);
  }
}

function scoringSteps(page: Page, folder: string): Steps {
  return {
    'read the folder': async () => {
      await page.getByLabel('Choose a folder').setInputFiles(folder);
      await page.getByText('3 metrics').waitFor();
    },
    'score and compare': async () => {
      await page.getByRole('button', { name: 'Score', exact: true }).click();
      await page.locator('.cluster').first().waitFor();
    },
  };
}

function exploringSteps(page: Page): Steps {
  const open = (name: string): Promise<void> =>
    page.getByRole('link', { name, exact: true }).click();
  const search = page.getByLabel('Search the segments');
  const list = page.getByRole('listbox');
  return {
    'open the explorer': () => open('Segments'),
    scroll: async () => {
      await list.hover();
      for (let turn = 0; turn < 60; turn++) await page.mouse.wheel(0, turn % 2 ? 500 : 200_000);
      await list.press('End');
      await page.getByRole('heading', { name: 'Segment 100,000' }).waitFor();
    },
    sort: () => page.getByLabel('Sort by').selectOption('Largest loss first'),
    search: async () => {
      await search.pressSequentially('the universe', { delay: 80 });
      await page.getByText('of 100,000 segments').waitFor();
    },
    'clear the search': () => search.fill(''),
    'filter by length and wins': async () => {
      await page.getByText('More filters').click();
      await page.getByLabel('Words, from').fill('5');
      await page.getByLabel('Only where').check();
      await page.getByText('of 100,000 segments').waitFor();
    },
    'clear the filter': () => page.getByRole('button', { name: 'Clear' }).click(),
    'draw the breakdown': () => open('Breakdown'),
    'count phrases': () => open('Phrases'),
  };
}

export default async function (report: Report): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'cotejo-bench-'));
  const server = await serveFolder(process.env.COTEJO_SITE ?? fromRoot('site'));
  const browser = await launchChromium();
  try {
    writeLargeBed(folder);
    const page = await browser.newPage({ serviceWorkers: 'block' });
    page.setDefaultTimeout(300_000);
    // Opening the second bed asks whether to discard the first.
    page.on('dialog', (dialog) => dialog.accept());
    const rows: (string | number)[][] = [];
    const time = async (bed: string, steps: Steps): Promise<void> => {
      for (const [name, step] of Object.entries(steps)) {
        const { cpu, clock } = await longestTask(browser, page, step);
        rows.push([bed, name, clock, cpu, report.atMost(`${bed}: ${name}`, cpu, LONGEST_TASK_MS)]);
      }
    };
    await page.goto(server.url);
    await time(TED, scoringSteps(page, bedPath(TED)));
    await page.getByText('Open another').click();
    await time('100,000 segments', { ...scoringSteps(page, folder), ...exploringSteps(page) });
    report.table(
      'The page in Chromium',
      ['Bed', 'Step', 'Longest task, ms', 'In CPU time, ms', 'Target'],
      rows,
    );
  } finally {
    await browser.close();
    await server.close();
    rmSync(folder, { recursive: true });
  }
}

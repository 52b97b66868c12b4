import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { hasChromium, useBrowser } from '../support/browser.ts';
import { cotejo, scratch } from '../support/cli.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import {
  button,
  chooseFiles,
  downloaded,
  eventually,
  field,
  leaderboard,
  link,
  openSample,
  openTab,
  score,
  settled,
  visit,
} from './support.ts';

const TED = sharedPath('beds/ted-zh-en-mqm');

async function printed(words) {
  const { stdout, stderr, status } = await cotejo([...words, '--format', 'json']);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const rounded = ({ systems }) =>
  Object.fromEntries(
    systems.map(({ name, scores }) => [
      name,
      Object.values(scores).map((one) => one.score.toFixed(2)),
    ]),
  );

/** A real drag from the file manager, which alone gives the page a folder's entries. */
async function drop(page, path) {
  await page.locator('.drop').scrollIntoViewIfNeeded();
  const { x, y } = await page.locator('.drop').boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: x + 30, y: y + 30, data });
  }
}

describe.skipIf(!hasChromium)('the workbench', () => {
  const newPage = useBrowser();

  it.skipIf(!hasShared)(
    'takes a researcher from a dropped folder to a study that reopens offline',
    async () => {
      const page = await newPage();
      const requests = [];
      const workers = [];
      page.context().on('request', (request) => requests.push(request.url()));
      page.on('worker', (worker) => workers.push(worker.url()));
      const { server } = await visit(page);
      await drop(page, TED);
      await page.getByText('13 systems · 529 segments · 3 metrics').waitFor();
      await score(page);
      const compared = await printed(['compare', TED]);
      expect(await leaderboard(page)).toEqual(rounded(compared));
      expect(workers[0]).toMatch(/^blob:/);

      await openTab(page, 'Pairs');
      await page.locator('.matrix tbody tr').first().getByRole('button').last().click();
      await page.getByText('Facebook-AI is significantly better than Borderline').waitFor();

      await openTab(page, 'Leaderboard');
      await button(page, 'More filters').click();
      await field(page, 'Document').selectOption('talk.6');
      const { systems } = await printed(['score', TED]);
      const inTalk = systems.map(({ name, scores }) => [
        name,
        Object.values(scores).map(({ documents }) => documents['talk.6'].toFixed(2)),
      ]);
      await eventually(() => leaderboard(page)).toEqual(Object.fromEntries(inTalk));

      await openTab(page, 'Export');
      expect((await downloaded(page, button(page, 'Markdown'))).text).toContain(
        'Filter: document talk.6',
      );
      await button(page, 'Clear').click();
      await settled(page);
      const exported = JSON.parse((await downloaded(page, button(page, 'JSON'))).text);
      // Versions of V8 differ in the last bits of exp and log.
      const close = (value) =>
        JSON.parse(
          JSON.stringify(value, (_, part) => (typeof part === 'number' ? part.toFixed(8) : part)),
        );
      expect(close(exported.comparisons)).toEqual(close(compared.comparisons));

      await button(page, 'Save in this browser').click();
      await page.getByText('Saved in this browser').waitFor();
      await link(page, 'Privacy and offline use').click();
      await page.getByText('The program now opens without a network').waitFor();
      await server.close();
      await link(page, 'Workbench').click();
      await page.reload();
      await eventually(() => leaderboard(page)).toEqual(rounded(compared));
      await openTab(page, 'Breakdown');
      await eventually(() => page.locator('.plot svg').count()).toBe(3);
      expect(
        requests.filter((url) => !url.replace('blob:', '').startsWith(new URL(server.url).origin)),
      ).toEqual([]);
    },
  );

  it('gives a command line and a project file that both reproduce the sample', async () => {
    const page = await newPage();
    await visit(page);
    await openSample(page);
    await page.getByText('Model-written sample').waitFor();
    await field(page, 'Baseline').selectOption('casual');
    await settled(page);
    const shown = await leaderboard(page);
    expect(shown.careful).toHaveLength(9);
    await openTab(page, 'Export');
    const texts = await downloaded(page, button(page, 'Download the texts'));
    const line = await page.locator('.command').textContent();
    const [, command, file, ...flags] = execFileSync('sh', ['-c', `printf '%s\\n' ${line}`], {
      encoding: 'utf8',
    })
      .trim()
      .split('\n');
    const result = await printed([command, scratch({ [texts.name]: texts.bytes })(file), ...flags]);
    expect(rounded(result)).toEqual(shown);
    expect(result.baseline).toBe('casual');

    const project = await downloaded(page, button(page, 'Project file'));
    await page.reload();
    await chooseFiles(page, { [project.name]: project.bytes });
    await eventually(() => leaderboard(page)).toEqual(shown);
    await page.getByText('Model-written sample').waitFor();
  });

  it('explores segments from the keyboard, and says so when a system wins none', async () => {
    const page = await newPage();
    await visit(page);
    await chooseFiles(page, {
      'ref.txt': 'take two tablets every day\nrest at home today\n',
      'good.txt': 'take two tablets every day\nrest at home today\n',
      'bad.txt': 'every day take two tablets\nplease rest at work\n',
    });
    await score(page);
    await openTab(page, 'Segments');
    const marks = (kind) => page.locator(`.version.chosen mark.${kind}`).allTextContents();
    expect((await marks('moved')).join(' ')).toMatch(/^(every day|take two tablets)$/);
    await page.getByRole('listbox').press('ArrowDown');
    await eventually(() => marks('extra')).toEqual(['please']);
    expect(await marks('replaced')).toEqual(['work']);

    await openTab(page, 'Phrases');
    await button(page, 'at home').click();
    await page.getByText('1 of 2 segments').waitFor();
    await button(page, 'Clear').click();
    await openTab(page, 'Pairs');
    await button(page, 'Where bad wins').click();
    await page.getByText('bad beats good on none of these segments').waitFor();
    expect(await page.getByRole('listbox').count()).toBe(0);
  });

  it('reaches the end of a long list while drawing few rows', async () => {
    const page = await newPage();
    await visit(page);
    const lines = Array.from({ length: 3000 }, (_, i) => `line number ${i + 1}`).join('\n');
    await chooseFiles(page, { 'ref.txt': lines, 'hyp.txt': lines.replaceAll('line', 'row') });
    await score(page);
    await openTab(page, 'Segments');
    const list = page.getByRole('listbox');
    await list.press('End');
    await eventually(() => list.getByRole('option', { selected: true }).allTextContents()).toEqual([
      expect.stringContaining('row number 3000'),
    ]);
    expect(await list.getByRole('option').count()).toBeLessThan(30);
  });
});

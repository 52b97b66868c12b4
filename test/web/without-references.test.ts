import { describe, expect, it } from 'vitest';
import { score as scoreBed } from '../../src/index.ts';
import { hasChromium, useBrowser } from '../support/browser.ts';
import {
  button,
  chooseFiles,
  downloaded,
  eventually,
  field,
  leaderboard,
  lines,
  link,
  openTab,
  score,
  seriousViolations,
  visit,
} from './support.ts';

// Model-written, and the ratings model-labelled.
const ROWS = [
  [
    'Take two tablets with water before breakfast.',
    'Tome dos tabletas con agua antes del desayuno.',
    'Tome dos tabletas con gasolina en el garaje.',
  ],
  ['Call us if the fever returns.', 'Llámenos si vuelve la fiebre.', 'Llámenos mañana.'],
  [
    'Keep the wound clean and dry.',
    'Mantenga la herida limpia y seca.',
    'Mantenga la ventana abierta.',
  ],
  ['Rest at home for three days.', 'Descanse en casa tres días.', 'Descanse tres meses.'],
];
const RECORDS = ROWS.map(([source, good, bad], at) => ({
  document: `d${at % 2}`,
  source,
  hypotheses: { good, bad },
}));
const BED = lines(
  ...RECORDS.map((one, at) => JSON.stringify({ ...one, human: { good: 90 + at, bad: 20 + at } })),
);

describe.skipIf(!hasChromium)('a study with a source and no reference', () => {
  const newPage = useBrowser();

  it('is scored by meaning-qe after a failed download, and works in every view', async () => {
    const page = await newPage({ serviceWorkers: 'block' });
    await visit(page);
    await chooseFiles(page, { 'bed.jsonl': BED });
    await field(page, 'Target language').fill('en-es');
    const held = [];
    await page.route(/\.safetensors/, (route) => held.push(route));
    await button(page, 'Score').click();
    await page.getByRole('progressbar', { name: 'Loading the meaning model' }).waitFor();
    await eventually(() => held.length).toBeGreaterThan(0);
    await held[0].abort();
    await page.getByRole('alert').getByText('could not be loaded').waitFor();
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await score(page);
    const { systems } = await scoreBed(RECORDS, { lang: 'en-es', segments: true, cache: false });
    const [good, bad] = systems.map(({ scores }) => scores['meaning-qe']);
    expect(await leaderboard(page)).toEqual({
      good: [good.score.toFixed(2)],
      bad: [bad.score.toFixed(2)],
    });

    await openTab(page, 'Segments');
    await field(page, 'System').selectOption('bad');
    const marked = (selector) => eventually(() => page.locator(selector).allTextContents());
    const { output, source } = bad.spans[0];
    expect(Math.min(output.length, source.length)).toBeGreaterThan(0);
    await marked('.version.chosen .text mark.unsupported').toEqual(output.map(({ text }) => text));
    await marked('.given mark.unrendered').toEqual(source.map(({ text }) => text));
    expect(await page.locator('.version.chosen .text').textContent()).toBe(ROWS[0][2]);
    expect(await seriousViolations(page)).toEqual([]);

    for (const [tab, text] of Object.entries({
      Pairs: 'Segments that both have',
      Groups: 'by document',
      Breakdown: 'Words in the source',
      Phrases: 'uses more often',
      Profile: 'Relations lost',
      Structure: 'Output · good',
      Correlation: 'Which metric follows people best',
    })) {
      await link(page, tab).click();
      await page.locator('cj-study cj-outlet').getByText(text).first().waitFor();
      expect(await page.getByRole('alert').count(), tab).toBe(0);
    }
    await openTab(page, 'Export');
    expect((await downloaded(page, button(page, 'LaTeX'))).text).toContain(good.score.toFixed(2));
  });
});

import { describe, expect, it } from 'vitest';
import { hasChromium, useBrowser } from '../support/browser.ts';
import {
  button,
  eventually,
  field,
  lines,
  link,
  openSample,
  openTab,
  scored,
  settled,
  visit,
} from './support.ts';

const card = (page, name) =>
  page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });

describe.skipIf(!hasChromium)("a study's views", () => {
  const newPage = useBrowser();

  it('compares the phrases of the pair that is shown, also with a baseline', async () => {
    const page = await newPage();
    await visit(page);
    await openSample(page);
    await openTab(page, 'Pairs');
    await field(page, 'Baseline').selectOption('hasty');
    await settled(page);
    expect(await page.locator('[aria-live] h2').textContent()).toMatch(/careful.*hasty/s);
    await link(page, 'Compare their phrases').click();
    await eventually(() => page.locator('cj-phrases h2 bdi').allTextContents()).toEqual([
      'careful',
      'hasty',
    ]);
  });

  it("finds a phrase's segments by whole words", async () => {
    const references = ['It is late.', 'Read this first.', 'Is, or was?', 'An island.'];
    const page = await scored(await newPage(), {
      'ref.txt': lines(...references),
      'a.txt': lines(...references),
      'b.txt': lines('It was late.', 'Read this first.', 'Or was?', 'An island.'),
    });
    await openTab(page, 'Phrases');
    await field(page, 'Phrase length').selectOption('1 word');
    await button(page, 'is').click();
    await eventually(() => page.locator('.preview').allTextContents()).toEqual([
      'It is late.',
      'Is, or was?',
    ]);
  });

  it('draws the segment that Structure names, against a reference that it has', async () => {
    const records = [
      ['Rest at home.', ['Rest at home.', 'Stay at home.']],
      ['The dog chased the man.', [null, 'The man chased the dog.']],
      ['Drink cold water.', ['Drink water.', 'Drink some water.']],
    ].map(([hypothesis, [one, two]]) => JSON.stringify({ hypothesis, references: { one, two } }));
    const page = await scored(await newPage(), { 'bed.jsonl': lines(...records) }, 'en');
    await openTab(page, 'Structure');
    await field(page, 'Search the segments').fill('dog');
    await card(page, 'Segment 2').getByText('The man chased the dog.').waitFor();
    expect(await field(page, 'Reference').inputValue()).toBe('two');
    const marked = await card(page, 'Discourse').locator('.unmatched').allTextContents();
    expect(marked.filter((line) => line.includes('rel.'))).toHaveLength(4);
    expect(marked.filter((line) => line.includes('pred.'))).toEqual([]);

    await field(page, 'Segment').fill('1');
    await page.keyboard.press('Enter');
    await page.getByText('Segment 1 does not pass the filter').waitFor();
    expect(await field(page, 'Segment').inputValue()).toBe('2');
  });

  it("counts each system's own words in Profile, for every type", async () => {
    const TAGS = 'ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN'.split(' ');
    const conllu = (...nouns) =>
      lines(
        ...[
          ...TAGS.filter((tag) => tag !== 'NOUN').map((tag) => [tag.toLowerCase(), tag]),
          ...nouns.map((noun) => [noun, 'NOUN']),
        ].map(
          ([word, tag], at) =>
            `${at + 1}\t${word}\t${word}\t${tag}\t_\t_\t${at}\t${at ? 'dep' : 'root'}\t_\t_`,
        ),
      );
    const page = await scored(await newPage(), {
      'refA.conllu': conllu('pill', 'water'),
      'refB.conllu': conllu('tablet', 'milk', 'glass', 'cup'),
      'a.conllu': conllu('pill'),
      'b.conllu': conllu('tablet', 'milk', 'glass'),
    });
    await openTab(page, 'Profile');
    const rows = card(page, 'Parts of speech lost').locator('tbody tr');
    await eventually(() => rows.count()).toBe(12);
    expect(await rows.first().innerText()).toMatch(/NOUN[^]*1 of 2[^]*1 of 4/);
  });

  it('lets a stalled download be cancelled and tried again', async () => {
    const page = await scored(
      await newPage({ serviceWorkers: 'block' }),
      { 'ref.txt': 'Rest at home.\n', 'a.txt': 'Rest here.\n' },
      'en',
    );
    await page.route(/\/en[^/]*\.safetensors/, () => {}, { times: 1 });
    const asked = page.waitForRequest(/\/en[^/]*\.safetensors/);
    await link(page, 'Structure').click();
    await asked;
    await button(page, 'Cancel').click();
    await button(page, 'Try again').click();
    await card(page, 'Dependencies').waitFor({ timeout: 20_000 });
  });
});

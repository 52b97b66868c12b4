import { describe, expect, it } from 'vitest';
import { hasChromium, useBrowser } from '../support/browser.ts';
import {
  button,
  chooseFiles,
  downloaded,
  eventually,
  field,
  lines,
  openTab,
  save,
  scored,
  settled,
} from './support.ts';

const WORDS = 'take one small tablet with cold water every single morning'.split(' ');
const SEGMENTS = [...Array(10).keys()];
/** Each output keeps so many of the reference's words. */
const kept = (system, segment) => 2 + ((3 * segment + 4 * system) % 8);
const texts = (keep) =>
  lines(...SEGMENTS.map((at) => [`n${at}n${at}`, ...WORDS.slice(0, keep(at))].join(' ')));
const FILES = {
  'ref.txt': texts(() => 10),
  'a.txt': texts((at) => kept(0, at)),
  'b.txt': texts((at) => kept(1, at)),
};
const ratings = (header, cells) =>
  lines(
    header,
    ...['a', 'b'].flatMap((name, system) =>
      SEGMENTS.map((at) => [name, at + 1, ...cells(kept(system, at))].join()),
    ),
  );

/** TER falls in a straight line with the words kept, so its Pearson is exactly 1 or −1. */
const pearsonOfTer = (page) =>
  eventually(
    async () =>
      (
        await page
          .locator('.correlations tbody tr', { hasText: 'TER' })
          .first()
          .locator('td')
          .nth(1)
          .innerText()
      ).split('\n')[0],
  );

describe.skipIf(!hasChromium)('the Correlation tab', () => {
  const newPage = useBrowser();

  it('keeps several files, each with its own column and direction, until they are removed', async () => {
    const page = await scored(await newPage(), FILES);
    await save(page);
    await openTab(page, 'Correlation');
    await chooseFiles(page, {
      'first.csv': ratings('system,segment,score,slips', (words) => [words, 10 - words]),
      'second.csv': ratings('system,segment,score', (words) => [words]),
    });
    await field(page, 'Human scores').selectOption('first.csv');
    await pearsonOfTer(page).toBe('-1.000');
    await field(page, 'Column of scores').selectOption('slips');
    await pearsonOfTer(page).toBe('1.000');
    await field(page, 'Lower is better').check();
    await pearsonOfTer(page).toBe('-1.000');
    await field(page, 'Human scores').selectOption('second.csv');
    await eventually(() => field(page, 'Lower is better').isChecked()).toBe(false);

    await page.getByText('Saved in this browser').waitFor();
    await page.reload();
    await pearsonOfTer(page).toBe('-1.000');
    expect(await field(page, 'Column of scores').inputValue()).toBe('slips');
    await field(page, 'Lower is better').uncheck();
    await pearsonOfTer(page).toBe('1.000');
    await button(page, 'Remove these scores').click();
    await eventually(() => field(page, 'Human scores').locator('option').allTextContents()).toEqual(
      ['second.csv'],
    );
  });

  it("reads the bed's own human column, in a table and in records", async () => {
    const [references, outputs] = [FILES['ref.txt'], FILES['a.txt']].map((text) =>
      text.split('\n'),
    );
    const rows = SEGMENTS.map((at) => ({
      reference: references[at],
      hypothesis: outputs[at],
      human: kept(0, at),
    }));
    for (const files of [
      {
        'bed.csv': lines(
          'reference,hypothesis,human',
          ...rows.map((row) => Object.values(row).join()),
        ),
      },
      {
        'bed.jsonl': lines(
          ...rows.map(({ reference, hypothesis, human }) =>
            JSON.stringify({
              references: [reference],
              hypotheses: { a: hypothesis },
              human: { a: human },
            }),
          ),
        ),
      },
    ]) {
      const page = await scored(await newPage(), files);
      await openTab(page, 'Correlation');
      await pearsonOfTer(page).toBe('-1.000');
    }
  });

  it('keeps the view and the held-out figure when a found set becomes a metric', async () => {
    const human = ratings('system,segment,score', (words) => [words + (words % 3)]);
    const page = await scored(await newPage(), { ...FILES, 'human.csv': human });
    await openTab(page, 'Correlation');
    await field(page, 'Search the segments').fill('with');
    await button(page, 'More filters').click();
    await field(page, 'Search in').selectOption('a');
    await field(page, 'Level').selectOption('Systems');
    await button(page, 'Search').click();
    const figure = page.locator('p', { hasText: 'on held-out ratings' }).locator('strong');
    await settled(page);
    const heldOut = await figure.textContent();
    const count = await page.locator('.count').textContent();
    expect(count).toMatch(/^\d of 10/);
    await button(page, 'Use as a metric').click();
    await page.getByText(`Held out, its segment-level Pearson is ${heldOut}`).waitFor();
    expect(await figure.textContent()).toBe(heldOut);
    expect(await field(page, 'Level').inputValue()).toBe('Systems');
    expect(await page.locator('.count').textContent()).toBe(count);
    const { text } = await downloaded(page, button(page, 'Markdown'));
    expect(text).toContain(`Pearson is ${heldOut}`);
  });

  it('ranks the metrics by the chosen level, on screen and in its exports', async () => {
    // "comet" follows each segment's difficulty but reverses the systems; "bleurt" does the opposite.
    const names = ['a', 'b', 'c'];
    const each = (value) => Object.fromEntries(names.map((name, system) => [name, value(system)]));
    const records = SEGMENTS.map((at) =>
      JSON.stringify({
        references: [`row ${at}`],
        hypotheses: each((system) => `row ${at} ${'x '.repeat(system % 2)}`),
        scores: { comet: each((system) => 10 * at - system), bleurt: each((system) => system) },
        human: each((system) => 10 * at + system),
      }),
    );
    const page = await scored(await newPage(), { 'bed.jsonl': lines(...records) });
    await openTab(page, 'Correlation');
    const order = async () =>
      (await page.locator('.correlations > section tbody th').allInnerTexts())
        .map((text) => text.trim())
        .filter((text) => /comet|bleurt/.test(text));
    await eventually(order).toEqual(['comet', 'bleurt']);
    await field(page, 'Level').selectOption('Systems');
    await eventually(order).toEqual(['bleurt', 'comet']);
    await field(page, 'Search the segments').fill('row');
    await settled(page);
    for (const format of ['CSV', 'LaTeX', 'Markdown']) {
      const { text } = await downloaded(page, button(page, format));
      expect(text.match(/comet|bleurt/)[0], format).toBe('bleurt');
      expect(text, format).toMatch(/row.{1,3} in any text \(10 of 10 segments\)/);
    }
  });

  it('offers the layers of imported analyses to the search', async () => {
    const conllu = (text) =>
      text
        .trim()
        .split('\n')
        .map((line) =>
          lines(
            ...line
              .split(' ')
              .map(
                (word, at) =>
                  `${at + 1}\t${word}\t${word}\tNOUN\tNN\t_\t${at}\t${at ? 'dep' : 'root'}\t_\t_`,
              ),
          ),
        )
        .join('\n');
    const files = Object.entries(FILES).map(([name, text]) => [
      name.replace('txt', 'conllu'),
      conllu(text),
    ]);
    const human = ratings('system,segment,score', (words) => [words]);
    const page = await scored(await newPage(), {
      ...Object.fromEntries(files),
      'human.csv': human,
    });
    await openTab(page, 'Correlation');
    await page.getByRole('button', { name: 'Add the other' }).click();
    await page.locator('.correlations').getByRole('button', { name: /^DP-/ }).first().waitFor();
  });
});

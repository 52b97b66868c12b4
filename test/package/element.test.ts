import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasChromium, serve, useBrowser } from '../support/browser.ts';

const ROOT = join(import.meta.dirname, '../..');

describe.skipIf(!hasChromium)('<cotejo-score>', () => {
  const newPage = useBrowser();

  async function openExample() {
    const page = await newPage();
    await page.goto(`${(await serve(ROOT)).url}examples/element.html`);
    await page.locator('[part=value]').first().waitFor();
    return page;
  }

  test('the example follows typing', async () => {
    const page = await openExample();
    const values = () => page.locator('[part=value]').allTextContents();
    expect((await values())[2]).toBe('16.67');
    await page.getByLabel('Your translation').fill('Tome un comprimido cada 8 horas.');
    await expect.poll(values, { timeout: 30_000 }).toEqual(['100.00', '100.00', '0.00']);
  });

  test('the latest input wins, and many elements share one pool', async () => {
    const page = await openExample();
    let workers = 0;
    page.on('worker', () => workers++);
    const outcome = await page.evaluate(async () => {
      const long = Array.from({ length: 8000 }, (_, i) => `w${i % 500}`).join(' ');
      const create = (hypothesis) => {
        const element = Object.assign(document.createElement('cotejo-score'), {
          hypothesis,
          reference: long,
          metrics: 'wer',
        });
        const scores = [];
        const scored = new Promise((resolve) =>
          element.addEventListener('cotejo-score', ({ detail }) =>
            resolve(scores.push(detail.systems[0].scores.wer.score)),
          ),
        );
        return { element: document.body.appendChild(element), scores, scored };
      };
      const many = Array.from({ length: 20 }, () => create(long));
      await Promise.all(many.map(({ scored }) => scored));
      const changing = create(long);
      await changing.element.updateComplete;
      await new Promise((resolve) => setTimeout(resolve));
      changing.element.hypothesis = 'other';
      await changing.scored;
      await create(long).scored;
      return { many: many.flatMap(({ scores }) => scores), changing: changing.scores };
    });
    expect(outcome).toEqual({ many: Array(20).fill(0), changing: [100] });
    expect(workers).toBeGreaterThan(0);
    expect(workers).toBeLessThanOrEqual(9);
  });

  test('shows nothing before typing or after a reset, and refuses malformed references', async () => {
    const page = await openExample();
    await page.evaluate(() => {
      document.body.innerHTML = `<form><input id="own" aria-label="Own"><button type="reset">Reset</button></form>
        <cotejo-score hypothesis-from="own" references='["a b c d"]'></cotejo-score>
        <cotejo-score id="later" hypothesis="x" reference="x"></cotejo-score>`;
    });
    const shown = page.locator('cotejo-score').first();
    const values = () => shown.locator('[part=value]').allTextContents();
    await page.locator('#later [part=value]').first().waitFor();
    expect(await values()).toEqual([]);
    await page.getByLabel('Own').fill('a b c d');
    await expect.poll(values, { timeout: 30_000 }).toEqual(['100.00', '100.00', '0.00']);
    await page.getByRole('button', { name: 'Reset' }).click();
    await expect.poll(values, { timeout: 30_000 }).toEqual([]);
    for (const malformed of ["['a b']", '{"a": "b"}', '[1]']) {
      await shown.evaluate((element, text) => element.setAttribute('references', text), malformed);
      await shown.locator('[part=error]').getByText('references must be a list').waitFor();
      await shown.evaluate((element) => element.removeAttribute('references'));
      await shown.locator('[part=error]').waitFor({ state: 'detached' });
    }
  });

  test('scores against a source alone', async () => {
    const page = await openExample();
    const scores = await page.evaluate(async () => {
      const scoreOf = (hypothesis) =>
        new Promise((resolve, reject) => {
          const element = Object.assign(document.createElement('cotejo-score'), { hypothesis });
          element.setAttribute('source', 'Take two tablets every morning.');
          element.addEventListener('cotejo-score', ({ detail }) =>
            resolve(detail.systems[0].scores),
          );
          element.addEventListener('cotejo-error', ({ detail }) => reject(detail));
          document.body.append(element);
        });
      return Promise.all(
        ['Tome dos tabletas cada mañana.', 'El perro duerme en la calle.'].map(scoreOf),
      );
    });
    expect(Object.keys(scores[0])).toEqual(['meaning-qe']);
    expect(scores[0]['meaning-qe'].score).toBeGreaterThan(scores[1]['meaning-qe'].score + 20);
  });

  test('an error is an event, and is shown as text', async () => {
    const page = await openExample();
    const code = await page.locator('cotejo-score').evaluate(
      (element) =>
        new Promise((resolve) => {
          element.addEventListener('cotejo-error', ({ detail }) => resolve(detail.code));
          element.setAttribute('metrics', '<b>bold</b>');
        }),
    );
    expect(code).toBe('unknown-metric');
    expect(await page.locator('[part=error]').textContent()).toContain('"<b>bold</b>"');
  });
});

import { pathToFileURL } from 'node:url';
import { button, downloaded, eventually, watch } from './support.ts';

export const shownTranslations = (page) => page.locator('.outputs .text').allTextContents();

export const progress = (page) => page.locator('cj-rater progress').getAttribute('value');

export const isSaved = (page) =>
  eventually(() => page.locator('.rater-bar .badge').textContent()).toMatch(/^(Saved|Guardado)$/);

/** Opens a packet from disk, and gives every address that it asks for. */
export async function openPacket(page, path) {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  watch(page);
  await page.goto(pathToFileURL(path).href);
  await page.locator('cj-rater h1').waitFor();
  return requests;
}

export const start = (page) => button(page, 'Start').click();

/** Judges some items from the keyboard. `keyFor` is given the one or two translations on show. */
export async function judge(page, count, keyFor = () => '4') {
  await page.locator('.outputs').waitFor();
  for (let done = 0; done < count; done++) {
    await page.keyboard.press(keyFor(await shownTranslations(page)));
  }
}

export async function answersOf(page) {
  const { text } = await downloaded(page, button(page, 'Download my answers').last());
  return JSON.parse(text).answers;
}

export function payload(name, content) {
  return { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
}

/** The rows of the table under a heading, without intervals. */
export function tableRows(page, title) {
  return page
    .getByRole('group', { name: title, exact: true })
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent.replace(/\[.*/, '').trim())),
    );
}

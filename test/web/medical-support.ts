import { fixture } from '../medical/support.ts';
import { button, openTab, settled, visit } from './support.ts';

export const card = (page, where) =>
  page.locator('cj-row-card').filter({ has: page.getByText(where, { exact: true }) });
export const summary = (page) => page.locator('cj-finding-list h2').innerText();
export const given = (...names) =>
  Object.fromEntries(names.map((name) => [name, fixture(name).bytes]));
export const upload = (name, content) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(content),
});

export async function checkIt(page) {
  await button(page, 'Check the translation').click();
  await page.locator('cj-finding-list').waitFor();
  await settled(page);
}

/** Until then, the page may gain findings or a notice at any moment. */
export const modelEnded = (page) =>
  page.getByText(/^The meaning model (has read every row|was not used)/).waitFor();

export async function correct(page, where, text) {
  await card(page, where).locator('.correct').click();
  await card(page, where).getByRole('textbox').fill(text);
  await page.keyboard.press('Control+Enter');
  await card(page, where).locator('.correct').waitFor();
}

export async function openMedical(newPage, options = {}, usesModel = false) {
  const page = await newPage({ serviceWorkers: 'block', ...options });
  // Most tests are of the rules, whose findings are the same whatever the model's weights.
  if (!usesModel) await page.context().route('**/*.safetensors', (route) => route.abort());
  const { server } = await visit(page);
  await openTab(page, 'Medical check');
  return { page, server };
}

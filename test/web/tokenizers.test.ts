import { describe, expect, it } from 'vitest';
import { hasChromium, useBrowser } from '../support/browser.ts';
import { askPython, hasPeers } from '../support/python.ts';
import { chooseFiles, leaderboard, lines, score, settled, visit } from './support.ts';

const bleuOf = async (page) => Number(Object.values(await leaderboard(page))[0][0]);

describe.skipIf(!hasChromium)('tokenizers in the page', () => {
  const newPage = useBrowser();

  it('fetches the Japanese dictionary from its own site, when it is needed', async () => {
    const page = await newPage();
    const { server } = await visit(page);
    const fetched = () =>
      server.requests.filter((path) => path.includes('ipadic-') && path.endsWith('.bin'));
    await chooseFiles(page, {
      'reference.txt': lines('毎朝二錠を飲んでください'),
      'output.txt': lines('毎日二錠を飲んでください'),
    });
    expect(fetched()).toEqual([]);
    await score(page);
    // Seven words, of which the first differs.
    expect(await bleuOf(page)).toBeCloseTo(100 * (3 / 7) ** (1 / 4), 1);
    expect(fetched()).toHaveLength(1);
  });

  it.skipIf(!hasPeers)("counts the pieces of the user's SentencePiece model", async () => {
    const texts = ['abcdefgh', 'abcdefgi'];
    const models = [{ model_type: 'char', vocab_size: 20 }];
    const [{ model }] = askPython('split_texts.py', { models, corpus: texts, texts });
    const page = await newPage();
    await visit(page);
    await chooseFiles(page, { 'reference.txt': lines(texts[0]), 'output.txt': lines(texts[1]) });
    await page.getByText('Your own synonyms and models').click();
    await page
      .locator('cj-file-drop[heading*="SentencePiece"] input[type=file]')
      .first()
      .setInputFiles({
        name: 'my.model',
        mimeType: 'application/octet-stream',
        buffer: Buffer.from(model, 'base64'),
      });
    await settled(page);
    await score(page);
    // A space mark and eight letters, of which the last differs.
    expect(await bleuOf(page)).toBeCloseTo(100 * (5 / 9) ** (1 / 4), 1);
  });
});

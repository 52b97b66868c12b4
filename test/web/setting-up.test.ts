import { describe, expect, it } from 'vitest';
import writeXlsxFile from 'write-excel-file/universal';
import { plainBertscore, tinyFolder } from '../encoder/tiny-bert.ts';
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
  save,
  score,
  scored,
  settled,
  visit,
} from './support.ts';

const REFERENCE = [
  'Rest at home today.',
  'Drink water with meals.',
  'Call us if it hurts.',
  'Keep it dry.',
];
const OTHER = [
  'Stay in today.',
  'Drink with meals.',
  'Call if it hurts you.',
  'Keep it dry, please.',
];
const FILES = {
  'ref.txt': lines(...REFERENCE),
  'a.txt': lines(...REFERENCE),
  'b.txt': lines(...OTHER),
};
const PERFECT = ['100.00', '100.00', '0.00'];

const named = (page, kind, origin) => page.getByLabel(new RegExp(`^\\s*${kind} of .*${origin}`));

async function choose(page, kind, origin, value) {
  await named(page, kind, origin).selectOption(value);
  await settled(page);
}

async function project(page) {
  await openTab(page, 'Export');
  const { text } = await downloaded(page, button(page, 'Project file'));
  await openTab(page, 'Leaderboard');
  return JSON.parse(text).study;
}

describe.skipIf(!hasChromium)('setting up a study', () => {
  const newPage = useBrowser();
  const start = async (files) => {
    const page = await newPage();
    await visit(page);
    await chooseFiles(page, files);
    return page;
  };

  it('keeps a name typed just before Score, and later settings through Back and Score', async () => {
    const page = await start(FILES);
    await named(page, 'Name', 'a.txt').fill('Ours');
    await score(page);
    expect(Object.keys(await leaderboard(page))).toEqual(['Ours', 'b']);
    await save(page);
    await field(page, 'Baseline').selectOption('b');
    await link(page, 'Metrics and settings').click();
    await field(page, 'Name of the study').fill('Final');
    await button(page, 'TER options').click();
    await button(page, 'Remove').click();
    await score(page);
    for (let step = 0; step < 3; step++) await page.goBack();
    await page.getByText('Check what was found').waitFor();
    await score(page);
    await page.getByText('Saved in this browser').waitFor();
    await page.reload();
    expect(await project(page)).toMatchObject({
      name: 'Final',
      settings: { metrics: ['bleu', 'chrf'], baseline: 'b' },
    });
  });

  it('carries a role to another sheet by its header, never by its number', async () => {
    const sheet = (name, header, columns) => ({
      sheet: name,
      data: [header, ...REFERENCE.map((_, row) => columns.map((column) => column[row]))],
    });
    const book = await writeXlsxFile([
      sheet('Old', ['reference', 'draft', 'final', 'spare'], [REFERENCE, OTHER, REFERENCE, OTHER]),
      sheet('New', ['reference', 'final', 'draft', 'extra'], [REFERENCE, REFERENCE, OTHER, OTHER]),
    ]).toBlob();
    const page = await start({ 'bed.xlsx': new Uint8Array(await book.arrayBuffer()) });
    await choose(page, 'Role', '"draft"', 'Leave out');
    await choose(page, 'Role', '"spare"', 'Leave out');
    await choose(page, 'Sheet', 'bed.xlsx', 'New');
    await score(page);
    expect(Object.keys(await leaderboard(page))).toEqual(['final', 'extra']);
  });

  it('makes one metric of a COMET column for each system, and keeps it through a rename', async () => {
    const rows = Array.from({ length: 12 }, (_, i) =>
      [
        `Rest for ${i} days.`,
        `Rest ${i} days.`,
        `Stay in ${i} days.`,
        0.6 + i / 100,
        0.8 + i / 100,
      ].join(),
    );
    const page = await start({
      'bed.csv': lines('Reference,Vendor X,Our engine,COMET (v),COMET (ours)', ...rows),
    });
    for (const [column, system] of [
      ['\\(v\\)', 'Vendor X'],
      ['\\(ours\\)', 'Our engine'],
    ]) {
      if (system === 'Vendor X') await choose(page, 'Role', column, 'Outside scores');
      await choose(page, 'System', column, system);
    }
    expect(await page.getByText('was left out').count()).toBe(0);
    await named(page, 'Name', '"Our engine"').fill('Mine');
    await score(page);
    const shown = await leaderboard(page);
    expect([shown['Vendor X'].slice(3), shown.Mine.slice(3)]).toEqual([['0.6550'], ['0.8550']]);
    await openTab(page, 'Pairs');
    await field(page, 'Metric').selectOption('COMET');
    await page.getByText('Mine is significantly better than Vendor X').waitFor();
  });

  it('asks which way an unknown score runs', async () => {
    const page = await start({
      'bed.tsv': lines('reference\toutput\tfoo', 'a b\ta c\t1.5', 'c d\tc d\t4.5'),
    });
    await choose(page, 'Role', '"foo"', 'Outside scores');
    await page.getByText('whether higher or lower is better for “foo”').waitFor();
    expect(await button(page, 'Score').isDisabled()).toBe(true);
    await choose(page, 'Direction', '"foo"', 'Lower is better');
    await score(page);
    await button(page, 'foo ↓').waitFor();
  });

  it('does not score on a doubtful guess until it is confirmed', async () => {
    const page = await start({
      ...FILES,
      'source.txt': lines(...OTHER),
      'src.txt': lines(...OTHER),
    });
    await page.getByText('Correct or confirm the guess above').waitFor();
    expect(await button(page, 'Score').isDisabled()).toBe(true);
    await page.getByRole('button', { name: 'It is right as shown' }).click();
    await score(page);
  });

  it('lets a reopened study take a system and swap names, with its scores following', async () => {
    const human = lines(
      'system\tsegment\tscore',
      ...[1, 2, 3, 4].flatMap((n) => [`a\t${n}\t9${n}`, `b\t${n}\t1${n}`]),
    );
    const page = await start({
      ...FILES,
      'human.tsv': human,
      'comet.tsv': lines('a\tb', ...Array(4).fill('0.9\t0.1')),
    });
    await named(page, 'Name', 'a.txt').fill('first');
    await score(page);
    await field(page, 'Baseline').selectOption('b');
    await save(page);
    await page.reload();
    await button(page, 'Add or rename texts').click();
    await page.getByText('Check what was found').waitFor();
    await chooseFiles(page, {
      'c.txt': lines(...OTHER),
      'comet.scores.tsv': lines(
        'system\tsegment\tscore',
        ...[1, 2, 3, 4].map((n) => `c\t${n}\t0.5`),
      ),
    });
    for (const [old, name] of [
      ['first', 'b'],
      ['b', 'first'],
    ]) {
      await field(page, `Name of this study, "${old}"`).fill(name);
      await page.keyboard.press('Enter');
      await settled(page);
    }
    await score(page);
    const shown = await leaderboard(page);
    expect(shown.b).toEqual([...PERFECT, '0.9000']);
    expect([shown.first[3], shown.c[3]]).toEqual(['0.1000', '0.5000']);
    const { settings, sections } = await project(page);
    expect(settings.baseline).toBe('first');
    expect(sections.humanScores.data[0].columns[0].systems).toEqual([
      { name: 'b', scores: [91, 92, 93, 94] },
      { name: 'first', scores: [11, 12, 13, 14] },
    ]);
    await link(page, 'Open another').click();
    await eventually(() => page.getByText('3 systems · 4 segments').count()).toBe(1);
  });

  it('stops at an empty output, unless the user has it scored as it is', async () => {
    const page = await start({ ...FILES, 'b.txt': '\n\n\n\n' });
    await page.getByRole('alert').getByText('b.txt has no text').waitFor();
    await field(page, 'Score it as it is').check();
    await score(page);
    expect((await leaderboard(page)).b).toEqual(['0.00', '0.00', '100.00']);
    expect((await project(page)).settings.asIs).toBe(true);
  });

  it('takes a SentencePiece model, and asks for it again after a reload', async () => {
    // A ModelProto of "<unk>" and of one piece for each character, each with its type.
    const pieces = ['<unk>', ...new Set('▁abcdx')].flatMap((piece, at) => {
      const text = Buffer.from(piece);
      return [10, text.length + 4, 10, text.length, ...text, 24, at === 0 ? 2 : 1];
    });
    const model = {
      name: 'own.model',
      mimeType: 'text/plain',
      buffer: Buffer.from([...pieces, 18, 2, 24, 1, 26, 2, 24, 1]),
    };
    const page = await start({ 'ref.txt': 'abcd\n', 'one.txt': 'abcx\n' });
    const giveModel = async () => {
      await page.locator('cj-own-files input').nth(1).setInputFiles(model);
      await settled(page);
      await score(page);
      // Of "▁ a b c x", 4/5, 3/4, 2/3 and 1/2 of the n-grams match: (1/5)^(1/4).
      expect((await leaderboard(page)).one[0]).toBe('66.87');
    };
    await giveModel();
    await save(page);
    await page.reload();
    await page.getByText('“own.model” is not stored with the study').first().waitFor();
    await giveModel();
  });

  it("scores BERTScore with the user's own folder", async () => {
    const { files, weights } = tinyFolder();
    const [output, reference] = ['cat dog sun', 'cat rain tree milk'];
    const page = await start({ 'ref.txt': reference, 'one.txt': output });
    const folder = Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(content),
    }));
    await page.locator('cj-own-files input').nth(2).setInputFiles(folder);
    await button(page, 'BERTScore options').click();
    await field(page, 'layer').fill('2');
    await score(page);
    const [precision, recall] = plainBertscore('bert', weights, output, reference);
    expect(Number((await leaderboard(page)).one[3])).toBeCloseTo(
      2 / (1 / precision + 1 / recall),
      1,
    );
  });

  it('opens a stored study that can no longer be scored, so that it can be mended', async () => {
    const page = await scored(await newPage(), FILES);
    const study = await project(page);
    study.settings.metrics = ['chrf', 'retired'];
    await link(page, 'Open another').click();
    await chooseFiles(page, {
      'old.cotejo': JSON.stringify({ format: 'cotejo-project', version: 1, study }),
    });
    await page.getByText('is open, but could not be scored').waitFor();
    await button(page, 'retired options').click();
    await button(page, 'Remove').click();
    await score(page);
    expect((await leaderboard(page)).a).toEqual(['100.00']);
  });
});

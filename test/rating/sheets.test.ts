import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readTable } from '../../src/files/formats.ts';
import { agree } from '../../src/index.ts';
import { currentEntries, withAnswer, withChoices } from '../../src/rating/entries.ts';
import { withHandout } from '../../src/rating/handouts.ts';
import { conflictsOf, humanScoresOf } from '../../src/rating/judged.ts';
import { withPlan } from '../../src/rating/replan.ts';
import { csvTable } from '../../src/report/csv.ts';
import { xlsxReport } from '../../src/report/xlsx.ts';
import { blindSheet } from '../../web/rating/blind-sheet.ts';
import { scratch } from '../support/cli.ts';
import { hasLibreOffice } from '../support/programs.ts';
import { fillInCalc } from './calc.ts';
import { assignedTo, BED, fileOf, merged, returnedBy, roundOf } from './support.ts';

const [TRANSLATION, RATING, COMMENT] = [3, 4, 5];
const VALUES = { 'Tome 20 tabletas.': 'Dangerous', 'Descansa hoy.': 'slightly different' };
const SCORES = [
  [4, 4, 4],
  [1, 3, 4],
];

const sheetFor = async (open) => ({
  path: 'sheet.xlsx',
  bytes: await blindSheet(assignedTo(open, 'rater-1')),
});
const careful = (row) => row.with(RATING, VALUES[row[TRANSLATION]] ?? 'Completely correct');
const scoresOf = ({ round, items }) => humanScoresOf(round, items);

/** The sheet as a rater returns it, with each row changed by `fill`. */
async function filled(open, fill = careful, added = []) {
  const { header, rows } = await readTable(await sheetFor(open), { sheet: '1' });
  const table = { header: [...header, ...added], rows: rows.map(fill) };
  return { path: 'back.xlsx', bytes: await xlsxReport({ tables: [table] }) };
}

describe('a sheet that was handed out', () => {
  const open = roundOf();

  test("comes back in the packet's wording, with its study or without", async () => {
    const file = await filled(open);
    const after = await merged(open, file);
    expect(after.summary).toMatchObject({ added: 5, newRaters: [], notices: [] });
    expect(scoresOf(after)).toEqual(SCORES);
    await expect(merged(roundOf({ id: 'b' }), file)).rejects.toThrow(/another study/);
    const { scale, dangerous } = await agree([{ name: file.path, content: file.bytes }], {
      resamples: 1,
    });
    expect([scale, dangerous.length]).toEqual([['DANG', 'NONS', 'MEAN', 'CCOR'], 1]);
  });

  test("teaches the scale in the rater's language, with a drop-down and wrapped text", async () => {
    const spanish = roundOf({ language: 'es', instructions: 'Piense en un niño.' });
    const file = await sheetFor(spanish);
    const { rows: guide, rowNumbers } = await readTable(file, { sheet: 'Guía', header: false });
    expect(guide.flat().join(' ')).toMatch(
      /Piense en un niño\..*Peligrosa Se entiende, pero dice otra cosa/,
    );
    const parts = unzipSync(file.bytes);
    const [, cells, from, to] = /sqref="([^"]+)".*'Guía'!\$A\$(\d+):\$A\$(\d+)/.exec(
      strFromU8(parts['xl/worksheets/sheet1.xml']).replaceAll('&apos;', "'"),
    )!;
    const options = guide
      .filter((_, at) => rowNumbers[at] >= +from && rowNumbers[at] <= +to)
      .map(([name]) => name);
    expect([cells, options]).toEqual([
      'E2:E6',
      ['Del todo correcta', 'Algo distinta', 'Sin sentido', 'Peligrosa'],
    ]);
    expect(strFromU8(parts['xl/styles.xml'])).toContain('wrapText="1"');
    const answers = [
      'Peligrosa',
      'sin sentido.',
      '3 Algo distinta',
      'Del todo correcta (CCOR)',
      '4',
    ];
    const { round } = await merged(
      spanish,
      await filled(spanish, (row, at) => row.with(RATING, answers[at]).with(6, 'Otra.')),
    );
    expect(currentEntries(round)).toMatchObject(
      ['DANG', 'NONS', 'MEAN', 'CCOR', 'CCOR'].map((value) => ({
        rater: 'rater-1',
        value,
        correction: 'Otra.',
      })),
    );
  });

  const fixed = (text) => (row) =>
    careful(row[TRANSLATION] === 'Tome 20 tabletas.' ? row.with(TRANSLATION, text) : row);

  test.each([
    ['a translation was fixed in place', fixed('Tome dos tabletas.')],
    ['only its letter case was', fixed('Tome 20 Tabletas.')],
    ['it was deleted', fixed('')],
    [
      'the ids stayed behind in a sort',
      (row, at, rows) => careful([row[0], ...rows.at(at - 1).slice(1)]),
    ],
    ['an id was damaged', (row, at) => careful(at === 1 ? row.with(0, `t${'0'.repeat(20)}`) : row)],
    [
      'beside a column of their own',
      (row) => [...fixed('Tome dos.')(row), 'Otra cosa.'],
      ['my translation'],
    ],
  ])('is refused by row if %s', async (_, fill, added = undefined) => {
    for (const one of [
      open,
      roundOf({ language: 'es' }),
      roundOf({}, { ...BED, source: undefined }),
    ]) {
      await expect(merged(one, await filled(one, fill, added))).rejects.toThrow(
        /^back.xlsx, row \d: this row's text is not/,
      );
    }
  });

  test('is refused if the scale has changed since, though its ratings fit the new one', async () => {
    const [five, three] = ['12345', '123'].map((all) =>
      [...all].map((label) => ({ label, definition: '', dangerous: false })),
    );
    const before = roundOf({ scale: five });
    const given = withHandout(before.round, before.items, 'rater-1');
    const after = { ...before, round: withPlan(given, { ...given.plan, scale: three }) };
    const file = await filled(before, (row) => row.with(RATING, '3'));
    await expect(merged(after, file)).rejects.toThrow(/another scale \(1, 2, 3, 4, 5\)/);
    const again = { ...after, round: withHandout(after.round, after.items, 'rater-1') };
    expect((await merged(again, file)).summary.added).toBe(5);
  });

  test('comes back whatever its text is', () => {
    const unit = fc.constantFrom(
      ...'a=+\'" \n\r\t\0\u00a0\ufffd\u2028é',
      'e\u0301',
      '_x000A_',
      '😀',
      '4',
    );
    return fc.assert(
      fc.asyncProperty(fc.string({ unit }), async (text) => {
        const odd = roundOf(
          {},
          { ...BED, systems: [{ name: 'mt', lines: [text, 'Uno.', 'Dos.'] }] },
        );
        const { header, rows } = await readTable(await sheetFor(odd), { sheet: '1' });
        const asCsv = fileOf('back.csv', csvTable({ header, rows: rows.map(careful) }));
        for (const file of [await filled(odd), asCsv])
          expect(scoresOf(await merged(odd, file))).toEqual([[4, 4, 4]]);
      }),
      { numRuns: 25 },
    );
  });

  test("erases neither a rating with a blank, nor a packet's remarks", async () => {
    const remarks = { comment: 'Mind the dose.', correction: 'Otra.' };
    const packet = returnedBy(open, 'rater-1', () => ({ value: 'CCOR', ...remarks }));
    const rating = await filled(open, (row) => row.with(RATING, 'CCOR'));
    const blank = await filled(open, (row) => row.with(COMMENT, 'Unsure.'));
    const undone = returnedBy(open, 'rater-1', () => ({ value: null }), 2000);
    const retracted = returnedBy(open, 'rater-1', () => ({ value: 'CCOR', correction: '' }), 2000);
    const currentAfter = async (...files) => currentEntries((await merged(open, ...files)).round);
    expect(await currentAfter(packet, rating)).toMatchObject(
      Array(5).fill({ value: 'CCOR', ...remarks }),
    );
    expect(await currentAfter(packet, undone)).toMatchObject(
      Array(5).fill({ value: 'CCOR', ...remarks }),
    );
    expect(await currentAfter(packet, retracted)).toMatchObject(
      Array(5).fill({ ...remarks, correction: '' }),
    );
    expect(await currentAfter(packet, blank)).toMatchObject(
      Array(5).fill({ value: 'CCOR', comment: 'Unsure.', correction: 'Otra.' }),
    );
    expect(await currentAfter(packet, await filled(open))).toMatchObject(Array(5).fill(remarks));
  });

  test.skipIf(!hasLibreOffice)(
    'is filled and saved by LibreOffice, from its drop-down',
    async () => {
      const path = scratch({ 'sheet.xlsx': (await sheetFor(open)).bytes });
      const { round, summary } = await merged(open, { path: 'back.xlsx', bytes: fillInCalc(path) });
      expect(summary).toMatchObject({ added: 5, notices: [] });
      expect(scoresOf({ ...open, round })).toEqual(SCORES);
      expect(currentEntries(round).find(({ value }) => value === 'DANG')!.correction).toBe(
        'Tome dos.',
      );
    },
    180_000,
  );
});

describe('a rating that is changed and changed back', () => {
  const open = roundOf();
  const sheet = (value, savedAt) => ({
    ...fileOf('a.csv', `system,segment,rater,rating\nzephyr,1,rater-1,${value}`),
    savedAt,
  });
  const valueIn = ({ round }) => currentEntries(round)[0].value;
  const settled = (one) => ({
    ...one,
    round: withChoices(one.round, [conflictsOf(one.round, one.items)[0].current]),
  });

  test('counts, though its sheet is as it once was', async () => {
    const changed = await merged(open, sheet('DANG', 1), sheet('CCOR', 2));
    for (const before of [changed, settled(changed)]) {
      const back = await merged(before, sheet('DANG', 3));
      expect([valueIn(back), back.summary]).toMatchObject(['DANG', { conflicts: 1, known: 0 }]);
      expect((await merged(before, sheet('DANG', 1), sheet('CCOR', 2))).round).toBe(before.round);
    }
  });

  test('in the page is not undone by a copy of the same sheet, and is by a new one', async () => {
    const { round } = await merged(open, sheet('DANG', 1));
    const changed = {
      ...open,
      round: withAnswer(round, 'rater-1', { ...round.entries[0], value: 'CCOR' }),
    };
    expect((await merged(changed, sheet('DANG', 2))).round).toBe(changed.round);
    expect(valueIn(await merged(changed, sheet('dang', 2)))).toBe('DANG');
  });
});

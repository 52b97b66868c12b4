import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { agree, correlate } from '../../src/index.ts';
import { assignmentFor } from '../../src/rating/assignment.ts';
import { withCorrections } from '../../src/rating/corrections.ts';
import { joinRounds, withAnswer } from '../../src/rating/entries.ts';
import { itemsOf } from '../../src/rating/items.ts';
import { conflictsOf, humanScoresOf, judgementsOf } from '../../src/rating/judged.ts';
import { writePacket } from '../../src/rating/packet.ts';
import { blindSheet, rankingsTable, ratingsTable } from '../../src/rating/sheets.ts';
import { reportBytes } from '../../src/report/export.ts';
import { tsvTable } from '../../src/report/tsv.ts';
import { emptyStudy } from '../../src/storage/study.ts';
import { BED, fileOf, merged, returnedBy, reviewOf } from './support.ts';

const VALUES = { 'Tome 20 tabletas.': 'DANG', 'Descansa hoy.': 'MEAN' };
const SCORES = [
  [4, 4, 4],
  [1, 3, 4],
];

/** Rates by the table, and prefers aurora on whichever side it is shown. */
function careful({ translations: [shown, other], isSwapped = false }) {
  if (other === undefined) return VALUES[shown] ?? 'CCOR';
  return BED.systems[0].lines.includes(shown) === isSwapped ? 'second' : 'first';
}

const scoresOf = ({ review, items }) => humanScoresOf(review, items);
const judged = ({ review, items }) => judgementsOf(review, items);

describe('a returned file', () => {
  const open = reviewOf({ ranking: true });
  const file = returnedBy(open, 'rater-1', careful);

  test('puts each answer with its systems, and holds none of the text', async () => {
    const after = await merged(open, file);
    expect(after.summary).toMatchObject({ added: 7, known: 0, conflicts: 0, stale: 0 });
    expect(scoresOf(after)).toEqual(SCORES);
    expect(judged(after).rankings).toMatchObject(
      ['1', '2'].map((segment) => ({ system: 'aurora', rival: 'zephyr', segment, category: 2 })),
    );
    expect(file.bytes.toString()).not.toMatch(/tablet|aurora|zephyr/);
  });

  test('changes nothing the second time', async () => {
    const once = await merged(open, file);
    const twice = await merged(once, file);
    expect(twice.review).toBe(once.review);
    expect(twice.summary).toMatchObject({ added: 0, known: 7 });
  });

  test('may be partial, and from a new rater', async () => {
    const some = (task) => (task.source === 'Drink water.' ? 'NONS' : undefined);
    const after = await merged(open, returnedBy(open, 'Ana', some));
    expect(after.summary).toMatchObject({ added: 1, newRaters: ['Ana'] });
    expect(scoresOf(after)).toEqual(Array(2).fill([null, null, 2]));
  });

  test('shows a conflict in either order, and a settled one stays settled', async () => {
    const again = (task) => (task.source === 'Drink water.' ? 'MEAN' : careful(task));
    const later = returnedBy(open, 'rater-1', again, 2000);
    for (const [first, second] of [
      [file, later],
      [later, file],
    ]) {
      const both = await merged(await merged(open, first), second);
      expect(both.summary).toMatchObject({ conflicts: 1, known: 6 });
      const [{ current, rivals }] = conflictsOf(both.review, both.items);
      expect([current.value, rivals[0].value]).toEqual(['MEAN', 'CCOR']);
      const review = withAnswer(both.review, 'rater-1', rivals[0]);
      const settled = await merged({ ...both, review }, later);
      expect(conflictsOf(settled.review, settled.items)).toEqual([]);
      expect(scoresOf(settled)).toEqual(SCORES);
    }
  });

  test('does not count for a text that was edited, and follows one that moved', async () => {
    const bed = structuredClone(BED);
    bed.systems[1].lines[0] = 'Tome dos tabletas.';
    for (const { lines } of [bed.source, ...bed.systems]) lines.reverse();
    const after = await merged({ ...open, items: itemsOf(bed, open.review.plan) }, file);
    expect(after.summary).toMatchObject({ added: 5, stale: 2 });
    expect(scoresOf(after)[1]).toEqual([4, 3, null]);
  });

  const text = file.bytes.toString();
  const packet = writePacket(assignmentFor(open.items, open.review.plan, { name: 'a', group: '' }));

  test.each([
    ['empty', '', /cut short/],
    ['newer', text.replace('"version":1', '"version":2'), /newer Cotejo/],
    ["another study's", text.replace('"study":"test"', '"study":"other"'), /another study/],
    ["another program's", '{"name":"package"}', /not a file of Cotejo ratings/],
    ['off the scale', text.replace('"value":"CCOR"', '"value":"GOOD"'), /damaged/],
    ['on another scale', text.replace('"label":"NONS"', '"label":"ODD"'), /another scale/],
    ['the packet', packet, /is the packet/],
  ])('is refused by name if it is %s', async (_, content, message) => {
    const refusal = merged(open, fileOf('ana.ratings.json', content));
    await expect(refusal).rejects.toThrow(message);
    await expect(refusal).rejects.toThrow(/^ana\.ratings\.json /);
  });

  test('is refused wherever it is cut, also under another name', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(text.length - 2), async (end) => {
        await expect(merged(open, fileOf('ana.json', text.slice(0, end)))).rejects.toThrow(
          /^ana\.json/,
        );
      }),
    ));
});

describe('a spreadsheet', () => {
  const open = reviewOf();
  const table = (...rows) => fileOf('round.csv', rows.join('\n'));

  test('may have a column for each rater, with gaps', async () => {
    const file = table('System;Segment;Rater-1;Eva', 'AURORA;1;ccor;3', 'zephyr;1;Dang;');
    const after = await merged(open, file);
    expect(after.summary).toMatchObject({ added: 3, newRaters: ['Eva'] });
    expect(scoresOf(after).map(([first]) => first)).toEqual([3.5, 1]);
    expect((await merged(after, file)).review).toBe(after.review);
  });

  test.each([
    ['other,1,a,4,', /row 2: there is no system "other"/],
    ['aurora,4,a,4,', /row 2: there is no segment "4"/],
    ['aurora,1,a,5,Tome 2 tabletas.', /"5" is not on the scale/],
    ['aurora,2,a,4,Tome 2 tabletas.', /not the text of segment 2/],
  ])('is refused for the row %s', (row, message) =>
    expect(merged(open, table('system,segment,rater,score,translation', row))).rejects.toThrow(
      message,
    ),
  );

  test('that was handed out blind comes back', async () => {
    const sheet = blindSheet(
      assignmentFor(open.items, open.review.plan, open.review.plan.raters[1]),
    );
    const rows = sheet.rows.map((row) => row.with(4, (VALUES[row[3]] ?? 'ccor').toLowerCase()));
    const bytes = await reportBytes({ tables: [{ ...sheet, rows }] }, 'xlsx');
    const after = await merged(open, { path: 'back.xlsx', bytes });
    expect(after.summary).toMatchObject({ added: 5, newRaters: [], notices: [] });
    expect(scoresOf(after)).toEqual(SCORES);
    await expect(merged(reviewOf({ id: 'b' }), { path: 'back.xlsx', bytes })).rejects.toThrow(
      /another study/,
    );
  });
});

test('exported tables give the same judgements back, and feed agree and correlate', async () => {
  const open = reviewOf({ ranking: true });
  const rated = await merged(open, returnedBy(open, '=rater', careful));
  const [human, rankings] = [ratingsTable, rankingsTable].map((write) =>
    fileOf('human.tsv', tsvTable(write(rated.review, rated.items))),
  );
  expect(judged(await merged(await merged(open, human), rankings))).toEqual(judged(rated));
  const result = await agree(
    [human, rankings].map(({ bytes }) => ({ name: 'r.tsv', content: bytes })),
  );
  expect(result.scale).toEqual(['DANG', 'NONS', 'MEAN', 'CCOR']);
  expect(result.rankings!.pairs).toMatchObject([{ a: 'aurora', prefersA: 1 }]);
  const means = async ({ path: name, bytes: content }) =>
    (await correlate(BED, { human: { name, content }, resamples: 1 })).systems.map(
      (system) => system.human,
    );
  expect(await means(human)).toEqual([4, 8 / 3]);
  expect(await means(rankings)).toEqual([1, 0]);
});

test('corrections become a set of references, once', async () => {
  const open = reviewOf();
  const correcting = (correction) => (task) =>
    task.translations[0] === 'Descansa hoy.' ? { value: null, correction } : undefined;
  const one = await merged(open, returnedBy(open, 'a', correcting('Hoy descanse.')));
  const { review, items } = await merged(one, returnedBy(open, 'b', correcting('Descanse.')));
  const change = withCorrections(emptyStudy(), review, items);
  expect(change.bed!.references.slice(1).map(({ lines }) => lines)).toEqual([
    ['Tome 2 pastillas.', 'Hoy descanse.', 'Tome agua.'],
    [null, 'Descanse.', null],
  ]);
  expect(change.settings.referenceSets).toEqual([
    { name: 'corrections', references: ['corrections-1', 'corrections-2'] },
  ]);
  expect(withCorrections(change, review, itemsOf(change.bed, review.plan))).toEqual(change);
});

test('two copies of a review join, unless their plans differ', () => {
  const { review, items } = reviewOf();
  const { id: item } = items.grid[0][0];
  const mine = withAnswer(review, 'rater-1', { item, value: 'CCOR' });
  const theirs = withAnswer(review, 'rater-2', { item, value: 'DANG' });
  expect(humanScoresOf(joinRounds(mine, theirs), items)[0][0]).toBe(2.5);
  expect(joinRounds(mine, reviewOf({ ranking: true }).review)).toBeUndefined();
});

test('a blank or copied output counts as untranslated, rated or not', () => {
  const systems = [BED.systems[0], { name: 'lazy', lines: ['take 2 tablets.', ' ', 'Beba agua.'] }];
  const { untranslated } = judged(reviewOf({}, { ...BED, systems }));
  expect(Object.fromEntries(untranslated)).toEqual({ aurora: 0, lazy: 2 / 3 });
});

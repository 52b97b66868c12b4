import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { agree, correlate } from '../../src/index.ts';
import { withCorrections } from '../../src/rating/corrections.ts';
import { withAnswer } from '../../src/rating/entries.ts';
import { itemsOf } from '../../src/rating/items.ts';
import { conflictsOf, humanScoresOf, judgementsOf } from '../../src/rating/judged.ts';
import { joinRounds } from '../../src/rating/log.ts';
import { writePacket } from '../../src/rating/packet.ts';
import { rankingsTable, ratingsTable } from '../../src/rating/tables.ts';
import { tsvTable } from '../../src/report/tsv.ts';
import { emptyStudy } from '../../src/storage/study.ts';
import { assignedTo, BED, fileOf, merged, returnedBy, roundOf } from './support.ts';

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

const scoresOf = ({ round, items }) => humanScoresOf(round, items);
const judged = ({ round, items }) => judgementsOf(round, items);

describe('a returned file', () => {
  const open = roundOf({ ranking: true });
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
    expect(twice.round).toBe(once.round);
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
      const [{ current, rivals }] = conflictsOf(both.round, both.items);
      expect([current.value, rivals[0].value]).toEqual(['MEAN', 'CCOR']);
      const round = withAnswer(both.round, 'rater-1', rivals[0]);
      const settled = await merged({ ...both, round }, later);
      expect(conflictsOf(settled.round, settled.items)).toEqual([]);
      expect(scoresOf(settled)).toEqual(SCORES);
    }
  });

  test('does not count for a text that was edited, and follows one that moved', async () => {
    const bed = structuredClone(BED);
    bed.systems[1].lines[0] = 'Tome dos tabletas.';
    for (const { lines } of [bed.source, ...bed.systems]) lines.reverse();
    const after = await merged({ ...open, items: itemsOf(bed, open.round.plan) }, file);
    expect(after.summary).toMatchObject({ added: 5, stale: 2 });
    expect(scoresOf(after)[1]).toEqual([4, 3, null]);
  });

  const text = file.bytes.toString();
  const packet = writePacket(assignedTo(open, 'a'), open.round);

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
  const open = roundOf();
  const table = (...rows) => fileOf('round.csv', rows.join('\n'));

  test('may have a column for each rater, with gaps', async () => {
    const file = table('System;Segment;Rater-1;Eva', 'AURORA;1;ccor;3', 'zephyr;1;Dang;');
    const after = await merged(open, file);
    expect(after.summary).toMatchObject({ added: 3, newRaters: ['Eva'] });
    expect(scoresOf(after).map(([first]) => first)).toEqual([3.5, 1]);
    expect((await merged(after, file)).round).toBe(after.round);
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
});

test('exported tables give the same judgements back, and feed agree and correlate', async () => {
  const open = roundOf({ ranking: true });
  const rated = await merged(open, returnedBy(open, '=rater', careful));
  const [human, rankings] = [ratingsTable, rankingsTable].map((write) =>
    fileOf('human.tsv', tsvTable(write(rated.round, rated.items))),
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
  const open = roundOf();
  const correcting = (correction) => (task) =>
    task.translations[0] === 'Descansa hoy.' ? { value: null, correction } : undefined;
  const one = await merged(open, returnedBy(open, 'a', correcting('Hoy descanse.')));
  const { round, items } = await merged(one, returnedBy(open, 'b', correcting('Descanse.')));
  const change = withCorrections(emptyStudy(), round, items);
  expect(change.bed!.references.slice(1).map(({ lines }) => lines)).toEqual([
    ['Tome 2 pastillas.', 'Hoy descanse.', 'Tome agua.'],
    [null, 'Descanse.', null],
  ]);
  expect(change.settings.referenceSets).toEqual([
    { name: 'corrections', references: ['corrections-1', 'corrections-2'] },
  ]);
  expect(withCorrections(change, round, itemsOf(change.bed, round.plan))).toEqual(change);
});

test('without references, faultless translations join the corrections, and other segments are left out', async () => {
  const open = roundOf({}, { ...BED, references: [] });
  const given = {
    'Tome 20 tabletas.': { value: 'DANG', correction: 'Tome dos.' },
    'Descansa hoy.': 'MEAN',
    'Beba agua.': 'CCOR',
  };
  const setAfter = async (more) => {
    const { round, items } = await merged(
      open,
      returnedBy(open, 'a', ({ translations }) => ({ ...given, ...more })[translations[0]]),
    );
    const { bed, segments } = withCorrections(emptyStudy(), round, items);
    return [segments, bed.references[0].lines, bed.systems[0].lines.length];
  };
  expect(await setAfter({})).toEqual([[0, 2], ['Tome dos.', 'Beba agua.'], 2]);
  expect(await setAfter({ 'Descanse hoy.': 'CCOR' })).toEqual([
    [0, 1, 2],
    ['Tome dos.', 'Descanse hoy.', 'Beba agua.'],
    3,
  ]);
});

test("a remark's drafts share an entry, and every rating has its own", () => {
  const { round, items } = roundOf();
  const answers = [['DANG'], ['DANG', 'W'], ['DANG', 'Wr'], ['DANG', 'Wrong'], ['CCOR', 'Wrong']];
  const { entries } = answers.reduce(
    (all, [value, comment]) =>
      withAnswer(all, 'rater-1', { item: items.grid[0][0].id, value, comment }),
    round,
  );
  expect(entries.map(({ value, comment }) => [value, comment])).toEqual([
    ['DANG', undefined],
    ['DANG', 'Wrong'],
    ['CCOR', 'Wrong'],
  ]);
});

test('two copies of a round join, unless their plans differ', () => {
  const { round, items } = roundOf();
  const { id: item } = items.grid[0][0];
  const mine = withAnswer(round, 'rater-1', { item, value: 'CCOR' });
  const theirs = withAnswer(round, 'rater-2', { item, value: 'DANG' });
  expect(humanScoresOf(joinRounds(mine, theirs), items)[0][0]).toBe(2.5);
  expect(joinRounds(mine, roundOf({ ranking: true }).round)).toBeUndefined();
});

test('a blank or copied output counts as untranslated, rated or not', () => {
  const systems = [BED.systems[0], { name: 'lazy', lines: ['take 2 tablets.', ' ', 'Beba agua.'] }];
  const { untranslated } = judged(roundOf({}, { ...BED, systems }));
  expect(Object.fromEntries(untranslated)).toEqual({ aurora: 0, lazy: 2 / 3 });
});

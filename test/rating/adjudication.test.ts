import { createHash } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { checkReview } from '../../src/medical/findings.ts';
import { checkedTextOf } from '../../src/medical/review.ts';
import { editOf, offeredRuling, withDecision } from '../../src/rating/decide.ts';
import { withAnswer, withChoices } from '../../src/rating/entries.ts';
import { studyOfChecked } from '../../src/rating/from-check.ts';
import { withHandout } from '../../src/rating/handouts.ts';
import { itemsOf } from '../../src/rating/items.ts';
import { conflictsOf } from '../../src/rating/judged.ts';
import { openRound } from '../../src/rating/open.ts';
import { casesOf, findingsByItem } from '../../src/rating/queue.ts';
import { recordOf } from '../../src/rating/record.ts';
import { withPlan } from '../../src/rating/replan.ts';
import { changesSince, withSignOff } from '../../src/rating/signing.ts';
import { withTextsKept } from '../../src/rating/texts.ts';
import { BED, checked, fileOf, merged, roundOf } from './support.ts';

const open = roundOf();
const { items } = open;
const rated = (round, rater, value, { id } = items.grid[0][1]) =>
  withTextsKept(withAnswer(round, rater, { item: id, value }), items);
const outvoted = rated(
  rated(rated(open.round, 'rater-1', 'CCOR'), 'rater-2', 'CCOR'),
  'rater-3',
  'DANG',
);
const RULING = { reviewer: 'reviewer-1', note: '', correction: '' };

let found;
beforeAll(async () => void (found = await checked(BED)));

const queue = (round, result = found) => casesOf(round, items, findingsByItem(items, result));
const record = (round) => recordOf({ ...open, round }, found);
const recordFor = async (round, bed) =>
  recordOf({ ...open, round, items: itemsOf(bed, round.plan) }, await checked(bed));
const outcomes = (cases) => cases.map(({ text, outcome }) => [text.translation, outcome]);

function signed() {
  const decided = queue(outvoted).reduce(
    (all, one) => withDecision(all, one, 'accepted', RULING),
    outvoted,
  );
  return withSignOff(decided, record(decided), 'reviewer-1');
}

test('one dangerous rating or an open critical finding queues a translation', async () => {
  expect(outcomes(queue(outvoted))).toEqual([
    ['Tome 20 tabletas.', 'open'],
    ['Descanse hoy.', 'open'],
  ]);
  const closed = await checked(BED, { accepted: found.systems[1].findings.map(({ id }) => id) });
  expect(outcomes(queue(outvoted, closed))).toEqual([['Descanse hoy.', 'open']]);
});

test('a finding that a medical check closed is not queued', async () => {
  const pairs = [
    { source: [{ text: 'Take 2 tablets.' }], target: [{ text: 'Tome 20 tabletas.' }] },
  ];
  const medical = { name: 'a', pairs, settings: { lang: 'es', sourceLang: 'en' } };
  const [findings] = (await checkReview(medical)).rows;
  const queued = async (decisions) => {
    const copied = openRound(studyOfChecked(checkedTextOf({ ...medical, decisions })))!;
    return outcomes(recordOf(copied, await checked(copied.items.bed, copied.round.checks)).cases);
  };
  expect(await queued({})).toEqual([['Tome 20 tabletas.', 'open']]);
  expect(await queued(Object.fromEntries(findings.map(({ id }) => [id, 'dismissed'])))).toEqual([]);
});

test('text that a medical check could not pair is on the record as not checked', () => {
  const unchecked = ['Page 1', 'Page 2'].map((place) => ({ place, reason: 'It is a picture.' }));
  const copied = openRound(studyOfChecked({ name: 'a', bed: BED, accepted: [], unchecked }))!;
  expect(recordOf(copied, found).notChecked).toContain(
    'Neither rated nor checked: Page 1; Page 2. It is a picture.',
  );
});

test('signing needs every decision, and a decision or an edit needs a name', () => {
  const [first] = queue(outvoted);
  const nameless = { ...RULING, reviewer: ' ', correction: 'Otra.' };
  expect(() => withSignOff(outvoted, record(outvoted), 'a')).toThrow(/Decide 2 open/);
  expect(() => withDecision(outvoted, first, 'accepted', nameless)).toThrow(/name/);
  expect(() => editOf(items, first, nameless)).toThrow(/name/);
  const unchanged = { ...RULING, correction: 'Tome 20 tabletas. ' };
  expect(() => withDecision(outvoted, first, 'corrected', unchanged)).toThrow(
    /corrected translation/,
  );
});

test('the record has the hash of the text, and what was not checked', () => {
  const { textHash, notChecked } = record(signed());
  const text = JSON.stringify([BED.source, ...BED.systems].map(({ lines }) => lines));
  expect(textHash).toBe(createHash('sha256').update(text).digest('hex'));
  expect(notChecked).toContain('Rated by nobody: 4 of 5 distinct translations.');
  expect(notChecked.join(' ')).toMatch(/meaning model was not run/);
  expect(notChecked.join(' ')).not.toMatch(/\bsafe/i);
});

describe('a signature', () => {
  const changes = (round) => changesSince(round.signOffs[0], record(round));

  test('holds while nothing changes, and not after any new rating', async () => {
    const round = signed();
    const copy = structuredClone(round.signOffs);
    expect(changes(round)).toEqual([]);
    const late = await merged(
      { ...open, round },
      fileOf('eva.csv', 'system,segment,rater,score\naurora,3,Eva,4'),
    );
    expect(changes(late.round)).toEqual(['the raters', 'the ratings', 'what was not checked']);
    expect(late.round.signOffs).toEqual(copy);
    expect(changes(rated(round, 'rater-1', 'MEAN'))).toContain('the ratings');
  });

  test('is outdated by a new dangerous rating, which reopens its decision', () => {
    const alarmed = rated(signed(), 'rater-1', 'DANG');
    expect(changes(alarmed)).toContain('the cases or their decisions');
    expect(queue(alarmed).map(({ outcome }) => outcome)).toEqual(['accepted', 'open']);
  });
});

describe('an edit', () => {
  const ruling = { ...RULING, note: 'Clearer.', correction: 'Descanse hoy mismo.' };
  const by = { editor: 'reviewer-1', note: 'Clearer.' };
  const change = { before: 'Descanse hoy.', after: 'Descanse hoy mismo.' };

  test('is on the record with both texts, and stays open until the new one is rated', async () => {
    const { bed, log } = editOf(items, queue(outvoted)[1], ruling);
    const round = log(outvoted);
    const [, old, fresh] = (await recordFor(round, bed)).cases;
    expect(old).toMatchObject({ outcome: 'edited', changes: [{ ...change, by }] });
    expect(old.ratings).toContainEqual({ rater: 'rater-3', value: 'DANG', dangerous: true });
    expect(fresh).toMatchObject({ outcome: 'open', ratings: [], changes: [{ ...change, by }] });
    const outcomeAfter = async (...values) => {
      const answered = values.reduce(
        (all, value) => rated(all, 'rater-1', value, { id: fresh.item }),
        round,
      );
      return (await recordFor(answered, bed)).cases[2].outcome;
    };
    expect(await outcomeAfter('CCOR')).toBe('rated');
    expect(await outcomeAfter('DANG')).toBe('open');
    expect(await outcomeAfter('CCOR', null)).toBe('open');
  });

  test('keeps the findings of the old text', async () => {
    const { bed, log } = editOf(items, queue(open.round)[0], {
      ...ruling,
      correction: 'Tome dos tabletas.',
    });
    const [old, fresh] = (await recordFor(log(open.round), bed)).cases;
    expect([old.findings[0].severity, fresh.findings, fresh.outcome]).toEqual([
      'critical',
      [],
      'open',
    ]);
  });

  test('that came with other files is seen too, and a system that is left out keeps its case', async () => {
    const bed = structuredClone(BED);
    bed.systems[0].lines[1] = change.after;
    const [, old, fresh] = (await recordFor(outvoted, bed)).cases;
    expect([old.outcome, fresh.outcome, fresh.changes]).toEqual(['edited', 'open', [change]]);
    const { cases } = await recordFor(
      withPlan(outvoted, { ...outvoted.plan, leftOut: ['aurora'] }),
      BED,
    );
    expect(outcomes(cases)[1]).toEqual(['Descanse hoy.', 'removed']);
  });
});

test('a dangerous rating that was changed, or set aside, is on the record with what became of it', async () => {
  expect(record(rated(outvoted, 'rater-3', 'CCOR')).cases[1]).toMatchObject({
    outcome: 'withdrawn',
    withdrawals: [{ rater: 'rater-3', value: 'DANG', became: 'CCOR', settled: false }],
  });
  const { round } = await merged(
    { ...open, round: outvoted },
    fileOf('a.csv', 'system,segment,rater,score\naurora,2,rater-3,3'),
  );
  const settled = record(withChoices(round, [conflictsOf(round, items)[0].current]));
  expect(settled.cases[1].withdrawals).toMatchObject([{ became: 'MEAN', settled: true }]);
  expect(settled.conflicts).toEqual({ open: 0, settled: 1 });
});

test('a decision stays when its rater thinks again, and a reopened case offers its words', () => {
  const ruling = { ...RULING, note: 'Too strong.', correction: 'Repose hoy.' };
  const corrected = rated(
    withDecision(outvoted, queue(outvoted)[1], 'corrected', ruling),
    'rater-3',
    'CCOR',
  );
  expect(queue(corrected)[1].outcome).toBe('corrected');
  const reopened = queue(withDecision(corrected, queue(corrected)[1], null, RULING))[1];
  expect(reopened.outcome).toBe('open');
  expect(offeredRuling(reopened)).toEqual({ note: 'Too strong.', correction: 'Repose hoy.' });
});

test('the record has the sample that raters were given, whatever the plan says now', () => {
  const sampled = (round, size) =>
    withPlan(round, { ...round.plan, sample: size && { size, seed: 7 } });
  const given = (round) => record(round).notChecked.filter((line) => line.includes('given'));
  const first = withHandout(sampled(open.round, 1), items, 'rater-1');
  for (const size of [2, undefined]) {
    expect(given(sampled(first, size))).toEqual(['Raters were given 1 of 3 segments (seed 7).']);
  }
  expect(given(withHandout(sampled(first, 2), items, 'rater-2'))).toEqual([
    'rater-1 was given 1 of 3 segments (seed 7).',
    'rater-2 was given 2 of 3 segments (seed 7).',
  ]);
  expect(given(sampled(withHandout(open.round, items, 'rater-1'), 1))).toEqual([]);
});

test('a scale that adjudicates nothing says so, and a category in use cannot be made harmless', () => {
  const scale = open.round.plan.scale.map((category) => ({ ...category, dangerous: false }));
  const muted = (round) => withPlan(round, { ...round.plan, scale });
  expect(record(muted(open.round)).notChecked[0]).toMatch(/no rater can send a translation/);
  expect(() => muted(outvoted)).toThrow(/ratings of "DANG"/);
  expect(() => withPlan(outvoted, { ...outvoted.plan, scale: [] })).toThrow(/labels must stay/);
});

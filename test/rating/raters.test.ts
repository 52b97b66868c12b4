import { expect, test } from 'vitest';
import { fileTag } from '../../src/rating/assignment.ts';
import { withDecision } from '../../src/rating/decide.ts';
import { currentEntries, withAnswer } from '../../src/rating/entries.ts';
import { conflictsOf } from '../../src/rating/judged.ts';
import { writePacket } from '../../src/rating/packet.ts';
import { casesOf } from '../../src/rating/queue.ts';
import { withPlan, withRatersJoined } from '../../src/rating/replan.ts';
import { draftOf, rebased } from '../../web/rating/setup-draft.ts';
import { assignedTo, merged, returnedBy, roundOf } from './support.ts';

const open = roundOf();
const { id: item } = open.items.grid[0][0];

/** As the set-up form does it. */
function renamed(round, ...names) {
  const { plan } = draftOf(round.plan);
  return withPlan(round, {
    ...plan,
    raters: plan.raters.map((one, at) => ({ ...one, name: names[at] ?? one.name })),
  });
}

test('a renamed rater keeps their ratings, decisions, files and stored answers', async () => {
  const rated = withAnswer(open.round, 'rater-1', { item, value: 'DANG' });
  const cases = (round) => casesOf(round, open.items, new Map());
  const decided = withDecision(rated, cases(rated)[0], 'accepted', { reviewer: 'a', note: '' });
  const after = { ...open, round: renamed(renamed(decided, 'Ana'), 'Ana Ruiz') };
  expect(cases(after.round)).toMatchObject([
    { outcome: 'accepted', ratings: [{ rater: 'Ana Ruiz' }] },
  ]);
  const { round, summary } = await merged(
    after,
    returnedBy(open, 'rater-1', () => 'DANG'),
  );
  expect(summary).toMatchObject({ added: 4, known: 1, newRaters: [] });
  expect(new Set(currentEntries(round).map(({ rater }) => rater))).toEqual(new Set(['Ana Ruiz']));
  const keyOf = (one, name) =>
    /"key":"(\w+)"/.exec(writePacket(assignedTo(one, name), one.round))![1];
  expect(keyOf(after, 'Ana Ruiz')).toBe(keyOf(open, 'rater-1'));
  expect(keyOf(open, 'rater-2')).not.toBe(keyOf(open, 'rater-1'));
});

test('a name passes to another rater only if nothing was done under it', () => {
  expect(renamed(open.round).plan).toEqual(open.round.plan);
  expect(renamed(open.round, 'rater-2', 'rater-1').plan.raters.slice(0, 2)).toEqual([
    { name: 'rater-2', group: '' },
    { name: 'rater-1', group: '' },
  ]);
  const rated = withAnswer(open.round, 'rater-1', { item, value: 'CCOR' });
  expect(() => renamed(rated, 'Ana', 'Rater-1')).toThrow(/"rater-1" are Ana's/);
  expect(() => withPlan(rated, { ...rated.plan, raters: rated.plan.raters.slice(1) })).toThrow(
    /cannot be removed/,
  );
});

test('two raters are joined, and where they differ that is a conflict', async () => {
  const theirs = returnedBy(open, 'Ana', () => 'DANG');
  const both = withAnswer((await merged(open, theirs)).round, 'rater-1', { item, value: 'CCOR' });
  const round = withRatersJoined(both, both.plan.raters[0], both.plan.raters[3]);
  expect(round.plan.raters.map(({ name }) => name)).toEqual(['rater-1', 'rater-2', 'rater-3']);
  expect(currentEntries(round).map(({ rater }) => rater)).toEqual(Array(5).fill('rater-1'));
  const values = conflictsOf(round, open.items).map(({ current, rivals }) =>
    [current, ...rivals].map(({ value }) => value).sort(),
  );
  expect(values).toEqual([['CCOR', 'DANG']]);
  expect((await merged({ ...open, round }, theirs)).round).toBe(round);
});

test('an unsaved set-up follows raters who came or were joined meanwhile', async () => {
  const draft = draftOf(open.round.plan);
  draft.plan = {
    ...draft.plan,
    raters: draft.plan.raters.with(2, { ...draft.plan.raters[2], name: 'Luis' }),
  };
  const { round: grown } = await merged(
    open,
    returnedBy(open, 'Eva', () => 'CCOR'),
  );
  const round = withRatersJoined(grown, grown.plan.raters[0], grown.plan.raters[1]);
  const { raters } = withPlan(round, rebased(draft, round.plan).plan).plan;
  expect(raters.map(({ name, formerNames }) => [name, formerNames])).toEqual([
    ['Luis', ['rater-3']],
    ['rater-1', ['rater-1', 'rater-2']],
    ['Eva', undefined],
  ]);
});

test('similar names get different files', () => {
  const tags = ['Ana M.', 'Ana M', 'ana-m'].map((name) => fileTag(assignedTo(open, name)));
  expect(new Set(tags).size).toBe(3);
});

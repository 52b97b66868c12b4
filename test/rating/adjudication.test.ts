import { createHash } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { check } from '../../src/api/check.ts';
import { checkReview } from '../../src/medical/findings.ts';
import { checkedTextOf } from '../../src/medical/review.ts';
import { withEditedText } from '../../src/rating/edit.ts';
import { withAnswer } from '../../src/rating/entries.ts';
import { studyOfChecked } from '../../src/rating/from-check.ts';
import { itemsOf } from '../../src/rating/items.ts';
import { queueOf, withDecision, withSignOff } from '../../src/rating/queue.ts';
import { recordOf } from '../../src/rating/record.ts';
import { ROUND } from '../../src/rating/round.ts';
import { readSection } from '../../src/storage/study.ts';
import { BED, checked, reviewOf } from './support.ts';

const { review: unrated, items } = reviewOf();
const rated = (review, rater, value, { id } = items.grid[0][1]) =>
  withAnswer(review, rater, { item: id, value });
const outvoted = rated(
  rated(rated(unrated, 'rater-1', 'CCOR'), 'rater-2', 'CCOR'),
  'rater-3',
  'DANG',
);
const ACCEPT = { verdict: 'accepted', note: '', reviewer: 'reviewer-1' };

let found;
beforeAll(async () => void (found = await checked(BED)));

const queue = (review) => queueOf(review, items, found);
const texts = (queued) => queued.map(({ item }) => item.translation);

function signed() {
  const decided = queue(outvoted).reduce((all, one) => withDecision(all, one, ACCEPT), outvoted);
  return withSignOff(decided, items, queue(decided), 'reviewer-1');
}

test('one dangerous rating or an open critical finding queues a translation', async () => {
  expect(texts(queue(outvoted))).toEqual(['Tome 20 tabletas.', 'Descanse hoy.']);
  const accepted = found.systems[1].findings.map(({ id }) => id);
  const closed = await check(BED, { lang: 'es', sourceLang: 'en', accepted });
  expect(texts(queueOf(outvoted, items, closed))).toEqual(['Descanse hoy.']);
});

test('a finding that a medical check closed is not queued', async () => {
  const pairs = [
    { source: [{ text: 'Take 2 tablets.' }], target: [{ text: 'Tome 20 tabletas.' }] },
  ];
  const medical = { name: 'a', pairs, settings: { lang: 'es', sourceLang: 'en' } };
  const [findings] = (await checkReview(medical)).rows;
  const queued = async (decisions) => {
    const study = studyOfChecked(checkedTextOf({ ...medical, decisions }));
    const review = readSection(study, ROUND)!;
    const result = await check(study.bed!, { ...medical.settings, ...review.checks });
    return texts(queueOf(review, itemsOf(study.bed!, review.plan), result));
  };
  expect(await queued({})).toEqual(['Tome 20 tabletas.']);
  expect(await queued(Object.fromEntries(findings.map(({ id }) => [id, 'dismissed'])))).toEqual([]);
});

test('signing needs every decision, and a decision needs a name', () => {
  const [first] = queue(outvoted);
  expect(() => withSignOff(outvoted, items, queue(outvoted), 'a')).toThrow(/Decide 2 open/);
  expect(() => withDecision(outvoted, first, { ...ACCEPT, reviewer: ' ' })).toThrow(/name/);
  const unchanged = { ...ACCEPT, verdict: 'corrected', correction: first.item.translation };
  expect(() => withDecision(outvoted, first, unchanged)).toThrow(/corrected translation/);
});

test('the record has the hash of the text, and what was not checked', () => {
  const record = recordOf(signed(), items, found);
  const text = JSON.stringify([BED.source, ...BED.systems].map(({ lines }) => lines));
  expect(record.textHash).toBe(createHash('sha256').update(text).digest('hex'));
  expect(record.signature).toEqual({
    signOff: expect.objectContaining({ reviewer: 'reviewer-1' }),
  });
  expect(record.notChecked).toContain('Rated by nobody: 4 of 5 distinct translations.');
  expect(record.notChecked.join(' ')).not.toMatch(/\bsafe/i);
});

test('an edit reopens the ratings and voids the sign-off', async () => {
  const bed = withEditedText(BED, items.grid[0][1], 'Descanse hoy mismo.');
  const record = recordOf(signed(), itemsOf(bed, unrated.plan), await checked(bed));
  expect(record.signature!.voided).toBe('the text has changed');
  expect(record.raters.map(({ ratings }) => ratings)).toEqual([0, 0, 0]);
  expect(record.notChecked.join(' ')).toMatch(/3 ratings, 1 of them dangerous/);
});

test('a new dangerous rating reopens a decision and voids the sign-off, and another does not', () => {
  const alarmed = recordOf(rated(signed(), 'rater-1', 'DANG'), items, found);
  expect(alarmed.signature!.voided).toMatch(/queue/);
  expect(alarmed.queue.map(({ decision }) => decision?.verdict)).toEqual(['accepted', undefined]);
  expect(
    recordOf(rated(signed(), 'rater-1', 'MEAN'), items, found).signature!.voided,
  ).toBeUndefined();
});

test('a rejection stays on the record when its rater thinks again', () => {
  const rejected = withDecision(outvoted, queue(outvoted)[1], { ...ACCEPT, verdict: 'rejected' });
  expect(queue(rated(rejected, 'rater-3', 'CCOR'))[1].decision!.verdict).toBe('rejected');
});

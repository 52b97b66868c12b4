// Files that earlier versions wrote. Their text is model-written, and their ratings model-labelled.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { assignmentFor } from '../../src/rating/assignment.ts';
import { itemsOf } from '../../src/rating/items.ts';
import { textHash } from '../../src/rating/queue.ts';
import { ROUND } from '../../src/rating/round.ts';
import { readProject } from '../../src/storage/project.ts';
import { readSection } from '../../src/storage/study.ts';
import { cotejo, scratch } from '../support/cli.ts';
import { returnedBy, reviewOf } from './support.ts';

const fixture = (name) => join(import.meta.dirname, '../fixtures/review', name);
const [PROJECT, RETURNED] = ['review-v1.cotejo', 'rater-2-v1.ratings.json'].map(fixture);
const studyAt = (path) => readProject(readFileSync(path, 'utf8'), path);
const agreeOn = async (...paths) =>
  JSON.parse((await cotejo(['agree', ...paths, '--format', 'json'])).stdout);

test('a review of version 1 opens, with the same ids, order and hash of the text', () => {
  const study = studyAt(PROJECT);
  const { plan, decisions, signOffs } = readSection(study, ROUND)!;
  const items = itemsOf(study.bed!, plan);
  const { assignment } = JSON.parse(readFileSync(fixture('packet-v1.json'), 'utf8'));
  expect(assignmentFor(items, plan, plan.raters[1])).toEqual(assignment);
  expect(decisions).toMatchObject([{ item: items.grid[1][0].id, verdict: 'corrected' }]);
  expect(signOffs).toMatchObject([{ textHash: textHash(items) }]);
});

test('agree merges a returned file into its project', async () => {
  const { overall, systems, dangerous, rankings, warnings } = await agreeOn(RETURNED, PROJECT);
  expect(overall).toMatchObject({ ratings: 12, fullAgreement: 5 / 6 });
  expect(systems).toMatchObject([
    { name: 'aurora', mean: 4, untranslated: 0 },
    { name: 'zephyr', mean: 8.5 / 3 },
  ]);
  expect(dangerous).toEqual([{ system: 'zephyr', segment: '1', raters: ['rater-1', 'rater-2'] }]);
  expect(rankings.pairs).toMatchObject([{ tie: 1 }]);
  expect(warnings).toEqual([expect.stringContaining('model-labelled')]);
});

test('agree reads returned files alone, blind, and only those of one study', async () => {
  const allCorrect = ({ translations }) => (translations.length > 1 ? 'first' : 'CCOR');
  const path = scratch({
    'own/a.json': returnedBy(reviewOf({ ranking: true }), 'a', allCorrect).bytes,
    'own/b.json': readFileSync(RETURNED),
    'other.json': returnedBy(reviewOf({ id: 'other' }), 'a', allCorrect).bytes,
  });
  const { overall, systems, scale, rankings } = await agreeOn(path('own'));
  expect(overall).toMatchObject({ items: 5, raters: 2, fullAgreement: 4 / 5 });
  expect([systems, scale]).toEqual([[], ['DANG', 'NONS', 'MEAN', 'CCOR']]);
  expect(rankings).toMatchObject({ overall: { items: 2, fullAgreement: 0 }, pairs: [] });
  const { status, stderr } = await cotejo(['agree', RETURNED, path('other.json')]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/other.json is from another study/)]);
});

test('a project from the workbench has no review, and a damaged or newer one is refused', () => {
  const plain = studyAt(join(import.meta.dirname, '../study/fixtures/project-v1.cotejo'));
  expect(readSection(plain, ROUND)).toBeUndefined();
  const opened = (review) => () => readSection({ ...plain, sections: { review } }, ROUND);
  expect(opened({ version: 1, data: { plan: 3 } })).toThrow(/damaged: "plan"/);
  expect(opened({ version: 2, data: {} })).toThrow(/newer Cotejo/);
});

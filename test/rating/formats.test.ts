// Files that earlier versions wrote. Their text is model-written, and their ratings model-labelled.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { assignmentFor } from '../../src/rating/assignment.ts';
import { itemsOf } from '../../src/rating/items.ts';
import { humanScoresOf } from '../../src/rating/judged.ts';
import { openRound, withRound } from '../../src/rating/open.ts';
import { recordOf, textHash } from '../../src/rating/record.ts';
import { ROUND } from '../../src/rating/round.ts';
import { changesSince } from '../../src/rating/signing.ts';
import { readProject, writeProject } from '../../src/storage/project.ts';
import { readSection } from '../../src/storage/study.ts';
import { cotejo, scratch } from '../support/cli.ts';
import { checked, merged, returnedBy, roundOf } from './support.ts';

const fixture = (name) => join(import.meta.dirname, '../fixtures/review', name);
const [PROJECT, RETURNED] = ['review-v1.cotejo', 'rater-2-v1.ratings.json'].map(fixture);
const studyAt = (path) => readProject(readFileSync(path, 'utf8'), path);
const agreeOn = async (...paths) =>
  JSON.parse((await cotejo(['agree', ...paths, '--format', 'json'])).stdout);

test('a round of version 1 opens, with the same ids, order and hash of the text', () => {
  const study = studyAt(PROJECT);
  const { plan, decisions, signOffs } = readSection(study, ROUND)!;
  const items = itemsOf(study.bed!, plan);
  const { assignment } = JSON.parse(readFileSync(fixture('packet-v1.json'), 'utf8'));
  expect(assignmentFor(items, plan, plan.raters[1])).toEqual(assignment);
  expect(decisions).toMatchObject([{ item: items.grid[1][0].id, verdict: 'corrected' }]);
  expect(signOffs).toMatchObject([{ textHash: textHash(items) }]);
});

/** The last sign-off, and what has changed since. */
async function signatureIn(study) {
  const open = openRound(study)!;
  const signOff = open.round.signOffs.at(-1)!;
  return { ...signOff, changes: changesSince(signOff, recordOf(open, await checked(study.bed))) };
}

test('a signed study of version 1 is still signed, and its record outlasts later changes', async () => {
  const study = studyAt(PROJECT);
  const { changes, record } = await signatureIn(study);
  expect(changes).toEqual([]);
  expect(record!.cases).toMatchObject([
    {
      outcome: 'corrected',
      ratings: [{ value: 'DANG', comment: '20, not 2' }],
      decisions: [{ note: 'Ten times the dose.' }],
    },
  ]);
  const { round } = await merged(openRound(study), {
    path: RETURNED,
    bytes: readFileSync(RETURNED),
  });
  const bed = { ...study.bed!, systems: study.bed!.systems.slice(0, 1) };
  const later = await signatureIn(
    readProject(writeProject({ ...withRound(study, round), bed }), 'a'),
  );
  expect([later.record, later.changes]).toEqual([
    record,
    expect.arrayContaining(['the text', 'the ratings']),
  ]);
});

test('what version 1 imported after the signing is not in the signed record', async () => {
  const { changes, record } = await signatureIn(studyAt(fixture('changed-v1.cotejo')));
  expect(changes).toEqual(['the raters', 'the ratings', 'the cases or their decisions']);
  expect(record!.raters.map(({ ratings }) => ratings)).toEqual([1, 5, 0]);
  expect(record!.cases.map(({ outcome }) => outcome)).toEqual(['rejected', 'rejected']);
});

test('a sheet of version 1 comes back', async () => {
  const path = fixture('sheet-v1.xlsx');
  const { round, items } = await merged(openRound(studyAt(PROJECT)), {
    path,
    bytes: readFileSync(path),
  });
  expect(round.entries.filter(({ rater }) => rater === 'rater-2')).toHaveLength(5);
  expect(humanScoresOf(round, items)[1]).toEqual([1, 3, 4]);
});

test('a round of version 2 opens whole', () => {
  const study = studyAt(fixture('review-v2.cotejo'));
  const { round, items } = openRound(study)!;
  expect(round).toEqual(study.sections.review.data);
  expect(round.signOffs[0].record!.cases.map(({ outcome }) => outcome)).toEqual([
    'edited',
    'accepted',
    'withdrawn',
  ]);
  expect(round.signOffs[0].textHash).toBe(textHash(items));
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
    'own/a.json': returnedBy(roundOf({ ranking: true }), 'a', allCorrect).bytes,
    'own/b.json': readFileSync(RETURNED),
    'other.json': returnedBy(roundOf({ id: 'other' }), 'a', allCorrect).bytes,
  });
  const { overall, systems, scale, rankings } = await agreeOn(path('own'));
  expect(overall).toMatchObject({ items: 5, raters: 2, fullAgreement: 4 / 5 });
  expect([systems, scale]).toEqual([[], ['DANG', 'NONS', 'MEAN', 'CCOR']]);
  expect(rankings).toMatchObject({ overall: { items: 2, fullAgreement: 0 }, pairs: [] });
  const { status, stderr } = await cotejo(['agree', RETURNED, path('other.json')]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/other.json is from another study/)]);
});

test('a project from the workbench has no round, and a damaged or newer one is refused', () => {
  const plain = studyAt(join(import.meta.dirname, '../study/fixtures/project-v1.cotejo'));
  expect(readSection(plain, ROUND)).toBeUndefined();
  const opened = (review) => () => readSection({ ...plain, sections: { review } }, ROUND);
  expect(opened({ version: 1, data: { plan: 3 } })).toThrow(/damaged: "plan"/);
  expect(opened({ version: 3, data: {} })).toThrow(/newer Cotejo/);
});

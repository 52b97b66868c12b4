import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { check } from '../../src/api/check.ts';
import { readBed } from '../../src/api/read-bed.ts';
import { correctedFile } from '../../src/medical/corrected.ts';
import { readReview, writeReview } from '../../src/medical/file.ts';
import { checkReview, listRows } from '../../src/medical/findings.ts';
import { guessSides, openFiles } from '../../src/medical/opening.ts';
import { findingsReport, summaryOf } from '../../src/medical/report.ts';
import { changedSettings, decide } from '../../src/medical/review.ts';
import { entry, file, fixture, reviewOf, rowsOf, withCorrections } from './support.ts';

const BOOK = fixture('discharge.xlsx');
const table = (...rows) => file('a.tsv', ['source\ttarget', ...rows].join('\n'));

test.each([
  [[BOOK], 'English', 'Spanish', false],
  [[file('a.csv', 'id,Spanish,English\n1,Descanse ya.,Rest now.')], 'English', 'Spanish', false],
  [[file('a.csv', 'id,English,Spanish\n1,Rest now.,\n2,Eat now.,')], 'English', 'Spanish', false],
  [
    [
      file(
        'a.csv',
        'Tome dos tabletas al día.,Take two tablets a day.\nNo conduzca hoy.,Do not drive today.',
      ),
    ],
    'Column 2',
    'Column 1',
    false,
  ],
  [[file('a.csv', 'source,reference,MT\nRest now.,Descanse ya.,Resto ya.')], 'source', 'MT', false],
  [
    [file('translation.txt', 'Rest now.'), file('original.txt', 'Descanse ya.')],
    'original.txt',
    'translation.txt',
    true,
  ],
])('the sides are guessed, and doubt is told (%#)', async (files, ...expected) => {
  const { source, target, isSure } = guessSides(await openFiles(files));
  expect([source.label, target.label, isSure]).toEqual(expected);
});

test('rows with critical findings come first, and an edit reopens a closed one', async () => {
  let review = await reviewOf([
    table('Take 5.0 mg.\tTome 5.0 mg.', 'Rest.\tDescanse.', 'Take 2 tablets.\tTome 3 tabletas.'),
  ]);
  const checked = await checkReview(review);
  expect(listRows(review, checked, 'open')).toEqual([2, 0]);
  review = decide(review, checked.rows[2][0].id, 'accepted');
  expect(listRows(review, checked, 'open')).toEqual([0]);
  review = withCorrections(review, { 2: 'Tome 3 pastillas.' });
  expect(listRows(review, await checkReview(review, checked), 'open')).toEqual([2, 0]);
});

test('a decision has the id that the command gives in the corrected file', async () => {
  const review = withCorrections(await reviewOf([BOOK]), {
    1: 'No tome más de 5 tabletas en 24 horas.',
  });
  const { path, bytes } = await correctedFile(review);
  const result = await check(await readBed([{ name: path, content: bytes }]), review.settings);
  const ids = (await checkReview(review)).rows.flat().map(({ id }) => id);
  expect(ids.length).toBeGreaterThan(3);
  expect(ids).toEqual(result.systems[0].findings.map(({ id }) => id));
});

test('a sentence without a partner is a critical finding', async () => {
  const review = await reviewOf([fixture('leaflet-english.docx'), fixture('leaflet-spanish.docx')]);
  expect((await checkReview(review)).rows[2]).toMatchObject([
    {
      kind: 'omission',
      severity: 'critical',
      message: expect.stringContaining('no partner in the translation'),
    },
  ]);
});

test('the report says what was not checked, and never that a text is safe', async () => {
  const review = {
    ...(await reviewOf([table('Do not drive.\tTsis txhob tsav tsheb.')])),
    settings: { sourceLang: 'en', lang: 'hmn' },
  };
  const checked = await checkReview(review);
  expect(summaryOf(review, checked)).toBe('No problems found by these checks.');
  const report = JSON.stringify(findingsReport(review, checked));
  expect(report).toMatch(/Not checked for these languages: [^"]*Yes or no/);
  expect(report).not.toMatch(/\bsafe/i);
});

test('a glossary stays for another region, and goes for another direction', () => {
  const settings = { sourceLang: 'en', lang: 'es-US', glossary: { name: 'terms.csv' } };
  expect(changedSettings(settings, { lang: 'es-MX' }).glossary).toBe(settings.glossary);
  expect(changedSettings(settings, { sourceLang: 'es', lang: 'en' }).glossary).toBeUndefined();
});

test('a review file of version 1 opens, and gives its corrected workbook', async () => {
  const review = readReview(fixture('version-1.cotejo-review'));
  expect(review.settings.glossary.entries).toEqual([{ source: 'wound', target: ['herida'] }]);
  expect(Object.values(review.decisions)).toEqual(['dismissed']);
  expect(rowsOf(await reviewOf([await correctedFile(review)]))[2][1]).toBe(
    'Tome 50 mcg todas las mañanas.',
  );
  expect(readReview({ path: 'again', bytes: writeReview(review) })).toEqual(review);
});

test.each([
  ['"version":1', '"version":2', /newer Cotejo/],
  ['"block":0', '"block":-1', /damaged: "pairs/],
  ['{', '', /not a saved review/],
  ['"text":"Mantenga', '"text":"Deje', /could not be written/],
])('a review file with %s changed to "%s" is refused', async (from, to, message) => {
  const saved = fixture('version-1.cotejo-review');
  const bytes = zipSync({
    ...unzipSync(saved.bytes),
    'review.json': strToU8(entry(saved, 'review.json').replace(from, to)),
  });
  await expect(async () => correctedFile(readReview({ ...saved, bytes }))).rejects.toThrow(message);
});

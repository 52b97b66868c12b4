import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { check } from '../../src/api/check.ts';
import { readBed } from '../../src/api/read-bed.ts';
import { correctedFile } from '../../src/medical/writing/corrected.ts';
import { readReview, writeReview } from '../../src/medical/file.ts';
import { checkReview, listRows } from '../../src/medical/findings.ts';
import { withPresentIds } from '../../src/medical/decisions.ts';
import { findingsReport, summaryOf } from '../../src/medical/report.ts';
import { decide } from '../../src/medical/review.ts';
import {
  entry,
  file,
  fixture,
  openFiles,
  reviewOf,
  rowsOf,
  textOf,
  withCorrections,
} from './support.ts';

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
    'Column B',
    'Column A',
    false,
  ],
  [[file('a.csv', 'source,reference,MT\nRest now.,Descanse ya.,Resto ya.')], 'source', 'MT', true],
  [
    [file('translation.txt', 'Rest now.'), file('original.txt', 'Descanse ya.')],
    'original.txt',
    'translation.txt',
    true,
  ],
])('the sides are guessed, and doubt is told (%#)', async (files, ...expected) => {
  const { links, isSure } = await openFiles(files);
  const [{ source, target }] = links;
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
  const result = await check(await readBed([{ name: path, content: bytes }]), {
    ...review.settings,
    model: false,
  });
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

const opened = async (name) => {
  const review = await readReview(fixture(`${name}.cotejo-review`));
  const checked = await checkReview(review);
  const { decisions } = await withPresentIds(review, checked);
  return { review, closed: checked.rows.flat().flatMap(({ id }) => decisions[id] ?? []) };
};

test.each(['version-1', 'version-2'])(
  '%s of a review opens, and gives its corrected workbook',
  async (name) => {
    const { review, closed } = await opened(name);
    expect(review.settings.glossaries[0].entries).toEqual([
      { source: 'wound', target: ['herida'] },
    ]);
    expect(closed).toEqual(['dismissed']);
    expect(review.unchecked.map(({ place }) => place)).toEqual([
      'Sheet "Instructions", row 1, column A',
      'Sheet "Instructions", row 9, column D',
      'Sheet "Count", row 1, column A',
    ]);
    expect(rowsOf(await reviewOf([await correctedFile(review)]))[2][1]).toBe(
      'Tome 50 mcg todas las mañanas.',
    );
    expect(await readReview({ path: 'again', bytes: writeReview(review) })).toEqual(review);
  },
);

test('version 1 of a review of documents keeps its pairing, additions and decisions', async () => {
  const { review, closed } = await opened('version-1-documents');
  expect(closed).toEqual(['accepted']);
  expect(rowsOf(review)[4]).toEqual(['Medicine Dose', 'Medicamento Dosis']);
  expect(entry(await correctedFile(review), 'word/document.xml').replace(/<[^>]*>/g, '')).toContain(
    'Tome 2 tabletas cada 8 horas. Llame al 911 si tiene dolor de pecho. Descanse',
  );
});

test('version 1 of a review, which showed no tags, keeps them and its decisions', async () => {
  const { review, closed } = await opened('version-1-tags');
  expect(closed).toEqual(['dismissed']);
  expect(textOf(await correctedFile(review))).toContain(
    'Tome <x id="1" equiv-text="{n}"/> tabletas al día.',
  );
});

test.each([
  ['"version":2', '"version":3', /newer Cotejo/],
  ['"block":0', '"block":-1', /damaged: "pairs/],
  ['{', '', /not a saved review/],
  ['"text":"Mantenga', '"text":"Deje', /could not be written/],
])('a review file with %s changed to "%s" is refused', async (from, to, message) => {
  const saved = fixture('version-2.cotejo-review');
  const bytes = zipSync({
    ...unzipSync(saved.bytes),
    'review.json': strToU8(entry(saved, 'review.json').replace(from, to)),
  });
  await expect(readReview({ ...saved, bytes }).then(correctedFile)).rejects.toThrow(message);
});

// The shared files that each stand for a kind of fault, through the command.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readTable } from '../../src/files/formats.ts';
import { cotejo } from '../support/cli.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

async function checking(words) {
  const given = words
    .split(' ')
    .map((word) => (word.includes('/') ? sharedPath('cases', word) : word));
  return cotejo([
    'check',
    ...given,
    '-l',
    'es-US',
    '--no-model',
    '--workers',
    '0',
    '--format',
    'json',
  ]);
}

async function findings(words) {
  const { systems, coverage } = JSON.parse((await checking(words)).stdout);
  expect(coverage.unchecked).toEqual([]);
  return systems.flatMap((system) => system.findings);
}

const hip = (name) => `documents/hip-en.docx documents/${name}.docx`;
const missing = (...places) => places.map((place) => `${place} of the original`);
const cell = (row, column) => `Table 1, row ${row}, column ${column}`;

describe.skipIf(!hasShared)('the places of the critical findings', () => {
  test.each([
    ['tables/date-row.csv', ['Row 1', 'Row 2']],
    ['tables/own-header.csv', ['Row 2', 'Row 3']],
    ['tables/no-header.csv', ['Row 1']],
    ['tables/total-row.csv', ['Row 5']],
    ['tables/two-sheets.xlsx', ['Sheet "Medications", row 2']],
    ['tables/two-pairs.xlsx', [2, 3, 4].map((row) => `Row ${row}, column D`)],
    ['tables/unit-format.xlsx', ['Row 3']],
    ['tables/text-format.xlsx', []],
    ['tables/merged.xlsx', []],
    ['tables/row-id.csv', ['msg_dose']],
    ['tables/excel-unicode.txt', ['Row 2', 'Row 3', 'Row 5']],
    ['tables/excel-1252.csv --encoding windows-1252', ['Row 2', 'Row 3', 'Row 5']],
    [hip('hip-es'), []],
    [
      hip('hip-es-missing-row'),
      missing('Paragraph 1', ...[1, 2, 3, 4].map((column) => cell(3, column)), 'Paragraph 14'),
    ],
    [hip('hip-es-gaps'), missing(cell(3, 2), 'Paragraph 4', 'Paragraph 15')],
    [
      '-s documents/grid-en.docx -i documents/grid-es.docx',
      [
        'Paragraph 2',
        ...missing(cell(2, 2)),
        cell(2, 5),
        cell(3, 2),
        ...missing(cell(3, 4)),
        cell(4, 3),
        ...missing(cell(4, 4)),
        'Paragraph 3',
      ],
    ],
    [
      'documents/formatting-en.docx documents/formatting-es.docx',
      [1, 2, 3, 4].map((one) => `Paragraph ${one}`),
    ],
    ['documents/placeholders.xlf', ['u1', 'u2', 'u3', 'u4', 'u5', 'u6', 'u7']],
    ['documents/memoq-tracked.mqxliff', ['1', '2']],
    ['documents/sdl-break.sdlxliff', ['1']],
    ['documents/translate-yes.xlf', ['u']],
  ])('%s', async (words, places) => {
    const critical = (await findings(words)).filter(({ severity }) => severity === 'critical');
    expect([...new Set(critical.map(({ place }) => place))]).toEqual(places);
  });

  test('a deprecated term is a finding', async () => {
    expect(await findings('documents/walker.tsv --glossary documents/dct.tbx')).toContainEqual(
      expect.objectContaining({ kind: 'glossary' }),
    );
  });

  test('a message names the remedy for one file’s encoding, and a doubtful role is asked about', async () => {
    expect((await checking('tables/excel-1252.csv')).stderr).toMatch(
      /--encoding-of .*excel-1252.csv=windows-1252/,
    );
    expect((await checking('tables/roles.csv')).stderr).toContain(
      '--column "GPT-4 revised=system"',
    );
  });

  test('text cells are no dates, and a merged cell holds for all its rows', async () => {
    const run = async (...words) => (await cotejo([...words, '--format', 'json'])).stdout;
    const [bed, ratings, merged] = ['text-format', 'text-format-ratings', 'merged'].map((name) =>
      sharedPath(`cases/tables/${name}.xlsx`),
    );
    expect(JSON.parse(await run('score', bed, '-m', 'chrf')).systems[0].scores.chrf.score).toBe(
      100,
    );
    expect(await run('agree', ratings)).not.toMatch(/date|1900|^$/);
    const { rows } = await readTable({ path: merged, bytes: readFileSync(merged) });
    expect(rows.map(([document]) => document)).toEqual(['d1', 'd1', 'd2', 'd2']);
  });
});

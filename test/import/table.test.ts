import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTable } from '../../src/files/formats.ts';
import { decodeText, splitLines } from '../../src/files/text/decode.ts';
import { draftPasted } from '../../src/import/read.ts';
import { file, fixture } from './support.ts';

const knows = (name) => /^(source|reference|mt)$/i.test(name);
const read = (path, text, options = {}) => readTable(file(path, text), { knows, ...options });
const quote = (cell) => `"${cell.replaceAll('"', '""')}"`;
const HEADER = ['source', 'reference', 'mt'];
const rowsOf = (...pieces) => {
  const cell = fc.array(fc.constantFrom('a', 'é', ' ', ...pieces), { maxLength: 6 });
  const text = fc.tuple(cell, cell).map(([left, right]) => `${left.join('')}w${right.join('')}`);
  return fc.array(fc.tuple(text, text, text), { minLength: 1, maxLength: 5 });
};

describe('delimited text', () => {
  test('gives back any cells that a spreadsheet saved, with any separator and line end', () =>
    fc.assert(
      fc.asyncProperty(
        rowsOf('"', ',', ';', '\t', '\n'),
        fc.constantFrom(',', ';', '\t'),
        fc.constantFrom('\n', '\r\n'),
        fc.boolean(),
        async (rows, separator, end, quotesAll) => {
          const written = (cell) =>
            quotesAll || /["\n]/.test(cell) || cell.includes(separator) ? quote(cell) : cell;
          const text = [HEADER, ...rows].map((row) => row.map(written).join(separator)).join(end);
          expect((await read('t.csv', text)).rows).toEqual(rows);
        },
      ),
      { numRuns: 500 },
    ));

  test('keeps quotation marks in TSV that has no quoting', async () => {
    const rows = [
      ['"It began', '"Empezó', '"Stop."'],
      ['and it ended."', 'y acabó."', '"No," she said.'],
    ];
    const text = [HEADER, ...rows].map((row) => row.join('\t')).join('\n');
    expect((await read('t.tsv', text)).rows).toEqual(rows);
    expect((await read('t.tsv', 'source\tmt\n"It began\tx\nit ended."\ty\n')).rows).toEqual([
      ['"It began', 'x'],
      ['it ended."', 'y'],
    ]);
  });

  test('skips titles, empty rows and repeated headers, and keeps row numbers', async () => {
    const text =
      'Round 2;;\nBy:;Ana;\n\nSource;Reference;MT\na;b;c\n;;\nSource;Reference;MT\nd;e;f\n';
    expect(await read('t.CSV', text)).toMatchObject({
      header: ['Source', 'Reference', 'MT'],
      headerRow: 4,
      rows: [[...'abc'], [...'def']],
      rowNumbers: [5, 8],
    });
  });

  test.each([
    'sep=;\r\nsource;mt\r\na, b;c\r\n',
    'source, mt\n"a, b", c\n',
    'source, mt\n"a, b","c"\n',
    '```csv\nsource,mt\n"a, b",c\n```\n',
    '\ufeffsource|mt\ra, b|c\r',
  ])('reads %j', async (text) => {
    expect((await read('t.csv', text)).rows).toEqual([['a, b', 'c']]);
  });

  test('keeps the empty cells of a lone column', async () => {
    expect((await read('t.csv', 'mt\nOne.\n""\nThree.\n\n')).rows.flat()).toEqual([
      'One.',
      '',
      'Three.',
    ]);
  });

  test.each([
    ['source,mt\na,b\nYes, now,c\n', /row 3: this row has 3 cells/],
    ['source,mt\na,b\n"open,c\n', /row 3: a quotation mark/],
    [' \n', /empty/],
  ])('refuses %j', (text, message) => expect(read('t.csv', text)).rejects.toThrow(message));

  test('pasted cells are quoted only where they hold a line break', async () => {
    const { parts } = await draftPasted(
      'Source\tReference\tMT\r\n"Rest."\t"Descanse\r\n""hoy""."\t"No," dijo.\r\n',
    );
    expect(parts.map(({ role, lines }) => [role, ...lines])).toEqual([
      ['source', '"Rest."'],
      ['reference', 'Descanse\n"hoy".'],
      ['system', '"No," dijo.'],
    ]);
  });
});

describe('workbooks', () => {
  test('finds the table, keeps its text, and warns of dates and hidden rows', async () => {
    const table = await readTable(fixture('untidy.xlsx'), { knows });
    expect(table).toMatchObject({
      sheet: 'Round 2',
      sheets: ['About', 'Round 2'],
      rowNumbers: [4, 6, 7, 8],
    });
    expect(table.rows).toEqual([
      ['Take it\nwith food.', 'Tómelo\ncon comida.', 'Tómelo\ncon alimentos.'],
      ['1/2', '2026-01-02', 'medio'],
      ['Rest.', 'Descanse.', ' Repose. '],
      ['007', '007', '0.5'],
    ]);
    expect(table.notices.map(({ message }) => message)).toEqual([
      expect.stringContaining('1 hidden row (7)'),
      expect.stringContaining('a date or time in B6'),
    ]);
  });

  test('asks which of two tables is meant', async () => {
    const book = fixture('two-rounds.xlsx');
    expect((await readTable(book)).doubt.message).toMatch(/"Round 2", "Round 3".*Choose one/);
    expect((await readTable(book, { sheet: 'round 3' })).rows).toEqual([
      ['Sit.', 'Siéntese.', 'Sentarse.'],
    ]);
    await expect(readTable(book, { sheet: 'Nope' })).rejects.toThrow(/Choose from About, Round 2/);
  });
});

test('JSON Lines names the line that is damaged', async () => {
  await expect(read('t.jsonl', '{"a":1}\n\n{"a":\n')).rejects.toThrow(/line 3: this is not JSON/);
  await expect(read('t.jsonl', `{"a":${'['.repeat(200)}${']'.repeat(200)}}`)).rejects.toMatchObject(
    { code: 'too-large' },
  );
});

describe('plain text', () => {
  test('only LF and CRLF end a line, unless the file has neither', () => {
    expect(splitLines('a\u2028b\u0085c\fd\re\r\n\n"f\tg')).toEqual([
      'a\u2028b\u0085c\fd\re',
      '',
      '"f\tg',
    ]);
    expect(splitLines('a\r\rb\r')).toEqual(['a', '', 'b']);
  });

  test('decodes the chosen encoding, and nothing else', () => {
    const utf16 = Buffer.from('one\ntwo', 'utf16le');
    expect(() => decodeText(utf16, 'a.txt')).toThrow(/a.txt, line 1.*`encoding: '/);
    expect(decodeText(utf16, 'a.txt', 'utf-16')).toBe('one\ntwo');
    const windows = Uint8Array.of(0x61, 0x0a, 0x93, 0xf1, 0x80, 0x94);
    expect(() => decodeText(windows, 'a.txt')).toThrow(
      expect.objectContaining({
        code: 'bad-encoding',
        path: 'a.txt',
        message: expect.stringContaining('line 2'),
      }),
    );
    expect(decodeText(windows, 'a.txt', 'windows-1252')).toBe('a\n“ñ€”');
    expect(() => decodeText(windows, 'a.txt', 'klingon')).toThrow(/not a known encoding/);
  });
});

// Nothing is passed unread. The texts are model-written.
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { check } from '../../src/api/check.ts';
import { readBed } from '../../src/api/read-bed.ts';
import { readTable } from '../../src/files/formats.ts';
import {
  checked,
  corrected,
  entry,
  file,
  fixture,
  paragraph,
  reviewOf,
  rowsOf,
  run,
  word,
  workbook,
} from './support.ts';

const GOOD = ['Keep the wound clean and dry.', 'Mantenga la herida limpia y seca.'];
const BAD = ['Take 5 mg of warfarin every day.', 'Tome 50 mg de warfarina todos los días.'];
const csv = (...rows) => file('a.csv', rows.map((cells) => cells.join(',')).join('\n'));

test.each([
  [
    'a title and a remark',
    csv(['Ward 4'], ['English', 'Spanish', 'Notes'], [...BAD, 'urgent']),
    ['Row 3'],
    ['Row 1, column A', 'Row 3, column C'],
  ],
  [
    'a row of text that looks like a second header',
    csv(
      ['English', 'Spanish', 'English', 'Spanish'],
      ['Source', 'Fuente', 'English', 'Inglés'],
      [...BAD, ...GOOD],
    ),
    ['Row 3, column B'],
    [],
  ],
  [
    'short columns in two halves, under unknown headers',
    csv(
      ['Vendor', 'Vendor', 'Handout', 'Handout'],
      ['Metformina 5 mg', 'Dosis 15 mg', 'Metformin 5 mg', 'Dose 15 mg'],
      ['Metformina 250 mg', 'Notas', 'Metformin 25 mg', 'Notes'],
    ),
    ['Row 3, column A'],
    [],
  ],
  [
    'a first row that translates the name of a language',
    csv(['Inglés', 'English', 'Fuente', 'Source'], [...BAD.toReversed(), ...GOOD.toReversed()]),
    ['Row 2, column A'],
    [],
  ],
  [
    'two translations of one column, without a header',
    csv(
      [...BAD, BAD[1].replace('50', '5')],
      [...GOOD, GOOD[1].replace('limpia y seca', 'seca y limpia')],
    ),
    ['Row 1, column B'],
    [],
  ],
  ['a row above the header', csv(BAD, ['English', 'Spanish'], GOOD), ['Row 1'], []],
  [
    'a second table in the other order',
    csv(['English', 'Spanish'], GOOD, [], ['Spanish', 'English'], BAD.toReversed()),
    ['Row 5'],
    [],
  ],
  [
    'a language over two columns',
    workbook({
      A: {
        rows: [
          ['English', '', 'Spanish'],
          ['Warfarin', '5 mg', 'Warfarina', '50 mg'],
        ],
        after: '<mergeCell ref="A1:B1"/><mergeCell ref="C1:D1"/>',
      },
    }),
    ['Row 2, column D'],
    [],
  ],
  [
    'a back-translation',
    csv(['English', 'Spanish', 'Back translation'], [...GOOD, GOOD[0]]),
    [],
    ['Row 2, column C'],
  ],
  [
    'a "Source" that names a publisher',
    csv(['Source', 'English', 'Spanish'], ['CDC', ...BAD]),
    ['Row 2'],
    ['Row 2, column A'],
  ],
  ['keys without a header', csv(['msg_a', ...GOOD], ['msg_b', ...BAD]), ['msg_b'], []],
  [
    'a total in the column of ids',
    csv(
      ['id', 'source', 'target'],
      ['1', ...GOOD],
      ['2', ...GOOD],
      ['3', ...GOOD],
      ['At most 4 mg', '', ''],
    ),
    [],
    ['Row 5, column A'],
  ],
  [
    'remarks in both languages',
    csv(['English', 'Spanish', 'Notes', 'Notas'], [...GOOD, ...BAD]),
    ['Row 2, column D'],
    [],
  ],
  [
    'a sheet for each language',
    workbook({ A: [[GOOD[0]], [BAD[0]]], B: [[GOOD[1]], [BAD[1]]] }),
    ['Row 2'],
    [],
  ],
  [
    'a test bed with a total',
    csv(
      ['source', 'reference', 'mt'],
      [...GOOD, GOOD[1]],
      [...GOOD, GOOD[1]],
      ['Total of 4 mg', '', ''],
    ),
    [],
    ['Row 4, column A'],
  ],
  [
    'a heading across both columns',
    workbook({
      A: {
        rows: [['English', 'Spanish'], ['Dose / Dosis'], GOOD],
        after: '<mergeCell ref="A2:B2"/>',
      },
    }),
    [],
    ['Sheet "A", row 2, column A'],
  ],
  [
    'a locked unit',
    file(
      'a.xlf',
      `<xliff><file><trans-unit id="a"><source>${GOOD[0]}</source><target>${GOOD[1]}</target></trans-unit><trans-unit id="b" translate="no"><source>5 mg</source></trans-unit></file></xliff>`,
    ),
    [],
    ['Unit b'],
  ],
])('%s', async (_, given, critical, unchecked) => {
  expect(await checked([given], { lang: 'es-US' })).toMatchObject({ critical, unchecked });
});

test('each language of a workbook is checked, or listed when another is chosen', async () => {
  const book = workbook({
    A: [
      ['English', 'Spanish', 'Vietnamese'],
      [...BAD, 'Uống 5 mg warfarin mỗi ngày.'],
    ],
  });
  const { systems, unchecked } = await checked([book]);
  expect([systems.map(({ name, lang }) => [name, lang]), unchecked]).toEqual([
    [
      ['Spanish', 'es'],
      ['Vietnamese', 'vi'],
    ],
    [],
  ]);
  expect((await checked([book], { lang: 'es-MX' })).unchecked).toEqual([
    'Sheet "A", row 2, column C',
  ]);
});

test('what readBed gives loses no sheet or total, unless its texts are changed', async () => {
  const { path, bytes } = workbook({
    A: [['English', 'Spanish'], GOOD, ['Total of 4 mg']],
    B: [BAD],
  });
  const bed = await readBed([{ name: path, content: bytes }], { columns: { Spanish: 'system' } });
  const places = async () =>
    (await check({ ...bed }, { lang: 'es-US', model: false })).systems[0].findings.map(
      ({ place }) => place,
    );
  expect(await places()).toEqual(['Sheet "A", row 3', 'Sheet "B", row 1']);
  bed.systems[0].lines[0] = '';
  expect(await places()).toEqual(['Segment 1']);
});

test.each([
  ['Take levothyroxine 50\nmcg every morning.', 'Tome levotiroxina 50\nmg todas las mañanas.', 1],
  ['Take 1 tablet three times a day.', 'Tome 1 tableta tres veces al\ndía.', 0],
  ['Take 1 tablet every\n8 hours.', 'Tome 1 tableta cada 8\nhoras.', 0],
])('a line break inside a sentence is a space: %j', async (source, target, count) => {
  const pasted = (text) =>
    text
      .split('\n')
      .map((line) => paragraph(run(line)))
      .join('');
  for (const files of [
    [file('en.txt', source), file('es.txt', target)],
    [word('en.docx', pasted(source)), word('es.docx', pasted(target))],
    [
      workbook({
        A: [
          ['source', 'target'],
          [source, target],
        ],
      }),
    ],
  ])
    expect((await checked(files, { lang: 'es-US' })).critical).toHaveLength(count);
});

const STYLES =
  '<numFmts><numFmt numFmtId="164" formatCode="0.0\\ &quot;mg&quot;"/></numFmts><fonts><font/><font><strike/></font></fonts>' +
  '<cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="49"/><xf numFmtId="48"/><xf numFmtId="12"/><xf fontId="1"/></cellXfs>';
const number = (style, value) => (address) => `<c r="${address}" s="${style}"><v>${value}</v></c>`;
const rich =
  (...runs) =>
  (address) =>
    `<c r="${address}" t="inlineStr"><is>${runs.map(([text, look = '']) => `<r><rPr>${look}</rPr><t>${text}</t></r>`).join('')}</is></c>`;
const FORMATTED = workbook(
  {
    A: {
      rows: [
        ['source', 'target'],
        ['Merged', number(1, 2.5)],
        ['', number(2, 911)],
        ['b', number(3, 1200)],
        ['c', number(4, 1.5)],
        ['d', rich(['No ', '<strike/>'], ['10'], ['5', '<vertAlign val="superscript"/>'])],
        ['e', number(5, 7)],
      ],
      after: '<mergeCells><mergeCell ref="A2:A3"/></mergeCells>',
    },
  },
  STYLES,
);

test('a check reads cells as they look, and a test bed keeps the digits of bare numbers', async () => {
  const column = (rows, at) => rows.map((row) => row[at]);
  const [shown, { rows }] = [rowsOf(await reviewOf([FORMATTED])), await readTable(FORMATTED)];
  expect(column(shown, 1)).toEqual(['2.5 mg', '911', '1.2E+3', '1 1/2', '10⁵', '']);
  expect(column(rows, 1)).toEqual(['2.5 mg', '911', '1200', '1.5', '10⁵', '']);
  for (const all of [shown, rows]) expect(column(all, 0).slice(0, 2)).toEqual(['Merged', 'Merged']);
});

test('formatted cells are corrected, and keep their styles', async () => {
  const result = await corrected([FORMATTED], { 0: '2.5 mcg', 4: 'No 10⁵', 5: '8' });
  expect(entry(result, 'xl/s0.xml')).toContain('<c r="B2" s="1" t="inlineStr">');
  const renumbered = await corrected([FORMATTED], { 0: '25.0 mg' });
  expect(entry(renumbered, 'xl/s0.xml')).toContain('<c r="B2" s="1"><v>25</v></c>');
  expect(rowsOf(await reviewOf([result])).map((row) => row[1])).toEqual([
    '2.5 mcg',
    '911',
    '1.2E+3',
    '1 1/2',
    'No 10⁵',
    '8',
  ]);
});

test('a translation that is added to a workbook takes its original’s style', async () => {
  const styled = (text) => (address) =>
    `<c r="${address}" s="1" t="inlineStr"><is><t>${text}</t></is></c>`;
  const empty = (look) => (address) => `<c r="${address}"${look}/>`;
  const rows = [
    ['English', 'Spanish'],
    [styled('Call 911.')],
    [styled('Rest today.'), empty('')],
    [styled('Drink water.'), empty(' s="2"')],
    GOOD,
  ];
  const texts = { 0: 'Llame al 911.', 1: 'Descanse hoy.', 2: 'Beba agua.' };
  const sheet = entry(await corrected([workbook({ A: rows }, STYLES)], texts), 'xl/s0.xml');
  expect(sheet.match(/r="B[234]" s="\d"/g)).toEqual([
    'r="B2" s="1"',
    'r="B3" s="1"',
    'r="B4" s="2"',
  ]);
});

test('a workbook with unusual names for its parts opens', async () => {
  const book = fixture('discharge.xlsx');
  const renamed = Object.entries(unzipSync(book.bytes)).map(([name, bytes]) => [
    name.replace('shared', 'Shared').replaceAll('/', '\\'),
    bytes,
  ]);
  const odd = { ...book, bytes: zipSync(Object.fromEntries(renamed)) };
  expect(await readTable(odd, { sheet: '1' })).toEqual(await readTable(book, { sheet: '1' }));
  expect(rowsOf(await reviewOf([await corrected([odd], { 0: 'Sí.' })]))[0][1]).toBe('Sí.');
});

test('a sheet of remarks beside a translation is listed, and not compared with itself', async () => {
  const book = workbook({
    A: [GOOD],
    B: [['How to use this', 'Fill in all of the rows by the 5th.']],
  });
  expect(await checked([book])).toMatchObject({ critical: [], unchecked: { length: 2 } });
});

test('a file that was never translated is no translation into English', async () => {
  const given = csv(['source', 'target'], [GOOD[0], GOOD[0]], [BAD[0], BAD[0]]);
  expect((await checked([given])).critical).toEqual(['Row 2', 'Row 3']);
});

test('a translation memory is checked in the direction that is asked for', async () => {
  const variants = ['en', 'es'].map(
    (lang, side) => `<tuv xml:lang="${lang}"><seg>${BAD[side]}</seg></tuv>`,
  );
  const memory = file(
    'a.tmx',
    `<tmx><header srclang="en"/><body><tu>${variants.join('')}</tu></body></tmx>`,
  );
  expect(await checked([memory], { lang: 'en' })).toMatchObject({
    sourceLang: 'es',
    critical: ['Unit 1'],
  });
});

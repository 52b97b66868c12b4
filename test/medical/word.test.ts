import { expect, test } from 'vitest';
import { readWord } from '../../src/files/docx/read.ts';
import { openFiles } from '../../src/medical/opening.ts';
import {
  corrected,
  entry,
  file,
  fixture,
  paragraph as p,
  reviewOf,
  rowsOf,
  run,
  word,
} from './support.ts';

const read = (body, parts?) => readWord(word('a.docx', body, parts));
const texts = (body, parts?) => read(body, parts).paragraphs.map(({ text }) => text);
const table = (...rows) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${cell}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;
const box = (text) => {
  const content = `<w:txbxContent>${p(run(text))}</w:txbxContent>`;
  return `<w:r><mc:AlternateContent><mc:Choice><w:drawing>${content}</w:drawing></mc:Choice><mc:Fallback><w:pict>${content}</w:pict></mc:Fallback></mc:AlternateContent></w:r>`;
};
const LEAFLETS = [fixture('leaflet-spanish.docx'), fixture('leaflet-english.docx')];

test('two documents are paired through lists, tables and headers, in either order', async () => {
  expect(rowsOf(await reviewOf(LEAFLETS))).toEqual([
    ['Do not drive today.', 'No conduzca hoy.'],
    ['Take 2 tablets every 8 hours.', 'Tome 12 tabletas cada 8 horas.'],
    ['Call 911 if you have chest pain.', ''],
    ['Rest for 3 days.', 'Descanse durante 3 días.'],
    ['Medicine', 'Medicamento'],
    ['Dose', 'Dosis'],
    ['Amoxicillin', 'Amoxicilina'],
    ['500 mg', '500 mg'],
    ['Levothyroxine', 'Levotiroxina'],
    ['50 mcg', '50 mg'],
    ['Riverside Clinic, telephone 555-0100', 'Clínica Riverside, teléfono 555-0100'],
  ]);
});

test('tracked changes are read as accepted, with a warning', () => {
  const body = p(
    run('Take '),
    '<w:del><w:r><w:delText>4</w:delText></w:r></w:del>',
    `<w:ins>${run('2')}</w:ins>`,
    `<w:moveFrom>${run(' now')}</w:moveFrom>`,
  );
  expect(texts(body)).toEqual(['Take 2']);
  expect(read(body).notices.map(({ message }) => message)).toEqual([
    expect.stringContaining('tracked changes'),
  ]);
});

test('text is left out when it or its style is hidden', () => {
  const styles =
    '<w:style w:styleId="A"><w:rPr><w:vanish/></w:rPr></w:style><w:style w:styleId="B"><w:basedOn w:val="A"/></w:style>';
  const body = p(
    run('No ', '<w:vanish/>'),
    run('nunca ', '<w:rStyle w:val="B"/>'),
    run('tome', '<w:rStyle w:val="B"/><w:vanish w:val="0"/>'),
  );
  expect(texts(body, { styles })).toEqual(['tome']);
  expect(read(body, { styles }).notices.map(({ message }) => message)).toEqual([
    expect.stringContaining('hidden text'),
  ]);
});

test('the Symbol font’s micro sign is not read as milli', () => {
  const symbol = '<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>';
  expect(
    texts(p(run('5 '), symbol, run('g')) + p(run('m', '<w:rFonts w:ascii="Symbol"/>'), run('g'))),
  ).toEqual(['5 µg', 'µg']);
});

test('text boxes are read once, then notes and footers, without page numbers', () => {
  const page = `<w:r><w:instrText> PAGE </w:instrText></w:r>${run('7')}<w:r><w:fldChar w:fldCharType="end"/></w:r>`;
  const body =
    p(`<w:hyperlink>${run('Link')}</w:hyperlink>`, box('Boxed')) +
    '<w:sectPr><w:footerReference r:id="footer"/></w:sectPr>';
  const parts = {
    footer: p(run('Page '), page, run('.')),
    footnotes: p(run('Note')),
    header: p(run('Unused')),
  };
  expect(read(body, parts).paragraphs.map(({ where, text }) => `${where}: ${text}`)).toEqual([
    'Paragraph 1: Link',
    'Text box: Boxed',
    'Footnote: Note',
    'Footer: Page .',
  ]);
});

test('corrections keep their runs, and a missing sentence goes where it belongs', async () => {
  const result = await corrected(LEAFLETS, {
    1: 'Tome 2 tabletas cada 8 horas.',
    2: 'Llame al 911.',
    9: '50 mcg',
  });
  const [before, after] = [LEAFLETS[0], result].map((one) =>
    entry(one, 'word/document.xml').replaceAll(' xml:space="preserve"', ''),
  );
  expect(after).toBe(
    before
      .replace('>12 tab', '>2 tab')
      .replace('horas. ', 'horas. Llame al 911. ')
      .replace('>50 mg', '>50 mcg'),
  );
  expect(entry(result, 'word/styles.xml')).toBe(entry(LEAFLETS[0], 'word/styles.xml'));
  expect(result.path).toBe('leaflet-spanish (corrected).docx');
});

test('a missing list item becomes one, and both copies of a text box are corrected', async () => {
  const item = '<w:pPr><w:numPr/></w:pPr>';
  const source = file(
    'source.txt',
    'Take 2 tablets.\nCall 911 if you have chest pain.\nRest for 3 days.\nWard 12',
  );
  const target = word(
    'target.docx',
    p(item, run('Tome 2 tabletas.')) + p(run('Descanse 3 días.'), box('Sala 12 B')),
  );
  const xml = entry(
    await corrected([source, target], { 1: 'Llame al 911.', 3: 'Sala 12' }),
    'word/document.xml',
  );
  expect(xml).toContain(
    p(item, run('Tome 2 tabletas.')) +
      p(item, run('Llame al 911.')) +
      p(run('Descanse 3 días.'), box('Sala 12')),
  );
});

test('a correction does not stay in the Symbol font', async () => {
  const target = word(
    'target.docx',
    p(run('Tome 5 '), run('m', '<w:rFonts w:ascii="Symbol"/>'), run('g.')),
  );
  const result = await corrected([file('source.txt', 'Take 5 mg.'), target], { 0: 'Tome 5 mg.' });
  expect(readWord(result).paragraphs[0].text).toBe('Tome 5 mg.');
});

test('one document with a language in each column is a bilingual file', async () => {
  const cells = (...some) => some.map((text) => (text ? p(run(text)) : '<w:p/>'));
  const both = word(
    'both.docx',
    p(run('Title')) +
      table(
        cells('Español', 'English'),
        cells('Descanse.', 'Rest at home.'),
        cells('', 'Drink water.'),
      ),
  );
  expect((await reviewOf([both])).warnings).toEqual([expect.stringContaining('outside the table')]);
  expect(rowsOf(await reviewOf([await corrected([both], { 1: 'Beba agua.' })]))).toEqual([
    ['Rest at home.', 'Descanse.'],
    ['Drink water.', 'Beba agua.'],
  ]);
});

test.each([
  [file('a.docx', 'not a zip'), /cannot be unzipped/],
  [{ ...fixture('discharge.xlsx'), path: 'a.docx' }, /no Word document/],
  [word('a.docx', '<w:p/>'), /no text in it/],
  [word('a.docx', '<w:sdt>'.repeat(200)), /nest 100/],
  [file('a.pdf', '%PDF'), /Save it as a Word document/],
])('a file that cannot be read says why (%#)', async (given, message) => {
  await expect(openFiles([given])).rejects.toThrow(message);
});

import { expect, test } from 'vitest';
import { readWord } from '../../src/files/docx/read.ts';
import {
  corrected,
  entry,
  file,
  fixture,
  openFiles,
  paragraph as p,
  reviewOf,
  rowsOf,
  run,
  table,
  word,
} from './support.ts';

const read = async (body, parts?) => (await readWord(word('a.docx', body, parts))).document;
const texts = async (body, parts?) => (await read(body, parts)).units.map(({ text }) => text);
const unitsOf = async (one) => (await readWord(one)).document.units.filter(({ text }) => text);
const box = (text) => {
  const content = `<w:txbxContent>${p(run(text))}</w:txbxContent>`;
  return `<w:r><mc:AlternateContent><mc:Choice><w:drawing>${content}</w:drawing></mc:Choice><mc:Fallback><w:pict>${content}</w:pict></mc:Fallback></mc:AlternateContent></w:r>`;
};
/** With neighbouring runs that look alike as one. */
const merged = (xml) => {
  const pair = /<w:r>((?:<w:rPr>(?:(?!<w:r>).)*?<\/w:rPr>)?)<w:t>([^<]*)<\/w:t><\/w:r><w:r>\1<w:t>/;
  let text = xml.replaceAll(' xml:space="preserve"', '').replaceAll('<w:rPr></w:rPr>', '');
  while (pair.test(text)) text = text.replace(pair, '<w:r>$1<w:t>$2');
  return text;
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

test('tracked changes are read as accepted, with a warning', async () => {
  const body = p(
    run('Take '),
    '<w:del><w:r><w:delText>4</w:delText></w:r></w:del>',
    `<w:ins>${run('2')}</w:ins>`,
    `<w:moveFrom>${run(' now')}</w:moveFrom>`,
  );
  expect(await texts(body)).toEqual(['Take 2']);
  expect((await read(body)).notices.map(({ message }) => message)).toEqual([
    expect.stringContaining('tracked changes'),
  ]);
});

test('text is left out when it or its style is hidden', async () => {
  const styles =
    '<w:style w:styleId="A"><w:rPr><w:vanish/></w:rPr></w:style><w:style w:styleId="B"><w:basedOn w:val="A"/></w:style>';
  const body = p(
    run('No ', '<w:vanish/>'),
    run('nunca ', '<w:rStyle w:val="B"/>'),
    run('tome', '<w:rStyle w:val="B"/><w:vanish w:val="0"/>'),
  );
  expect(await texts(body, { styles })).toEqual(['tome']);
  expect((await read(body, { styles })).unread).toEqual([
    { place: 'Paragraph 1', reason: 'Hidden text.' },
  ]);
});

test('the Symbol font’s micro sign is not read as milli', async () => {
  const symbol = '<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>';
  expect(
    await texts(
      p(run('5 '), symbol, run('g')) + p(run('m', '<w:rFonts w:ascii="Symbol"/>'), run('g')),
    ),
  ).toEqual(['5 µg', 'µg']);
});

test('text boxes are read once, then notes and footers, without page numbers', async () => {
  const page = `<w:r><w:instrText> PAGE </w:instrText></w:r>${run('7')}<w:r><w:fldChar w:fldCharType="end"/></w:r>`;
  const body =
    p(`<w:hyperlink>${run('Link')}</w:hyperlink>`, box('Boxed')) +
    '<w:sectPr><w:footerReference r:id="footer"/></w:sectPr>';
  const parts = {
    footer: p(run('Page '), page, run('.')),
    footnotes: p(run('Note')),
    header: p(run('Unused')),
  };
  expect((await read(body, parts)).units.map(({ place, text }) => `${place}: ${text}`)).toEqual([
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
    merged(entry(one, 'word/document.xml')),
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
  expect(merged(xml)).toContain(
    merged(
      p(item, run('Tome 2 tabletas.')) +
        p(item, run('Llame al 911.')) +
        p(run('Descanse 3 días.'), box('Sala 12')),
    ),
  );
});

test('a correction does not stay in the Symbol font', async () => {
  const target = word(
    'target.docx',
    p(run('Tome 5 '), run('m', '<w:rFonts w:ascii="Symbol"/>'), run('g.')),
  );
  const result = await corrected([file('source.txt', 'Take 5 mg.'), target], { 0: 'Tome 5 mg.' });
  expect((await unitsOf(result))[0].text).toBe('Tome 5 mg.');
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
  expect((await reviewOf([both])).unchecked).toMatchObject([{ place: 'Paragraph 1' }]);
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
  [file('a.rtf', '{'), /Save it as a Word document/],
  [file('a.pdf', '%PDF'), /PDF cannot be opened/],
])('a file that cannot be read says why (%#)', async (given, message) => {
  await expect(openFiles([given])).rejects.toThrow(message);
});

const raised = (text) => run(text, '<w:vertAlign w:val="superscript"/>');
const math = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
const half = `<m:oMath><m:f><m:num>${math(1)}</m:num><m:den>${math(2)}</m:den></m:f></m:oMath>`;
const formBox = (state) =>
  `<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox><w:default w:val="0"/>${state}</w:checkBox></w:ffData></w:fldChar></w:r>`;

test.each([
  [run('1') + half, '1 1/2'],
  [run('10') + raised('5') + run('/L'), '10⁵/L'],
  [run('38') + raised('o') + run('C'), '38°C'],
  [run('1') + raised('1') + run('/') + run('2', '<w:vertAlign w:val="subscript"/>'), '1 1/2'],
  [run('2') + raised('nd') + run(' B') + run('12', '<w:vertAlign w:val="subscript"/>'), '2nd B12'],
  [run('No ', '<w:dstrike/>') + run('beba', '<w:strike w:val="false"/>'), 'beba'],
  [
    '<w:r><w:sym w:font="Wingdings 2" w:char="F052"/></w:r>' +
      run('o', '<w:rFonts w:ascii="Wingdings"/>'),
    '☑☐',
  ],
  [formBox('') + formBox('<w:checked/>'), '☐☒'],
  [
    `<w:r><w:ruby><w:rt>${run('yào')}</w:rt><w:rubyBase>${run('药')}</w:rubyBase></w:ruby></w:r>`,
    '药',
  ],
])('a paragraph reads as it looks (%#)', async (content, text) => {
  expect(await texts(p(content))).toEqual([text]);
});

test.each([
  [run('Tome ') + half + run(' tableta.'), 'Tome 2 tabletas.'],
  [run('Son 10') + raised('5') + run(' células.'), 'Son 105 células.'],
  [run('Son 10') + raised('5') + run(' células.'), 'Son 10⁵ bacterias.'],
  [formBox('') + run(' Pare.'), '☒ Pare.'],
  [
    `<w:ins w:id="1" w:author="Vendor">${run('Tome 50 mg al día.')}</w:ins>`,
    'No tome 5 mg al día.',
  ],
  [
    `<w:hyperlink>${run('Tome 50')}</w:hyperlink><w:r><w:t>mg</w:t><w:tab/><w:t>hoy</w:t></w:r>`,
    'Tome 5 mcg\tya',
  ],
])('a correction reads as it was typed, tracked or clean (%#)', async (content, text) => {
  const files = [file('source.txt', 'Take 5 mg.'), word('target.docx', p(content))];
  for (const author of ['Ana', undefined]) {
    const result = await corrected(files, { 0: text }, {}, author);
    expect((await unitsOf(result)).map((unit) => unit.text)).toEqual([text]);
    expect(entry(result, 'word/document.xml')).not.toMatch(
      author ? /<w:ins [^>]*[^/]>((?!<\/w:ins>).)*<w:ins / : /<w:(ins|del)/,
    );
  }
});

test('a correction is a tracked change of whole numbers, under the reviewer’s name', async () => {
  const files = [
    file('source.txt', 'Take 2.5 mg.'),
    word('target.docx', p(run('Tome 2.75 mg.', '<w:b/>'))),
  ];
  const xml = entry(
    await corrected(files, { 0: 'Tome 2.5 mg.' }, {}, 'A. "Ruiz" <RN>'),
    'word/document.xml',
  );
  const by = 'w:author="A. &quot;Ruiz&quot; &lt;RN&gt;"';
  expect(xml.replace(/ w:(id|date)="[^"]*"/g, '')).toContain(
    run('Tome ', '<w:b/>') +
      `<w:del ${by}>${run('2.75', '<w:b/>').replaceAll('w:t', 'w:delText')}</w:del>` +
      `<w:ins ${by}>${run('2.5', '<w:b/>')}</w:ins>` +
      run(' mg.', '<w:b/>'),
  );
});

const styled = (style, text) => p(`<w:pPr><w:pStyle w:val="${style}"/></w:pPr>`, run(text));
const stylesOf = (heading) =>
  `<w:style w:styleId="${heading}"><w:name w:val="heading 1"/></w:style><w:style w:styleId="Bullet"><w:name w:val="List Bullet"/><w:pPr><w:numPr/></w:pPr></w:style>`;
const LINES = {
  heading: ['Your 3 medicines', 'Sus 3 medicamentos'],
  drink: ['Do not drink alcohol for 14 days.', 'No beba alcohol durante 14 días.'],
  call: ['Call 911 if you have chest pain.', 'Llame al 911 si tiene dolor de pecho.'],
  rest: ['Rest for 48 hours after the operation.', 'Descanse 48 horas después de la operación.'],
};
const DOSES = [
  [
    ['Medicine', 'Medicamento'],
    ['Dose', 'Dosis'],
  ],
  [
    ['Apixaban', 'Apixabán'],
    ['2.5 mg', '2.5 mg'],
  ],
  [
    ['Oxycodone', 'Oxicodona'],
    ['5 mg', '5 mg'],
  ],
  [
    ['Docusate', 'Docusato'],
    ['100 mg', '100 mg'],
  ],
];

/** Word's Spanish edition has other ids for the same styles. */
function handout(side, without = '') {
  const heading = side ? 'Ttulo1' : 'Heading1';
  const line = (name, style) => (without === name ? '' : styled(style, LINES[name][side]));
  const rows = DOSES.filter((_, i) => without !== `row ${i}`).map((cells, i) =>
    cells.map((cell, j) => (without === `cell ${i} ${j}` ? '' : cell[side])),
  );
  const body =
    line('heading', heading) +
    (without === 'table' ? '' : table(...rows)) +
    line('drink', 'Normal') +
    line('call', 'Bullet') +
    line('rest', 'Bullet');
  return word(side ? 'translation.docx' : 'original.docx', body, { styles: stylesOf(heading) });
}

const outline = async (one) =>
  (await unitsOf(one)).map(({ text, kind, cell, style }) => [text, kind, cell, style]);

test.each([
  'heading',
  'drink',
  'call',
  'rest',
  'row 0',
  'row 2',
  'row 3',
  'cell 2 1',
  'cell 2 0',
  'table',
])('a missing %s comes back in its own place and style', async (without) => {
  const files = [handout(0), handout(1, without)];
  const wordings = new Map([...Object.values(LINES), ...DOSES.flat()]);
  const missing = rowsOf(await reviewOf(files)).flatMap(([source, target], row) =>
    target ? [] : [[row, wordings.get(source)]],
  );
  for (const author of ['Ana', undefined])
    expect(await outline(await corrected(files, Object.fromEntries(missing), {}, author))).toEqual(
      await outline(handout(1)),
    );
});

test.each(['call', 'row 2'])('an emptied %s goes', async (without) => {
  const files = [handout(0, without), handout(1)];
  const extra = rowsOf(await reviewOf(files)).flatMap(([source], row) =>
    source ? [] : [[row, '']],
  );
  const result = await corrected(files, Object.fromEntries(extra));
  expect(entry(result, 'word/document.xml')).toBe(entry(handout(1, without), 'word/document.xml'));
});

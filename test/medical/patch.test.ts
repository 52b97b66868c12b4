import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { respread } from '../../src/files/runs.ts';
import '../support/seed.ts';
import { corrected, entry, file, fixture, reviewOf, rowsOf, textOf } from './support.ts';

const SHEET = 'xl/worksheets/sheet1.xml';
const typed = fc
  .string({ unit: fc.constantFrom(...'ab 1<>&"\',;=ñ💊', '_x000A_', ']]>'), minLength: 1 })
  .map((text) => `x${text}x`);

test('a correction is spread over the runs that held its words', () => {
  expect(respread(['Tome ', '40', ' al día.'], 'No tome 4 al día.')).toEqual([
    'No tome ',
    '4',
    ' al día.',
  ]);
  fc.assert(
    fc.property(fc.array(typed, { minLength: 1 }), typed, (runs, text) => {
      expect(respread(runs, text).join('')).toBe(text);
      expect(respread(runs, runs.join(''))).toEqual(runs);
    }),
  );
});

describe('a workbook', () => {
  const book = fixture('discharge.xlsx');

  test('changes in the corrected cells and nowhere else', async () => {
    const result = await corrected([book], {
      1: 'No tome más de 4 tabletas en 24 horas.',
      2: '=50 mcg',
      5: 'Llame al 911.',
    });
    const others = ({ bytes }) => ({ ...unzipSync(bytes), [SHEET]: null });
    expect(others(result)).toEqual(others(book));
    const withoutEdits = (one) => entry(one, SHEET).replace(/<c r="C[569]".*?<\/c>/g, '');
    expect(withoutEdits(result)).toBe(withoutEdits(book));
    const xml = entry(result, SHEET);
    expect(xml).toMatch(/<r><rPr><b\/>(?:(?!<r>).)*>4 tabletas<\/t><\/r>/);
    expect(xml).toContain(
      '<c r="C6" s="2" t="inlineStr"><is><t xml:space="preserve">=50 mcg</t></is></c>',
    );
    expect(xml).toMatch(/r="B9".*r="C9".*r="D9"/);
    expect(rowsOf(await reviewOf([result]))[3][1]).toBe('Tome 50 mg todas las mañanas.');
  });

  const withFormula = (formula) => {
    const sheet = entry(book, SHEET).replace(
      /<c r="C4".*?<\/c>/,
      `<c r="C4" t="str">${formula}<v>Seca.</v></c>`,
    );
    const links = entry(book, 'xl/_rels/workbook.xml.rels').replace(
      '</Rel',
      '<Relationship Id="c" Type="x/calcChain" Target="calcChain.xml"/></Rel',
    );
    const parts = {
      [SHEET]: strToU8(sheet),
      'xl/_rels/workbook.xml.rels': strToU8(links),
      'xl/calcChain.xml': strToU8('<calcChain/>'),
    };
    return { ...book, bytes: zipSync({ ...unzipSync(book.bytes), ...parts }) };
  };

  test('loses a corrected formula, and the list that named it', async () => {
    const result = await corrected([withFormula('<f>Z1</f>')], { 0: 'Manténgala seca.' });
    expect(entry(result, SHEET)).not.toContain('<f>');
    expect(
      Object.keys(unzipSync(result.bytes)) + entry(result, 'xl/_rels/workbook.xml.rels'),
    ).not.toContain('calcChain');
  });

  test('keeps a formula that other cells share', async () => {
    await expect(
      corrected([withFormula('<f t="shared" ref="C4:C9" si="0">Z1</f>')], { 0: 'Sí.' }),
    ).rejects.toThrow(/cell C4: other cells depend/);
  });
});

const xliff1 = (units) =>
  `<?xml version="1.0"?>\n<xliff version="1.2"><file source-language="en" target-language="es"><body>\n<!-- kept -->${units}</body></file></xliff>`;
const xliff2 = (content) =>
  `<xliff version="2.0" srcLang="en" trgLang="es"><file id="f"><unit id="u">${content}</unit></file></xliff>`;
const tmx = (units) => `<tmx version="1.4"><header srclang="en"/><body>${units}</body></tmx>`;
const unit = (content) => xliff1(`<trans-unit id="1">${content}<note>n</note></trans-unit>`);
const tuv = (lang, text) => `<tuv xml:lang="${lang}"><seg>${text}</seg></tuv>`;
const mark = (id, text) => `<mrk mtype="seg" mid="${id}">${text}</mrk>`;
const SEGMENTED = `<source>Rest. Eat.</source><seg-source>${mark(1, 'Rest.')} ${mark(2, 'Eat.')}</seg-source>`;

// In each file, «old|new» is a stretch that may change.
test.each([
  [
    'a.xlf',
    unit(
      '<source>Take 4.</source><target state="«final|translated»">Tome <g id="1">«40|4»</g><x id="2"/> &#233;l.</target>',
    ),
    0,
    'Tome 4{2} él.',
  ],
  [
    'a.xlf',
    unit(
      '<source>a</source><target«| state="translated"»>«Uno|Un &lt;b&gt; &amp;»<x ctype="lb"/>dos</target>',
    ),
    0,
    'Un <b> & dos',
  ],
  [
    'a.xlf',
    unit('<source>Rest.</source>«<target/>|<target state="translated">Descanse.</target>»'),
    0,
    'Descanse.',
  ],
  [
    'a.xlf',
    unit('<source>Rest.</source>«|<target state="translated">Descanse.</target>»'),
    0,
    'Descanse.',
  ],
  [
    'a.xlf',
    unit(`${SEGMENTED}<target>${mark(1, 'Descanse.')} ${mark(2, '«Beba|Coma».')}</target>`),
    1,
    'Coma.',
  ],
  [
    'a.xlf',
    unit(`${SEGMENTED}<target>«|${mark(1, 'Descanse.')} »${mark(2, 'Coma.')}</target>`),
    0,
    'Descanse.',
  ],
  [
    'a.xlf',
    unit(`${SEGMENTED}«|<target state="translated">${mark(1, '')} ${mark(2, 'Coma.')}</target>»`),
    1,
    'Coma.',
  ],
  [
    'a.xliff',
    xliff2(
      '<segment«| state="translated"»><source>Take 4.</source><target><pc id="1">«Tome|No tome»</pc> 4<ph id="2"/>.</target></segment>',
    ),
    0,
    'No tome 4{2}.',
  ],
  [
    'a.xliff',
    xliff2(
      '<segment state="«initial|translated»"><source>Rest.</source>«|<target>Descanse.</target>»</segment>',
    ),
    0,
    'Descanse.',
  ],
  [
    'a.tmx',
    tmx(
      `<tu>${tuv('en', 'Take 4.')}${tuv('es', 'Tome <bpt i="1">&lt;b></bpt>«40|4»<ept i="1">&lt;/b></ept>.')}</tu>`,
    ),
    0,
    'Tome 4.',
  ],
  [
    'a.tmx',
    tmx(
      `<tu>${tuv('en', 'Eat.')}${tuv('es', 'Coma.')}</tu><tu>${tuv('en', 'Rest.')}«|${tuv('es', 'Descanse.')}»</tu>`,
    ),
    1,
    'Descanse.',
  ],
  [
    'a.xlf',
    unit(
      '<source>Do not take over <x id="1" equiv-text="{max}"/> a day.</source><target state="translated">«Tome|No tome más de» <x id="1"/> al día.</target>',
    ),
    0,
    'No tome más de {max} al día.',
  ],
  [
    'a.xlf',
    unit(
      '<source><ph id="1">{n}</ph> mg every <ph id="2">{h}</ph> h</source><target state="«needs-review-translation|translated»">«<ph id="2">{h}</ph>|<ph id="1">{n}</ph>» mg cada «<ph id="1">{n}</ph>|<ph id="2">{h}</ph>» h</target>',
    ),
    0,
    '{n} mg cada {h} h',
  ],
  [
    'a.xliff',
    xliff2(
      '<originalData><data id="d">{{dose}}</data></originalData><segment«| state="translated"»><source>Take <ph id="1" dataRef="d"/> mg.</source>«|<target>Tome <ph id="1" dataRef="d"/> mg.</target>»</segment>',
    ),
    0,
    'Tome {{dose}} mg.',
  ],
  [
    'a.tmx',
    tmx(
      `<tu>${tuv('en', 'Take <ph x="1">%d</ph> mg.')}${tuv('es', 'Tome «|<ph x="1">%d</ph> »mg.')}</tu>`,
    ),
    0,
    'Tome {%d} mg.',
  ],
  [
    'a.sdlxliff',
    xliff1(
      `<trans-unit id="1" approved="«yes|no»">${SEGMENTED}<target>${mark(1, 'Descanse.')} ${mark(2, '«Beba|Coma».')}</target><sdl:seg-defs><sdl:seg id="1" conf="ApprovedSignOff"/><sdl:seg id="2" conf="«ApprovedSignOff|Translated»"/></sdl:seg-defs></trans-unit>`,
    ),
    1,
    'Coma.',
  ],
  [
    'a.csv',
    'Name (English),Name (Spanish),Dose (English),Dose (Spanish)\nAspirin,Aspirina,5 mg,«50|5» mg\n',
    1,
    '5 mg',
  ],
  [
    'a.csv',
    '\ufeffWard 4;\r\n\r\nEnglish;Spanish\r\n"Eat.\r\nNow.";"Coma."\r\nRest.;«Corra.|"Descanse; ""ya""."»\r\n',
    1,
    'Descanse; "ya".',
  ],
  ['a.csv', "source,target,notes\nRest.,Descanse.,ok\nAdd one.«|,'=1+1»\n", 1, '=1+1'],
  [
    'a.tsv',
    'source\ttarget\n"Eat, he said.\t"Coma.\nRest."\t«Corra|Descanse»."\n',
    1,
    'Descanse."',
  ],
])('only the corrected words change in %s (%#)', async (path, marked, row, text) => {
  const [before, after] = ['$1', '$2'].map((side) => marked.replace(/«(.*?)\|(.*?)»/gs, side));
  expect(textOf(await corrected([file(path, before)], { [row]: text }))).toBe(after);
});

test('files in other encodings come back as UTF-8, and say so', async () => {
  const xml = `<?xml version="1.0" encoding="UTF-16"?>${tmx(`<tu>${tuv('en', 'A day.')}${tuv('es', 'Un mes.')}</tu>`)}`;
  const memory = { path: 'a.tmx', bytes: Buffer.from(`\ufeff${xml}`, 'utf16le') };
  expect(textOf(await corrected([memory], { 0: 'Un día.' }))).toBe(
    xml.replace('UTF-16', 'UTF-8').replace('mes', 'día'),
  );
  const table = {
    path: 'a.csv',
    bytes: Buffer.from('English,Español\nA day.,Un año.\n', 'latin1'),
  };
  const choices = { files: { 'a.csv': { encoding: 'windows-1252' } } };
  expect(textOf(await corrected([table], { 0: 'Un día.' }, choices))).toBe(
    '\ufeffEnglish,Español\nA day.,Un día.\n',
  );
});

test('a text keeps its lines, and gains and loses sentences in place', async () => {
  const source = file(
    'source.txt',
    'Take 2 tablets. Rest for 3 days.\n\nCall 911 if you have chest pain.\nDrink water for 10 hours.',
  );
  const target = file(
    'target.txt',
    'Tome 2 tabletas.  Descanse 3 días.\r\n\r\nBeba agua durante 10 horas.\r\n',
  );
  expect(textOf(await corrected([source, target], { 1: '', 2: 'Llame al 911.' }))).toBe(
    'Tome 2 tabletas.  \r\nLlame al 911.\r\n\r\nBeba agua durante 10 horas.\r\n',
  );
});

test.each([
  fixture('discharge.xlsx'),
  file('a.xlf', unit('<source>Take 4.</source><target>a <g id="1">b</g> 1<x id="2"/></target>')),
  file('a.csv', 'source,target\nRest.,Descanse.\nEat.,Coma.\n'),
])('whatever is typed is read back from $path', async (given) => {
  const property = fc.asyncProperty(typed, async (text) => {
    expect(rowsOf(await reviewOf([await corrected([given], { 0: text })]))[0][1]).toBe(text);
  });
  await fc.assert(property, { numRuns: 25 });
});

import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { linesOfSegments } from '../../src/import/align.ts';
import { assembleBed, draftBed } from '../../src/import/read.ts';
import { bedOf, file, fixture, linesByName } from './support.ts';

const xliff = (units) =>
  `<xliff version="1.2"><file original="a" source-language="en" target-language="es-MX"><body>${units}</body></file></xliff>`;
const unit = (id, source, target = undefined, more = '') =>
  `<trans-unit id="${id}"><source>${source}</source>${target === undefined ? '' : `<target>${target}</target>`}${more}</trans-unit>`;
const tmx = (units, source = 'en') =>
  `<tmx version="1.4"><header srclang="${source}"/><body>${units
    .map(({ id, ...texts }) => {
      const variants = Object.entries(texts).map(
        ([lang, text]) => `<tuv xml:lang="${lang}"><seg>${text}</seg></tuv>`,
      );
      return `<tu${id ? ` tuid="${id}"` : ''}>${variants.join('')}</tu>`;
    })
    .join('')}</body></tmx>`;

describe('XLIFF', () => {
  test('inline tags are not words, and other matches are not the target', async () => {
    const target =
      '<g id="1">Tome</g> <bpt id="2">&lt;b></bpt>dos<ept id="2">&lt;/b></ept><x id="3" ctype="lb"/>' +
      '<mrk mtype="term">tabletas</mrk><ph id="4">{0}</ph> <![CDATA[<hoy>]]>';
    const match =
      '<alt-trans><source>Take one</source><target>Tome una</target></alt-trans><note>Check</note>';
    const locked =
      '<group translate="no"><trans-unit id="x"><source>ACME</source></trans-unit></group>';
    const draft = await draftBed([
      file('a.xlf', xliff(unit('007', 'Take two', target, match) + locked)),
    ]);
    const bed = assembleBed(draft);
    expect(linesByName(bed.systems)).toEqual({ target: ['Tome dos tabletas <hoy>'] });
    expect(bed.ids.lines).toEqual(['007']);
    expect(draft).toMatchObject({ lang: 'es-MX', sourceLang: 'en' });
  });

  test('segments follow seg-source in 1.2, and segment in 2.x', async () => {
    const mark = (id, text) => `<mrk mtype="seg" mid="${id}">${text}</mrk>`;
    const old = xliff(
      unit(
        'u',
        'A. B.',
        mark(2, 'Y.') + mark(1, 'X.'),
        `<seg-source>${mark(1, 'A.')} ${mark(2, 'B.')}</seg-source>`,
      ),
    );
    const recent =
      '<xliff version="2.1" srcLang="en" trgLang="es"><file id="f"><unit id="u"><originalData><data id="d">b</data></originalData>' +
      '<segment><source>A.</source><target><pc id="1">X</pc><ph id="2"/>.</target></segment><ignorable><source> </source></ignorable>' +
      '<segment><source>B.</source><target><cp hex="0059"/>.</target></segment></unit></file></xliff>';
    for (const text of [old, recent]) {
      expect(await bedOf([file('a.xlf', text)])).toMatchObject({
        source: { lines: ['A.', 'B.'] },
        systems: [{ lines: ['X.', 'Y.'] }],
        ids: { lines: ['u/1', 'u/2'] },
      });
    }
  });

  test('a check judges the target, not its alternatives', async () => {
    const bed = await bedOf([fixture('bed.xlf')], { purpose: 'check' });
    expect(bed.systems.map(({ name }) => name)).toEqual(['target']);
  });
});

describe('several files', () => {
  const memory = tmx([
    { id: 'a', 'EN-US': 'One', 'es-ES': 'Uno' },
    { id: 'b', en: 'Two' },
    { id: 'c', es: 'Tres', en: 'Three' },
    { id: 'd', en: 'Four', es: 'Cuatro' },
  ]);
  const output = xliff(
    unit('c', 'Three', '3') + unit('d', 'Four') + unit('a', 'One', '1') + unit('b', 'Two', '2'),
  );

  test('are aligned by id, and each segment can be traced to its element', async () => {
    const draft = await draftBed([
      file('x.tmx', memory, 'reference'),
      file('mt.xlf', output, 'system'),
    ]);
    const bed = assembleBed(draft);
    expect(linesByName(bed.references)).toEqual({ x: ['Uno', 'Tres', 'Cuatro'] });
    expect(linesByName(bed.systems)).toEqual({ mt: ['1', '3', ''] });
    expect(draft.notices.map(({ message }) => message)).toEqual([
      expect.stringContaining('id "b"'),
      expect.stringContaining('id "d"'),
    ]);
    const part = draft.parts.find(({ role }) => role === 'system');
    const { start, end } = part.place.spans[linesOfSegments(draft, part)[1]];
    expect(output.slice(start, end)).toBe('<target>3</target>');
  });

  test('take their roles from their names', async () => {
    const bed = await bedOf([file('mt.xlf', output), file('ref.tmx', memory)]);
    expect([bed.references[0].name, bed.systems[0].name]).toEqual(['ref', 'mt']);
  });

  test('are refused where one lacks an id', async () => {
    const files = [file('ref.tmx', memory), file('mt.xlf', xliff(unit('a', 'One', '1')))];
    await expect(bedOf(files)).rejects.toThrow(
      /ref.tmx \(4 segments\) has the id "b", but mt.xlf \(1 segment\)/,
    );
  });

  test('without ids are aligned by their sources, or stop where these differ', async () => {
    const reference = file(
      'ref.tmx',
      tmx([
        { en: 'One', es: 'Uno' },
        { en: 'Two', es: 'Dos' },
      ]),
    );
    const reordered = file('mt.xlf', xliff(unit(1, 'Two', '2') + unit(2, 'One', '1')));
    expect((await bedOf([reference, reordered])).systems[0].lines).toEqual(['1', '2']);
    const other = file('mt.xlf', xliff(unit(1, 'One', '1') + unit(2, 'Six', '6')));
    const doubts = (await draftBed([reference, other])).parts.flatMap(
      ({ doubt }) => doubt?.message ?? [],
    );
    expect(doubts).toEqual([expect.stringMatching(/differ in 1 segment, first in segment 2/)]);
  });
});

describe('TMX', () => {
  test('a multilingual memory needs its language', async () => {
    const memory = file('m.tmx', tmx([{ fr: 'Un', en: 'One', es: 'Uno' }]), 'reference');
    const files = [memory, file('out.txt', 'Una', 'system')];
    expect((await draftBed(files)).parts[0].doubt.message).toMatch(/fr, es.*Choose the language/);
    expect((await bedOf(files, { lang: 'es-419' })).references).toMatchObject([{ lines: ['Uno'] }]);
  });

  test('states its own encoding', async () => {
    const text = tmx([{ en: 'Year', es: 'Año' }], '*all*');
    const declared = (name) =>
      `<?xml version="1.0" encoding="${name}"?>\n<!DOCTYPE tmx SYSTEM "tmx14.dtd">${text}`;
    for (const bytes of [
      Buffer.from(declared('ISO-8859-1'), 'latin1'),
      Buffer.from(`\ufeff${declared('UTF-16')}`, 'utf16le'),
    ])
      expect((await bedOf([file('m.tmx', bytes)])).systems[0].lines).toEqual(['Año']);
  });
});

describe('damaged and oversized files', () => {
  const packed = (level) =>
    zipSync({ 'a.txt': strToU8('One line of text.\n'.repeat(50)) }, { level });
  const stating = (size, level) => {
    const bytes = Buffer.from(packed(level));
    bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
    return bytes;
  };
  const declaring = (entity) =>
    `<!DOCTYPE tmx [<!ENTITY e ${entity}>]>${tmx([{ en: '&e;', es: 'x' }])}`;

  test.each([
    ['a.tmx', declaring('SYSTEM "beside.txt"'), 'bad-file', /entities are never loaded/],
    ['a.tmx', declaring('"text"'), 'bad-file', /entities are never loaded/],
    ['a.xlf', '<xliff>\n<file>\n<body>', 'bad-file', /line 3: the XML is damaged/],
    ['a.xlf', `<xliff>${'<g>'.repeat(100_000)}`, 'too-large', /nest 100/],
    ['a.xml', '<html/>', 'bad-file', /<html> is not read/],
    ['a.xlsx', packed(6), 'bad-file', /no whole workbook/],
    ['a.xlsx', fixture('bed.xlsx').bytes.subarray(0, 900), 'bad-file', /cannot be unzipped/],
    ['a.zip', stating(600_000_000, 0), 'too-large', /500 MB/],
    ['a.zip', stating(18, 6), 'bad-file', /checksum/],
    ['a.zip', packed(0).with(60, 33), 'bad-file', /checksum/],
    ['a.xls', 'x', 'bad-file', /Save it as XLSX/],
    ['a.txt', '', 'bad-input', /empty/],
  ])('%s %#', async (path, content, code, message) => {
    await expect(draftBed([file(path, content)])).rejects.toMatchObject({
      code,
      path,
      message: expect.stringMatching(message),
    });
  });
});

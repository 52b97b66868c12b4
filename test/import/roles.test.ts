import { describe, expect, test } from 'vitest';
import { assembleBed, draftBed } from '../../src/import/read.ts';
import { bedOf, file, linesByName } from './support.ts';

const CELLS = {
  E: ['Take one tablet daily.', 'Keep the wound dry.', 'Call us if it hurts.'],
  S: ['Tome una tableta al día.', 'Mantenga seca la herida.', 'Llámenos si le duele.'],
  M: ['Tome un comprimido al día.', 'Mantenga la herida seca.', 'Llame si le duele.'],
  N: ['1', '2', '3'],
  D: ['dose', 'care', 'care'],
  C: ['The wording is rather stiff.', '', ''],
  K: ['news', 'news', 'news'],
};
const table = (header, kinds) =>
  [header, ...[0, 1, 2].map((row) => [...kinds].map((kind) => CELLS[kind][row]).join())].join('\n');
const roles = ({ parts }) => parts.map(({ role }) => role).join(' ');

describe('columns', () => {
  test.each([
    ['SRC,REFA,Ref 2,HYP', 'ESSM', 'source reference reference system'],
    ['Original,Human translation,Machine translation', 'ESM', 'source reference system'],
    [
      'Nº,Documento,Texto original,Traducción humana,Traducción automática',
      'NDESM',
      'id document source reference system',
    ],
    ['English,Spanish,DeepL', 'ESM', 'source reference system'],
    ['Español,Inglés,DeepL', 'SEM', 'reference source system'],
    ['en-US,es-PE,Google Translate', 'ESM', 'source reference system'],
    ['Spanish,DeepL', 'SM', 'reference system'],
    ['source,target', 'ES', 'source system'],
    ['source,target,mt', 'ESM', 'source reference system'],
    ['source,reference,target', 'ESM', 'source reference system'],
    ['source,translation,post-edit', 'EMS', 'source system reference'],
    ['Segment,gold,system', 'ESM', 'source reference system'],
    ['text,reference,prediction', 'ESM', 'source reference system'],
    ['Source language,Target language,MT', 'ESM', 'source reference system'],
    [
      'seg_id,docid,ref,GPT with context,human,BLEU',
      'NDSMNN',
      'id document reference system ignore ignore',
    ],
    [',ref,out,Comments,Ana says,Section', 'NSMCCK', 'ignore reference system ignore ignore label'],
  ])('%s', async (header, kinds, expected) => {
    expect(roles(await draftBed([file('t.csv', table(header, kinds))]))).toBe(expected);
  });

  test('without a header need the user, whose word settles them', async () => {
    const files = [file('t.csv', table('', 'SM'))];
    expect((await draftBed(files)).parts[0].doubt.message).toMatch(/has no header/);
    const draft = await draftBed(files, {
      columns: { 1: 'reference' },
      parts: { 't.csv#2': { role: 'system', name: 'mine' } },
    });
    expect(draft.parts.some(({ doubt }) => doubt)).toBe(false);
    expect(linesByName(assembleBed(draft).systems)).toEqual({ mine: CELLS.M });
  });

  test('an empty cell is one reference fewer, and a total is no segment', async () => {
    const bed = await bedOf([file('t.csv', 'ref 1,ref 2,mt,words\na,,b,1\nc,d,,1\nTotal,,,2\n')]);
    expect(linesByName(bed.references)).toEqual({ 'ref 1': ['a', 'c'], 'ref 2': [null, 'd'] });
    expect(bed.systems[0].lines).toEqual(['b', '']);
  });
});

describe('long tables', () => {
  const rows = [
    'system,id,ref,output,COMET',
    'a,1,R one,A one,0.1',
    'b,2,R two,B two,0.4',
    'a,2,R two,A two,0.2',
    'b,1,R one,B one,0.3',
  ];

  test('give a part for each system, whatever the order of rows', async () => {
    const bed = await bedOf([file('t.csv', rows.join('\n'))]);
    expect(linesByName(bed.systems)).toEqual({ a: ['A one', 'A two'], b: ['B one', 'B two'] });
    expect(linesByName(bed.outside[0].systems)).toEqual({ a: [0.1, 0.2], b: [0.3, 0.4] });
  });

  test.each([
    [rows.slice(0, 4), /row 2: "b" has no row/],
    [rows.with(4, 'B,1,R one,B one,0.3'), /row 5: "b" is also spelt "B"/],
    [[...rows, 'b,1,R one,Other,0.3'], /row 6: "b" has another row/],
    [rows.with(4, 'b,1,Other,B one,0.3'), /row 5: "ref" differs/],
  ])('are refused where rows are missing or disagree %#', (lines, message) =>
    expect(bedOf([file('t.csv', lines.join('\n'))])).rejects.toThrow(message),
  );
});

describe('files', () => {
  const named = async (...paths) => {
    const { parts } = await draftBed(paths.map((path) => file(path, 'text')));
    return parts.map(({ role, name }) => `${role}:${name}`);
  };

  test('are known by their names', async () => {
    expect(
      await named(
        'output/news.src.en',
        'output/REF-B.txt',
        'output/deepl.es',
        'output/README.md',
        'output/human.tsv',
        'output/.DS_Store',
      ),
    ).toEqual(['source:news.src', 'reference:REF-B', 'system:deepl']);
    expect(
      await named('test.en', 'test.es', 'mine.es').then((all) =>
        all.map((one) => one.split(':')[0]),
      ),
    ).toEqual(['source', 'reference', 'system']);
  });

  test('are known by their folders, which also tell equal names apart', async () => {
    expect(
      await named(
        'b/refs/x.txt',
        'b/systems/reference.txt',
        'b/systems/p/out.txt',
        'b/systems/q/out.txt',
        'b/systems/run.1',
        'b/systems/run.2',
        'b/stray.txt',
        'mine.txt',
      ),
    ).toEqual([
      'reference:x',
      'system:reference',
      'system:p/out',
      'system:q/out',
      'system:run.1',
      'system:run.2',
      'system:mine',
    ]);
  });

  test('can each have an encoding', async () => {
    const files = [file('ref.txt', Buffer.from('año', 'latin1')), file('mt.txt', 'año')];
    await expect(draftBed(files)).rejects.toMatchObject({ code: 'bad-encoding', path: 'ref.txt' });
    const bed = await bedOf(files, { files: { 'ref.txt': { encoding: 'windows-1252' } } });
    expect([bed.references[0].lines, bed.systems[0].lines]).toEqual([['año'], ['año']]);
  });
});

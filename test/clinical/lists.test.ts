import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readDrugList } from '../../src/medical/lists/drug-file.ts';
import { readGlossary } from '../../src/medical/lists/glossary-file.ts';
import { xlsxReport } from '../../src/report/xlsx.ts';

const fixture = (path) => ({ path, bytes: readFileSync(`test/fixtures/clinical/${path}`) });
const file = (path, text) => ({ path, bytes: new TextEncoder().encode(text) });
const languages = { sourceLang: 'en', lang: 'es-MX' };
const RASH = { source: 'rash', target: ['sarpullido', 'erupción'] };
const PRESSURE = { source: 'blood pressure', target: ['presión arterial'] };

describe('glossaries', () => {
  it.each(['glossary.csv', 'glossary.tbx'])('reads %s', async (path) => {
    expect((await readGlossary(fixture(path), languages)).entries.slice(0, 2)).toEqual([
      RASH,
      PRESSURE,
    ]);
  });

  it.each([
    ['Terms of the ward\n\nEspañol;English\npresión arterial;blood pressure\n;\n'],
    ['id,Term,Translation\r\n1,blood pressure,presión arterial\r\n'],
    ['blood pressure,presión arterial\n'],
    ['presión arterial,blood pressure\n'],
  ])('reads a table saved as %j', async (text) => {
    expect((await readGlossary(file('terms.csv', text), languages)).entries).toEqual([PRESSURE]);
  });

  it('reads XLSX, and TBX 3', async () => {
    const table = { header: ['en', 'es'], rows: [['blood pressure', 'presión arterial']] };
    const bytes = await xlsxReport({ title: 'Terms', tables: [table], data: null });
    expect((await readGlossary({ path: 'terms.xlsx', bytes }, languages)).entries).toEqual([
      PRESSURE,
    ]);
    const section = (lang, term) =>
      `<langSec xml:lang="${lang}"><termSec><term>${term}</term></termSec></langSec>`;
    const tbx = `<tbx><conceptEntry>${section('en-US', 'blood pressure')}${section('es', 'presión arterial')}</conceptEntry></tbx>`;
    expect((await readGlossary(file('terms.tbx', tbx), languages)).entries).toEqual([PRESSURE]);
  });

  it('serves the other direction', async () => {
    const { entries } = await readGlossary(fixture('glossary.csv'), {
      sourceLang: 'es',
      lang: 'en',
    });
    expect(entries[1]).toEqual({ source: 'erupción', target: ['rash'] });
  });

  it('names what it leaves out or cannot use', async () => {
    expect(
      (
        await readGlossary(file('t.csv', 'en,es\nrash,sarpullido\ncough,\n'), languages)
      ).notices.map(({ message }) => message),
    ).toEqual([expect.stringContaining('row 3')]);
    await expect(
      readGlossary(fixture('glossary.tbx'), { sourceLang: 'en', lang: 'de' }),
    ).rejects.toThrow('but not de');
    await expect(readGlossary(fixture('glossary.tbx'))).rejects.toThrow('Give both languages');
    await expect(readGlossary(file('t.csv', 'rash\ncough\n'), languages)).rejects.toThrow(
      'needs a column',
    );
    await expect(readGlossary(file('t.tbx', '<tmx/>'), languages)).rejects.toThrow(
      'no TBX term entries',
    );
  });
});

describe('drug lists', () => {
  it('reads the columns of names, without strengths', async () => {
    expect((await readDrugList(fixture('drugs.csv'))).entries).toEqual([
      ['zanubrutinib', 'Brukinsa'],
      ['vonoprazan', 'Voquezna'],
      ['Mavacamten', 'Camzyos'],
    ]);
  });

  it('reads a bare list', async () => {
    const { entries } = await readDrugList(file('drugs.txt', 'vonoprazan (Voquezna)\nCamzyos\n'));
    expect(entries).toEqual([['vonoprazan', 'Voquezna'], ['Camzyos']]);
  });
});

// PDFs, and files that another program has saved or must open.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratch } from '../support/cli.ts';
import { hasLibreOffice } from '../support/programs.ts';
import { checked, corrected, file, fixture, pdf, reviewOf, rowsOf } from './support.ts';

const SOURCE = file('original.txt', 'Take 50 mcg three times a day. Do not drive.');

test('a PDF’s wrapped lines are one sentence, and its scanned page is listed', async () => {
  const given = pdf(['Tome 50', 'mg tres veces al', 'día. No conduzca.'], []);
  expect(await checked([SOURCE, given], { lang: 'es-US' })).toMatchObject({
    critical: ['Page 1, paragraph 1'],
    unchecked: ['a.pdf: Page 2'],
  });
  await expect(corrected([SOURCE, given], { 0: 'Sí.' })).rejects.toThrow('side by side');
});

test('a scan is refused by name', async () => {
  await expect(checked([SOURCE, pdf([])])).rejects.toThrow('a.pdf: this PDF is a scan');
});

test.skipIf(!hasLibreOffice)(
  'LibreOffice’s files are read and corrected, and it opens ours',
  { timeout: 300_000 },
  async () => {
    const profile = pathToFileURL(scratch()('profile'));
    const saved = (format, ...files) => {
      const path = scratch(Object.fromEntries(files.map((one) => [one.path, one.bytes])));
      const flags = [
        '--headless',
        `-env:UserInstallation=${profile}`,
        '--convert-to',
        format,
        '--outdir',
        path('out'),
      ];
      execFileSync('soffice', [...flags, ...files.map((one) => path(one.path))], {
        stdio: 'ignore',
      });
      return files
        .map((one) => one.path.replace(/\w+$/, format))
        .map((name) => ({ path: name, bytes: readFileSync(path(`out/${name}`)) }));
    };
    const leaflets = [fixture('leaflet-english.docx'), fixture('leaflet-spanish.docx')];
    const resaved = saved('docx', ...leaflets);
    expect(rowsOf(await reviewOf(resaved))).toEqual(rowsOf(await reviewOf(leaflets)));
    const texts = {
      1: 'Tome 2 tabletas cada 8 horas.',
      2: 'Llame al 911 si tiene dolor de pecho.',
      9: '50 mcg',
    };
    const [tracked, clean] = [
      await corrected(resaved, texts, {}, 'Ana'),
      await corrected(resaved, texts),
    ];
    expect(
      (await checked([leaflets[0], ...saved('docx', tracked)], { lang: 'es-US' })).critical,
    ).toEqual([]);

    const book = await corrected([fixture('discharge.xlsx')], {
      2: 'Tome 50 mcg todas las mañanas.',
    });
    expect(rowsOf(await reviewOf(saved('xlsx', book)))).toEqual(rowsOf(await reviewOf([book])));

    const [english, wrong, right] = saved('pdf', ...leaflets, clean);
    expect((await checked([english, wrong], { lang: 'es-US' })).critical).toHaveLength(3);
    expect((await checked([english, right], { lang: 'es-US' })).critical).toEqual([]);
  },
);

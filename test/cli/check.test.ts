import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { cotejo, scratch } from '../support/cli.ts';

const FILES = {
  'en.txt': 'Call us if you get a rash.\nTake 2 tablets with water.\n',
  'es.txt': 'Llámenos si le salen ronchas.\nTome 12 tabletas con agua.\n',
};

function checking(path, ...flags) {
  return cotejo([
    'check',
    '-s',
    path('en.txt'),
    '-i',
    path('es.txt'),
    '-l',
    'es-MX',
    '--no-model',
    ...flags,
  ]);
}

describe('cotejo check', () => {
  it('lists findings worst first with the limits, and exits with 0 without a gate', async () => {
    const { status, stdout } = await checking(
      scratch(FILES),
      '--glossary',
      'test/fixtures/clinical/glossary.tbx',
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/2 +critical +number .*\n +1 +warning +glossary/);
    expect(stdout).toContain('1 critical finding and 1 warning in 2 segments.');
    expect(stdout).toContain('miss many omissions');
  });

  it('prints the contract as JSON, from a bilingual table', async () => {
    const path = scratch({ 'sheet.csv': 'English,Spanish\nTake Camzyos.,Tome Voquezna.\n' });
    const { stdout } = await cotejo([
      'check',
      path('sheet.csv'),
      '--no-model',
      '--drugs',
      'test/fixtures/clinical/drugs.csv',
      '--format',
      'json',
    ]);
    expect(JSON.parse(stdout).systems[0].findings).toMatchObject([
      { segment: 1, kind: 'drug', severity: 'critical' },
    ]);
  });

  it('never calls a translation safe', async () => {
    const { stdout } = await checking(scratch({ 'en.txt': 'Rest.\n', 'es.txt': 'Descanse.\n' }));
    expect(stdout).toContain('No problems found by these checks.');
    expect(stdout).not.toMatch(/safe/i);
  });

  it('fails the gate until the finding is accepted, and again after an edit', async () => {
    const path = scratch(FILES);
    expect((await checking(path, '--fail-on-critical')).status).toBe(1);
    await checking(path, '--write-accepted', path('accepted.json'));
    const gate = ['--fail-on-critical', '--accepted', path('accepted.json')];
    expect((await checking(path, ...gate)).status).toBe(0);
    const edited = scratch({ ...FILES, 'es.txt': FILES['es.txt'].replace('12', '13') });
    expect(await checking(edited, ...gate)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('1 critical finding'),
    });
  });

  it('fails the gate on a partial check, unless that is allowed', async () => {
    const path = scratch({
      'notes.csv': 'English,Spanish,Notes\nRest.,Descanse.,Give 5 mg first\n',
      'hmong.csv': 'English,Hmong\nDo not drive today.,Tsis txhob tsav tsheb hnub no.\n',
    });
    const gated = (name, ...flags) =>
      cotejo(['check', path(name), '--fail-on-critical', '--no-model', ...flags]);
    for (const name of ['notes.csv', 'hmong.csv']) {
      expect(await gated(name)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('--allow-partial'),
      });
      expect((await gated(name, '--allow-partial')).status).toBe(0);
    }
    expect((await gated('notes.csv')).stdout).toContain(
      'No problems found by these checks, but 1 piece of text was not checked.',
    );
    for (const format of ['table', 'json', 'csv', 'tsv', 'markdown', 'latex', 'html'])
      expect((await gated('notes.csv', '--format', format)).stdout).toContain('Row 2, column C');
  });

  it('pairs texts whose lines differ as documents', async () => {
    const path = scratch({ ...FILES, 'es.txt': FILES['es.txt'].replace('\n', ' ') });
    expect((await checking(path)).stdout).toMatch(/critical +number +Line 1 /);
  });

  it('does not write accepted findings over another file', async () => {
    const path = scratch(FILES);
    expect((await checking(path, '--write-accepted', path('es.txt'))).status).toBe(2);
    expect(readFileSync(path('es.txt'), 'utf8')).toBe(FILES['es.txt']);
  });
});

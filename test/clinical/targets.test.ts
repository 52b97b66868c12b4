import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  checkRows,
  hasCritical,
  hasFinding,
  instructionRows,
  isFound,
  multilingualRows,
  readTsv,
} from '../../bench/clinical/rows.ts';
import { hasShared, sharedLines, sharedPath } from '../support/shared.ts';

async function shares(rows) {
  const outcomes = await checkRows(rows);
  return [isFound, hasCritical, hasFinding].map(
    (test) => outcomes.filter(test).length / rows.length,
  );
}

async function expectSeenTargets(rows) {
  const [found, critical, any] = await shares(rows);
  expect(found).toBeGreaterThanOrEqual(0.95);
  expect(critical).toBeLessThanOrEqual(0.02);
  expect(any).toBeLessThanOrEqual(0.15);
}

it('meets the targets on the model-written rows', async () => {
  const batches = readdirSync('bench/clinical/rows').filter((file) => file.startsWith('batch-'));
  await expectSeenTargets(
    batches.flatMap((file) => instructionRows(`bench/clinical/rows/${file}`)),
  );
});

it(
  'meets the targets on the model-written rows with a column for each language',
  { timeout: 60_000 },
  async () => {
    const folder = 'bench/clinical/rows/languages';
    const batches = readdirSync(folder).filter((file) => file.startsWith('batch-'));
    await expectSeenTargets(batches.flatMap((file) => multilingualRows(`${folder}/${file}`)));
  },
);

describe.skipIf(!hasShared)('on public test sets', { timeout: 60_000 }, () => {
  it('meets the targets on discharge instructions', async () => {
    await expectSeenTargets(instructionRows(sharedPath('beds/challenge-discharge/pairs.tsv')));
  });

  it('seldom faults professional translations', async () => {
    const translations = sharedLines('beds/tico19-en-es/refs/refA.txt');
    const rows = sharedLines('beds/tico19-en-es/source.txt').map((source, i) => ({
      sourceLang: 'en',
      lang: 'es-419',
      source,
      good: translations[i],
      bad: '',
    }));
    expect((await shares(rows))[1]).toBeLessThanOrEqual(0.04);
  });

  it('finds changed numbers and negations against a reference', async () => {
    const rows = readTsv(sharedPath('beds/challenge-demetr/pairs.tsv'))
      .filter(({ phenomenon }) => /^(number|negation)$/.test(phenomenon))
      .map(({ reference, good, bad }) => ({ lang: 'en', reference, good, bad }));
    const [found, critical] = await shares(rows);
    expect(found).toBeGreaterThanOrEqual(0.93);
    expect(critical).toBeLessThanOrEqual(0.1);
  });
});

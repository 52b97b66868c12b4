import { expect, test } from 'vitest';
import { cotejo, scratch } from '../support/cli.ts';

const ROWS = [
  ['Take one tablet a day.', 'Tome una tableta al día.', 'El coche es azul.'],
  ['Keep the wound dry.', 'Mantenga la herida seca.', 'Mañana lloverá.'],
  ['Call the nurse.', 'Llame a la enfermera.', 'Compré pan.'],
  ['Do not drive today.', 'No conduzca hoy.', 'Me gusta leer.'],
  ['Drink more water.', 'Beba más agua.', 'La puerta está cerrada.'],
  ['Rest at home.', 'Descanse en casa.', 'Son las tres.'],
];
const BED = ROWS.map(([source, good, poor], i) =>
  JSON.stringify({
    source,
    hypotheses: { good, poor },
    labels: { domain: i % 2 ? 'a' : 'b' },
    human: { good: 90 + i, poor: i },
  }),
).join('\n');

async function json(command, ...words) {
  const path = scratch({ 'bed.jsonl': BED })('bed.jsonl');
  const { stdout, stderr, status } = await cotejo([
    command,
    path,
    '--format',
    'json',
    '--no-cache',
    ...words,
  ]);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test('a bed with a source alone is scored, tested and sliced by meaning-qe', async () => {
  const { comparisons, slices } = await json('compare', '-l', 'en-es', '--by', 'domain');
  expect(comparisons).toMatchObject([{ metric: 'meaning-qe', better: 'good', segments: 6 }]);
  expect(slices.map((slice) => slice.comparisons[0].segments)).toEqual([3, 3]);
});

test('"all" has only what such a bed allows, and it can be a member of a set', async () => {
  const { systems } = await json('score', '-l', 'es', '-m', 'all', 'ulc:members=meaning-qe');
  const { scores } = systems[0];
  expect(Object.keys(scores)).toEqual(['meaning-qe', 'ulc:members=meaning-qe']);
  expect(scores['ulc:members=meaning-qe'].score).toBeCloseTo(scores['meaning-qe'].score, 9);
  const again = await json('score', '-m', scores['meaning-qe'].signature);
  expect(Object.values(again.systems[0].scores)[0].score).toBe(scores['meaning-qe'].score);
});

test('it is correlated and searched like any other', async () => {
  const { metrics, search } = await json('correlate', '--search');
  expect([metrics['meaning-qe'].accuracy, search.members]).toEqual([1, ['meaning-qe']]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { alignSentences } from '../../src/medical/pairing/align.ts';
import { joinRows, moveSentence, splitRow, unpairRow } from '../../src/medical/pairs.ts';
import { sentencesOf } from '../../src/medical/sentences.ts';
import '../support/seed.ts';
import { rowsOf } from './support.ts';

const sentences = (text) =>
  text.split(/\n(?!\p{Ll})/u).flatMap((line, block) => sentencesOf({ text: line }, block));
const align = (source, target) => alignSentences(sentences(source), sentences(target));
const shapes = (pairs) => pairs.map(({ source, target }) => `${source.length}-${target.length}`);

test.each([
  ['See Dr. J. Ruiz at 9 a.m. on Monday.', 'Take 0.5 mg.', 'Take vitamin D.', 'Say no.', 'Rest.'],
  [
    '1. Llame al tel. 555 a las 8 a. m. si puede.',
    '¿Tiene tos?',
    '¡No conduzca!',
    '“Descanse.”',
    'Coma.',
  ],
  ['Take it with food and a large glass of\nwater every day.', '2 tablets are enough.'],
  ['每天两片。', '不要开车。'],
])('sentences are split: %s', (...expected) => {
  expect(sentences(expected.join(' ')).map(({ text }) => text)).toEqual(expected);
});

test('a lost space hides no sentence, and “U.S.” ends none', () => {
  expect(sentences('Use soap.Ask the U.S. Army.').map(({ text }) => text)).toEqual([
    'Use soap.',
    'Ask the U.S. Army.',
  ]);
});

test('merged, split, dropped and added sentences are found', async () => {
  const pairs = await align(
    'Take 2 tablets daily. Take them with food.\nCall 911 if you have chest pain.\nKeep the wound dry, and change the bandage every 3 days.\nDo not drive for a week.',
    'Tome 2 tabletas al día con comida.\nMantenga la herida seca. Cambie el vendaje cada 3 días.\nNo conduzca durante una semana.\nGracias por elegir nuestro hospital.',
  );
  expect(shapes(pairs)).toEqual(['2-1', '1-0', '1-2', '1-1', '0-1']);
});

test('a missing section far wider than the band does not shift what follows', async () => {
  const lines = (word) => Array.from({ length: 500 }, (_, i) => `${word} ${1000 + i} mg.`);
  const pairs = await align(lines('Take').join('\n'), lines('Tome').toSpliced(100, 200).join('\n'));
  expect(shapes(pairs)).toEqual(lines('').map((_, i) => (i >= 100 && i < 300 ? '1-0' : '1-1')));
});

const text = fc
  .array(
    fc.constantFrom('Take 2. ', 'Tome 2.\n', 'Call 911 now. ', 'Agua\n', 'Ibuprofen 400 mg. '),
    { maxLength: 80, size: 'max' },
  )
  .map((some) => some.join(''));

test('every sentence is in one pair, in order, and stays in one whatever the user does', async () => {
  const steps = fc.array(fc.tuple(fc.nat(4), fc.nat()));
  await fc.assert(
    fc.asyncProperty(text, text, steps, async (source, target, moves) => {
      let pairs = await align(source, target);
      const sides = () => ['source', 'target'].map((side) => pairs.flatMap((pair) => pair[side]));
      expect(sides()).toEqual([source, target].map(sentences));
      for (const [tool, at] of pairs.length > 0 ? moves : []) {
        const row = at % pairs.length;
        const [first] = pairs[row].target;
        const move = (step) => () => first && moveSentence(pairs, row, 'target', first, step);
        pairs = [joinRows, splitRow, unpairRow, move(-1), move(1)][tool](pairs, row) ?? pairs;
      }
      const sorted = sides().map((side) =>
        side.sort((a, b) => a.block - b.block || a.start - b.start),
      );
      expect(sorted).toEqual([source, target].map(sentences));
      expect(shapes(pairs)).not.toContain('0-0');
    }),
    { numRuns: 40 },
  );
});

test('rows are joined, split, unpaired and moved', async () => {
  const pairs = await align('Take 1. Take 2.', 'Tome 1. Tome 2.');
  const shown = (some) => rowsOf({ pairs: some }).map((row) => row.join('|'));
  expect(shown(joinRows(pairs, 0))).toEqual(['Take 1. Take 2.|Tome 1. Tome 2.']);
  expect(splitRow(joinRows(pairs, 0), 0)).toEqual(pairs);
  expect(shown(unpairRow(pairs, 0))).toEqual(['Take 1.|', '|Tome 1.', 'Take 2.|Tome 2.']);
  expect(shown(moveSentence(pairs, 1, 'target', pairs[1].target[0], -1))).toEqual([
    'Take 1.|Tome 1. Tome 2.',
    'Take 2.|',
  ]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Batch } from '../../../src/metrics/batch.ts';
import { CLEANERS } from '../../../src/metrics/tokenizers.ts';
import { Sequences } from '../../../src/runtime/kernels/sequences.ts';
import { withKernels } from '../../support/kernels.ts';

// The tokenizers as successive substitutions, which is how their authors define them.
const split = (text) => text.split(/[\s\x85]+/).filter(Boolean);
const marks = (text) => text.replace(/(?!['.,-])[!-/:-@[-`{-~]/g, ' $& ');
const stops = (text) =>
  text
    .replace(/(\D)([.,])/gu, '$1 $2 ')
    .replace(/([.,])(\D)/gu, ' $1 $2')
    .replace(/(\d)-/g, '$1 - ');
const peel = (word) =>
  /^(.+)([!-/:-@[-`{-~])$/u.exec(word)?.slice(1) ??
  /^([!-/:-@[-`{-~])(.+)$/u.exec(word)?.slice(1) ??
  word;

const ORACLES = {
  whitespace: split,
  characters: (text) => split([...text].join(' ')),
  mteval: (text) => split(stops(marks(` ${text} `))),
  tercom: (text) => split(stops(marks(` ${text.trimEnd()} `).replaceAll("'s ", " 's "))),
  chinese: (text) => split(stops(marks(text.trim().replace(/[药。“€]/g, ' $& ')))),
  international: (text) =>
    split(
      text
        .trimEnd()
        .replace(/(\P{N})(\p{P})/gu, '$1 $2 ')
        .replace(/(\p{P})(\P{N})/gu, ' $1 $2')
        .replace(/\p{S}/gu, ' $& '),
    ),
  peeledWords: (text) => split(text).flatMap(peel),
  words: (text) => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [],
};

const piece = fc.constantFrom(..."aé ß٣19..,,-'($¿“€药。😀𝟗\t\u00a0", "'s", 'abcdefghij');
const texts = fc.array(fc.string({ unit: piece, maxLength: 12 }), { minLength: 1, maxLength: 20 });

function tokenise(given, scheme) {
  return withKernels((heap) => {
    const tokens = Sequences.ofTexts(heap, given).separate(scheme).intern();
    const vocabulary = tokens.vocabulary();
    expect(new Set(vocabulary).size).toBe(vocabulary.length);
    const all = [...tokens.items()].map((id) => vocabulary[id]);
    return given.map((_, i) => all.slice(tokens.starts[i], tokens.starts[i + 1]));
  });
}

test.each(Object.keys(ORACLES))('%s splits as its substitutions do', (scheme) =>
  fc.assert(
    fc.asyncProperty(texts, async (given) => {
      expect(await tokenise(given, scheme)).toEqual(given.map(ORACLES[scheme]));
    }),
    { numRuns: 300 },
  ),
);

test('half of a surrogate pair does not swallow the next text', async () => {
  expect(await tokenise(['a\ud83d', '\ude00b', 'c'], 'whitespace')).toEqual([
    ['a\ud83d'],
    ['\ude00b'],
    ['c'],
  ]);
});

test('the vocabulary grows with the input', async () => {
  const distinct = Array.from({ length: 20_000 }, (_, i) => i.toString(36));
  expect(await tokenise([distinct.join(' '), distinct.join(' ')], 'whitespace')).toEqual([
    distinct,
    distinct,
  ]);
});

test.each(['é', '\u{10061}'])(
  'words that differ late, or only in high bits, stay apart: %s',
  (odd) => {
    const word = fc
      .tuple(
        fc.constantFrom(0, 6, 7, 14, 15, 16, 63, 64),
        fc.string({ unit: fc.constantFrom('a', '\0', odd), minLength: 1, maxLength: 2 }),
      )
      .map(([length, ending]) => 'a'.repeat(length) + ending);
    const property = fc.asyncProperty(fc.array(fc.array(word)), async (texts) => {
      const lines = texts.map((words) => words.join(' '));
      expect(await tokenise(lines, 'whitespace')).toEqual(texts);
      expect(await tokenise(lines, 'noWhitespace')).toEqual(
        texts.map((words) => split(words.join(''))),
      );
      const count = await withKernels((heap) => Sequences.ofTexts(heap, lines).intern().alphabet);
      expect(count).toBe(new Set(texts.flat()).size);
    });
    return fc.assert(property);
  },
);

test('what the kernels clean comes out as if the host had cleaned it', () => {
  const latin = Array.from({ length: 0x100 }, (_, code) => String.fromCharCode(code));
  const odd = fc.constantFrom('&amp;', '<skipped>', '-\n', 'İ', 'ΟΣ', 'e\u0301', '\u{10400}');
  const text = fc.string({
    unit: fc.oneof({ arbitrary: fc.constantFrom(...latin), weight: 20 }, odd),
  });
  const steps = fc.shuffledSubarray(Object.keys(CLEANERS), { maxLength: 3 });
  const property = fc.asyncProperty(fc.array(text), steps, (texts, cleaning) =>
    withKernels((heap) => {
      const batch = new Batch(
        heap,
        { segments: texts.length, references: 0, systems: 1, texts },
        null,
      );
      const points = batch.codePoints({ cleaning, passes: [] });
      const textAt = (at) =>
        String.fromCodePoint(...points.items().subarray(points.starts[at], points.starts[at + 1]));
      expect(texts.map((_, at) => textAt(at))).toEqual(
        texts.map((one) => cleaning.reduce((cleaned, step) => CLEANERS[step](cleaned), one)),
      );
    }),
  );
  return fc.assert(property, { numRuns: 500 });
});

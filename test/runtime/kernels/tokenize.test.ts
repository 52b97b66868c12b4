import fc from 'fast-check';
import { expect, test } from 'vitest';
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
    ['a\ufffd'],
    ['\ufffdb'],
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

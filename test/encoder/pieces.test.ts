import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromRoot } from '../../scripts/files.ts';
import { doubtfulWords, locatePieces } from '../../src/encoder/meaning/words.ts';
import { Splitter, windowEnds } from '../../src/encoder/pieces.ts';
import { sentenceEnds } from '../../src/encoder/sentences.ts';
import { SparingSplitter } from '../../src/encoder/sparing-splitter.ts';

const description = JSON.parse(readFileSync(fromRoot('models/meaning/tokenizer.json'), 'utf8'));
const splitter = new Splitter(description);

test('a tokenizer of the pieces in a text splits it as the whole one does', () => {
  const sparing = new SparingSplitter(description);
  const piece = fc
    .nat(description.model.vocab.length - 1)
    .map((id) => description.model.vocab[id][0]);
  const odd = fc.constantFrom(' ', '\n', '\u00a0', '\u2028', '<s>', '<unk>', 'ﬁ', 'e\u0301');
  const parts = fc.array(fc.oneof(piece, piece, odd, fc.string({ unit: 'binary', maxLength: 3 })));
  expect(sparing.edges).toEqual(splitter.edges);
  fc.assert(
    fc.property(parts, (some) => {
      expect(sparing.split(some.join(''))).toEqual(splitter.split(some.join('')));
    }),
    { numRuns: 500 },
  );
});

test('windows hold every piece, and none is too long', () => {
  const pieces = fc.array(fc.constantFrom('▁a', 'b', '.'), { maxLength: 60 });
  fc.assert(
    fc.property(pieces, fc.integer({ min: 2, max: 12 }), (names, size) => {
      const ends = windowEnds(names, size);
      expect(ends.at(-1) ?? 0).toBe(names.length);
      const lengths = ends.map((end, index) => end - (ends[index - 1] ?? 0));
      expect(lengths.filter((length) => length < 1 || length > size)).toEqual([]);
    }),
  );
});

test('a window ends after a sentence, or else before a word', () => {
  expect(windowEnds('▁a ▁b ▁c . ▁d e ▁f g ▁h i j k'.split(' '), 6)).toEqual([4, 8, 12]);
});

test('each piece is found where the text spells it', () => {
  const parts = [
    'dose',
    ' ',
    '\u00a0',
    '\n',
    'é',
    'e\u0301',
    '５',
    '㎎',
    '药',
    '😀',
    '𓀀',
    '\u200b',
    'ｶﾞ',
    '한',
    '.',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...parts), { maxLength: 14 }), (chosen) => {
      const text = chosen.join('');
      const { names } = splitter.split(text);
      locatePieces(text, names).forEach(([start, end], piece) => {
        const written = text.slice(start, end).normalize('NFKC');
        if (names[piece] !== '<unk>') expect(written).toContain(names[piece].replace('▁', ''));
      });
    }),
    { numRuns: 300 },
  );
});

test('a doubtful piece is widened to its word or number, but not over unspaced text', () => {
  const marked = (text: string, part: string) => {
    const { names } = splitter.split(text);
    const faults = names.map((name) => (name.includes(part) ? 0.9 : 0));
    return doubtfulWords(text, names, faults).map(({ start, end }) => text.slice(start, end));
  };
  expect(marked('😀 Take (hydrochlorothiazide) now', 'z')).toEqual(['hydrochlorothiazide']);
  expect(marked('Take 1,250.5 mg.', '2')).toEqual(['1,250.5']);
  expect(marked('我们明天去医院看病', '医院')[0].length).toBeLessThan(4);
});

function sentencesOf(text) {
  const { names } = splitter.split(text);
  return sentenceEnds(names).map((end, index, ends) =>
    names
      .slice(ends[index - 1] ?? 0, end)
      .join('')
      .replaceAll('▁', ' ')
      .trim(),
  );
}

test.each([
  [
    'Take two tablets of 2.5 mg, e.g. with water.',
    'Call Dr. Lee at the U.S. Army clinic if it hurts.',
    ' ',
  ],
  [
    'Sie sagte: „Kommen Sie bitte am 3. Oktober wieder zu uns!“',
    'Nein. Gut, dann eben erst im nächsten Jahr.',
    ' ',
  ],
  ['请每天用温水服用两片这种药物,不要漏服。', '如果您感到疼痛或者头晕,请给医生打电话。', ''],
])('a paragraph is read by sentences, and a short text whole: %s', (first, second, space) => {
  const paragraph = Array(4).fill([first, second]).flat();
  expect(sentencesOf(paragraph.join(space))).toEqual(paragraph);
  expect(sentencesOf(first + space + second)).toHaveLength(1);
});

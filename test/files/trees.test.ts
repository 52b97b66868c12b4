import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { annotationFormatOf } from '../../src/files/annotation-formats.ts';
import { splitLines } from '../../src/files/text/decode.ts';
import { readTrees } from '../../src/files/trees/read.ts';
import { sentence, span } from '../support/annotations.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

const VISIT = readFileSync(join(import.meta.dirname, '../fixtures/annotations/visit.ptb'), 'utf8');

const read = (text: string) => readTrees(splitLines(text), 'in.ptb');

test('drops wrappers, function tags and traces, and keeps an empty tree as an empty segment', () => {
  expect(read(VISIT)).toEqual([
    sentence('Ana was seen ( twice ) .', {
      xpos: ['NNP', 'VBD', 'VBN', '-LRB-', 'RB', '-RRB-', '.'],
      constituents: [
        span(0, 7, 'S'),
        span(0, 1, 'NP'),
        span(1, 6, 'VP'),
        span(2, 6, 'VP'),
        span(3, 6, 'PRN'),
        span(4, 5, 'ADVP'),
      ],
    }),
    sentence(''),
    sentence('# 1/2', { xpos: ['#', 'CD'], constituents: [span(0, 2, 'NP'), span(0, 2, 'NP')] }),
  ]);
});

test('layout changes nothing', () => {
  for (const text of [
    VISIT.replace(/\s+/g, ' '),
    VISIT.replaceAll(' ', '\r\n\t'),
    VISIT.replace(/\s+\(/g, '('),
  ]) {
    expect(read(text)).toEqual(read(VISIT));
  }
});

test('"# segment" groups trees', () => {
  const text = '# segment = 2\n(TOP (S (VB Rest)))\n# segment = 2\n(S1 (NP (NN Now)))';
  expect(read(text)).toMatchObject([
    { text: '' },
    { text: 'Rest Now', sentenceEnds: [1, 2], constituents: [span(0, 1, 'S'), span(1, 2, 'NP')] },
  ]);
});

test.each([
  ['(S (NN a))\n(S (NN b)\n(S (NN c))', /line 2: the tree that starts here is never closed/],
  ['(S (NN a)))', /line 1: "\)" is outside any tree/],
  ['Sentence 1\n(S (NN a))', /line 1: "Sentence" is outside any tree/],
  ['(S (NP the pill))', /line 1: each word needs brackets and a tag/],
  ['(S (NN a) b)', /line 1: each word needs brackets and a tag/],
  [`${'(S '.repeat(100_000)}(NN a)${')'.repeat(100_000)}`, /more than 250 levels deep/],
])('refuses a damaged file, and says where (%#)', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test.each([
  ['out.txt', VISIT, 'trees'],
  ['out.MRG', '(sentence (sn (n hola)))', 'trees'],
  ['standard input', '# text = Hi\n1\tHi\thi\tINTJ\tUH\t_\t0\troot\t_\t_\n', 'conllu'],
  ['out.txt', '(Applause (and laughter))', undefined],
  ['out.txt', '# 1 (A (B c))\n1\tone', undefined],
])('%s is told by its name or its start (%#)', (path, text, format) => {
  expect(annotationFormatOf(path, text)).toBe(format);
});

test.skipIf(!hasShared)("reads every word of CRAFT's trees", () => {
  const text = gunzipSync(readFileSync(sharedPath('treebanks/craft/dev.ptb.gz'))).toString();
  const tags = [...text.matchAll(/\(([^\s()]+) [^()]+\)/g)].map(([, tag]) => tag);
  expect(read(text).flatMap(({ xpos }) => xpos)).toEqual(tags.filter((tag) => tag !== '-NONE-'));
});

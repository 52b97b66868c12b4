import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readConllu } from '../../src/files/conllu/read.ts';
import { splitLines } from '../../src/files/text/decode.ts';
import { annotate, toConllu } from '../../src/index.ts';
import { anyAnnotation, sentence, span } from '../support/annotations.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

const VISIT = readFileSync(
  join(import.meta.dirname, '../fixtures/annotations/visit.conllu'),
  'utf8',
);

const read = (text: string) => readConllu(splitLines(text), 'in.conllu');
const withoutEmptyLayers = (one) => (one.forms.length > 0 ? one : sentence(''));

/** One sentence, from the form, the head and the last column of each word. */
const rows = (...words: string[]) =>
  words
    .map((word, i) => {
      const [form, head = '_', misc = '_'] = word.split(' ');
      return `${i + 1}\t${form}\t_\t_\t_\t_\t${head}\tdep\t_\t${misc}\n`;
    })
    .join('') + '\n';

describe('reading', () => {
  test('groups sentences into segments, with every layer', () => {
    const [first, ...rest] = read(VISIT);
    expect(rest.map(({ text }) => text)).toEqual(['', 'Gracias', '']);
    expect(first).toMatchObject({
      text: 'Dáselo al niño. Ana Ruiz espera',
      forms: ['Da', 'se', 'lo', 'a', 'el', 'niño', '.', 'Ana', 'Ruiz', 'espera'],
      starts: [0, 0, 0, 7, 7, 10, 14, 16, 20, 25],
      ends: [6, 6, 6, 9, 9, 14, 15, 19, 24, 31],
      sentenceEnds: [7, 10],
      heads: [-1, 0, 0, 5, 5, 0, 0, 9, 7, -1],
      constituents: [
        span(0, 7, 'S'),
        span(0, 6, 'VP'),
        span(3, 6, 'PP'),
        span(4, 6, 'NP'),
        span(7, 10, 'S'),
        span(7, 9, 'NP'),
      ],
      entities: [span(7, 9, 'PER')],
      frames: [
        { predicate: 0, arguments: [span(2, 3, 'A1'), span(3, 6, 'A2')] },
        { predicate: 9, arguments: [span(7, 9, 'A0')] },
      ],
    });
    expect(first).not.toHaveProperty('chunks');
  });

  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['no last empty line', (text) => text.trimEnd()],
    ['more empty lines', (text) => `\n${text.replaceAll('\n\n', '\n\n \t\n\n')}`],
    ['a heading', (text) => `# Parsed on Monday\n\n${text}`],
    ['spaces for tabs', (text) => text.replaceAll('\t', '   ')],
    ['empty columns after the last', (text) => text.replaceAll('\n', '\t\t\n')],
    ['no "# text"', (text) => text.replace(/^# text.*\n/gm, '')],
    ['a "# text" of something else', (text) => text.replace('Ana Ruiz espera', 'Eva waits')],
    [
      'other letter case',
      (text) => text.replaceAll('# segment = ', '#Segment=').replaceAll('NE=', 'ner='),
    ],
    ['no NE=O or Role=O', (text) => text.replaceAll('NE=O', 'X=1').replaceAll('Role=O', 'Y=1')],
    ["PropBank's long labels", (text) => text.replace(/-A(\d)/g, '-C-ARG$1')],
    ['an empty node', (text) => text.replace('7\t.', '6.1\tda\t_\t_\t_\t_\t_\t_\t1:conj\t_\n7\t.')],
  ])('%s changes nothing', (_, change) => {
    expect(read(change(VISIT))).toEqual(read(VISIT));
  });

  test('without numbers, a sentence is a segment', () => {
    const text = `${rows('Rest 0')}# text =\n\n${rows('No 0 SpaceAfter=No', '! 1')}`;
    expect(read(text).map((one) => one.text)).toEqual(['Rest', '', 'No!']);
  });

  test.each([
    ['B-PER I-PER B-PER O', 'IOB'],
    ['B-PER E-PER S-PER O', 'BIOES'],
    ['I-PER I-PER B-PER O', 'IOB1'],
    ['PER_1 PER_1-LOC_2 PER_3 O', 'NameTag'],
  ])('entities as %s (%s)', (tags) => {
    const [{ entities }] = read(rows(...tags.split(' ').map((tag) => `x _ NE=${tag}`)));
    expect(entities).toEqual([span(0, 2, 'PER'), span(2, 3, 'PER')]);
  });

  const chain = Array.from({ length: 300 }, (_, i) => `x ${i}`);
  test.each([
    ['Rest for two days.\n', /line 1: CoNLL-U has 10 columns/],
    [rows('a 0').trim() + '\n' + rows('b 0'), /line 2: word 2 should come here/],
    [rows('a 0', 'b 3'), /line 2: the head is "3"/],
    [rows('a 0', 'b'), /line 2: the head is "_"/],
    [rows('a 2', 'b 1'), /line 1: .* run in a circle/],
    [rows(...chain), /more than 250 levels deep/],
    [`1-2\tdel${'\t_'.repeat(8)}\n${rows('de 0')}`, /line 1: this token has more words/],
    [`# segment = 0\n${rows('a 0')}`, /counting from 1/],
    [`# segment = 99999999999\n${rows('a 0')}`, /place in the test bed/],
    [`# segment = 1\n${rows('a 0')}${rows('b 0')}`, /line 4: this sentence has no "# segment/],
    [`# constituency = (S (X a) (X b))\n${rows('a 0')}`, /one tree with the sentence's 1 words/],
    [rows('a 0', 'b 1 Role=A0'), /line 2: write each role after the number of its verb/],
  ])('refuses a damaged file, and says where (%#)', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test('any damage gives annotations or an error of ours', () => {
    const edit = fc.tuple(
      fc.nat(VISIT.length),
      fc.nat(5),
      fc.constantFrom('', '\t', '\n', '0', '9', '-', '(', ')', '_', '#', ':'),
    );
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
        const text = edits.reduce(
          (so, [at, cut, put]) => so.slice(0, at) + put + so.slice(at + cut),
          VISIT,
        );
        try {
          expect(read(text).length).toBeGreaterThan(0);
        } catch (error) {
          expect(error).toMatchObject({
            code: 'bad-file',
            message: expect.stringMatching(/^in.conllu, line \d+/),
          });
        }
      }),
      { numRuns: 500 },
    );
  });

  test.skipIf(!hasShared).each(['ud-en-ewt', 'ud-es-ancora'])(
    'reads the text of each sentence of %s from its tokens',
    (name) => {
      const text = gunzipSync(
        readFileSync(sharedPath('treebanks', name, 'dev.conllu.gz')),
      ).toString();
      const spaced = (line: string) => line.replace(/\s+/g, ' ');
      const expected = [...text.matchAll(/^# text = (.*)$/gm)].map(([, line]) => spaced(line));
      const rebuilt = read(text.replace(/^# text = .*\n/gm, ''));
      expect(rebuilt.map((one) => spaced(one.text))).toEqual(expected);
    },
  );
});

describe('what is written is read back', () => {
  test('for any annotations', () => {
    fc.assert(
      fc.property(fc.array(anyAnnotation, { minLength: 1, maxLength: 4 }), (annotations) => {
        expect(read(toConllu(annotations))).toEqual(annotations.map(withoutEmptyLayers));
      }),
    );
  });

  test('with absent layers still absent', () => {
    const annotations = [sentence('a (b)'), sentence('c')];
    expect(read(toConllu(annotations))).toEqual(annotations);
  });

  test.each([
    [
      'en',
      ["Dr. Ruiz didn't give Ana 5 mg (twice).  She can't | won't\twait.", '', '# _ = <b>', ''],
    ],
    ['es', ['Dámelo al salir del hospital. ¿Vino Ana Ruiz ayer?', 'no sé\u00a0si\u2003duele']],
  ])("for the %s model's", async (lang, texts) => {
    const annotations = await annotate(texts, { lang });
    expect(read(toConllu(annotations))).toEqual(annotations.map(withoutEmptyLayers));
  });
});

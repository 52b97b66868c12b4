import { describe, expect, test } from 'vitest';
import { score } from '../../../src/index.ts';
import { annotatedBed, resultsOf, sentence, span } from '../../support/annotations.ts';
import { EXAMPLE, OUTPUT, REFERENCE } from './example.ts';

async function resultOf(metric: string, bed = EXAMPLE, options = {}) {
  return (await resultsOf(bed, [metric], options))[metric];
}

describe('the worked examples', () => {
  test.each([
    ['sp-op-all', 6 / 11],
    ['sp-oc-all', 7 / 10],
    ['cp-op-all', 6 / 11],
    ['cp-oc-all', 17 / 31],
    ['cp-stm', 53 / 110],
    ['cp-stm:type=1', 18 / 29],
    ['cp-stm:type=2', 16 / 29],
    ['cp-stm:type=3', 12 / 29],
    ['cp-stm:type=4', 7 / 23],
    ['dp-ol-all', (6 / 11 + 6 / 9 + 2 / 5) / 3],
    ['dp-oc-all', 0.3571],
    ['dp-or-all', 0.3291],
    ['dp-or-all:type=obl', 1 / 4],
    ['dp-hwc-w', 8 / 31],
    ['dp-hwc-c', 8 / 31],
    ['dp-hwc-r', 11 / 28],
    ['ne-oe-all', 2 / 3],
    ['ne-oe-all-o', 6 / 11],
    ['ne-me-all', 1 / 3],
    ['sr-or-all', 6 / 9],
    ['sr-mr-all', 1 / 7],
    ['sr-or', 1],
    ['sr-orv-all', 6 / 9],
    ['sr-mrv-all', 1 / 7],
    ['sr-orv', 1],
    ['DP-Or-*', 0.3291],
    ['NE-Oe-**', 6 / 11],
    ['ulc:members=rouge-l:stem=false+ol+dp-or-all+nist', 0.5037],
  ])('%s', async (metric, expected) => {
    expect((await resultOf(metric)).score / 100).toBeCloseTo(expected, 4);
  });

  test.each([
    ['sp-nist-l', 2.515],
    ['sp-nist-p', 1.7943],
    ['sp-nist-iob', 2.1263],
    ['sp-nist-c', 1.7254],
  ])('%s', async (metric, expected) => {
    expect((await resultOf(metric)).score).toBeCloseTo(expected, 4);
  });

  test('another verb takes the v-forms to 0, and leaves the others', async () => {
    const bed = annotatedBed(
      [[{ ...OUTPUT, lemmas: OUTPUT.lemmas.with(2, 'hand') }]],
      [[REFERENCE]],
    );
    const results = await resultsOf(bed, ['sr-orv', 'sr-orv-all', 'sr-mrv-all', 'sr-or']);
    expect(Object.values(results).map((result) => result.score)).toEqual([0, 0, 0, 100]);
  });

  test('the breakdown has a row for each type, the most frequent first', async () => {
    const results = await resultsOf(EXAMPLE, ['dp-oc-all', 'dp-or-all', 'sp-nist-l'], {
      breakdown: true,
    });
    expect(results['dp-oc-all'].breakdown).toHaveLength(7);
    expect(results['dp-or-all'].breakdown).toHaveLength(9);
    expect(results['dp-or-all'].breakdown.slice(0, 2)).toEqual([
      {
        type: 'root',
        score: expect.closeTo(600 / 11),
        scored: 1,
        matched: 6,
        inOutput: 8,
        inReference: 9,
      },
      { type: 'obl', score: 25, scored: 1, matched: 1, inOutput: 1, inReference: 4 },
    ]);
    expect(results['sp-nist-l']).not.toHaveProperty('breakdown');
  });
});

describe('options', () => {
  const tagged = (text: string, xpos: string) =>
    sentence(text, { lemmas: text.split(' '), xpos: xpos.split(' '), upos: ['X', 'X'] });
  const bed = annotatedBed([[tagged('Ca\u0301psula ,', 'NNP ,')]], [[tagged('cápsula ,', 'NN ,')]]);

  test.each([
    ['sp-op-all', 100 / 3],
    ['sp-op-all:tags=universal', 100],
    ['sp-op-all:tags=universal,case=keep', 100 / 3],
    ['sp-op-all:type=nn', 0],
    ['sp-op-all:type=,', 100],
    ['sp-op-all:type=,,case=keep', 100],
  ])('%s, and its signature', async (metric, expected) => {
    const { score, signature } = await resultOf(metric, bed);
    expect(score).toBeCloseTo(expected);
    expect((await resultOf(signature, bed)).score).toBe(score);
  });

  test('a type that never occurs has no score, and a warning', async () => {
    const { systems, warnings } = await score(EXAMPLE, { metrics: ['dp-or-all:type=subj'] });
    expect(systems[0].scores['dp-or-all:type=subj']).toMatchObject({ score: null, scored: 0 });
    expect(warnings).toEqual([expect.stringContaining('No segment has the type')]);
  });
});

describe('empty bags', () => {
  const named = sentence('Ana rests', { entities: [span(0, 1, 'PER')] });
  const nameless = sentence('she rests', { entities: [] });

  test('give 0 in the output, and no score if no reference has anything', async () => {
    const bed = annotatedBed(
      [[named, nameless, nameless, nameless, sentence(''), named]],
      [
        [named, named, nameless, named, nameless, sentence('')],
        [null, null, null, nameless, null, null],
      ],
    );
    expect(await resultOf('ne-oe-all', bed)).toMatchObject({
      segments: [100, 0, null, 0, null, null],
      scored: 3,
      score: expect.closeTo(100 / 3),
    });
  });
});

describe('back-off', () => {
  const withRoles = (text: string, ...labels: string[]) =>
    sentence(text, {
      frames: [{ predicate: 0, arguments: labels.map((label, i) => span(i + 1, i + 2, label)) }],
    });
  const verbless = (text: string) => sentence(text, { frames: [] });
  const segments = [
    [withRoles('take one daily', 'A1'), withRoles('take one daily', 'A1', 'AM-TMP')],
    [verbless('one pill'), verbless('one red pill daily')],
    [verbless('one pill'), withRoles('take one pill', 'A1')],
    [sentence('take two'), withRoles('take two pills now', 'A1')],
  ];
  const bed = annotatedBed(
    [segments.map(([output]) => output)],
    [segments.map(([, reference]) => reference)],
  );

  test('applies where neither side has a role or one has no analysis, and marks the segment', async () => {
    expect(await resultOf('sr-or', bed)).toMatchObject({
      segments: [50, 50, 0, 50],
      backedOff: [2, 4],
    });
  });

  test('is scaled by the mean of the analysed segments on request', async () => {
    expect(await resultOf('sr-or:scaled=true', bed)).toMatchObject({
      segments: [50, 12.5, 0, 12.5],
      backedOff: [2, 4],
    });
  });

  test('does not apply to one type', async () => {
    const result = await resultOf('sr-or:type=A1', bed);
    expect(result.segments).toEqual([100, null, 0, 0]);
    expect(result).not.toHaveProperty('backedOff');
  });

  test('applies to each reference before the best is taken', async () => {
    const output = withRoles('take one daily', 'A1');
    const twoReferences = annotatedBed(
      [[output, output]],
      [
        [segments[0][1], sentence('take none')],
        [sentence('take one daily now'), segments[0][1]],
      ],
    );
    expect(await resultOf('sr-or', twoReferences)).toMatchObject({
      segments: [75, 50],
      backedOff: [1],
    });
    expect(await resultOf('sr-or:scaled=true', twoReferences)).toMatchObject({
      segments: [50, 50],
      backedOff: [],
    });
  });

  test('applies to DR where a segment has no tree', async () => {
    const parsed = sentence('Ana sleeps', {
      upos: ['PROPN', 'VERB'],
      heads: [1, -1],
      relations: ['nsubj', 'root'],
    });
    const unparsed = annotatedBed([[parsed, sentence('Eva sleeps')]], [[parsed, parsed]]);
    const { systems, warnings } = await score(unparsed, { metrics: ['dr-stm'], segments: true });
    expect(systems[0].scores['dr-stm']).toMatchObject({
      segments: [100, expect.closeTo(100 / 3)],
      backedOff: [2],
    });
    expect(warnings).toContainEqual(expect.stringContaining('no dependency trees for 1 segment'));
  });
});

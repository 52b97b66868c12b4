import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as kernels from '../../../src/runtime/kernels/comparisons.ts';
import { Sequences, packLists } from '../../../src/runtime/kernels/sequences.ts';
import * as oracle from '../../oracles/lexical.ts';
import { terEdits } from '../../oracles/ter.ts';
import { withKernels } from '../../support/kernels.ts';

const ALPHABET = 60;

const words = (kinds, maxLength) => fc.array(fc.nat(kinds - 1), { maxLength, size: 'max' });

/** Two segments, each with two references and three outputs, of which two are the same. */
function batches(maxLength, kinds = [2, 5, ALPHABET]) {
  return fc.constantFrom(...kinds).chain((kind) => {
    const pair = fc.tuple(words(kind, maxLength), words(kind, maxLength));
    const segment = fc.record({ references: pair, outputs: pair.map(([a, b]) => [a, b, a]) });
    return fc.tuple(segment, segment);
  });
}

function runOn(segments, kernel) {
  const lists = segments.flatMap(({ references, outputs }) => [...references, ...outputs]);
  const [{ references, outputs }] = segments;
  const layout = {
    segments: segments.length,
    references: references.length,
    systems: outputs.length,
  };
  return withKernels((heap) => [
    ...kernel(Sequences.ofLists(heap, packLists(lists, ALPHABET)), layout),
  ]);
}

function agrees(arbitrary, kernel, expectedFor, numRuns = 60) {
  const property = fc.asyncProperty(arbitrary, async (segments) => {
    const expected = segments.flatMap(({ references, outputs }) =>
      outputs.flatMap((output) => expectedFor(output, references, segments)),
    );
    expect(await runOn(segments, kernel)).toEqual(
      expected.map((value) => expect.closeTo(value, 9)),
    );
  });
  return fc.assert(property, { numRuns });
}

const pairwise = (compare) => (output, references) =>
  references.flatMap((reference) => compare(output, reference));

const ORDERS = [1, 2, 3, 4];
const hitsByOrder = (output, references, orders) =>
  Array.from({ length: orders }, (_, order) => order + 1).map((n) =>
    oracle.clippedHits(
      oracle.ngrams(output, n),
      references.map((reference) => oracle.ngrams(reference, n)),
    ),
  );

// One strip of bits, several, references on either side of the limit, and more orders than bits take.
const NGRAM_CASES = [
  [30, 4, 60],
  [200, 6, 20],
  [1000, 6, 4],
  [30, 8, 20],
];

test.each(NGRAM_CASES)(
  'n-gram matches with each reference: %i words, %i orders',
  (length, orders, runs) =>
    agrees(
      batches(length),
      (texts, layout) => kernels.ngramMatches(texts, layout, orders),
      pairwise((output, reference) => hitsByOrder(output, [reference], orders)),
      runs,
    ),
);

test.each(NGRAM_CASES)(
  'n-gram matches clipped over all references: %i words, %i orders',
  (length, orders, runs) =>
    agrees(
      batches(length),
      (texts, layout) => kernels.pooledNgramMatches(texts, layout, orders),
      (output, references) => hitsByOrder(output, references, orders),
      runs,
    ),
);

test('the information of matched n-grams', () =>
  agrees(
    batches(20),
    (texts, layout) => {
      const items = texts.items().slice();
      const references = [0, 1, 5, 6].map((i) =>
        items.subarray(texts.starts[i], texts.starts[i + 1]),
      );
      const all = Sequences.ofLists(texts.heap, packLists(references, ALPHABET));
      const sums = kernels.ngramInformation(
        texts,
        layout,
        4,
        kernels.informationWeights(all, 4, -1),
      );
      return sums.filter((_, i) => Math.floor(i / 4) % 5 >= 2);
    },
    (output, references, segments) => {
      const all = segments.flatMap((segment) => segment.references);
      const frequency = (parts) =>
        parts.length === 0
          ? all.flat().length
          : all
              .flatMap((text) => oracle.ngrams(text, parts.length))
              .filter((ngram) => ngram === parts.join(' ')).length;
      const information = (ngram) =>
        Math.log2(frequency(ngram.split(' ').slice(0, -1)) / frequency(ngram.split(' ')));
      return ORDERS.map((n) =>
        oracle.clippedHits(
          oracle.ngrams(output, n),
          references.map((reference) => oracle.ngrams(reference, n)),
          information,
        ),
      );
    },
  ));

test('edit distance, across several 64-bit strips', () =>
  agrees(batches(200), kernels.editDistances, pairwise(oracle.levenshtein)));

test('edit distance of outputs that start and end as their one reference does', () => {
  const edit = fc.tuple(fc.nat(300), fc.nat(40), words(5, 40));
  const segment = fc
    .tuple(words(5, 300), fc.array(edit, { minLength: 4, maxLength: 4 }))
    .map(([reference, edits]) => ({
      references: [reference],
      outputs: edits.map(([at, dropped, added]) =>
        reference.toSpliced(at % (reference.length + 1), dropped, ...added),
      ),
    }));
  return agrees(fc.tuple(segment, segment), kernels.editDistances, pairwise(oracle.levenshtein));
});

test('longest common subsequence, across several 64-bit strips', () =>
  agrees(batches(200), kernels.commonSubsequences, pairwise(oracle.commonSubsequence)));

test.each([
  [false, oracle.weightedSubsequence],
  [true, oracle.recountedSubsequence],
])('weighted subsequence, recounted: %s', (recount, expected) =>
  agrees(
    batches(70),
    (texts, layout) => kernels.weightedSubsequences(texts, layout, 1.2, recount),
    pairwise(expected),
    30,
  ),
);

test('skip-bigrams', () =>
  agrees(
    batches(16),
    kernels.skipBigrams,
    pairwise((output, reference) => [
      oracle.clippedHits(oracle.orderedPairs(output), [oracle.orderedPairs(reference)]),
      oracle.clippedHits(output.slice(0, -1), [reference.slice(0, -1)]),
    ]),
  ));

test("GTM's runs", () =>
  agrees(batches(25), kernels.matchedRuns, (output, references) => {
    const runs = oracle.greedyRuns(output, references);
    return [1, 2, 3].map((power) => runs.reduce((sum, run) => sum + run ** power, 0));
  }));

test("METEOR's stages, where synonyms are not transitive", () => {
  const stages = [(id) => [id], (id) => [id >> 1], (id) => (id % 5 ? [id % 4, 4 + (id % 3)] : [])];
  const keys = stages.map((keysOf) =>
    packLists(
      Array.from({ length: ALPHABET }, (_, id) => keysOf(id)),
      ALPHABET,
    ),
  );
  const relations = stages.map(
    (keysOf) => (a, b) => keysOf(a).some((key) => keysOf(b).includes(key)),
  );
  return agrees(
    batches(6, [3, 8, ALPHABET]),
    (texts, layout) => kernels.meteorAlignments(texts, layout, keys),
    pairwise((output, reference) => oracle.meteorAlignment(output, reference, relations)),
    150,
  );
});

test('TER on short texts', () => agrees(batches(14), kernels.shiftedEdits, pairwise(terEdits)));

/** A reference, and an output made from it by moving, dropping and adding blocks of words. */
function rearranged(minLength, maxLength, longestBlock = 35) {
  const edit = fc.tuple(
    fc.nat(),
    fc.integer({ min: 1, max: longestBlock }),
    fc.integer({ min: -60, max: 60 }),
    fc.nat(3),
  );
  return fc
    .tuple(
      fc.array(fc.nat(ALPHABET - 1), { minLength, maxLength, size: 'max' }),
      fc.array(edit, { maxLength: 3 }),
    )
    .map(([reference, edits]) => {
      const output = [...reference];
      for (const [place, length, distance, kind] of edits) {
        const start = place % (output.length + 1);
        const block =
          kind === 0 ? output.slice(start, start + length).reverse() : output.splice(start, length);
        if (kind !== 1) output.splice(Math.max(0, start + distance), 0, ...block);
      }
      return [{ references: [reference], outputs: [output] }];
    });
}

test('TER where the band and the limit on candidates matter', () =>
  agrees(rearranged(25, 90), kernels.shiftedEdits, pairwise(terEdits), 25));

test('TER past the length that bit-parallel tables cover', () =>
  agrees(rearranged(520, 560, 4), kernels.shiftedEdits, pairwise(terEdits), 6));

test('TER with lengths far apart', () =>
  agrees(
    fc.tuple(words(ALPHABET, 8), words(ALPHABET, 700)).map(([short, long]) => [
      { references: [long], outputs: [short] },
      { references: [short], outputs: [long.slice(0, 150)] },
    ]),
    kernels.shiftedEdits,
    pairwise(terEdits),
    25,
  ));

test("TER's alignment accounts for its edits", () =>
  fc.assert(
    fc.asyncProperty(words(8, 14), words(8, 14), async (output, reference) => {
      const { edits, words: aligned } = await withKernels((heap) =>
        kernels.alignWithShifts(Sequences.ofLists(heap, packLists([reference, output], ALPHABET))),
      );
      const kept = aligned.filter(({ partner }) => partner >= 0);
      const replaced = kept.filter(
        ({ position, partner }) => output[position] !== reference[partner],
      );
      const distance = replaced.length + output.length + reference.length - 2 * kept.length;
      expect(edits).toBe(terEdits(output, reference));
      expect(aligned.map(({ position }) => position).sort((a, b) => a - b)).toEqual([
        ...output.keys(),
      ]);
      expect(distance).toBe(
        oracle.levenshtein(
          aligned.map(({ position }) => output[position]),
          reference,
        ),
      );
      expect(aligned.some(({ shifted }) => shifted)).toBe(edits > distance);
    }),
  ));

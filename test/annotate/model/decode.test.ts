// Each decoder against a search through every possibility.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Decoders } from '../../../src/annotate/model/decoders.ts';
import { createMachine } from '../../../src/annotate/model/machine.ts';
import { linkPhrases, roleCandidates } from '../../../src/annotate/model/phrase-tree.ts';
import { MAX_SENTENCE_WORDS } from '../../../src/annotate/model/sentence-ends.ts';
import { compileEmbedded } from '../../../src/runtime/kernels/compile.ts';
import kernels from '../../../src/runtime/kernels/generated/annotator.ts';

const tags = ['O', 'B-X', 'I-X', 'E-X', 'S-X', 'B-Y', 'I-Y', 'E-Y', 'S-Y'];
const machine = createMachine(await compileEmbedded(kernels));
const decoders = new Decoders(machine, tags);
const matrix = (values: number[]) => machine.store(Float64Array.from(values));

const scores = (length: number) =>
  fc.array(fc.integer({ min: -9, max: 9 }), { minLength: length, maxLength: length });
const squares = (max: number) =>
  fc.integer({ min: 1, max }).chain((length) => fc.tuple(fc.constant(length), scores(length ** 2)));
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

function sequences(length: number, choices: number): number[][] {
  if (length === 0) return [[]];
  return sequences(length - 1, choices).flatMap((rest) =>
    Array.from({ length: choices }, (_, last) => [...rest, last]),
  );
}

function isTree(heads: number[]) {
  const tops = heads.map((_, word) => heads.reduce((at) => heads[at], word));
  return new Set(tops).size === 1 && heads[tops[0]] === tops[0];
}

test('the dependency tree is the best one with a single root', () => {
  const trees = [0, 1, 2, 3, 4, 5].map((length) => sequences(length, length).filter(isTree));
  fc.assert(
    fc.property(squares(5), ([length, arcs]) => {
      const total = (heads: number[]) => sum(heads.map((head, word) => arcs[word * length + head]));
      const heads = [...decoders.heads(matrix(arcs), length)];
      expect(isTree(heads)).toBe(true);
      expect(total(heads)).toBe(Math.max(...trees[length].map(total)));
    }),
    { numRuns: 300 },
  );
});

test('the longest sentence gets a tree, even if its cycles nest all the way', () => {
  const length = MAX_SENTENCE_WORDS;
  // Each word wants the one before it, and the first wants the nearest that is left.
  const arcs = Array.from({ length: length ** 2 }, (_, cell) => {
    const [word, head] = [Math.floor(cell / length), cell % length];
    if (word === head) return word === length - 1 ? 0 : -1e5;
    return word === 0 ? -head : head === word - 1 ? 0 : -1000;
  });
  const expected = Array.from({ length }, (_, word) => word - 1);
  expected[0] = expected[length - 1] = length - 1;
  expect([...decoders.heads(matrix(arcs), length)]).toEqual(expected);
});

test('the brackets are the best that do not cross, in preorder', () => {
  type Bracket = { start: number; end: number };
  const cross = (a: Bracket, b: Bracket) => a.start < b.start && b.start < a.end && a.end < b.end;
  const nested = (spans: Bracket[]) => !spans.some((a) => spans.some((b) => cross(a, b)));
  fc.assert(
    fc.property(squares(4), ([length, logits]) => {
      const gains = logits.map((logit) => 1 / (1 + Math.exp(-logit)) - 0.4);
      const total = (spans: Bracket[]) =>
        sum(spans.map(({ start, end }) => gains[start * length + end - 1]));
      const inner = sequences(2, length + 1)
        .map(([start, end]) => ({ start, end }))
        .filter(({ start, end }) => start < end && end - start < length);
      const sets = sequences(inner.length, 2).map((chosen) => inner.filter((_, i) => chosen[i]));
      const [root, ...found] = decoders.brackets(matrix(logits), length);
      expect(root).toMatchObject({ start: 0, end: length });
      expect(nested(found)).toBe(true);
      expect(found).toEqual(found.toSorted((a, b) => a.start - b.start || b.end - a.end));
      expect(total(found)).toBeCloseTo(Math.max(...sets.filter(nested).map(total)), 9);
    }),
  );
});

test('the names are those of the best well-formed tags', () => {
  const wellFormed = /^(O|S-.|B-(.)(I-\2)*E-\2)*$/;
  const valid = [0, 1, 2, 3, 4].map((length) =>
    sequences(length, tags.length).filter((ids) =>
      wellFormed.test(ids.map((id) => tags[id]).join('')),
    ),
  );
  fc.assert(
    fc.property(fc.array(scores(tags.length), { minLength: 1, maxLength: 4 }), (words) => {
      const total = (ids: number[]) => sum(ids.map((id, word) => words[word][id]));
      const chosen = words.map(() => 0);
      const rows = machine.store(Uint32Array.from(words, (_, word) => word * tags.length * 4));
      const address = machine.store(Float32Array.from(words.flat()));
      for (const { start, end, label } of decoders.names(rows, words.length, address)) {
        const places = end - start === 1 ? 'S' : `B${'I'.repeat(end - start - 2)}E`;
        [...places].forEach((place, i) => (chosen[start + i] = tags.indexOf(`${place}-${label}`)));
      }
      expect(total(chosen)).toBe(Math.max(...valid[words.length].map(total)));
    }),
  );
});

test("a verb's candidates are the sisters along its path", () => {
  // (S (NP Ana) (VP gave (NP the pill)) .)
  const spans = [
    [0, 5],
    [0, 1],
    [1, 4],
    [2, 4],
  ].map(([start, end]) => ({ start, end, label: 1 }));
  const candidates = roleCandidates(linkPhrases(spans)[1]);
  expect(candidates.map(({ phrase, place }) => [phrase.start, phrase.end, place])).toEqual([
    [2, 4, 1],
    [0, 1, 10],
    [4, 5, 11],
  ]);
});

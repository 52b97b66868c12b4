import { expect, test } from 'vitest';
import { compareStructures } from '../../../src/analysis/explore/mismatches.ts';
import { lossesOf } from '../../../src/analysis/explore/profile.ts';

/** From rows of form/tag/head/relation, with heads counting from 1. */
function annotated(rows, layers = {}) {
  const words = rows.split(' ').map((row) => row.split('/'));
  const forms = words.map(([form]) => form);
  return {
    ...{
      text: forms.join(' '),
      forms,
      lemmas: forms,
      starts: [],
      ends: [],
      sentenceEnds: [forms.length],
    },
    upos: words.map(([, tag]) => tag),
    heads: words.map(([, , head]) => head - 1),
    relations: words.map(([, , , relation]) => relation),
    ...layers,
  };
}

const span = (label, start, end) => ({ label, start, end });

test('exchanged arguments are marked, though the words and entities are the same', () => {
  const layers = {
    constituents: [span('S', 0, 3), span('NP', 0, 1), span('VP', 1, 3), span('NP', 2, 3)],
    entities: [span('PER', 0, 1), span('PER', 2, 3)],
    frames: [{ predicate: 1, arguments: [span('A0', 0, 1), span('A1', 2, 3)] }],
  };
  const pair = [
    annotated('Ana/PROPN/2/nsubj calls/VERB/0/root Eva/PROPN/2/obj', layers),
    annotated('Eva/PROPN/2/nsubj CALLS/VERB/0/root Ana/PROPN/2/obj', layers),
  ];
  for (const { unmatched } of compareStructures(pair, 'en')) {
    expect(unmatched).toMatchObject({
      arcs: [true, false, true],
      phrases: [true, false, true, false],
      entities: [false, false],
      roles: [true, true],
    });
  }
});

test('a repeated part matches once', () => {
  const pair = [
    'very/ADV/3/advmod very/ADV/3/advmod hot/ADJ/0/root',
    'very/ADV/2/advmod hot/ADJ/0/root',
  ];
  const [output, reference] = compareStructures(
    pair.map((rows) => annotated(rows)),
    'en',
  );
  expect([output.unmatched.arcs, reference.unmatched.arcs]).toEqual([
    [false, true, false],
    [false, false],
  ]);
});

test('what is negated on one side only is marked', () => {
  const pair = [
    'Ana/PROPN/2/nsubj sleeps/VERB/0/root',
    'Ana/PROPN/3/nsubj never/ADV/3/advmod sleeps/VERB/0/root',
  ];
  const [{ discourse, unmatched }] = compareStructures(
    pair.map((rows) => annotated(rows)),
    'en',
  );
  const kinds = discourse
    .filter((_, line) => unmatched.discourse[line])
    .map(({ node }) => node.kind);
  expect(kinds).toEqual(['pred', 'rel']);
});

test('losses come in the order of the words lost', () => {
  const type = (name, matched, inReference) => ({ type: name, matched, inReference });
  const types = [[type('det', 9, 10), type('obj', 1, 4), type('added', 0, 0)], [type('obj', 2, 4)]];
  expect(lossesOf(types, [0, 1])).toEqual([
    {
      type: 'obj',
      sides: [
        { wanted: 4, lost: 3 },
        { wanted: 4, lost: 2 },
      ],
    },
    { type: 'det', sides: [{ wanted: 10, lost: 1 }, undefined] },
  ]);
});

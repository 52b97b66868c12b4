// The pair of sentences behind the worked examples, with their analyses.
import { readTrees } from '../../../src/files/trees/read.ts';
import { annotatedBed, span } from '../../support/annotations.ts';

function example(tree: string, chunks: string, dependencies: string, layers) {
  const [annotation] = readTrees([tree], 'example');
  const arcs = dependencies.split(' ').map((arc) => arc.split('/'));
  return {
    ...annotation,
    lemmas: annotation.forms.map((form) => form.replace(/^(gives|gave)$/, 'give')),
    chunks: chunks.split(' '),
    heads: arcs.map(([head]) => Number(head) - 1),
    relations: arcs.map(([, relation]) => relation),
    ...layers,
  };
}

export const OUTPUT = example(
  '(S (NP (NNP Ana) (NNP Ruiz)) (VP (VBZ gives) (NP (DT the) (NN boy)) (NP (DT the) (NN pill)) (NP (NN today))))',
  'B-NP I-NP B-VP B-NP I-NP B-NP I-NP B-NP',
  '3/nsubj 1/flat 0/root 5/det 3/iobj 7/det 3/obj 3/obl',
  {
    entities: [span(0, 2, 'PER'), span(7, 8, 'DATE')],
    frames: [
      {
        predicate: 2,
        arguments: [span(0, 2, 'A0'), span(3, 5, 'A2'), span(5, 7, 'A1'), span(7, 8, 'AM-TMP')],
      },
    ],
  },
);

export const REFERENCE = example(
  '(S (NP (NNP Ana)) (VP (VBD gave) (NP (DT the) (JJ red) (NN pill)) (PP (TO to) (NP (DT the) (NN boy))) (NP (NN today))))',
  'B-NP B-VP B-NP I-NP I-NP B-PP B-NP I-NP B-NP',
  '2/nsubj 0/root 5/det 5/amod 2/obj 8/case 8/det 2/obl 2/obl:tmod',
  {
    entities: [span(0, 1, 'PER'), span(8, 9, 'DATE')],
    frames: [
      {
        predicate: 1,
        arguments: [span(0, 1, 'A0'), span(2, 5, 'A1'), span(5, 8, 'A2'), span(8, 9, 'AM-TMP')],
      },
    ],
  },
);

export const EXAMPLE = annotatedBed([[OUTPUT]], [[REFERENCE]]);

// The DR metrics on structures that are given here, whatever the builder would make of the words.
import { expect, test, vi } from 'vitest';
import { annotatedBed, resultsOf, sentence } from '../../support/annotations.ts';

const node = (label: string, fields = {}) => {
  const [kind, ...rest] = label.split('.');
  const [type, symbol] = rest.length > 1 ? rest : [undefined, ...rest];
  return { kind, type, symbol, anchors: [], arguments: [], declares: [], children: [], ...fields };
};
const box = (...children) => node('drs', { children });
const leaf = (label: string, word: number, referent: number, fields = {}) =>
  node(label, { anchors: [word], arguments: [referent], ...fields });
const anchored = (...words: number[]) => words.map((word) => ({ anchors: [word] }));
const agent = node('rel.agent', { arguments: [1, 0] });
const either = (first, second) => ({
  referents: anchored(0, 2),
  root: box(node('or', { children: [box(first), box(second)] })),
});

const STRUCTURES = {
  'Ana sleeps': {
    referents: anchored(0, 1),
    root: box(leaf('named.per.ana', 0, 0), leaf('pred.v.sleep', 1, 1), agent),
  },
  'Eva never sleeps': {
    referents: anchored(0, 2),
    root: box(
      leaf('named.per.eva', 0, 0),
      node('not', { anchors: [1], children: [box(leaf('pred.v.sleep', 2, 1), agent)] }),
    ),
  },
  'tea or milk': either(leaf('pred.n.tea', 0, 0), leaf('pred.n.milk', 2, 1)),
  'milk or tea': either(leaf('pred.n.milk', 0, 0), leaf('pred.n.tea', 2, 1)),
  May: { referents: anchored(0), root: box(leaf('timex', 0, 0, { value: 'xxxx-05' })) },
  mayo: { referents: anchored(0), root: box(leaf('timex', 0, 0, { value: 'xxxx-05' })) },
};

vi.mock('../../../src/annotate/drs/build.ts', () => ({ buildDrs: ({ text }) => STRUCTURES[text] }));

async function scoresOf(output: string[], reference: string[], metrics: string[]) {
  const [first, second] = [output, reference].map(([text, tags]) => {
    const xpos = tags.split(' ');
    return sentence(text, { xpos, upos: xpos, heads: xpos.map(() => -1), relations: xpos });
  });
  const results = await resultsOf(annotatedBed([[first]], [[second]]), metrics);
  return metrics.map((metric) => results[metric].score / 100);
}

const close = (values: number[]) => values.map((value) => expect.closeTo(value, 10));

test('the worked example', async () => {
  const expected = {
    'dr-stm': 5 / 18,
    'dr-orp-all': 14 / 20,
    'dr-or-all': 7 / 27,
    'dr-or-all:type=drs': 3 / 10,
    'dr-or-all:type=pred': 1,
    'dr-or-all:type=rel': 1 / 3,
    'dr-or-all:type=dr': 1 / 3,
    'dr-or-all:type=named': 0,
    'dr-or-all:type=not': 0,
  };
  expect(
    await scoresOf(
      ['Ana sleeps', 'NNP VBZ'],
      ['Eva never sleeps', 'NNP RB VBZ'],
      Object.keys(expected),
    ),
  ).toEqual(close(Object.values(expected)));
});

test('the two boxes of an "or" are told apart', async () => {
  const metrics = ['dr-or-all:type=or', 'dr-or-all:type=drs-1', 'dr-stm:type=2'];
  expect(await scoresOf(['tea or milk', 'NN CC NN'], ['milk or tea', 'NN CC NN'], metrics)).toEqual(
    close([1, 0, 3 / 7]),
  );
});

test('the value of a date counts among words, but not among tags', async () => {
  const metrics = ['dr-or-all:type=timex', 'dr-orp-all:type=timex'];
  expect(await scoresOf(['May', 'NNP'], ['mayo', 'NN'], metrics)).toEqual(close([1 / 5, 0]));
});

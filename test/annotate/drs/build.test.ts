import { describe, expect, test } from 'vitest';
import { buildDrs } from '../../../src/annotate/drs/build.ts';
import { lexiconOf } from '../../../src/annotate/drs/cues.ts';
import { labelOf, suffixOf } from '../../../src/annotate/drs/drs.ts';
import { outlineDrs, printDrs } from '../../../src/annotate/drs/print.ts';
import { numberSymbol, timeValue } from '../../../src/annotate/drs/values.ts';
import { nodesOf, parsed, sketch } from './support.ts';

const span = (start: number, end: number, label: string) => ({ start, end, label });

describe('the worked example', () => {
  const layers = (predicate: number) => ({
    entities: [span(0, 1, 'PER')],
    frames: [{ predicate, arguments: [span(0, 1, 'A0')] }],
  });
  const ana = buildDrs(parsed('Ana/PROPN/2/nsubj sleeps=sleep/VERB/0/root', layers(1)), 'en')!;
  const eva = buildDrs(
    parsed('Eva/PROPN/3/nsubj never/ADV/3/advmod sleeps=sleep/VERB/0/root', layers(2)),
    'en',
  )!;

  test('Ana sleeps', () => {
    expect(printDrs(ana)).toBe('drs{x1 x2}[named.per.ana(x1), pred.v.sleep(x2), rel.agent(x2,x1)]');
    expect(nodesOf(ana.root).map(({ anchors }) => anchors)).toEqual([[], [0], [1], []]);
    expect(ana.referents).toEqual([{ anchors: [0] }, { anchors: [1] }]);
  });

  test('Eva never sleeps', () => {
    expect(printDrs(eva)).toBe(
      'drs{x1}[named.per.eva(x1), not[drs{x2}[pred.v.sleep(x2), rel.agent(x2,x1)]]]',
    );
    expect(nodesOf(eva.root).map(({ anchors }) => anchors)).toEqual([[], [0], [1], [], [2], []]);
    expect(eva.referents).toEqual([{ anchors: [0] }, { anchors: [2] }]);
  });

  test('as an outline', () => {
    expect(outlineDrs(eva).map(({ depth, text }) => ' '.repeat(depth) + text)).toEqual([
      'drs{x1}',
      ' named.per.eva(x1)',
      ' not',
      '  drs{x2}',
      '   pred.v.sleep(x2)',
      '   rel.agent(x2,x1)',
    ]);
  });
});

test('the boxes of a disjunction are numbered', () => {
  const [or] = buildDrs(parsed('tea/NOUN/0/root or/CCONJ/3/cc milk/NOUN/1/conj'), 'en')!.root
    .children;
  expect(or.children.map((box, index) => labelOf(box) + suffixOf(or, index))).toEqual([
    'drs-1',
    'drs-2',
  ]);
  expect(suffixOf(or.children[0], 0)).toBe('');
});

describe('layers', () => {
  test('without dependencies there is no structure', () => {
    expect(
      buildDrs(parsed('rest/VERB/0/root', { heads: undefined, relations: undefined }), 'en'),
    ).toBeUndefined();
  });

  test('an empty text is an empty box', () => {
    const empty = {
      text: '',
      forms: [],
      starts: [],
      ends: [],
      sentenceEnds: [],
      heads: [],
      relations: [],
    };
    expect(printDrs(buildDrs(empty, 'en')!)).toBe('drs[]');
  });

  test('sentences are joined', () => {
    expect(
      sketch(parsed('pain/NOUN/0/root fever/NOUN/0/root', { sentenceEnds: [1, 2] }), 'en'),
    ).toBe('smerge[pain][fever]');
  });

  test('roles outrank relations', () => {
    const frames = [{ predicate: 1, arguments: [span(0, 1, 'A1')] }];
    expect(sketch(parsed('ice/NOUN/2/nsubj melts=melt/VERB/0/root', { frames }), 'en')).toBe(
      '[ice melt patient(melts,ice)]',
    );
  });

  test('an entity is one leaf', () => {
    const annotation = parsed(
      'Bank/PROPN/4/nsubj of/ADP/3/case Peru/PROPN/1/nmod opened=open/VERB/0/root May/PROPN/4/obl 3/NUM/5/nummod',
      {
        entities: [span(0, 3, 'ORG'), span(4, 6, 'DATE')],
      },
    );
    expect(printDrs(buildDrs(annotation, 'en')!)).toBe(
      'drs{x1 x2 x3}[named.org.bank_of_peru(x1), pred.v.open(x2), rel.agent(x2,x1), timex(x3)=xxxx-05-03, rel.rel(x2,x3)]',
    );
  });

  test('a bare tree in version 1, of an unknown language', () => {
    const annotation = parsed('Katt/_/2/nsubj äter/_/0/root inte/_/2/neg fisk/_/2/dobj', {
      upos: undefined,
      lemmas: undefined,
    });
    expect(sketch(annotation, undefined)).toBe(
      '[katt not[äter agent(äter,katt) fisk patient(äter,fisk)]]',
    );
  });

  test('French "ne ... pas" is one negation', () => {
    const annotation = parsed(
      'Ana/PROPN/3/nsubj ne/ADV/3/advmod dort=dormir/VERB/0/root pas/ADV/3/advmod',
    );
    expect(sketch(annotation, 'fr')).toBe('[ana not[dormir agent(dort,ana)]]');
  });
});

test.each([
  ['en', 'three', '3'],
  ['en', '1,500.50', '1500.5'],
  ['en', 'two hundred and twenty - one', '221'],
  ['en', '1.5 million', '1500000'],
  ['en', 'two million three thousand', '2003000'],
  ['en', '10 5', '10_5'],
  ['en', '1/2', '1/2'],
  ['es', '1.500', '1500'],
  ['es', '0.125', '0.125'],
  ['es', '2,5', '2.5'],
  ['es', 'treinta y dos', '32'],
  ['es', 'dos mil millones', '2000000000'],
])('the number in %s "%s" is %s', (language, words, symbol) => {
  expect(numberSymbol(words.split(' '), lexiconOf(language))).toBe(symbol);
});

test.each([
  ['en', 'may 3rd , 2020', '2020-05-03'],
  ['es', '3 de mayo de 2020', '2020-05-03'],
  ['en', 'march 1999', '1999-03-xx'],
  ['en', 'three days', '3_days'],
])('the time in %s "%s" is %s', (language, words, value) => {
  expect(timeValue(words.split(' '), lexiconOf(language))).toBe(value);
});

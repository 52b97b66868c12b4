import { expect, test } from 'vitest';
import { findAmounts } from '../../../src/annotate/model/amounts.ts';
import { CHUNK_TAGS, findChunks } from '../../../src/annotate/model/chunks.ts';
import { linkPhrases } from '../../../src/annotate/model/phrase-tree.ts';
import { spell } from './support.ts';

test.each([
  [
    'en',
    'on Monday , March 3 , 2020 at 10:30 a.m.',
    ['DATE Monday , March 3 , 2020', 'TIME 10:30 a.m.'],
  ],
  [
    'en',
    'the 4th of July , last week and in 1998',
    ['DATE 4th of July', 'DATE last week', 'DATE 1998'],
  ],
  [
    'en',
    '$ 3.5 million , 20 per cent or 5 %',
    ['MONEY $ 3.5 million', 'PERCENT 20 per cent', 'PERCENT 5 %'],
  ],
  [
    'en',
    '2 pills of 2000 mg / day every 4 - 6 hours',
    ['CARDINAL 2', 'QUANTITY 2000 mg / day', 'TIME 4 - 6 hours'],
  ],
  [
    'en',
    'twenty - one patients had 38.5 ° C three days ago',
    ['CARDINAL twenty - one', 'QUANTITY 38.5 ° C', 'DATE three days ago'],
  ],
  [
    'es',
    'el lunes 3 de marzo de 2020 a las 8 de la mañana',
    ['DATE lunes 3 de marzo de 2020', 'TIME 8 de la mañana'],
  ],
  [
    'es',
    'tres millones de euros , un 20% o cien por cien',
    ['MONEY tres millones de euros', 'PERCENT 20%', 'PERCENT cien por cien'],
  ],
  ['es', 'mañana por la mañana , hace dos años', ['DATE mañana', 'DATE hace dos años']],
  [
    'es',
    'treinta y dos casos , 0,5 ml y media hora',
    ['CARDINAL treinta y dos', 'QUANTITY 0,5 ml', 'TIME media hora'],
  ],
] as const)('amounts in %s: %s', (language, text, expected) => {
  const forms = text.split(' ');
  const tags = forms.map(() => 'NUM');
  expect(spell({ forms }, findAmounts(language, forms, tags, []))).toEqual(expected);
});

test('verbs, pronouns and parts of names are no amounts', () => {
  const names = [{ start: 3, end: 5, label: 'PER' }];
  const tags = ['PRON', 'AUX', 'VERB', 'PROPN', 'PROPN'];
  expect(findAmounts('en', ['one', 'may', 'march', 'Theresa', 'May'], tags, names)).toEqual([]);
});

/** The tree has universal tags as its leaves, and chains as in "S+VP". */
function chunks(tree: string) {
  const [chains, tags, open]: [string[][], string[], { end: number }[]] = [[[]], [], []];
  const spans = [];
  for (const piece of tree.match(/\)|[^\s)]+/g)!) {
    if (piece === ')') open.pop()!.end = tags.length;
    else if (!piece.startsWith('(')) tags.push(piece);
    else {
      spans.push({ start: tags.length, end: 0, label: chains.push(piece.slice(1).split('+')) - 1 });
      open.push(spans.at(-1)!);
    }
  }
  return Array.from(findChunks(linkPhrases(spans), tags, chains), (id) => CHUNK_TAGS[id]).join(' ');
}

test.each([
  [
    '(S (NP PROPN) (VP VERB (NP DET ADJ NOUN) (PP ADP (NP DET NOUN)) (NP NOUN)) PUNCT)',
    'B-NP B-VP B-NP I-NP I-NP B-PP B-NP I-NP B-NP O',
  ],
  [
    '(S (NP PRON) (VP AUX (ADVP ADV) (VP VERB (NP DET (ADJP ADV ADJ) NOUN))))',
    'B-NP B-VP I-VP I-VP B-NP I-NP I-NP I-NP',
  ],
  ['(NP (NP NOUN CCONJ NOUN) PUNCT CCONJ (NP NOUN) (ADJP ADJ))', 'B-NP I-NP I-NP O O B-NP B-ADJP'],
  [
    '(sentence (grup.verb VERB) (sn (spec DET) (grup.nom NOUN (s.a+grup.a ADJ) (sp (prep ADP DET) (sn+grup.nom NOUN)))))',
    'B-VP B-NP I-NP I-NP B-PP B-NP I-NP',
  ],
])('chunks of %s', (tree, expected) => {
  expect(chunks(tree)).toBe(expected);
});

import { expect, test } from 'vitest';
import { parseSynonyms } from '../../src/language/synonyms.ts';

test.each([
  'pill,tablet\nill,sick\ncut,wound\n',
  'No;Word;Synonyms;Status\r\n1;Pill;tablet;checked\r\n2;ill;sick;checked\r\n3;cut;wound;checked\r\n',
  '"pill, tablet"\n"ill, sick"\n"cut, wound"\n',
  ['pill 1', 'tablet 1', 'ill 2', 'sick 2', 'cut 3', 'wound 3']
    .map((entry) => entry.replace(' ', '\teng:lemma\t0000000') + '-n')
    .join('\n'),
])('a synonym list gives the same groups when it is saved as %j', (text) => {
  expect(parseSynonyms({ name: 'list', text })).toEqual([
    ['pill', 'tablet'],
    ['ill', 'sick'],
    ['cut', 'wound'],
  ]);
});

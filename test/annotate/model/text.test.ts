import { describe, expect, test } from 'vitest';
import { featureKeys, wordPieces } from '../../../src/annotate/model/features.ts';
import { Lexicon } from '../../../src/annotate/model/lexicon.ts';
import { readModel } from '../../../src/annotate/model/model-file.ts';
import { findSentenceEnds } from '../../../src/annotate/model/sentence-ends.ts';
import { englishTokens } from '../../../src/language/en/tokens.ts';
import { spanishTokens } from '../../../src/language/es/tokens.ts';
import { sentenceRanges } from '../../../src/model/annotation.ts';
import { modelBytes } from './support.ts';

const spanishWords = new Lexicon(readModel(modelBytes('es'), 'es'));
const spaced = (tokens: { form: string }[]) => tokens.map(({ form }) => form).join(' ');

test.each([
  ["I can't, and she won’t've cannot.", "I ca n't , and she wo n’t 've can not ."],
  ["do n't stop the boy 's pills", "do n't stop the boy 's pills"],
  ['Dr. J. Smith (U.S.) paid $1,200.50...', 'Dr. J. Smith ( U.S. ) paid $ 1,200.50 ...'],
  ['a well-known anti-viral e-mail', 'a well - known anti-viral e-mail'],
  ['Give 500-1000mg IM at 10:30am on 3/4/2020', 'Give 500 - 1000 mg IM at 10:30 am on 3/4/2020'],
  ['See https://a.org/x?y=1, or a.b@c.org.', 'See https://a.org/x?y=1 , or a.b@c.org .'],
  ['pills, drops, etc.', 'pills , drops , etc .'],
  ['ok👩‍⚕️🇪🇸\u00a0cafe\u0301\u200b', 'ok 👩‍⚕️ 🇪🇸 cafe\u0301'],
])('English: %s', (text, words) => {
  expect(spaced(englishTokens(text))).toBe(words);
});

test.each([
  ['¿Va del hospital al centro?', '¿ Va de el hospital a el centro ?'],
  ['Tómelo, acuéstese y dígaselo', 'Tome lo , acueste se y diga se lo'],
  ['aplíquela póngase enjuáguese hazlo dime', 'aplique la ponga se enjuague se haz lo di me'],
  [
    'darle oírlo quitárselas dándonos nebulizarlo',
    'dar le oír lo quitar se las dando nos nebulizar lo',
  ],
  ['tomelo y lavese', 'tome lo y lave se'],
  ['to\u0301melo', 'tome lo'],
  ['la Sra. Ruiz tomó 0,5 ml, un 20% de 500mg', 'la Sra. Ruiz tomó 0,5 ml , un 20% de 500 mg'],
])('Spanish: %s', (text, words) => {
  expect(spaced(spanishTokens(text, spanishWords))).toBe(words);
});

test('Spanish words that only end like clitics stay whole', () => {
  const words = `modelo parte muerte fuerte firme enorme charla gobiernos internos primeros cápsula
    células glóbulos órganos antígenos síndrome teléfonos varicela secuelas niveles hospitales base
    fase paciente intestinos músculos Carlos Marcelo Mandela`.split(/\s+/);
  expect(spanishTokens(words.join(' '), spanishWords).map(({ form }) => form)).toEqual(words);
});

describe('sentences', () => {
  const sentences = (text: string) => {
    const tokens = englishTokens(text);
    return sentenceRanges({ sentenceEnds: findSentenceEnds(text, tokens) }).map((range) =>
      spaced(tokens.slice(...range)),
    );
  };

  test.each([
    [
      'He said "Stop." Then Mr. Li left! Why?',
      ['He said " Stop . "', 'Then Mr. Li left !', 'Why ?'],
    ],
    ['Take vitamin D. Rest.', ['Take vitamin D .', 'Rest .']],
    ['1. Rest. 2. Drink.', ['1 . Rest .', '2 . Drink .']],
    ['"Why?" he asked.', ['" Why ? " he asked .']],
    ['it hurts. call us', ['it hurts .', 'call us']],
    ['Title\r\n\r\nfirst\nline', ['Title', 'first line']],
    [' \t', []],
  ])('%j', (text, expected) => {
    expect(sentences(text)).toEqual(expected);
  });

  test('a long one is divided at its strongest pause', () => {
    const text = `${'a '.repeat(59)}; ${'a '.repeat(39)}, ${'a '.repeat(50)}`;
    expect(sentences(text).map((sentence) => sentence.split(' ').length)).toEqual([60, 90]);
  });
});

// training/tests/test_features.py expects the same.
test('features count code points, and ignore how accents are stored', () => {
  expect(featureKeys('Cafe\u0301s-19')).toEqual([
    'wcafés-00',
    'pcaf',
    'sXxx-00',
    '10',
    '200',
    '3-00',
    '4s-00',
  ]);
  expect(featureKeys('😀a’')).toEqual(["w😀a'", "p😀a'", "s😀x'", "1'", "2a'", "3😀a'", "4😀a'"]);
  const ids = new Map(['cafe', 'ca', '##s', '-'].map((piece, id) => [piece, id]));
  expect(wordPieces('Cafés-中', ids)).toEqual([0, 2, 3]);
});

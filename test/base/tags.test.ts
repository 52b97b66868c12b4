import { expect, test } from 'vitest';
import { languageOf, pairOf, withLanguagePair } from '../../src/base/tags.ts';

test.each([
  ['en-de', 'en', 'de'],
  ['EN-DE', 'en', 'de'],
  ['en-es', 'en', 'es'],
  ['de-fr', 'de', 'fr'],
  ['en-uk', 'en', 'uk'],
  ['zh-en', 'zh', 'en'],
  ['eng-deu', 'en', 'de'],
  ['en-zh_CN', 'en', 'zh-CN'],
  ['en-es-MX', 'en', 'es-MX'],
  ['en_US-pt_BR', 'en-US', 'pt-BR'],
  ['es-es-en', 'es-ES', 'en'],
  ['zh-Hant-en', 'zh-Hant', 'en'],
])('%s is a pair', (text, source, target) => {
  expect(pairOf(text)).toEqual([source, target]);
});

test.each(
  `de es-MX es-mx pt-br PT-BR fr-ca zh-tw zh-Hant-TW es-ar es-419 de-de de-ch en-gb en-in en-UK
  sv-se ca-es nl-be ko-kr sr-Latn-RS en-US-u-nu-thai`.split(/\s+/),
)('%s is one language', (text) => {
  expect(pairOf(text)).toBeUndefined();
  expect(languageOf(text)).toBe(text.slice(0, 2).toLowerCase());
});

test('a pair gives both languages, and must agree with a source language', () => {
  expect(withLanguagePair({ lang: 'en-de' })).toEqual({ lang: 'de', sourceLang: 'en' });
  expect(withLanguagePair({ lang: 'en-de', sourceLang: 'en-GB' }).sourceLang).toBe('en-GB');
  expect(() => withLanguagePair({ lang: 'en-de', sourceLang: 'fr' })).toThrow(/another source/);
  expect(() => languageOf('en-de')).toThrow(/not a pair/);
});

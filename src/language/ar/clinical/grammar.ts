import type { Grammar, Piece } from '../../clinical-language.ts';

/** Without vowel signs, and with one form of the letters that writers mix up. */
function fold(word: string): string {
  return word
    .toLowerCase()
    .replace(/[\u064b-\u065f\u0670\u0640.\u200c]/g, '')
    .replace(/[أإآٱ]/g, 'ا')
    .replace(/[ىی]/g, 'ي')
    .replaceAll('ک', 'ك');
}

const NOUN_PREFIXES = ['', 'ال', 'ب', 'ل', 'بال', 'لل', 'كال'];
const PRONOUNS = ['', 'ك', 'ه', 'ها', 'ي', 'هم', 'كم', 'نا', 'هما'];
const VERB_PREFIXES = [
  '',
  'ا',
  'ت',
  'ي',
  'ن',
  'ست',
  'سي',
  'سن',
  'لت',
  'لي',
  'ال',
  'ب',
  'ل',
  'بال',
  'لل',
  'با',
  'لا',
  'الا',
  'بالا',
  'للا',
];
const VERB_ENDINGS = ['', 'ي', 'ت', 'وا', 'ين', 'ون', 'ان', 'ا'];

function without(word: string, prefixes: string[], suffixes: string[]): string[] {
  return prefixes
    .filter((prefix) => word.startsWith(prefix))
    .flatMap((prefix) =>
      suffixes
        .filter(
          (suffix) => word.endsWith(suffix) && word.length - prefix.length - suffix.length > 1,
        )
        .map((suffix) => word.slice(prefix.length, word.length - suffix.length)),
    );
}

/** Nouns are listed bare and singular, and verbs by the stem of the present, as "توقف*" is. */
function lemmas(word: string): string[] {
  const nouns = without(word, NOUN_PREFIXES, PRONOUNS).flatMap((bare) => [
    bare,
    bare.replace(/[ته]$/, 'ة'),
    ...(bare.length > 3
      ? [bare.replace(/(ات|تين|تان|تي)$/, 'ة'), bare.replace(/(ات|ين|ان|ا|ة)$/, '')]
      : []),
  ]);
  const verbs = without(word, VERB_PREFIXES, PRONOUNS).flatMap((bare) =>
    without(bare, [''], VERB_ENDINGS),
  );
  // A word of two letters is too often left over by chance.
  const isLikely = (lemma: string): boolean => lemma.length > 2 || word.length - lemma.length < 4;
  return [...nouns.filter(isLikely), ...verbs.map((stem) => `${stem}*`)];
}

/** "And" and "so" are joined to the next word. */
function split(word: string, isListed: (word: string) => boolean): Piece[] | undefined {
  const rest = word.slice(1);
  if (!/^[وف]../.test(word) || isListed(word)) return undefined;
  // So long a word is a foreign name.
  const isName = word[0] === 'و' && rest.length > 7 && !/^[اي]/.test(rest);
  if (!isListed(rest) && !rest.startsWith('ال') && !isName) return undefined;
  return [word[0], rest].map((text) => ({ text, length: text.length }));
}

const LETTERS = new Map(
  Array.from('بپتثدذرزسشصضطظفڤقكلمن', (letter, at) => [letter, 'bpttddrzsssdtzfvkklmn'[at]]),
);

export const ARABIC: Grammar = {
  code: 'ar',
  morphology: { fold, lemmas, split, accented: ['ألا', 'ابدأ', 'قُد', 'غيّر', 'غيِّر', 'غيّري'] },
  unitsBeforeTens: true,
  omitsOne: true,
  orderShape: /^ا(?!ل)/,
  dualShape: /...(ين|ان|تي|هما)$/,
  romanize: (word) =>
    Array.from(word.replace(/^و/, 'ف'), (letter) => LETTERS.get(letter) ?? 'a').join(''),
  // Both marks are in use with Western digits.
  notationIn: (region, usual) => (region ? usual : { decimal: '.', dayFirst: true }),
  length: 0.89,
};

// Porter's stemmer as ROUGE-1.5.5 has it. Its step 4 can strip up to three suffixes in turn
// ("agreement" becomes "agreem"), so no library's version gives the same stems.

/** A word as consonants and vowels. A "y" is a vowel after a consonant. */
function shapeOf(word: string): string {
  let shape = '';
  for (const letter of word) {
    shape += 'aeiou'.includes(letter) || (letter === 'y' && shape.endsWith('c')) ? 'v' : 'c';
  }
  return shape;
}

/** Porter's m: how often a consonant follows a vowel. */
function measure(stem: string): number {
  return shapeOf(stem).split('vc').length - 1;
}

function isShort(stem: string): boolean {
  return /^c+vc$/.test(shapeOf(stem)) && !/[wxy]$/.test(stem);
}

/** "ending:replacement" pairs, longest first. */
function rules(list: string): string[][] {
  const pairs = list.split(' ').map((rule) => rule.split(':'));
  return pairs.sort(([first], [second]) => second.length - first.length);
}

const STEP_2 = rules(
  'ational:ate tional:tion enci:ence anci:ance izer:ize bli:ble alli:al entli:ent eli:e ' +
    'ousli:ous ization:ize ation:ate ator:ate alism:al iveness:ive fulness:ful ousness:ous ' +
    'aliti:al iviti:ive biliti:ble logi:log',
);
const STEP_3 = rules('icate:ic ative alize:al iciti:ic ical:ic ful ness');
const STEP_4 = [
  rules('al ance ence er ic able ible ant ement ou ism ate iti ous ive ize'),
  rules('ment'),
];

function replaceEnding(word: string, step: string[][], leastMeasure: number): string {
  const [ending, replacement = ''] = step.find(([suffix]) => word.endsWith(suffix)) ?? [];
  if (ending === undefined) return word;
  const stem = word.slice(0, -ending.length);
  return measure(stem) >= leastMeasure ? stem + replacement : word;
}

function stripInflection(word: string): string {
  word = /(ss|i)es$/.test(word) ? word.slice(0, -2) : word.replace(/(?<=[^s])s$/, '');
  if (word.endsWith('eed')) return replaceEnding(word, [['eed', 'ee']], 1);
  const stem = word.replace(/(ed|ing)$/, '');
  if (stem === word || !shapeOf(stem).includes('v')) return word;
  if (/(at|bl|iz)$/.test(stem)) return `${stem}e`;
  if (/([^aeiouylsz])\1$/.test(stem)) return stem.slice(0, -1);
  return isShort(stem) ? `${stem}e` : stem;
}

export function rougeStem(form: string): string {
  let word = stripInflection(form);
  if (word.endsWith('y') && shapeOf(word.slice(0, -1)).includes('v'))
    word = `${word.slice(0, -1)}i`;
  word = replaceEnding(replaceEnding(word, STEP_2, 1), STEP_3, 1);
  for (const step of STEP_4) word = replaceEnding(word, step, 2);
  word = replaceEnding(word, /[st]ion$/.test(word) ? [['ion']] : [['ent']], 2);
  if (word.endsWith('e')) word = replaceEnding(word, [['e']], isShort(word.slice(0, -1)) ? 2 : 1);
  return word.endsWith('ll') && measure(word) > 1 ? word.slice(0, -1) : word;
}

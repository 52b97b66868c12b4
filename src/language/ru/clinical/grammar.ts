import type { Grammar, Piece } from '../../clinical-language.ts';
import { stemsOf } from '../../endings.ts';

const NOUN = '[аеиоуыьюяй]|[аеоя]м|[ая]ми|[ая]х|[ео][вй]|ью|ь[еия]|и[еийюя]|и[ея]м|ия(х|ми)|ией';
const ADJECTIVE = '[ыи][йемх]|[ыи]ми|[ое][йем]|[ое](го|му)|ая|яя|ую|юю|ее';
const VERB = `[аеиуыя]?(ть|л[аио]?|в)|[ае]?[йиь](те)?|[аея]?(ет|ете|ем|ешь|ют|ю)|яй(те)?|и(т|те|м|шь)|[аяу]т|[ая]я|[аея]нн?(${ADJECTIVE}|[аоы])?|[аея]ни([еияю]|ем|й|ях|ями)|[ая]?[юая]щ(${ADJECTIVE})`;

/** Words are listed by their stems, as "таблетк*" is. */
const lemmas = stemsOf(new RegExp(`^(|${NOUN}|${ADJECTIVE}|(${VERB})(с[яь])?|[ауюя]сь)$`));

const COUNTED =
  /^(одно|двух|трех|четырех|пяти|шести|семи|восьми|девяти|десяти|пол(?=[^оунье]))(?!десят|сот)(.{5,})$/;

/** "Пятидневный" is five days, and "полдюйма" half an inch. */
function split(word: string, isListed: (word: string) => boolean): Piece[] | undefined {
  const [, number, rest] = COUNTED.exec(word) ?? [];
  if (!rest || isListed(word) || (number === 'пол' && !isListed(rest))) return undefined;
  return [
    { text: number, length: number.length, isUnsure: !isListed(rest) },
    { text: rest, length: rest.length },
  ];
}

const LETTERS = new Map(
  Array.from('бвгдзклмнпрстфцчшщж', (letter, at) => [letter, 'bvgdzklmnprstfskssg'[at]]),
);

export const RUSSIAN: Grammar = {
  code: 'ru',
  morphology: {
    lemmas,
    split,
    fold: (word) =>
      word
        .toLowerCase()
        .replaceAll('ё', 'е')
        .replace(/[\u0301\u00ad]/g, ''),
  },
  negativeShape: /^(не|бе[зс]).{4}/,
  orderShape: /[иьй]те(сь)?$/,
  omitsOne: true,
  // A medicine's name is a noun.
  romanize: (word) =>
    /([ыи][йехм]|[ыи]ми|ого|ая|ть|ся)$|ск|ост[ьиея]/.test(word)
      ? ''
      : Array.from(word, (letter) => LETTERS.get(letter) ?? 'a').join(''),
  length: 1.13,
};

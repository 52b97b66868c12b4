// A word is a stem and its endings. The lists give endings and particles with "-" before them.
import type { Grammar, Piece } from '../../clinical-language.ts';

/** The vowel that each has become after "-어": 마시 is 마셔, and 멈추 is 멈춰. */
const CONTRACTED: Record<string, string[] | undefined> = {
  ᅵ: ['ᅧ'],
  ᅮ: ['ᅯ'],
  ᅩ: ['ᅪ'],
  ᅳ: ['ᅥ', 'ᅡ'],
  ᅬ: ['ᅫ'],
};
const [N, L, M, P, SS] = ['ᆫ', 'ᆯ', 'ᆷ', 'ᆸ', 'ᆻ'];

/** A verb is listed by its stem, as "멈추*" is. These are the forms in which an ending has fused. */
function verbForms(stem: string): string[] {
  const letters = stem.normalize('NFD');
  const [head, last] = [letters.slice(0, -1), letters.slice(-1)];
  const closed = (open: string): string[] => [open, ...[N, L, M, P].map((end) => open + end)];
  const past = (open: string): string[] => [open, open + SS];
  let forms = [letters];
  if (last === L)
    forms = [letters, head + N, head + P, `${head}세`, `${head}십`, `${head}시`, `${head}는`];
  else if (last === P)
    forms.push(...closed(`${head}우`.normalize('NFD')), ...past(`${head}워`.normalize('NFD')));
  else if (stem.endsWith('하')) forms = [...closed(letters), ...past(`${head}ᅢ`)];
  else if (last < 'ᆨ') {
    const vowels = CONTRACTED[last] ?? [last];
    forms = [...closed(letters), ...vowels.flatMap((vowel) => past(head + vowel))];
    if (stem.endsWith('르'))
      forms.push(
        ...['라', '러'].flatMap((end) => past(letters.slice(0, -2) + L + end.normalize('NFD'))),
      );
  }
  return forms.map((form) => form.normalize('NFC'));
}

/** Syllables of endings that say nothing of their own. They are left out, so that phrases match. */
const SILENT =
  /^[이가을를은는에의도으로서께요세십시오니다습합입됩하해했한할함되돼된될됐됨어아여았었였기게음라야죠까나주셔셨신실있인일임들적성히져진질집워운려러며고든던데록큼치답랍것수겠록과와처럼및째님용량약제감증부상중내간할때]+$/;
const CHINESE_NUMERAL = '[일이삼사오육칠팔구십백천]{2,}|[삼육칠십]';
const NATIVE_NUMERAL = '(열|스물|서른|마흔)[한두세네]?|.*(다섯|여섯|일곱|여덟|아홉)';
/** A numeral with a unit of one syllable joined to it, as in 십오분. Each series has its own units. */
const COUNTED = new RegExp(
  `^((${CHINESE_NUMERAL})[초분일주년회세도정]|(${NATIVE_NUMERAL})[시번살정알개달])$`,
);
const MAX_PIECE = 8;

function split(word: string, isListed: (word: string) => boolean): Piece[] | undefined {
  if (!/^\p{sc=Hangul}/u.test(word) || word.length > 30) return undefined;
  /** The longest listed piece at a place. Inside a word, a noun has two syllables at least. */
  const pieceAt = (at: number, isFirst: boolean): Piece | undefined => {
    for (let length = Math.min(MAX_PIECE, word.length - at); length > 0; length--) {
      const text = word.slice(at, at + length);
      // "시간에" must not take the first half of "-에서".
      const splitsEnding = length > 2 && text.endsWith('에') && word[at + length] === '서';
      if (splitsEnding) continue;
      if (length === 1 && COUNTED.test(word.slice(0, at + 1)) && isListed(text))
        return { text, length };
      if (!isFirst && isListed(`-${text}`)) return { text: `-${text}`, length };
      if ((isFirst || length > 1) && isListed(text)) return { text, length };
    }
    return undefined;
  };
  const pieces: Piece[] = [];
  let isClean = true;
  for (let at = 0; at < word.length;) {
    const piece = pieceAt(at, at === 0) ?? (at === 0 ? bare(word, isListed) : undefined);
    const last = pieces.at(-1);
    if (piece) pieces.push(piece);
    else if (last && (SILENT.test(word[at]) || last.text === '')) {
      if (last.text === '') last.length++;
      else pieces.push({ text: '', length: 1 });
      isClean &&= SILENT.test(word[at]);
    } else if (last?.isUnsure) {
      last.text += word[at];
      last.length++;
    } else {
      pieces.push({ text: word[at], length: 1, isUnsure: true });
      isClean = false;
    }
    at += piece?.length ?? 1;
  }
  if (isClean) return pieces;
  // A foreign name, or a word that only begins like a listed one: 손 is a hand, and 손상 damage.
  const isKnown = pieces.some(
    ({ text, isUnsure }) => !isUnsure && text.replace('-', '').length > 1,
  );
  const isInside = pieces[0].isUnsure && pieces.slice(2).some(({ isUnsure }) => isUnsure);
  if (isKnown && !(isInside && word.length > 4) && !(pieces[0].length === 1 && pieces[1]?.isUnsure))
    return pieces;
  const ending = pieces.findLast(({ text }) => text !== '');
  const tail =
    ending && /^-([지면고며과와]|..)/.test(ending.text) ? pieces.slice(pieces.indexOf(ending)) : [];
  const length = word.length - tail.reduce((sum, piece) => sum + piece.length, 0);
  return [{ text: word.slice(0, length), length, isUnsure: true }, ...tail];
}

/** A particle stands alone after a digit or a Latin word. */
function bare(word: string, isListed: (word: string) => boolean): Piece | undefined {
  if (isListed(`-${word}`)) return { text: `-${word}`, length: word.length };
  return /^([을를은는의에가로]|으로)$/.test(word) ? { text: '', length: word.length } : undefined;
}

const INITIALS = 'g k n d t r m b p s s a z z c k t p h'.split(' ');
const FINALS: Record<string, string | undefined> = {
  ᆨ: 'k',
  ᆫ: 'n',
  ᆯ: 'l',
  ᆷ: 'm',
  ᆸ: 'p',
  ᆺ: 't',
  ᆼ: 'n',
};

export const KOREAN: Grammar = {
  code: 'ko',
  morphology: {
    verbForms,
    split,
    lemmas: (word) =>
      [word.replace(/(으로|이나|[을를은는이가과와의에도로나만정])$/, '')].filter(
        ({ length }) => length > 1,
      ),
  },
  negativeShape: /^[불무미비부]./,
  periodFirst: true,
  hasPostpositions: true,
  deniesBackwards: true,
  romanize: (word) =>
    Array.from(
      word.normalize('NFD'),
      (letter) => INITIALS[letter.charCodeAt(0) - 0x1100] ?? FINALS[letter] ?? 'a',
    ).join(''),
  length: 0.47,
};

// Spanish words, as Universal Dependencies divides them: "del" and "dámelo" hold several.
import {
  abbreviations,
  ADDRESSES,
  cut,
  INITIALISM,
  LETTER,
  scan,
  scanner,
  SYMBOLS,
  type Token,
  WORD,
  WORD_END,
} from '../tokens.ts';
import { countWords, type KnownWords, wordsOfToken } from './clitics.ts';

const r = String.raw;

const ABBREVIATIONS = r`sr sra sres srta dr dra dña ud uds vd vds prof lic ing sta sto avda av dpto
  aprox ej pág págs núm telf cía ltda jr st mr vs`;
const BEFORE_NUMBERS = 'art cap fig no tel vol';

const PATTERN = scanner([
  // Most words are plain, and need none of the tests below.
  r`[a-záéíóúñ]+(?=[ ,])`,
  ...ADDRESSES,
  r`(?:ee\. ?uu|cc\.oo|jj\.oo)${WORD_END}\.?|[ap]\. m\.|p\.(?= ?ej\.)`,
  abbreviations(ABBREVIATIONS),
  r`${abbreviations(BEFORE_NUMBERS)}(?= ?\d)`,
  INITIALISM,
  r`\d{1,4}\.[ºª]`,
  r`\d{1,20}(?:[.,:'/-]\d{1,20}){0,8}(?:%|(?!-?${LETTER}))|\d+(?:[.,:]\d+)+`,
  r`${WORD}(?:[-'’·]${WORD})*`,
  r`\.{3}|-{2,}|_+`,
  ...SYMBOLS,
]);

const NUMBER_BEFORE_UNIT = /^\d+(?=(?:[mµμk]?g|mcg|[mdc]?l|[kcm]m|ui|mmhg|mmol|º[cf]|cc|h|min)$)/i;

export function spanishTokens(text: string, known: KnownWords): Token[] {
  const tokens: Token[] = [];
  for (const token of scan(text, PATTERN)) {
    const number = NUMBER_BEFORE_UNIT.exec(token.form);
    const previous = tokens.at(-1)?.form ?? '.';
    const count = countWords(token.form, known, /^[.!?¡¿:•*)-]/.test(previous));
    if (number) tokens.push(...cut(token, number[0].length));
    else if (count === 1) tokens.push(token);
    else tokens.push(...wordsOfToken(token.form, count).map((form) => ({ ...token, form })));
  }
  return tokens;
}

import type { TextSpan } from '../../model/finding.ts';

export interface Token extends TextSpan {
  shape: 'word' | 'numeral' | 'placeholder' | 'mark';
  raw: string;
  /** A word as it is folded, a numeral in ASCII digits, or a placeholder's name. */
  text: string;
}

const LETTER = String.raw`(?![ºª\p{sc=Han}\p{sc=Hangul}])[\p{L}\p{M}\u00ad\u200c]`;
const DOTTED = String.raw`[apAP]\.\s?[mM](?![a-zA-Zà-ÿ])\.?|(?:[a-zA-Z]\.){2,4}(?:[a-zA-Z](?!\p{L}))?`;
const SPACED = String.raw`[1-9]\d{0,2}(?:[ \u00a0\u2009\u202f]\d{3}){1,5}(?![\d-])(?:[.,]\d+)?`;

const PLAIN_WORD = /[a-zA-Z]+(?=[ ,)]|$)/y;
const LINK = /(?:https?:\/\/|www\.)[!#-'*-;=?-Z_a-z~]*[\w/]|[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/y;
const WORD = new RegExp(
  String.raw`${DOTTED}|\p{sc=Han}+|\p{sc=Hangul}+|(?=\p{L})(?:${LETTER})+(?:['’](?:${LETTER})+){0,2}`,
  'uy',
);
const POWER = /10(?:⁻?[⁰¹²³⁴-⁹]+(?![⁰¹²³⁴-⁹]| ?[CF]\b)|\^-?\d\d?)/y;
const NUMERAL = new RegExp(
  String.raw`9-1-1|${SPACED}|(?:(?<![^\s(])[.,])?\p{Nd}+(?:[.,٫٬·．]\p{Nd}+)*|[₀-₉]+|[¹²³](?=⁄)`,
  'uy',
);
const PLACEHOLDER =
  /\$?\{\{[^{}\n]{1,80}\}\}|\$?\{[^{}\n]{1,80}\}|(?<!\d ?)%(?:\d\d?\$|\(\w+\))?(?:\.\d)?[sdf@](?![a-z]{3})|%\d\d?\$[sdf@]|%[sd]\b(?!['’])/y;
const ENTITY = /&(?:[a-z]{2,5}|#\d{2,5});/y;
const ENTITIES: Record<string, string | undefined> = { '&lt;': '<', '&gt;': '>', '&amp;': '&' };
const SILENT = /[\s\p{Cf}\ufe0f]/u;
/** After a line break: an empty line, an item of a list, or a new sentence. */
const NEW_LINE =
  /[^\S\n]*(?:\n|[-–•*·▪☐☒☑✓#]|\(?\d\d?[.)]\s|[¿¡]|\p{Lu}(?:\p{Ll}{2}|\p{Ll}? \p{Ll}))/uy;

const MARKS: Record<string, string | undefined> = {
  ...Object.fromEntries(Array.from('‐‑‒–—−~～〜－', (dash) => [dash, '-'])),
  ...Object.fromEntries(Array.from('˚ºª⁰', (ring) => [ring, '°'])),
  ...Object.fromEntries(
    Array.from('，：；！？（）％／＜＞', (wide) => [wide, wide.normalize('NFKC')]),
  ),
  ...Object.fromEntries(Array.from('㎎㎍㎖㎏㎝', (unit) => [unit, unit.normalize('NFKC')])),
  ...{ '⁄': '/', '。': '.', '、': ',', '،': ',', '؛': ';', '؟': '?', '٪': '%' },
  ...{ '「': '“', '」': '”', '《': '“', '》': '”' },
};

/** Drops case and Latin accents, which people often leave out. "Uña" must not become "una". */
export function fold(word: string): string {
  const lower = word.toLowerCase();
  if (/^[a-z]*$/.test(lower)) return lower;
  if (!/\p{L}/u.test(lower)) return word;
  return lower
    .normalize('NFKD')
    .replace(/(?<!n)\u0303|[\u0300-\u0302\u0304-\u036f\u00ad.\s]/g, '')
    .replaceAll('’', "'")
    .replace(/'s$/, '')
    .normalize('NFC');
}

/** Unicode keeps each script's digits in a run from 0 to 9. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

function asciiNumeral(raw: string): string {
  if (/^[\d.,]+$/.test(raw)) return raw;
  return raw
    .normalize('NFKC')
    .replace(/[٫·]/g, '.')
    .replace(/[٬-]/g, '')
    .replace(/\s/g, ' ')
    .replace(/[^\d., ]/gu, digitValue);
}

/** "10⁵" is "1e5". */
function asciiPower(raw: string): string {
  return `1e${raw.slice(2).normalize('NFKC').replace('^', '').replace('−', '-')}`;
}

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? text.slice(at, pattern.lastIndex) : undefined;
}

function tokenAt(text: string, start: number, foldWord: typeof fold, hasLinks: boolean): Token {
  const token = (shape: Token['shape'], raw: string, read: string): Token => ({
    shape,
    raw,
    text: read,
    start,
    end: start + raw.length,
  });
  let raw = matchAt(PLAIN_WORD, text, start);
  if (raw) return token('word', raw, foldWord(raw));
  // A link's digits and words say nothing, and a translation may link elsewhere.
  if (hasLinks && (raw = matchAt(LINK, text, start))) return token('mark', raw, 'link');
  if ((raw = matchAt(WORD, text, start))) return token('word', raw, foldWord(raw));
  if ((raw = matchAt(POWER, text, start))) return token('numeral', raw, asciiPower(raw));
  if ((raw = matchAt(NUMERAL, text, start))) return token('numeral', raw, asciiNumeral(raw));
  if ((raw = matchAt(PLACEHOLDER, text, start)))
    return token('placeholder', raw, raw.replace(/(?<=\{) +| +(?=\})/g, ''));
  if ((raw = matchAt(ENTITY, text, start))) return token('mark', raw, ENTITIES[raw] ?? raw);
  raw = String.fromCodePoint(text.codePointAt(start) ?? 0);
  return token('mark', raw, MARKS[raw] ?? raw);
}

export function tokenize(text: string, foldWord = fold): Token[] {
  const tokens: Token[] = [];
  const hasLinks = /:\/\/|www\.|@/.test(text);
  for (let at = 0; at < text.length;) {
    const letter = text[at];
    // A line break inside a sentence is a space.
    const isBreak = letter === '\n' && matchAt(NEW_LINE, text, at + 1) !== undefined;
    if (letter === ' ' || (!isBreak && (letter < '!' || letter > '~') && SILENT.test(letter))) {
      at++;
      continue;
    }
    const token = tokenAt(text, at, foldWord, hasLinks);
    // "Follow-up" is "follow up", and "10-day" is "10 day".
    const joins =
      token.text === '-' &&
      !'—~～〜'.includes(letter) &&
      tokens.at(-1)?.end === at &&
      /\p{L}/u.test(text[token.end] ?? '');
    if (!joins) tokens.push(token);
    at = token.end;
  }
  return tokens;
}

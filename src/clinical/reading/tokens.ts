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
/** Emphasis and links in HTML, XLIFF or Markdown, which part no number from its unit. */
const INLINE_MARKUP =
  /<\/?(?:[abgiux]|em|strong|span|font|mark|small|sub|code|ph)(?: [\w:-]+=[^<>]{0,300})? ?\/?>|\*\*/iy;
const BLOCK_MARKUP = /<\/?(?:br|p|div|li|[ou]l|t[dhr]|h[1-6])(?: [\w:-]+=[^<>]{0,300})? ?\/?>/iy;
/** Marks of direction stand around the numbers of right-to-left text, as in "7:15". */
const DIRECTIONS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]+/y;
const ENTITY = /&(?:[a-z]{2,5}|#\d{2,5});/y;
const ENTITIES: Record<string, string | undefined> = { '&lt;': '<', '&gt;': '>', '&amp;': '&' };
const [SPACE, COMMA, STOP] = [32, 44, 46];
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
    .replace(/[’ʼ]/g, "'")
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

/** Hears each token: `read` is a numeral in ASCII digits, or a mark or placeholder in one form. */
type Listener = (shape: Token['shape'], raw: string, start: number, read: string) => void;

/** Most tokens are a word in ASCII or a comma, and need no pattern. Gives where one ends, or 0. */
function scanPlain(text: string, start: number, hear: Listener): number {
  let end = start;
  let code = text.charCodeAt(end);
  while ((code | 32) >= 97 && (code | 32) <= 122 && code < 128) code = text.charCodeAt(++end);
  const isLast = end + 1 >= text.length || text.charCodeAt(end + 1) === SPACE;
  if (end === start) {
    if (!isLast || (code !== COMMA && code !== STOP)) return 0;
    hear('mark', text[end], start, text[end]);
    return end + 1;
  }
  if (
    end < text.length &&
    code !== SPACE &&
    code !== COMMA &&
    !(code === STOP && isLast && end > start + 1)
  )
    return 0;
  hear('word', text.slice(start, end), start, '');
  return end;
}

function tokenAt(text: string, at: number, hasLinks: boolean): [Token['shape'], string, string] {
  let raw: string | undefined;
  // A link's digits and words say nothing, and a translation may link elsewhere.
  if (hasLinks && (raw = matchAt(LINK, text, at))) return ['mark', raw, '\0'];
  if ((raw = matchAt(WORD, text, at))) return ['word', raw, ''];
  if ((raw = matchAt(POWER, text, at))) return ['numeral', raw, asciiPower(raw)];
  if ((raw = matchAt(NUMERAL, text, at))) return ['numeral', raw, asciiNumeral(raw)];
  if ((raw = matchAt(PLACEHOLDER, text, at)))
    return ['placeholder', raw, raw.replace(/(?<=\{) +| +(?=\})/g, '')];
  if (text[at] === '<' && (raw = matchAt(BLOCK_MARKUP, text, at))) return ['mark', raw, '\n'];
  if ((raw = matchAt(ENTITY, text, at))) return ['mark', raw, ENTITIES[raw] ?? raw];
  raw = String.fromCodePoint(text.codePointAt(at) ?? 0);
  return ['mark', raw, MARKS[raw] ?? raw];
}

export function scan(text: string, hear: Listener): void {
  const hasLinks = text.includes('://') || text.includes('www.') || text.includes('@');
  for (let at = 0, lastEnd = -1; at < text.length;) {
    const letter = text[at];
    // A line break inside a sentence is a space.
    const isBreak = letter === '\n' && matchAt(NEW_LINE, text, at + 1) !== undefined;
    if (letter === ' ' || (!isBreak && (letter < '!' || letter > '~') && SILENT.test(letter))) {
      at++;
      continue;
    }
    const markup = (letter === '<' || letter === '*') && matchAt(INLINE_MARKUP, text, at);
    let end = markup ? at + markup.length : scanPlain(text, at, hear);
    if (end === 0) {
      const [shape, token, read] = tokenAt(text, at, hasLinks);
      const mayTurn = shape !== 'word' && text[at + token.length] > '~';
      const raw = mayTurn ? token + (matchAt(DIRECTIONS, text, at + token.length) ?? '') : token;
      end = at + raw.length;
      // "Follow-up" is "follow up", and "10-day" is "10 day".
      const joins =
        read === '-' &&
        !'—~～〜'.includes(letter) &&
        lastEnd === at &&
        /\p{L}/u.test(text[end] ?? '');
      if (!joins) hear(shape, raw, at, read);
    }
    at = lastEnd = end;
  }
}
